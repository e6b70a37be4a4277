//! Reads the rows of a diagram, such as `|--|  |`.

use super::GhostLeg;
use crate::Result;
use crate::text::{expected, flaw, plain};

/// The layout of a diagram's first row. Rows like it are checked without a branch for each byte, which is several
/// times faster than [`read_row`] where rungs lie at random.
pub struct Template {
    /// For each byte, whether it is a bar.
    bars: Vec<bool>,
    /// Where each gap starts.
    gaps: Vec<usize>,
}

impl Template {
    /// From a row that [`read_row`] has accepted.
    pub fn of(row: &str) -> Self {
        let mut gaps: Vec<usize> = row.match_indices('|').map(|(bar, _)| bar + 1).collect();
        gaps.pop();
        // A row of drawn lines is no pattern for bytes.
        Self {
            bars: row.bytes().map(|byte| byte == b'|').take(if row.is_ascii() { row.len() } else { 0 }).collect(),
            gaps,
        }
    }

    /// Reads a row that is laid out like the first. False leaves it to [`read_row`].
    pub fn read(&self, row: &str, rungs: &mut [u64]) -> bool {
        let row = row.as_bytes();
        if !self.fits(row) {
            return false;
        }
        let (mut touching, mut last) = (0, 0);
        for (bits, gaps) in rungs.iter_mut().zip(self.gaps.chunks(64)) {
            *bits = gaps.iter().rev().fold(0, |bits, &gap| bits << 1 | u64::from(row[gap] == b'-'));
            touching |= *bits & (*bits << 1 | last);
            last = *bits >> 63;
        }
        touching == 0
    }

    /// Whether the bars are in their places, and each gap holds only spaces or only dashes.
    #[expect(clippy::needless_bitwise_bool, reason = "a branch for each byte is what this avoids")]
    fn fits(&self, row: &[u8]) -> bool {
        let is_sound = |((&before, &byte), &is_bar): ((&u8, &u8), &bool)| {
            let fills_gap = ((byte == b' ') | (byte == b'-')) & ((before == b'|') | (before == byte));
            (is_bar & (byte == b'|')) | (!is_bar & fills_gap)
        };
        row.len() == self.bars.len()
            && row[0] == b'|'
            && row.iter().zip(&row[1..]).zip(&self.bars[1..]).fold(true, |sound, bytes| sound & is_sound(bytes))
    }
}

/// A line, as typed or drawn. Some of them show the end of a rung too.
pub fn is_bar(letter: char) -> bool {
    letter == '|' || !letter.is_ascii() && "｜│┃║├┣╠┠┝┤┫╣┨┥┼╋╬".contains(letter)
}

fn is_dash(letter: char) -> bool {
    plain(letter) == '-' || "─━═―ー".contains(letter)
}

/// How many lines a row shows.
pub fn bars(row: &str) -> usize {
    row.matches(is_bar).count()
}

/// Reads any row, or says what is wrong with it.
pub fn read_row(text: &str, leg: &mut GhostLeg, row: usize) -> Result<()> {
    leg.row_mut(row).fill(0);
    let mut rest = text.strip_prefix(is_bar).ok_or_else(|| expected!(text, "a row that starts with \"|\""))?;
    let lines = bars(text);
    for gap in 0.. {
        if rest.is_empty() {
            break;
        }
        let rung = rest.starts_with(is_dash) || rest.starts_with(['┤', '┫', '╣', '┨', '┥']);
        let after = if rung { rest.trim_start_matches(is_dash) } else { rest.trim_start() };
        // Drawn lines may stand side by side.
        let Some(next) = after.strip_prefix(is_bar).filter(|_| after.len() < rest.len() || !after.starts_with('|'))
        else {
            return Err(expected!(after, "a gap of only spaces or only dashes, and then \"|\""));
        };
        if rung && lines == leg.lines() {
            if leg.touches(row, gap) {
                return Err(flaw!(rest, "two rungs touch line {0} in this row; put one in a row below", gap + 1));
            }
            leg.set_rung(row, gap, true);
        }
        rest = next;
    }
    if lines != leg.lines() {
        return Err(flaw!(text, "this row has {0} {0|line|lines}, but the first has {1}", lines, leg.lines()));
    }
    Ok(())
}
