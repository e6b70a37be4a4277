//! Boards as text: recognising a notation, reading it, and writing the own notation.

pub mod code;
mod flaws;
mod head;
mod list;
mod names;
mod scan;

pub use flaws::*;
pub use head::*;
pub use list::*;
pub use names::*;
pub use scan::*;

use crate::{Board, Code, Error, KINDS, Kind, Phrase, Puzzle, Result, Span, error};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

pub const MAX_BYTES: usize = 64 << 20;

/// How one kind of puzzle is recognised and read.
pub struct Reader {
    /// What to call a board in a message.
    pub noun: fn() -> Phrase,
    pub settings: &'static [&'static str],
    /// The words that its settings take, to tell a mistyped setting from a title.
    pub values: &'static [&'static str],
    /// Whether the board begins on this line, given the text below it.
    pub begins: fn(head: &Head, line: &str, below: &str) -> bool,
    /// How strongly a line looks like this puzzle's, from 0. It only chooses whose error to show.
    pub claims: fn(line: &str) -> usize,
    pub read: for<'a> fn(head: &mut Head<'a>, body: &'a str) -> Result<Puzzles>,
}

pub type Puzzles = Vec<Rc<dyn Puzzle>>;

pub trait Notation {
    /// Appends the own notation, without the title. It ends with a line break.
    fn write(&self, out: &mut String);
}

/// Something that the reader assumed.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Note {
    pub phrase: Phrase,
    /// The setting that changes it.
    pub setting: Option<&'static str>,
    /// The part of the text that it is about, if any.
    pub span: Option<Span>,
}

/// What the caller knows about a text.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// The only kind to try.
    pub kind: Option<&'static Kind>,
    /// The kind that wins when two fit.
    pub prefer: Option<&'static Kind>,
}

/// The one board, or an error that says how many there are.
pub fn only(mut boards: Vec<Board>) -> Result<Board> {
    match boards.len() {
        1 => Ok(boards.remove(0)),
        count => Err(error!(Several, "the text holds {0} boards; choose one with index, from 0", count)),
    }
}

/// Refuses a text of so many bytes, if that is too many.
pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(error!(Limit, "the text is past the limit of 64 MiB"));
    }
    Ok(())
}

/// Reads a text, in any notation, as the one kind of puzzle that all of it fits. It gives at least one board.
///
/// An error is about the puzzle that the text most resembles, and has the span of the place where it goes wrong.
///
/// ```
/// use pathplay::text::{self, Hints};
///
/// let boards = text::read("S..\n..F", Hints::default())?;
/// assert_eq!(text::write(&boards[0]), "2 3\nA I I\nI I B\n");
/// assert_eq!(boards[0].notes[1].phrase.to_string(), "counting cells");
///
/// let error = text::read("1 3\nA Q B", Hints::default()).err().unwrap();
/// assert!(error.to_string().starts_with("line 2, column 3: found \"Q\""));
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn read(whole: &str, hints: Hints) -> Result<Vec<Board>> {
    check_length(whole.len())?;
    let text = unwrapped(whole);
    if text.is_empty() {
        return Err(placed_in(whole, error!(Unreadable, "the text is empty; expected a board")));
    }
    // A setting on the first line rules out the kinds that lack it.
    let setting = labelled(text).map_or("", |(name, _)| name);
    let knows = |kind: &Kind| among(setting, kind.reader.settings).is_some();
    let known = KINDS.iter().any(|kind| knows(kind));
    let (mut fit, mut flaws): (Option<(&Kind, Vec<Board>)>, _) = (None, Vec::new());
    for &kind in KINDS.iter().filter(|&&kind| hints.kind.map_or(knows(kind) || !known, |only| only == kind)) {
        match (read_as(&kind.reader, text), &fit) {
            (Err(flaw), _) => flaws.push((kind, flaw)),
            (Ok(boards), _) if hints.prefer == Some(kind) => return Ok(boards),
            (Ok(boards), None) => fit = Some((kind, boards)),
            (Ok(_), Some((other, _))) => {
                let (one, two) = ((other.reader.noun)(), (kind.reader.noun)());
                return Err(error!(Ambiguous, "this could be {0} or {1}; name its kind", one, two));
            }
        }
    }
    fit.map(|(_, boards)| boards).ok_or_else(|| placed_in(whole, likeliest(text, flaws, hints.prefer)))
}

/// [`read`] for a text that must hold one board, perhaps of a known kind.
pub fn read_one(text: &str, kind: Option<&'static Kind>) -> Result<Board> {
    only(read(text, Hints { kind, prefer: None })?)
}

/// A text without what files and chats put around it.
fn unwrapped(text: &str) -> &str {
    // DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    let fenced = text.trim_start().strip_prefix("```").and_then(|inside| inside.strip_suffix("```"));
    fenced.map_or(text, |inside| leading_word(inside).1.trim_end())
}

fn read_as(reader: &'static Reader, text: &str) -> Result<Vec<Board>> {
    let (mut head, body) = Head::read(reader, text)?;
    let puzzles = (reader.read)(&mut head, body)?;
    let board = |puzzle| Board { title: head.title.clone(), puzzle, notes: head.notes.clone() };
    Ok(puzzles.into_iter().map(board).collect())
}

/// Of each kind's complaint about a text, the one that its writer most likely needs.
fn likeliest(text: &str, flaws: Vec<(&Kind, Error)>, prefer: Option<&Kind>) -> Error {
    if let Some(place) = text.find(['\u{fffd}', '\0']) {
        return flaw!(&text[place..], "this character could not be decoded; save the file as UTF-8");
    }
    // Any of the puzzles may start with two numbers.
    let evidence = two_numbers(text, "").map_or(text, |(_, rest)| rest);
    let score = |(kind, flaw): &(&Kind, Error)| {
        let claim = |line: &str| match labelled(line).and_then(|(name, _)| among(name, kind.reader.settings)) {
            Some(_) => 2,
            None => (kind.reader.claims)(shortened(line, 200)),
        };
        let votes: usize = Lines(evidence).take(100).map(claim).sum();
        (votes, flaw.code == Code::Limit, prefer == Some(kind))
    };
    let is_alone = flaws.len() == 1;
    // Reversed, so that the first of equals wins.
    match flaws.into_iter().rev().max_by_key(score) {
        Some(best) if is_alone || score(&best) > (0, false, false) => best.1,
        _ => unexpected(text.trim_start(), Phrase::either(KINDS.iter().map(|kind| (kind.reader.noun)()))),
    }
}

/// The own notation of a board, title included. Reading it gives the same board, with no notes.
pub fn write(board: &Board) -> String {
    let mut out = String::new();
    write_setting(&mut out, "title", &board.title, !board.title.is_empty());
    board.puzzle.write(&mut out);
    out
}

/// Appends a setting's line, if it is `needed`.
pub fn write_setting(out: &mut String, name: &str, value: impl std::fmt::Display, needed: bool) {
    if needed {
        *out += &format!("{name}: {value}\n");
    }
}
