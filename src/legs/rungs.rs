//! Reads the rows of a diagram, such as `|--|  |`.

use super::Ladder;
use crate::Result;
use crate::bytes::find;
use crate::text::{Counted, expected, flaw, split_before, tally};
use wide::u8x16;

/// The layout of a diagram's first row, for reading those like it 64 bytes at a time.
pub struct Template {
    parts: Vec<Part>,
    length: usize,
}

struct Part {
    /// The last part overlaps the one before, so that it ends with the row.
    start: usize,
    /// Its bytes, with spaces for dashes.
    blank: [u8; 64],
    /// One bit a byte, where that byte must be a dash just if the next one is.
    within_gaps: u64,
    /// The first bytes of the gaps that start here, and the number of the first such gap.
    gap_starts: Gatherer,
    first_gap: usize,
}

/// Packs the bits under a mask together, without a branch for each: they move down by 1, 2, 4, … 32 places in turn.
struct Gatherer {
    mask: u64,
    moving: [u64; 6],
}

impl Gatherer {
    fn new(mask: u64) -> Self {
        let (mut moving, mut left) = ([0; 6], mask);
        for rank in 0..mask.count_ones() {
            let distance = left.trailing_zeros() - rank;
            for (stage, bits) in moving.iter_mut().enumerate() {
                *bits |= u64::from(distance >> stage & 1) << (rank + (distance >> stage << stage));
            }
            left &= left - 1;
        }
        Self { mask, moving }
    }

    #[inline(always)]
    fn gather(&self, bits: u64) -> u64 {
        let mut bits = bits & self.mask;
        for (stage, moving) in self.moving.iter().enumerate() {
            bits = bits & !moving | (bits & moving) >> (1 << stage);
        }
        bits
    }
}

#[inline(always)]
fn without_dashes(bytes: &[u8; 64]) -> [u8x16; 4] {
    let blank = |sixteen: u8x16| sixteen ^ sixteen.cmp_eq(u8x16::splat(b'-')) & u8x16::splat(b'-' ^ b' ');
    let [first, second, third, fourth] = bytemuck::cast(*bytes);
    [blank(first), blank(second), blank(third), blank(fourth)]
}

/// The 64 bytes from `start`. Only a row that is shorter than that needs `padded`.
#[inline(always)]
fn window<'a>(row: &'a str, start: usize, padded: &'a mut [u8; 64]) -> &'a [u8; 64] {
    row.as_bytes()[start..].first_chunk().unwrap_or_else(|| {
        padded[..row.len()].copy_from_slice(row.as_bytes());
        padded
    })
}

impl Template {
    /// From a row that [`read_row`] has accepted.
    pub fn of(row: &str) -> Self {
        let (mut parts, mut first_gap) = (Vec::new(), 0);
        // Each part also sees the first byte of the next, to know what follows its own last.
        for fresh in (0..row.len()).step_by(63) {
            let (start, padded) = (fresh.min(row.len().saturating_sub(64)), &mut [b'|'; 64]);
            let bytes = window(row, start, padded);
            let (bars, blank) = (find(b'|', bytes), bytemuck::cast(without_dashes(bytes)));
            let gap_starts = Gatherer::new((bars & u64::MAX << (fresh - start)) << 1 & !bars);
            let gaps = gap_starts.mask.count_ones() as usize;
            parts.push(Part { start, blank, within_gaps: !bars & !bars >> 1, gap_starts, first_gap });
            first_gap += gaps;
        }
        Self { parts, length: row.len() }
    }

    /// Reads a row that is laid out like the first. False leaves it to [`read_row`].
    pub fn read(&self, row: &str, rungs: &mut [u64]) -> bool {
        if row.len() != self.length {
            return false;
        }
        let (mut faults, mut strangers, mut padded) = (0, u8x16::splat(0), [b'|'; 64]);
        for part in &self.parts {
            let bytes = window(row, part.start, &mut padded);
            for (found, wanted) in without_dashes(bytes).iter().zip(part.blank.as_chunks().0) {
                strangers |= *found ^ u8x16::new(*wanted);
            }
            let dashes = find(b'-', bytes);
            faults |= (dashes ^ dashes >> 1) & part.within_gaps;
            let (found, word, shift) = (part.gap_starts.gather(dashes), part.first_gap / 64, part.first_gap % 64);
            rungs[word] |= found << shift;
            if let Some(next) = rungs.get_mut(word + 1) {
                *next |= found >> 1 >> (63 - shift);
            }
        }
        let mut carry = 0;
        for &bits in &*rungs {
            (faults, carry) = (faults | bits & (bits << 1 | carry), bits >> 63);
        }
        faults == 0 && strangers == u8x16::splat(0)
    }
}

/// How many lines a row shows.
pub fn bars(row: &str) -> usize {
    tally(row, &|letter| letter == '|')
}

/// Reads any row, or says what is wrong with it.
pub fn read_row(text: &str, ladder: &mut Ladder, row: usize) -> Result<()> {
    ladder.row_mut(row).fill(0);
    let mut rest = text.strip_prefix('|').ok_or_else(|| expected!(text, "a row that starts with \"|\""))?;
    let lines = bars(text);
    for gap in 0.. {
        if rest.is_empty() {
            break;
        }
        let rung = rest.starts_with('-');
        let after = if rung { split_before(rest, &|letter| letter != '-').1 } else { rest.trim_start() };
        let Some(next) = after.strip_prefix('|').filter(|_| after.len() < rest.len()) else {
            return Err(expected!(after, "a gap of only spaces or only dashes, and then \"|\""));
        };
        if rung && lines == ladder.lines() {
            if ladder.touches(row, gap) {
                return Err(flaw!(rest, "two rungs touch line {} in this row; put one in a row below", gap + 1));
            }
            ladder.set_rung(row, gap, true);
        }
        rest = next;
    }
    if lines != ladder.lines() {
        return Err(flaw!(text, "this row has {}, but the first has {}", Counted(lines, "line"), ladder.lines()));
    }
    Ok(())
}
