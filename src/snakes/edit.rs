//! Drawing snakes and ladders.

use super::Course;
use super::picture::{Plan, reach};
#[cfg(feature = "playground")]
use super::{Finish, MAX_FACES, MAX_SQUARES, Rules};
use crate::paint::{Point, Rect, View};
use crate::session::{Drawn, ERASE, Editable, Phrase, Tool, say, unknown_setting};
use crate::{Puzzle, Result};
use std::rc::Rc;

const TOOLS: &[Tool] =
    &[Tool::brush("snakes.draw", "M4 19L11 3M11 21l7-16M6 15l7 2M8 10l7 2M10 6l7 2", None), Tool::ERASER, Tool::CLEAR];
#[cfg(feature = "playground")]
const FIRSTS: [&str; 2] = ["0", "1"];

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
            let distance = (plan.along(from, to, crate::paint::within(share, 0.0, 1.0)) - place).length();
            if distance < least {
                (nearest, least) = (Some((from, to)), distance);
            }
        }
        nearest
    }
}

impl Editable for Course {
    fn tools(&self) -> &'static [Tool] {
        TOOLS
    }

    fn draw(&mut self, tool: &str, points: &[Point], drawn: &mut Drawn) {
        let plan = Plan::of(self);
        if tool == ERASE {
            // Only where it was pressed and where it is: each place searches every jump.
            for &place in [points[0], points[points.len() - 1]].iter().take(points.len()) {
                let on_end = plan.square_at(place).and_then(|square| self.jump_at(square));
                if let Some((from, _)) = on_end.or_else(|| self.jump_under(plan, place)) {
                    return drawn.changes.set(self, from, from);
                }
            }
            return;
        }
        let Some(grabbed) = plan.square_at(points[0]) else { return };
        let Some(dropped) = points.iter().rev().find_map(|&place| plan.square_at(plan.grid.area().nearest(place)))
        else {
            return;
        };
        let old = self.jump_at(grabbed);
        if dropped == grabbed {
            let stayed = points.iter().all(|&place| plan.square_at(place) == Some(grabbed));
            drawn.holding =
                stayed.then(|| say!(if old.is_some() { "snakes.moving" } else { "snakes.holding" }, grabbed));
            return;
        }
        let (from, to) = match old {
            Some((from, to)) if from == grabbed => (dropped, to),
            Some((from, _)) => (from, dropped),
            None => (grabbed, dropped),
        };
        if let Some((from, _)) = old {
            drawn.changes.set(self, from, from);
        }
        let taken = self.jump(from) != from;
        drawn.changes.set(self, from, to);
        if taken || self.find_loop().is_some() {
            std::mem::take(&mut drawn.changes).revert(self);
            drawn.refusal =
                Some((say!(if taken { "snakes.taken" } else { "snakes.loop" }, from), plan.centre(dropped)));
        }
    }

    fn swap(&mut self, slot: u32, value: u32) -> u32 {
        let old = self.jump(slot);
        self.set_jump(slot, value);
        old
    }

    fn regions(&self, slots: &[(u32, u32)], view: View, add: &mut dyn FnMut(Rect)) {
        let plan = Plan::of(self);
        if plan.on_the_brink(self, view) {
            add(view.visible);
        }
        for &(from, to) in slots {
            if from != to {
                add(Rect::around(plan.centre(from), reach(from, to, view)));
                add(Rect::around(plan.centre(to), reach(from, to, view)));
            }
        }
    }

    fn after(&self, command: &str, _tool: &str) -> Result<Rc<dyn Puzzle>> {
        if command == "clear" { Ok(Rc::new(Self::new(self.rules())?)) } else { Err(unknown_setting(command)) }
    }

    fn describe(&self, column: usize, row: usize) -> Phrase {
        let Some(square) = Plan::of(self).square(column, row) else { return say!("snakes.outside") };
        let name = say!("snakes.square", square);
        self.jump_at(square).map_or(name.clone(), |(from, to)| say!("described", name, jump_name(from, to)))
    }

    #[cfg(feature = "playground")]
    fn settings(&self) -> Vec<crate::session::Setting> {
        use crate::session::Setting;
        let rules = self.rules();
        vec![
            Setting::number("squares", rules.squares(), 1, MAX_SQUARES),
            Setting::choice("first", rules.first as usize, &FIRSTS),
            Setting::number("start", rules.start, 0, rules.last),
            Setting::number("die", rules.die, 1, MAX_FACES),
            Setting::choice("finish", rules.finish as usize, &Finish::NAMES),
            Setting::choice("chain", rules.chain.into(), &Rules::CHAINS),
        ]
    }

    #[cfg(feature = "playground")]
    fn with(&self, name: &str, value: &str) -> Result<Rc<dyn Puzzle>> {
        use crate::values::{choice, number};
        let mut rules = self.rules();
        match name {
            "squares" => rules.last = number(name, value, 1..=MAX_SQUARES)? + rules.first - 1,
            "first" => {
                rules.first = choice(name, value, &FIRSTS)? as u32;
                rules.last = rules.last + rules.first - self.rules().first;
                rules.start = (rules.start + rules.first).saturating_sub(self.rules().first);
            }
            "start" => rules.start = number(name, value, 0..=rules.last)?,
            "die" => rules.die = number(name, value, 1..=MAX_FACES)?,
            "finish" => rules.finish = Finish::ALL[choice(name, value, &Finish::NAMES)?],
            "chain" => rules.chain = choice(name, value, &Rules::CHAINS)? == 1,
            _ => return self.after(name, value),
        }
        let mut course = Self::new(rules)?;
        // Renumbering leaves every jump where it is drawn.
        let renumbered = |square: u32| square + rules.first - self.rules().first;
        for (from, to) in self.jumps().filter(|&(from, to)| renumbered(from.max(to)) <= rules.last) {
            course.set_jump(renumbered(from), renumbered(to));
        }
        match course.find_loop() {
            Some(square) => Err(crate::error!(Unreadable, "the jumps through square {square} would loop")),
            None => Ok(Rc::new(course)),
        }
    }
}
