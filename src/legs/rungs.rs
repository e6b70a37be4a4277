//! Reads the rows of a diagram, such as `|--|  |`.

use super::Ladder;
use crate::Result;
use crate::text::{Counted, expected, flaw, split_before, tally};
use wide::u8x16;

/// Where the bars stand in a diagram's first row, as one bit a byte.
pub struct Template {
    bars: Vec<u64>,
    length: usize,
}

/// For each of `|`, `-` and the space, which of 64 bytes are that.
#[inline(always)]
fn classify(bytes: &[u8; 64]) -> [u64; 3] {
    let mut masks = [0; 3];
    for &part in bytes.as_chunks().0 {
        let find =
            |mask: u64, symbol| mask >> 16 | (u8x16::new(part).cmp_eq(u8x16::splat(symbol)).move_mask() as u64) << 48;
        masks = [find(masks[0], b'|'), find(masks[1], b'-'), find(masks[2], b' ')];
    }
    masks
}

impl Template {
    /// From a row that [`read_row`] has accepted.
    pub fn of(row: &str) -> Self {
        let mut bars = vec![0; row.len().div_ceil(64)];
        for (position, byte) in row.bytes().enumerate() {
            bars[position / 64] |= u64::from(byte == b'|') << (position % 64);
        }
        Self { bars, length: row.len() }
    }

    /// Reads a row that is laid out like the first, 64 bytes at a time. False leaves it to [`read_row`].
    pub fn read(&self, row: &str, rungs: &mut [u64]) -> bool {
        if row.len() != self.length {
            return false;
        }
        let (whole, rest) = row.as_bytes().as_chunks();
        let mut last = [0; 64];
        last[..rest.len()].copy_from_slice(rest);
        let (mut lines, mut bar_before, mut dash_before, mut faults) = (0, 0, 0, 0);
        for (position, &wanted) in self.bars.iter().enumerate() {
            let [bars, dashes, spaces] = classify(whole.get(position).unwrap_or(&last));
            let used = if position < whole.len() { u64::MAX } else { (1 << rest.len()) - 1 };
            let after_bar = bars << 1 | bar_before;
            let broken = (dashes ^ (dashes << 1 | dash_before)) & !bars & !after_bar;
            if (bars ^ wanted) | ((bars | dashes | spaces) ^ used) | broken != 0 {
                return false;
            }
            let mut starts = dashes & after_bar;
            while starts != 0 {
                let gap = lines + (bars & (starts - 1) & !starts).count_ones() as usize - 1;
                rungs[gap / 64] |= 1 << (gap % 64);
                starts &= starts - 1;
            }
            (lines, bar_before, dash_before) = (lines + bars.count_ones() as usize, bars >> 63, dashes >> 63);
        }
        let mut carry = 0;
        for &bits in &*rungs {
            (faults, carry) = (faults | bits & (bits << 1 | carry), bits >> 63);
        }
        faults == 0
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
