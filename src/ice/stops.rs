//! An index of the cells that end a slide, so that no slide scans its row.

use super::Tile;
use wide::u8x16;

/// One bit a cell, set where the tile is not ice, for every row or for every column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stops {
    length: usize,
    /// Every line's first word, then every line's second, so that cells near each other are near in memory.
    words: Vec<u64>,
    /// For each line, which of its words have a bit set. A line has at most 64 words.
    summaries: Vec<u64>,
}

impl Stops {
    fn empty(lines: usize, length: usize) -> Self {
        Self { length, words: vec![0; lines * length.div_ceil(64)], summaries: vec![0; lines] }
    }

    pub fn of_rows(tiles: &[u8], width: usize) -> Self {
        let mut stops = Self::empty(tiles.len() / width, width);
        for (line, row) in tiles.chunks(width).enumerate() {
            let (whole, rest) = row.as_chunks();
            for (word, tiles) in whole.iter().enumerate() {
                stops.store(line, word, stopping(tiles));
            }
            if !rest.is_empty() {
                let mut padded = [Tile::Ice as u8; 64];
                padded[..rest.len()].copy_from_slice(rest);
                stops.store(line, whole.len(), stopping(&padded));
            }
        }
        stops
    }

    pub fn transposed(&self) -> Self {
        let lines = self.summaries.len();
        let mut turned = Self::empty(self.length, lines);
        for band in 0..lines.div_ceil(64) {
            for word in 0..self.length.div_ceil(64) {
                let mut block = [0; 64];
                for (bits, line) in block.iter_mut().zip(band * 64..lines) {
                    *bits = self.word(line, word);
                }
                transpose(&mut block);
                for (&bits, line) in block.iter().zip(word * 64..self.length) {
                    turned.store(line, band, bits);
                }
            }
        }
        turned
    }

    fn word(&self, line: usize, word: usize) -> u64 {
        self.words[word * self.summaries.len() + line]
    }

    fn store(&mut self, line: usize, word: usize, bits: u64) {
        self.words[word * self.summaries.len() + line] = bits;
        let summary = &mut self.summaries[line];
        *summary = *summary & !(1 << word) | u64::from(bits != 0) << word;
    }

    pub fn set(&mut self, line: usize, place: usize, stops: bool) {
        let (word, bit) = (place / 64, place % 64);
        self.store(line, word, self.word(line, word) & !(1 << bit) | u64::from(stops) << bit);
    }

    /// How far it is along the line, or back, to the next stop or else to the place past the end.
    pub fn distance(&self, line: usize, place: usize, forward: bool) -> u32 {
        let near = gap(self.word(line, place / 64), place % 64, forward);
        if near <= 64 { near } else { self.far(line, place, forward) }
    }

    fn far(&self, line: usize, place: usize, forward: bool) -> u32 {
        let words = gap(self.summaries[line], place / 64, forward) as usize;
        if words > 64 {
            return if forward { self.length - place } else { place + 1 } as u32;
        }
        let word = if forward { place / 64 + words } else { place / 64 - words };
        let bits = self.word(line, word);
        (word * 64 + if forward { bits.trailing_zeros() } else { bits.ilog2() } as usize).abs_diff(place) as u32
    }
}

/// One bit a tile, set where it is not ice.
fn stopping(tiles: &[u8; 64]) -> u64 {
    let ice =
        |sixteen: &[u8; 16]| u8x16::from_array(*sixteen).simd_eq(u8x16::splat(Tile::Ice as u8)).to_bitmask() as u64;
    !tiles.as_chunks().0.iter().rev().fold(0, |bits, sixteen| bits << 16 | ice(sixteen))
}

/// How far it is from one bit to the next that is set, or 65 if none is.
fn gap(bits: u64, from: usize, forward: bool) -> u32 {
    1 + if forward { (bits >> from >> 1).trailing_zeros() } else { (bits << (63 - from) << 1).leading_zeros() }
}

/// Mirrors 64 × 64 bits in their diagonal, by swapping ever smaller quadrants.
fn transpose(block: &mut [u64; 64]) {
    let (mut size, mut mask) = (32, u64::from(u32::MAX));
    while size > 0 {
        let mut upper = 0;
        while upper < 64 {
            let lower = (upper + size) % 64;
            let different = (block[upper] >> size ^ block[lower]) & mask;
            block[upper] ^= different << size;
            block[lower] ^= different;
            upper = (upper + size + 1) & !size;
        }
        size /= 2;
        mask ^= mask << size;
    }
}
