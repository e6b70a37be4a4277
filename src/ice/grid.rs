//! The one reader of rows of tiles, whatever their alphabet.

use super::{Content, MAX_SIDE, Room, Rules, Tile};
use crate::text::{Lines, Passage, Place, flaw, is_gap, plain, skip};
use crate::{Error, Phrase, Result, error};
use wide::{i16x8, u8x16};

pub struct Alphabet {
    /// An alphabet with fewer symbols repeats one.
    pub tiles: [(u8, Tile); 4],
    /// The start, then the exit.
    pub markers: &'static [u8],
    /// For messages.
    pub symbols: fn() -> Phrase,
}

impl Alphabet {
    pub fn content(&self, letter: char) -> Option<Content> {
        let byte = u8::try_from(plain(letter)).ok()?.to_ascii_uppercase();
        if let Some(position) = self.markers.iter().position(|&marker| marker == byte) {
            return Some([Content::Start, Content::Exit][position]);
        }
        self.tiles.iter().find(|(symbol, _)| *symbol == byte).map(|&(_, tile)| Content::Tile(tile))
    }

    /// Converts the plain tiles that `text` starts with, sixteen at a time, and says how many there were. With a
    /// `gap`, each counts only if that byte follows it. Whatever is unusual is left to the caller.
    fn convert(&self, text: &[u8], gap: Option<u8>, out: &mut [u8]) -> usize {
        let mut done = 0;
        while let Some(tiles) = out.get_mut(done..).and_then(<[u8]>::first_chunk_mut) {
            let symbols = if let Some(gap) = gap {
                let Some(bytes) = text.get(2 * done..).and_then(<[u8]>::first_chunk::<32>) else { break };
                let [low, high]: [i16x8; 2] = bytemuck::cast(*bytes);
                // With the expected gap taken away, a pair that is in order is a number below 256.
                let gaps = i16x8::splat(i16::from(gap) << 8);
                u8x16::narrow_i16x8(low ^ gaps, high ^ gaps)
            } else {
                let Some(bytes) = text.get(done..).and_then(<[u8]>::first_chunk) else { break };
                u8x16::from_array(*bytes)
            };
            let (mut known, mut values) = (u8x16::splat(0), u8x16::splat(0));
            for (symbol, tile) in self.tiles {
                let same = symbols.simd_eq(u8x16::splat(symbol));
                (known, values) = (known | same, values | same & u8x16::splat(tile as u8));
            }
            *tiles = values.to_array();
            if known.to_bitmask() != 0xffff {
                return done + known.to_bitmask().trailing_ones() as usize;
            }
            done += 16;
        }
        done
    }
}

/// How a text lays out its rows.
pub struct Grid<'a> {
    pub alphabet: &'a Alphabet,
    /// The height and the width, if a header gave them.
    pub header: Option<[usize; 2]>,
    /// What ends a row, and what means nothing, beside the gaps between cells.
    pub ends: &'a str,
    pub ignored: &'a str,
}

/// The cells read so far.
struct Cells {
    tiles: Vec<u8>,
    count: usize,
    markers: [Option<usize>; 2],
}

