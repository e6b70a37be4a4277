//! A board's size and rules, as a form.

use crate::snakes::{Chain, Course, Finish, MAX_COLUMNS, MAX_FACES, MAX_SQUARES, Rules};
use crate::{Puzzle, Result, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Settings {
    #[schemars(range(min = 1, max = MAX_SQUARES))]
    squares: u32,
    #[schemars(range(max = MAX_COLUMNS))]
    columns: u32,
    first: First,
    #[schemars(range(max = MAX_SQUARES))]
    start: u32,
    #[schemars(range(min = 1, max = MAX_FACES))]
    die: u32,
    finish: Finish,
    chain: Chain,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
enum First {
    #[serde(rename = "0")]
    Zero,
    #[serde(rename = "1")]
    One,
}

impl Settings {
    pub fn of(course: &Course) -> Self {
        let rules @ Rules { first, start, die, finish, chain, .. } = course.rules();
        let first = if first == 0 { First::Zero } else { First::One };
        Self { squares: rules.squares(), columns: course.look.columns, first, start, die, finish, chain }
    }

    /// These settings of `course`, with the jumps of `whole` that fit.
    pub fn applied_to(self, course: &Course, whole: &Course) -> Result<Rc<dyn Puzzle>> {
        let Self { squares, columns, start, die, finish, chain, .. } = self;
        let first = self.first as u32;
        // Renumbering leaves the start and every jump where they are drawn.
        let start = (start + first).saturating_sub(course.rules().first);
        let renumbered = |square: u32| square + first - whole.rules().first;
        let rules = Rules { first, last: first + squares - 1, start, die, finish, chain };
        let mut changed = Course::new(rules)?;
        changed.look = whole.look.moved(|square| Some(renumbered(square)).filter(|&square| square <= rules.last));
        changed.look.columns = columns;
        for (from, to) in whole.jumps().filter(|&(from, to)| renumbered(from.max(to)) <= rules.last) {
            changed.set_jump(renumbered(from), renumbered(to));
        }
        match changed.find_loop() {
            Some(square) => Err(error!(Unreadable, "the jumps through square {0} would loop", square)),
            None => Ok(Rc::new(changed)),
        }
    }
}
