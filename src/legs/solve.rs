//! Follows every line at once: a rung swaps the two walkers that meet it.

use super::Ladder;
use crate::listed;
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
pub fn walkers(ladder: &Ladder) -> Vec<Walker> {
    listed(ladder.lines(), &|line| Walker(line as u32))
}

/// The rule: the walkers on both sides of `gap` change places.
#[inline(always)]
pub fn cross(walkers: &mut [Walker], gap: usize) {
    if let Some([left, right]) = walkers.get_mut(gap..gap + 2) {
        (*left, *right) = (Walker(right.0 + (1 << 16)), Walker(left.0 + (1 << 16)));
    }
}

/// Takes the walkers down through `rows`.
pub fn descend(ladder: &Ladder, walkers: &mut [Walker], rows: Range<usize>) {
    for row in rows {
        ladder.each_rung(row, |gap| cross(walkers, gap));
    }
}

/// Where the walkers stand, in the order of the lines that they started on.
pub fn arrivals(walkers: &[Walker]) -> Vec<Arrival> {
    let mut arrivals = listed(walkers.len(), &|_| Arrival::default());
    for (line, walker) in walkers.iter().enumerate() {
        arrivals[walker.origin()] = Arrival { line, crossings: walker.crossings() };
    }
    arrivals
}

/// Where each top line leads.
pub fn solve(ladder: &Ladder) -> Vec<Arrival> {
    let mut walkers = walkers(ladder);
    descend(ladder, &mut walkers, 0..ladder.rows());
    arrivals(&walkers)
}