impl Grid<'_> {
    pub fn read(&self, text: &str, rules: Rules) -> Result<Room> {
        let [height, width] = self.header.unwrap_or([MAX_SIDE; 2]);
        // Room for one row too many, so that the message can say how long it is.
        let room = text.len().min(height * width + MAX_SIDE + 1);
        let mut cells = Cells { tiles: vec![0; room + 16], count: 0, markers: [None; 2] };
        let (mut rest, mut rows, mut width) = (text, 0, self.header.map(|[_, width]| width));
        while !rest.is_empty() {
            let (row, before) = (rest, cells.count);
            rest = self.read_row(row, &mut cells)?;
            let length = cells.count - before;
            if length == 0 {
                continue;
            }
            rows += 1;
            let wanted = *width.get_or_insert(length);
            if self.header.is_some() && rows == 1 && length == height * wanted {
                rows = height; // All the cells on one line.
            } else if length != wanted || rows > height || length > MAX_SIDE {
                return Err(self.misfit(row.trim_start(), rows, length, wanted));
            }
        }
        let Some(width) = width.filter(|_| rows > 0 && (self.header.is_none() || rows == height)) else {
            return Err(match self.header {
                Some(_) => flaw!(rest, "the room has {0} {0|row|rows}, but the header says {1}", rows, height),
                None => flaw!(rest, "no board was found in this text"),
            });
        };
        cells.tiles.truncate(cells.count);
        let mut room = Room::from_tiles(width, cells.tiles, rules);
        let cell = |marker: usize| Some(room.cell(cells.markers[marker]?));
        room.put_markers([cell(0), cell(1)]);
        Ok(room)
    }

    /// Reads rows that lie apart in a text.
    pub fn read_rows<'t>(&self, rows: impl Iterator<Item = &'t str>, rules: Rules) -> Result<Room> {
        let passage = Passage { lines: rows.take(MAX_SIDE + 1).collect() };
        let joined = passage.text();
        self.read(&joined, rules).map_err(|error| passage.place(&joined, error))
    }

    /// Reads one row, and returns the text after it. It stops early once the room is overfull.
    fn read_row<'a>(&self, mut rest: &'a str, cells: &mut Cells) -> Result<&'a str> {
        loop {
            let gap = rest.as_bytes().get(1).copied().filter(|byte| matches!(byte, b' ' | b',' | b'\t' | b';'));
            let usual = self.alphabet.convert(rest.as_bytes(), gap, &mut cells.tiles[cells.count..]);
            cells.count += usual;
            rest = &rest[if gap.is_some() { 2 * usual } else { usual }..];
            let mut letters = rest.chars();
            let Some(letter) = letters.next().filter(|_| cells.count < cells.tiles.len()) else { return Ok(rest) };
            match self.alphabet.content(letter) {
                Some(Content::Tile(tile)) => cells.tiles[cells.count] = tile as u8,
                Some(marker) => {
                    let exit = marker == Content::Exit;
                    if cells.markers[usize::from(exit)].replace(cells.count).is_some() {
                        return Err(if exit {
                            flaw!(rest, "found a second exit, \"{0}\"; a room has one", letter)
                        } else {
                            flaw!(rest, "found a second start, \"{0}\"; a room has one", letter)
                        });
                    }
                }
                None if self.ends.contains(letter) => return Ok(letters.as_str()),
                None if is_gap(letter) || self.ignored.contains(plain(letter)) => {
                    rest = letters.as_str();
                    continue;
                }
                None => return Err(flaw!(rest, "found \"{0}\"; expected {1}", letter, (self.alphabet.symbols)())),
            }
            (cells.count, rest) = (cells.count + 1, letters.as_str());
        }
    }

    /// Why row number `rows`, of `length` cells, does not belong in a room that is `width` wide.
    fn misfit(&self, row: &str, rows: usize, length: usize, width: usize) -> Error {
        let Some([height, _]) = self.header else {
            if length > MAX_SIDE || rows > MAX_SIDE {
                return error!(Limit, "row {0} takes the room past the limit of 4,096 × 4,096", rows).at(row);
            }
            return flaw!(row, "row {0} has {1} {1|cell|cells}, but the rows above have {2}", rows, length, width);
        };
        let all = rows - 1 + Lines(row).filter(|line| !skip(line, ",;").is_empty()).count();
        if rows > height {
            flaw!(row, "the room has {0} {0|row|rows}, but the header says {1}", all.max(rows), height)
        } else if all == 1 && height > 1 && length > width {
            flaw!(
                row,
                "the line has {0} cells, but the header says {1} × {2} = {3}",
                length,
                height,
                width,
                height * width
            )
        } else if rows == 1 && [all, length] == [width, height] {
            flaw!(
                row,
                "the room has {0} {0|row|rows} of {1} {1|cell|cells}, but the header says {1} rows of {0}: \
                 the two look swapped; the height comes first",
                all,
                length
            )
        } else {
            flaw!(row, "row {0} has {1} {1|cell|cells}, but the header says {2}", rows, length, width)
        }
    }
}

/// The size in a header, if a room may have it.
pub fn checked_header([height, width]: [u32; 2], at: &str) -> Result<[usize; 2]> {
    Room::check_size(width as usize, height as usize).at(at).map(|()| [height as usize, width as usize])
}
