//! Checks a list of directions.

use crate::Result;
use crate::ice::scenes::trail::Trail;
use crate::ice::scenes::watch::Watch;
use crate::ice::{Direction, Room, route_between};
use crate::studio::attempt::words;
use crate::studio::check::{Checked, Reason, Verdict};
use std::rc::Rc;

/// For each direction, its names in the languages of the page.
const NAMES: [&str; 4] = [
    "up north haut nord উপরে উপর ওপরে ওপর 위 위로 위쪽",
    "down south bas sud নিচে নিচ নীচে নীচ 아래 아래로 아래쪽",
    "left west gauche ouest বাঁয়ে বাঁ বামে বাম 왼쪽 왼쪽으로",
    "right east droite droit est ডানে ডান ডাইনে 오른쪽 오른쪽으로",
];
const LETTERS: [&str; 4] = ["u↑⬆上상", "d↓⬇下하", "l←⬅左좌", "r→➡右우"];
/// Haut, bas, gauche, droite. Their D is not the English one.
const FRENCH_LETTERS: [&str; 4] = ["h", "b", "g", "d"];

#[derive(Clone, Copy)]
enum Move {
    Slide(Direction),
    /// How far the last slide went, as in "down 3".
    Length(u32),
    Unreadable,
}

fn named(word: &str) -> Option<Move> {
    let position = NAMES.iter().position(|names| names.split(' ').any(|name| name == word));
    position.map(|position| Move::Slide(Direction::ALL[position])).or_else(|| word.parse().ok().map(Move::Length))
}

fn moves(attempt: &str) -> Vec<Move> {
    // "R8" is a move and its length.
    let mut words = words(&attempt.replace('\u{fe0f}', ""));
    let is_digit = |byte: &u8| byte.is_ascii_digit();
    let parts = words.iter().flat_map(|word| word.as_bytes().chunk_by(|one, two| is_digit(one) == is_digit(two)));
    words = parts.map(|part| String::from_utf8_lossy(part).into()).collect();
    let has_letters = attempt.contains(char::is_alphabetic)
        && !attempt.contains(['↑', '↓', '←'])
        && attempt.trim().ends_with(|it| it != '→');
    // Between names or letters, an arrow only joins them.
    let words: Vec<&str> =
        words.iter().flat_map(|word| word.split(move |letter| has_letters && letter == '→')).collect();
    let runs: String = words.iter().copied().filter(|word| named(word).is_none()).collect();
    let is_french = runs.contains(['h', 'b', 'g']) && runs.chars().all(|letter| "hbgd".contains(letter));
    let letter = |letter: char| {
        let position = if is_french { FRENCH_LETTERS } else { LETTERS }.iter().position(|it| it.contains(letter));
        position.map_or(Move::Unreadable, |position| Move::Slide(Direction::ALL[position]))
    };
    let read = |word: &str| {
        let letters: Vec<Move> = word.chars().map(letter).collect();
        // A run of letters with a slip in it is read as far as the slip. Any other word is not read at all.
        let is_run = 2 * letters.iter().filter(|it| matches!(it, Move::Unreadable)).count() <= letters.len();
        named(word).map_or(if is_run { letters } else { vec![Move::Unreadable] }, |named| vec![named])
    };
    words.into_iter().flat_map(read).collect()
}

pub fn check(room: &Rc<Room>, attempt: &str) -> Result<Checked> {
    let (start, exit) = room.markers()?;
    let mut trail = Trail::new(room.clone(), start, &[]);
    let failure = moves(attempt).into_iter().find_map(|next| match next {
        Move::Length(cells) if trail.slides.last().is_some_and(|slide| slide.cells == cells) => None,
        Move::Length(_) | Move::Unreadable => Some(Reason::Unreadable),
        Move::Slide(_) if trail.end() == exit => Some(Reason::AfterWinning),
        Move::Slide(direction) if !trail.slide(direction) => Some(Reason::Blocked),
        Move::Slide(_) => trail.fell().then_some(Reason::Fell),
    });
    let legal = trail.slides.len() - usize::from(trail.fell());
    let totals: Vec<u32> = (0..=legal).map(|moves| trail.step_after(moves)).collect();
    let remaining = |moves| Some(room.rules().count.of(&route_between(room, trail.after(moves), exit)?));
    Ok(Checked { verdict: Verdict::new(&totals, failure, remaining), scene: Box::new(Watch::showing(trail, exit)) })
}
