//! Checks a list of directions.

use super::trail::Trail;
use super::watch::Watch;
use super::{Direction, Room, route_between};
use crate::Result;
use crate::check::{Checked, Reason, Verdict, tokens};
use std::rc::Rc;

/// Each direction as a word, a letter and an arrow.
const SPELLINGS: [(&str, &str); 4] = [("up", "Uu↑"), ("down", "Dd↓"), ("left", "Ll←"), ("right", "Rr→")];

/// The moves of one token: a word, or a run of letters and arrows. `None` stands for what is neither.
fn directions(token: &str) -> Vec<Option<Direction>> {
    let direction = |position: Option<usize>| position.map(|position| Direction::ALL[position]);
    match SPELLINGS.iter().position(|(word, _)| word.eq_ignore_ascii_case(token)) {
        None => token.chars().map(|letter| direction(SPELLINGS.iter().position(|it| it.1.contains(letter)))).collect(),
        word => vec![direction(word)],
    }
}

pub fn check(room: &Rc<Room>, attempt: &str) -> Result<Checked> {
    let (start, exit) = room.markers()?;
    let mut trail = Trail::new(room.clone(), start, Vec::new());
    let failure = tokens(attempt).flat_map(directions).find_map(|direction| match direction {
        None => Some(Reason::Unreadable),
        Some(_) if trail.end() == exit => Some(Reason::AfterWinning),
        Some(direction) if !trail.slide(direction) => Some(Reason::Blocked),
        Some(_) => trail.fell().then_some(Reason::Fell),
    });
    let legal = trail.slides.len() - usize::from(trail.fell());
    let totals: Vec<u32> = (0..=legal).map(|moves| trail.step_after(moves)).collect();
    let remaining = |moves| Some(room.rules().count.of(&route_between(room, trail.after(moves), exit)?));
    Ok(Checked { verdict: Verdict::new(&totals, failure, &remaining), scene: Box::new(Watch::showing(trail, exit)) })
}
