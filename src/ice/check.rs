//! Checks a list of directions.

use super::trail::Trail;
use super::watch::Watch;
use super::{Direction, Room, route_between};
use crate::check::{Checked, Reason, Verdict, tokens};
use crate::text::is_one_of;
use crate::{Result, listed};
use std::rc::Rc;

const WORDS: [&str; 4] = ["up", "down", "left", "right"];
const LETTERS: [&str; 4] = ["Uu↑", "Dd↓", "Ll←", "Rr→"];

/// The moves of one token: a word, or a run of letters and arrows. `None` stands for what is neither.
fn directions(token: &str) -> Vec<Option<u32>> {
    let mut moves = Vec::new();
    let find = |test: &dyn Fn(&str, &str) -> bool| (0..4).find(|&it| test(WORDS[it as usize], LETTERS[it as usize]));
    match find(&|word, _| word.eq_ignore_ascii_case(token)) {
        None => token.chars().for_each(|letter| moves.push(find(&|_, letters| is_one_of(letter, letters)))),
        word => moves.push(word),
    }
    moves
}

pub fn check(room: &Rc<Room>, attempt: &str) -> Result<Checked> {
    let (start, exit) = room.markers()?;
    let mut trail = Trail::new(room.clone(), start, &[]);
    let failure = tokens(attempt).flat_map(directions).find_map(|direction| match direction.map(Direction::numbered) {
        None => Some(Reason::Unreadable),
        Some(_) if trail.end() == exit => Some(Reason::AfterWinning),
        Some(direction) if !trail.slide(direction) => Some(Reason::Blocked),
        Some(_) => trail.fell().then_some(Reason::Fell),
    });
    let legal = trail.slides.len() - usize::from(trail.fell());
    let totals = listed(legal + 1, &|moves| trail.step_after(moves));
    let remaining = |moves| Some(room.rules().count.of(&route_between(room, trail.after(moves), exit)?));
    Ok(Checked { verdict: Verdict::new(&totals, failure, &remaining), scene: Box::new(Watch::showing(trail, exit)) })
}
