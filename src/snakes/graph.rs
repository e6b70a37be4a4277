//! A board as the squares that a piece can rest on, and the throws between them. A jump is part of its throw.

use super::Course;
use super::picture::Plan;
use crate::graph::{Edge, Edges, Graph, Place};
use crate::paint::Point;

impl Graph for Course {
    fn origin(&self) -> Option<Place> {
        Some(self.rules().start)
    }

    fn edges(&self) -> Edges<'_> {
        let (moves, rules) = (self.moves(), self.rules());
        Box::new(move |from| {
            let edge = |roll| {
                let (landing, to) = (rules.landing(from, roll)?, moves.throw(from, roll));
                (to != from).then_some(Edge { to, cost: 1, is_faint: to == landing })
            };
            (1..=rules.die).filter(|_| from != rules.last).filter_map(edge).collect()
        })
    }

    fn is_weighted(&self) -> bool {
        false
    }

    fn name(&self, place: Place) -> String {
        place.to_string()
    }

    fn named(&self, name: &str) -> Option<Place> {
        name.parse().ok().filter(|&square| square <= self.rules().last)
    }

    fn centre(&self, place: Place) -> Point {
        Plan::of(self).centre(place)
    }

    fn place_at(&self, at: Point) -> Option<Place> {
        let (plan, start) = (Plan::of(self), self.rules().start);
        // A start off the board is a place too.
        if (at - plan.centre(start)).length() < 0.5 { Some(start) } else { plan.square_at(at) }
    }
}
