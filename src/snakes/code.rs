//! Snakes and ladders in a link.

use super::{Chain, Course, Finish, Look, Rules};
use crate::link::{Coder, Odds, Pack, Sizes, damaged};
use crate::{Puzzle, Result};
use std::rc::Rc;
use strum::VariantArray;

fn code_rules(coder: &mut Coder, rules: Rules) -> Rules {
    let first = u32::from(!coder.rare(rules.first == 0));
    Rules {
        first,
        last: Sizes::after(100).code(coder, rules.last),
        start: Sizes::after(first).code(coder, rules.start),
        die: Sizes::after(6).code(coder, rules.die),
        finish: Finish::VARIANTS[coder.below(3, rules.finish as u32) as usize],
        chain: if coder.rare(rules.chain == Chain::Yes) { Chain::Yes } else { Chain::No },
    }
}

/// A jump's length as one number: even for a ladder and odd for a snake.
fn length_of(from: u32, to: u32) -> u32 {
    2 * from.abs_diff(to) - u32::from(to < from)
}

/// Codes the jumps in the order of the squares that they leave. For reading, the course has none.
fn code_jumps(coder: &mut Coder, course: &mut Course) -> Result<()> {
    let rules = course.rules();
    let jumps: Vec<_> = course.jumps().collect();
    let (mut gaps, mut lengths, mut near) = (Sizes::default(), Sizes::default(), Odds::default());
    let mut next = rules.first;
    for position in 0..Sizes::default().code(coder, jumps.len() as u32) {
        let (from, to) = *jumps.get(position as usize).unwrap_or(&(next, next));
        let length = length_of(from, to);
        let from = next + gaps.code(coder, from - next);
        let to = if near.code(coder, length < rules.squares() / 8 || length == lengths.previous) {
            let length = lengths.code(coder, length);
            if length % 2 == 0 { from + length / 2 } else { from.wrapping_sub(length.div_ceil(2)) }
        } else {
            let to = rules.first + coder.below(rules.squares(), to - rules.first);
            lengths.previous = length_of(from, to);
            to
        };
        if from.max(to) > rules.last || to < rules.first || from == to {
            return Err(damaged());
        }
        course.set_jump(from, to);
        next = from + 1;
    }
    Ok(())
}

impl Pack for Course {
    fn pack(&self, coder: &mut Coder) {
        code_rules(coder, self.rules());
        _ = code_jumps(coder, &mut self.clone());
        if coder.version > 1 {
            _ = self.look.code(coder, self.rules());
        }
    }

    fn version(&self) -> u8 {
        if self.look == Look::default() { 1 } else { 2 }
    }
}

pub fn unpack(coder: &mut Coder) -> Result<Rc<dyn Puzzle>> {
    let mut course = Course::new(code_rules(coder, Rules::default()))?;
    code_jumps(coder, &mut course)?;
    if coder.version > 1 {
        course.look = Look::default().code(coder, course.rules())?;
    }
    if course.find_loop().is_some() { Err(damaged()) } else { Ok(Rc::new(course)) }
}
