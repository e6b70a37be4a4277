//! An index of the cells that end a slide, so that no slide scans its row.

use super::Tile;
use crate::bytes::find;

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
        let mut last = [0; 64];
        for line in 0..stops.summaries.len() {
            for word in 0..width.div_ceil(64) {
                // A row's last word runs on into the next row, and is cut to length afterwards.
                let onward = &tiles[line * width + word * 64..];
                let bits = !find(
                    Tile::Ice as u8,
                    onward.first_chunk().unwrap_or_else(|| {
                        last[..onward.len()].copy_from_slice(onward);
                        &last
                    }),
                );
                stops.store(line, word, bits & u64::MAX >> (word * 64 + 64).saturating_sub(width));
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

    #[inline(always)]
    fn word(&self, line: usize, word: usize) -> u64 {
        self.words[word * self.summaries.len() + line]
    }

    #[inline(always)]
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
    #[inline(always)]
    pub fn distance(&self, line: usize, place: usize, forward: bool) -> u32 {
        let near = gap(self.word(line, place / 64), place % 64, forward);
        if near <= 64 { near } else { self.far(line, place, forward) }
    }

    #[cfg_attr(feature = "playground", inline(always))]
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

/// How far it is from one bit to the next that is set, or 65 if none is.
#[inline(always)]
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
