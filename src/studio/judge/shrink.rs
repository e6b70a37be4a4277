//! Offers ever smaller boards, in search of the smallest on which a program still fails.

use super::exercise::Exercise;

/// It goes through the ways of cutting in turn, and starts over for as long as one of them works.
#[derive(Default)]
pub struct Shrinker {
    way: usize,
    /// How many cuts of this way have been passed over. After one that works, the next go on from there.
    passed: usize,
    /// How many of those cost a run.
    misses: usize,
    has_shrunk: bool,
}

impl Shrinker {
    /// The next cut of `board` that is worth a run.
    pub fn next<E: Exercise>(&mut self, board: &E, is_wanted: impl Fn(&E) -> bool) -> Option<E> {
        loop {
            let Some(&patience) = E::PATIENCE.get(self.way) else {
                if !std::mem::take(self).has_shrunk {
                    return None;
                }
                continue;
            };
            let cuts = if self.misses < patience { board.cuts(self.way) } else { Vec::new() };
            if let Some((position, cut)) =
                cuts.into_iter().enumerate().skip(self.passed).find(|(_, cut)| is_wanted(cut))
            {
                self.passed = position;
                return Some(cut);
            }
            *self = Self { way: self.way + 1, has_shrunk: self.has_shrunk, ..Self::default() };
        }
    }

    /// Says whether the program failed on the last cut.
    pub fn tell(&mut self, has_failed: bool) {
        self.has_shrunk |= has_failed;
        self.passed += usize::from(!has_failed);
        self.misses += usize::from(!has_failed);
    }
}
