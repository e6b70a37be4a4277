//! Follows every line at once: a rung swaps the two walkers that meet it.

use super::GhostLeg;
use std::ops::Range;

/// Who is on a line, and how many rungs they have crossed. One word, so that a swap is two stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker(u32);

impl Walker {
    /// The line that they started on.
    pub fn origin(self) -> usize {
        (self.0 & 0xffff) as usize
    }

    pub fn crossings(self) -> u32 {
        self.0 >> 16
    }
}

/// Where one line leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrival {
    pub line: usize,
    pub crossings: u32,
}

/// The walkers above the first row, from left to right.
pub fn walkers(leg: &GhostLeg) -> Vec<Walker> {
    (0..leg.lines() as u32).map(Walker).collect()
}

/// The rule: the walkers on both sides of `gap` change places.
pub fn cross(walkers: &mut [Walker], gap: usize) {
    if let Some([left, right]) = walkers.get_mut(gap..gap + 2) {
        (*left, *right) = (Walker(right.0 + (1 << 16)), Walker(left.0 + (1 << 16)));
    }
}

/// Takes the walkers down through `rows`.
pub fn descend(leg: &GhostLeg, walkers: &mut [Walker], rows: Range<usize>) {
    for row in rows {
        leg.each_rung(row, |gap| cross(walkers, gap));
    }
}

/// Where the walkers stand, in the order of the lines that they started on.
pub fn arrivals(walkers: &[Walker]) -> Vec<Arrival> {
    let mut arrivals = vec![Arrival::default(); walkers.len()];
    for (line, walker) in walkers.iter().enumerate() {
        arrivals[walker.origin()] = Arrival { line, crossings: walker.crossings() };
    }
    arrivals
}

/// Where each top line leads, from the left. No two lead to the same line.
///
/// ```
/// use pathplay::legs::{self, GhostLeg};
///
/// let board = pathplay::text::read_one("|--|  |\n|  |--|", None)?;
/// let ends = legs::solve(board.get::<GhostLeg>().unwrap());
/// assert_eq!(ends.iter().map(|end| end.line).collect::<Vec<_>>(), [2, 0, 1]);
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn solve(leg: &GhostLeg) -> Vec<Arrival> {
    let mut walkers = walkers(leg);
    descend(leg, &mut walkers, 0..leg.rows());
    arrivals(&walkers)
}
