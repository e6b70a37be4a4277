//! A ghost leg: lines, their labels, and the rungs between them.

use crate::{Result, error};

pub const MAX_LINES: usize = crate::text::MAX_LABELS;
pub const MAX_ROWS: usize = 10_000;

/// Gap `g` lies between lines `g` and `g + 1`. No two rungs of a row touch one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GhostLeg {
    top: Vec<String>,
    bottom: Vec<String>,
    rows: usize,
    /// One bit a gap, in [`GhostLeg::words_per_row`] words a row.
    rungs: Vec<u64>,
}

impl GhostLeg {
    /// Refuses a size that no ghost leg may have.
    pub fn check_size(lines: usize, rows: usize) -> Result<()> {
        if lines > MAX_LINES {
            Err(error!(Limit, "{0} lines are past the limit of 1,000", lines))
        } else if rows > MAX_ROWS {
            Err(error!(Limit, "{0} rows are past the limit of 10,000", rows))
        } else if lines == 0 || rows == 0 {
            Err(error!(Unreadable, "a ghost leg needs at least one line and one row"))
        } else {
            Ok(())
        }
    }

    /// A ghost leg without rungs. The labels must have passed [`crate::text::check_name`].
    pub fn new(top: Vec<String>, bottom: Vec<String>, rows: usize) -> Result<Self> {
        Self::check_size(top.len(), rows)?;
        if top.len() != bottom.len() {
            return Err(error!(Unreadable, "there are {0} top labels, but {1} bottom labels", top.len(), bottom.len()));
        }
        let rungs = vec![0; rows * top.len().div_ceil(64)];
        Ok(Self { top, bottom, rows, rungs })
    }

    pub fn lines(&self) -> usize {
        self.top.len()
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn top(&self) -> &[String] {
        &self.top
    }

    pub fn bottom(&self) -> &[String] {
        &self.bottom
    }

    pub fn words_per_row(&self) -> usize {
        self.lines().div_ceil(64)
    }

    /// The rungs of a row as bits, lowest gap first.
    pub fn row(&self, row: usize) -> &[u64] {
        &self.rungs[row * self.words_per_row()..][..self.words_per_row()]
    }

    /// For filling a whole row at once. The caller keeps rungs apart and within the gaps.
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let words = self.words_per_row();
        &mut self.rungs[row * words..][..words]
    }

    /// False for a gap that does not exist.
    pub fn has_rung(&self, row: usize, gap: usize) -> bool {
        self.row(row).get(gap / 64).is_some_and(|word| word >> (gap % 64) & 1 == 1)
    }

    /// Whether a rung here would share a line with another.
    pub fn touches(&self, row: usize, gap: usize) -> bool {
        self.has_rung(row, gap.wrapping_sub(1)) || self.has_rung(row, gap + 1)
    }

    /// The line at the other end of the rung that `line` meets in a row, or `line` itself.
    pub fn across(&self, row: usize, line: usize) -> usize {
        line + usize::from(self.has_rung(row, line)) - usize::from(self.has_rung(row, line.wrapping_sub(1)))
    }

    /// The caller checks [`GhostLeg::touches`] before adding.
    pub fn set_rung(&mut self, row: usize, gap: usize, present: bool) {
        let word = &mut self.row_mut(row)[gap / 64];
        *word = *word & !(1 << (gap % 64)) | u64::from(present) << (gap % 64);
    }

    /// Calls `visit` with the gap of each rung of a row, from the left.
    pub fn each_rung(&self, row: usize, mut visit: impl FnMut(usize)) {
        for (word, &bits) in self.row(row).iter().enumerate() {
            let mut bits = bits;
            while bits != 0 {
                visit(word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
