//! Checks a list of directions.

use crate::Result;
use crate::ice::scenes::trail::Trail;
use crate::ice::scenes::watch::Watch;
use crate::ice::{Direction, Room, route_between};
use crate::studio::check::{Checked, Reason, Verdict, tokens};
use std::rc::Rc;

const WORDS: [&str; 4] = ["up", "down", "left", "right"];
const LETTERS: [&str; 4] = ["Uu↑", "Dd↓", "Ll←", "Rr→"];

/// The moves of one token: a word, or a run of letters and arrows. `None` stands for what is neither.
fn directions(token: &str) -> Vec<Option<Direction>> {
    let numbered = |position: Option<usize>| position.map(|position| Direction::ALL[position]);
    match WORDS.iter().position(|word| word.eq_ignore_ascii_case(token)) {
        None => token.chars().map(|letter| numbered(LETTERS.iter().position(|it| it.contains(letter)))).collect(),
        word => vec![numbered(word)],
    }
}

pub fn check(room: &Rc<Room>, attempt: &str) -> Result<Checked> {
    let (start, exit) = room.markers()?;
    let mut trail = Trail::new(room.clone(), start, &[]);
    let failure = tokens(attempt).flat_map(directions).find_map(|direction| match direction {
        None => Some(Reason::Unreadable),
        Some(_) if trail.end() == exit => Some(Reason::AfterWinning),
        Some(direction) if !trail.slide(direction) => Some(Reason::Blocked),
        Some(_) => trail.fell().then_some(Reason::Fell),
    });
    let legal = trail.slides.len() - usize::from(trail.fell());
    let totals: Vec<u32> = (0..=legal).map(|moves| trail.step_after(moves)).collect();
    let remaining = |moves| Some(room.rules().count.of(&route_between(room, trail.after(moves), exit)?));
    Ok(Checked { verdict: Verdict::new(&totals, failure, remaining), scene: Box::new(Watch::showing(trail, exit)) })
}
