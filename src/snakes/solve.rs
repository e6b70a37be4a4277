//! Breadth-first search for the fewest throws.

use super::{Course, Finish, Moves};

/// One throw of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub roll: u32,
    /// The square rested on afterwards.
    pub to: u32,
}

/// A square rested on, and the position in [`Search::visits`] of the one thrown from.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub square: u32,
    pub parent: u32,
}

/// A finished search. Its queue is never emptied, so it is also the record that learners step through.
pub struct Search {
    /// In the order found. The last square, if it was reached, comes last.
    pub visits: Vec<Visit>,
}

impl Search {
    pub fn run(moves: &Moves, from: u32) -> Self {
        let rules = moves.rules;
        let mut visits = Vec::with_capacity(rules.last as usize + 1);
        visits.push(Visit { square: from, parent: 0 });
        let mut rested = vec![false; rules.last as usize + 1];
        rested[from as usize] = true;
        // One bit a square. A second landing teaches nothing, so a whole die's worth is skipped at a time.
        let mut landed = vec![0_u64; rules.last as usize / 64 + 1];
        let mut parent = 0;
        while let Some(&Visit { square, .. }) = visits.get(parent as usize).filter(|_| from != rules.last) {
            let mut visit = |square: u32| {
                if !std::mem::replace(&mut rested[square as usize], true) {
                    visits.push(Visit { square, parent });
                }
                square == rules.last
            };
            let (mut low, high) = (square + 1, rules.last.min(square + rules.die));
            while low <= high {
                let (word, top) = (low / 64, high.min(low | 63));
                let range = (u64::MAX << (low % 64)) & (u64::MAX >> (63 - top % 64));
                let seen = &mut landed[word as usize];
                let mut fresh = range & !*seen;
                *seen |= range;
                while fresh != 0 {
                    if visit(moves.end(word * 64 + fresh.trailing_zeros())) {
                        return Self { visits };
                    }
                    fresh &= fresh - 1;
                }
                low = top + 1;
            }
            // Of the throws past the end, only a bounce can land somewhere new.
            if rules.finish == Finish::Bounce {
                for roll in high - square + 1..rules.die + 1 {
                    if visit(moves.throw(square, roll)) {
                        return Self { visits };
                    }
                }
            }
            parent += 1;
        }
        Self { visits }
    }

    /// The throws that lead to the visit at `position`.
    pub fn route_to(&self, moves: &Moves, mut position: usize) -> Vec<Throw> {
        let mut route = Vec::new();
        while position > 0 {
            let Visit { square: to, parent } = self.visits[position];
            position = parent as usize;
            route.push(Throw { roll: moves.roll_between(self.visits[position].square, to), to });
        }
        route.reverse();
        route
    }

    /// The throws that finish, if any do.
    pub fn route(&self, moves: &Moves) -> Option<Vec<Throw>> {
        let position = self.visits.len() - 1;
        (self.visits[position].square == moves.rules.last).then(|| self.route_to(moves, position))
    }
}

/// A shortest route from the start to the last square, or `None` if there is none.
pub fn solve(course: &Course) -> Option<Vec<Throw>> {
    let moves = course.moves();
    Search::run(&moves, course.rules().start).route(&moves)
}
