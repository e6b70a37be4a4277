//! Drawing snakes and ladders.

use crate::paint::Point;
use crate::session::{Drawn, ERASE, Editable, Prompt, Tool, no_such_label};
use crate::snakes::picture::Plan;
use crate::snakes::{Chain, Course};
use crate::text::{self, Name};
use crate::{Phrase, Puzzle, Result, say};
use std::rc::Rc;

const MOVE: &str = "snakes.move";
const WRITE: &str = "snakes.words";
const TOOLS: &[Tool] = &[
    Tool::brush("snakes.draw", "M4 19L11 3M11 21l7-16M6 15l7 2M8 10l7 2M10 6l7 2", None),
    Tool::brush(MOVE, "M4 20l7-7M10 10a3 3 0 106 0 3 3 0 10-6 0M17 6l3-3M16 3h4v4", None),
    Tool::ERASER,
    Tool::brush(WRITE, "M5 7V4h14v3M12 4v16M9 20h6", None),
    Tool::CLEAR,
];

/// Names a jump by what it is and where it goes.
pub fn jump_name(from: u32, to: u32) -> Phrase {
    say!(if to > from { "snakes.ladder" } else { "snakes.snake" }, from, to)
}

/// The square that it leaves, and the one where it ends.
type Jump = (u32, u32);

impl Course {
    fn has_square(&self, square: u32) -> bool {
        (self.rules().first..=self.rules().last).contains(&square)
    }

    /// The jump that starts on a square, or else one that ends there.
    fn jump_at(&self, square: u32) -> Option<Jump> {
        if self.jump(square) == square {
            self.jumps().find(|jump| jump.1 == square)
        } else {
            Some((square, self.jump(square)))
        }
    }

    /// Of the jumps that pass a test, the one whose picture comes nearest to a place, and how near.
    fn nearest_jump(&self, place: Point, test: impl Fn(Jump) -> bool) -> Option<(Jump, f32)> {
        let plan = Plan::of(self);
        let distance = |(from, to): Jump| {
            let (head, span) = (plan.centre(from), plan.centre(to) - plan.centre(from));
            let share = ((place - head).x * span.x + (place - head).y * span.y) / (span.length() * span.length());
            (plan.along(from, to, share.clamp(0.0, 1.0)) - place).length()
        };
        let jumps = self.jumps().filter(|&jump| test(jump)).map(|jump| (jump, distance(jump)));
        jumps.min_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// Of the jumps with an end on the square at a place, the one that the place is nearest to.
    fn jump_ending_at(&self, place: Point) -> Option<Jump> {
        let square = Plan::of(self).square_at(place)?;
        Some(self.nearest_jump(place, |(from, to)| from == square || to == square)?.0)
    }

    /// The jump whose picture is under a place, or else one with an end on its square.
    fn jump_under(&self, place: Point) -> Option<Jump> {
        let touched = self.nearest_jump(place, |_| true).filter(|&(_, distance)| distance < 0.3);
        touched.map(|(jump, _)| jump).or_else(|| self.jump_ending_at(place))
    }

    /// Whether a new jump would close a loop of chained jumps, once the one from `removed` has gone.
    fn would_loop(&self, (from, to): Jump, removed: Option<u32>) -> bool {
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
        if tool == WRITE {
            drawn.asks = plan.square_at(points[0]);
            return drawn;
        }
        if tool == ERASE {
            // Only where it was pressed and where it is: each place searches every jump.
            if let Some((from, _)) = self.jump_under(points[0]).or_else(|| self.jump_under(points[points.len() - 1])) {
                drawn.set(from, from);
            }
            return drawn;
        }
        let dropped = points.iter().rev().find_map(|&place| plan.square_at(plan.grid.area().nearest(place)));
        let (Some(grabbed), Some(dropped)) = (plan.square_at(points[0]), dropped) else { return drawn };
        let old = self.jump_ending_at(points[0]).filter(|_| tool == MOVE);
        if old.is_none() && (tool == MOVE || self.jump(grabbed) != grabbed) {
            let reason = if tool == MOVE { "snakes.noEnd" } else { "snakes.useMove" };
            drawn.refusal = Some((say!(reason, grabbed), plan.centre(grabbed)));
            return drawn;
        }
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
        if from == to {
            drawn.refusal = Some((say!("snakes.sameSquare"), plan.centre(dropped)));
        } else if self.jump(from) != from && removed != Some(from) {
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
        let mut cleared = Self::new(self.rules())?;
        cleared.look.columns = self.look.columns;
        Ok(Rc::new(cleared))
    }

    /// The slot of a square's words is that square.
    fn prompt(&self, slot: u32) -> Option<Prompt> {
        let Point { x, y } = Plan::of(self).centre(self.has_square(slot).then_some(slot)?);
        Some(Prompt { label: say!("snakes.wordsOn", slot), slot, value: self.look.words_on(slot).into(), x, y })
    }

    fn renamed(&self, slot: u32, words: &str) -> Result<Rc<dyn Puzzle>> {
        let mut course = self.has_square(slot).then(|| self.clone()).ok_or_else(no_such_label)?;
        course.look.write_on(slot, if words.is_empty() { String::new() } else { text::name(Name::Label, words)? })?;
        Ok(Rc::new(course))
    }

    fn describe(&self, column: usize, row: usize) -> Phrase {
        let Some(square) = Plan::of(self).square(column, row) else { return say!("snakes.outside") };
        let (name, words) = (say!("snakes.square", square), self.look.words_on(square));
        let name = if words.is_empty() { name } else { say!("described", name, words) };
        self.jump_at(square).map_or(name.clone(), |(from, to)| say!("described", name, jump_name(from, to)))
    }
}
