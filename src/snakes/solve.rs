//! Breadth-first search for the fewest throws.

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
    /// By square, whether it has been reached.
    pub rested: Vec<bool>,
}

impl Search {
    /// Only a `thorough` search queues every square that it reaches.
    pub fn run(moves: &Moves, from: u32, thorough: bool) -> Self {
        let rules = moves.rules;
        let mut visits = Vec::with_capacity(rules.last as usize + 1);
        visits.push(Visit { square: from, origin: 0 });
        let mut rested = vec![false; rules.last as usize + 1];
        rested[from as usize] = true;
        let (mut parent, mut previous) = (0, u32::MAX);
        while let Some(&Visit { square, .. }) = visits.get(parent).filter(|_| from != rules.last) {
            // Of the squares in reach that have no jump, the furthest leads everywhere that the others do.
            let mut furthest = if thorough { 0 } else { rules.die };
            while furthest > 0 && moves.throw(square, furthest) != square + furthest {
                furthest -= 1;
            }
            // The queue mostly runs up the board, and what the square before could land on needs no second look.
            let mut roll = if previous < square { (previous + rules.die).saturating_sub(square) } else { 0 };
            while roll < rules.die {
                roll += 1;
                let to = moves.throw(square, roll);
                if !std::mem::replace(&mut rested[to as usize], true) && (to != square + roll || roll >= furthest) {
                    visits.push(Visit { square: to, origin: (parent as u32) << 8 | roll });
                    if to == rules.last {
                        return Self { visits, rested };
                    }
                }
            }
            (parent, previous) = (parent + 1, square);
        }
        Self { visits, rested }
    }

    /// The throws that lead to the visit at `position`.
    pub fn route_to(&self, mut position: usize) -> Vec<Throw> {
        let mut route = Vec::with_capacity(32);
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
pub fn solve(course: &Course) -> Option<Vec<Throw>> {
    route_from(&course.moves(), course.rules().start)
}

/// A shortest route from any square.
pub fn route_from(moves: &Moves, from: u32) -> Option<Vec<Throw>> {
    Search::run(moves, from, false).route(moves)
}
