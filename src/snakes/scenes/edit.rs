//! Drawing snakes and ladders.

use crate::paint::Point;
use crate::session::{Drawn, ERASE, Editable, Tool};
use crate::snakes::picture::Plan;
use crate::snakes::{Chain, Course};
use crate::{Phrase, Puzzle, Result, say};
use std::rc::Rc;

const TOOLS: &[Tool] =
    &[Tool::brush("snakes.draw", "M4 19L11 3M11 21l7-16M6 15l7 2M8 10l7 2M10 6l7 2", None), Tool::ERASER, Tool::CLEAR];

/// Names a jump by what it is and where it goes.
pub fn jump_name(from: u32, to: u32) -> Phrase {
    say!(if to > from { "snakes.ladder" } else { "snakes.snake" }, from, to)
}

impl Course {
    /// The jump that starts on a square, or else one that ends there.
    fn jump_at(&self, square: u32) -> Option<(u32, u32)> {
        if self.jump(square) == square {
            self.jumps().find(|jump| jump.1 == square)
        } else {
            Some((square, self.jump(square)))
        }
    }

    /// The jump whose picture passes nearest to a place, if any is close.
    fn jump_under(&self, plan: Plan, place: Point) -> Option<(u32, u32)> {
        let (mut nearest, mut least) = (None, 0.3);
        for (from, to) in self.jumps() {
            let (head, span) = (plan.centre(from), plan.centre(to) - plan.centre(from));
            let share = ((place - head).x * span.x + (place - head).y * span.y) / (span.length() * span.length());
            let distance = (plan.along(from, to, share.clamp(0.0, 1.0)) - place).length();
            if distance < least {
                (nearest, least) = (Some((from, to)), distance);
            }
        }
        nearest
    }

    /// Whether a new jump would close a loop of chained jumps, once the one from `removed` has gone.
    fn would_loop(&self, (from, to): (u32, u32), removed: Option<u32>) -> bool {
        let onward = |&square: &u32| Some(self.jump(square)).filter(|&end| end != square && Some(square) != removed);
        self.rules().chain == Chain::Yes && from != to && std::iter::successors(Some(to), onward).any(|it| it == from)
    }
}

impl Editable for Course {
    fn tools(&self) -> &'static [Tool] {
        TOOLS
    }

    /// A slot is a square, and its value the end of its jump.
    fn draw(&self, tool: &str, points: &[Point]) -> Drawn {
        let (plan, mut drawn) = (Plan::of(self), Drawn::default());
        if tool == ERASE {
            let jump_near = |place| {
                let on_end = plan.square_at(place).and_then(|square| self.jump_at(square));
                on_end.or_else(|| self.jump_under(plan, place))
            };
            // Only where it was pressed and where it is: each place searches every jump.
            if let Some((from, _)) = jump_near(points[0]).or_else(|| jump_near(points[points.len() - 1])) {
                drawn.set(from, from);
            }
            return drawn;
        }
        let dropped = points.iter().rev().find_map(|&place| plan.square_at(plan.grid.area().nearest(place)));
        let (Some(grabbed), Some(dropped)) = (plan.square_at(points[0]), dropped) else { return drawn };
        let old = self.jump_at(grabbed);
        if dropped == grabbed {
            let stayed = points.iter().all(|&place| plan.square_at(place) == Some(grabbed));
            drawn.holding =
                stayed.then(|| say!(if old.is_some() { "snakes.moving" } else { "snakes.holding" }, grabbed));
            return drawn;
        }
        let (from, to) = match old {
            Some((from, to)) if from == grabbed => (dropped, to),
            Some((from, _)) => (from, dropped),
            None => (grabbed, dropped),
        };
        let removed = old.map(|(from, _)| from);
        if self.jump(from) != from && removed != Some(from) {
            drawn.refusal = Some((say!("snakes.taken", from), plan.centre(dropped)));
        } else if self.would_loop((from, to), removed) {
            drawn.refusal = Some((say!("snakes.loop"), plan.centre(dropped)));
        } else {
            if let Some(square) = removed {
                drawn.set(square, square);
            }
            drawn.set(from, to);
        }
        drawn
    }

    fn swap(&mut self, slot: u32, value: u32) -> u32 {
        let old = self.jump(slot);
        self.set_jump(slot, value);
        old
    }

    /// The only command clears the board.
    fn after(&self, _command: &str, _held: &str) -> Result<Rc<dyn Puzzle>> {
        Ok(Rc::new(Self::new(self.rules())?))
    }

    fn describe(&self, column: usize, row: usize) -> Phrase {
        let Some(square) = Plan::of(self).square(column, row) else { return say!("snakes.outside") };
        let name = say!("snakes.square", square);
        self.jump_at(square).map_or(name.clone(), |(from, to)| say!("described", name, jump_name(from, to)))
    }
}
