//! Breadth-first search for the fewest throws.

use super::squares::Squares;
use super::{Course, Moves};

/// One throw of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub roll: u32,
    /// The square rested on afterwards.
    pub to: u32,
}

/// A square rested on, and how it was first reached.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub square: u32,
    /// The parent, and below it a byte for the roll.
    origin: u32,
}

impl Visit {
    /// The position in [`Search::visits`] of the square thrown from.
    pub fn parent(self) -> usize {
        self.origin as usize >> 8
    }

    pub fn roll(self) -> u32 {
        self.origin & 0xff
    }
}

/// A finished search. Its queue is never emptied, so it is also the record that learners step through.
pub struct Search {
    /// In the order found. The last square, if it was reached, comes last.
    pub visits: Vec<Visit>,
    /// The squares reached.
    pub rested: Squares,
}

impl Search {
    /// Only a `thorough` search queues every square that it reaches.
    pub fn run(moves: &Moves, from: u32, thorough: bool) -> Self {
        let rules = moves.rules;
        let mut visits = Vec::with_capacity(rules.last as usize + 1);
        visits.push(Visit { square: from, origin: 0 });
        // What an earlier throw landed on needs no second look.
        let (mut rested, mut landed) = (Squares::up_to(rules.last), Squares::up_to(rules.last));
        rested.set(from, true);
        let mut parent = 0;
        while let Some(&Visit { square, .. }) = visits.get(parent).filter(|_| from != rules.last) {
            // A bit for each roll, and a large die in several rounds.
            let mut passed = 0;
            while passed < rules.die {
                let (first, faces) = (square + passed + 1, (rules.die - passed).min(63));
                let (all, on_board) = ((1 << faces) - 1, (1 << faces.min((rules.last + 1).saturating_sub(first))) - 1);
                // Of the squares in reach that have no jump, the furthest leads everywhere that the others do.
                let plain = if thorough { 0 } else { on_board & !moves.jumping.from(first) };
                let needless = plain & u64::MAX >> 1 >> (plain | 1).leading_zeros();
                let mut rolls = all & !needless & !landed.from(first);
                landed.add(first, all);
                rested.add(first, needless);
                while rolls != 0 {
                    let roll = passed + 1 + rolls.trailing_zeros();
                    rolls &= rolls - 1;
                    let to = moves.throw(square, roll);
                    if !rested.set(to, true) {
                        visits.push(Visit { square: to, origin: (parent as u32) << 8 | roll });
                        if to == rules.last {
                            return Self { visits, rested };
                        }
                    }
                }
                passed += faces;
            }
            parent += 1;
        }
        Self { visits, rested }
    }

    /// The throws that lead to the visit at `position`.
    pub fn route_to(&self, mut position: usize) -> Vec<Throw> {
        let mut route = Vec::new();
        while position > 0 {
            let visit = self.visits[position];
            route.push(Throw { roll: visit.roll(), to: visit.square });
            position = visit.parent();
        }
        route.reverse();
        route
    }

    /// The throws that finish, if any do.
    pub fn route(&self, moves: &Moves) -> Option<Vec<Throw>> {
        let position = self.visits.len() - 1;
        (self.visits[position].square == moves.rules.last).then(|| self.route_to(position))
    }
}

/// A shortest route from the start to the last square, or `None` if there is none.
///
/// ```
/// use pathplay::snakes::{self, Course, Throw};
///
/// let board = pathplay::text::read_one("squares: 30\nladders: 3->26", None)?;
/// let route = snakes::solve(board.get::<Course>().unwrap()).unwrap();
/// assert_eq!(route, [Throw { roll: 2, to: 26 }, Throw { roll: 4, to: 30 }]);
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn solve(course: &Course) -> Option<Vec<Throw>> {
    route_from(&course.moves(), course.rules().start)
}

/// A shortest route from any square.
pub fn route_from(moves: &Moves, from: u32) -> Option<Vec<Throw>> {
    Search::run(moves, from, false).route(moves)
}
