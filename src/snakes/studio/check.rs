//! Checks a list of rolls.

use crate::snakes::scenes::turn::Turn;
use crate::snakes::scenes::watch::Watch;
use crate::snakes::{Course, route_from};
use crate::studio::attempt::words;
use crate::studio::check::{Checked, Reason, Verdict};
use std::rc::Rc;

pub fn check(course: &Rc<Course>, attempt: &str) -> Checked {
    let (rules, moves) = (course.rules(), course.moves());
    let mut turns: Vec<Turn> = Vec::new();
    let square_after = |turns: &[Turn]| turns.last().map_or(rules.start, |turn| turn.to);
    let mut throws = words(&attempt.replace('→', " "));
    // Throws may be run together, as in "66614".
    if let [run] = &throws[..]
        && run.len() > 2
        && rules.die < 10
        && run.chars().all(|digit| digit.to_digit(10).is_some_and(|roll| (1..=rules.die).contains(&roll)))
    {
        throws = run.chars().map(String::from).collect();
    }
    let failure = throws.into_iter().find_map(|token| {
        let from = square_after(&turns);
        match token.parse() {
            _ if !token.contains(|letter: char| letter.is_ascii_digit()) => Some(Reason::Unreadable),
            _ if from == rules.last => Some(Reason::AfterWinning),
            Ok(roll) if (1..=rules.die).contains(&roll) => {
                turns.push(Turn { from, roll, to: moves.throw(from, roll) });
                None
            }
            _ => Some(Reason::NotOnDie),
        }
    });
    let totals: Vec<u32> = (0..=turns.len() as u32).collect();
    let remaining = |throws| Some(route_from(&moves, square_after(&turns[..throws]))?.len() as u32);
    let verdict = Verdict::new(&totals, failure, remaining);
    Checked { verdict, scene: Box::new(Watch::showing(course.clone(), turns)) }
}
