//! Boards as text: recognising a notation, reading it, and writing the own notation.

pub mod code;
mod flaws;
mod head;
mod scan;

pub use flaws::*;
pub use head::*;
pub use scan::*;

use crate::{Board, Code, EXPLAINS, Error, KINDS, Kind, Puzzle, Result, error, joined, listed};
use std::rc::Rc;

pub const MAX_BYTES: usize = 64 << 20;

/// How one kind of puzzle is recognised and read.
pub struct Reader {
    /// What to call a board in a message.
    pub noun: &'static str,
    pub settings: &'static [&'static str],
    /// The words that its settings take, to tell a mistyped setting from a title.
    pub values: &'static [&'static str],
    /// Whether the board begins on this line, given the text below it.
    pub begins: fn(head: &Head, line: &str, below: &str) -> bool,
    /// How strongly a line looks like this puzzle's, from 0. It only chooses whose error to show.
    pub claims: fn(line: &str) -> usize,
    pub read: for<'a> fn(head: &mut Head<'a>, body: &'a str) -> Result<Puzzles>,
}

/// A reader's `claims`, which a build without messages leaves out.
pub const fn claiming(claims: fn(&str) -> usize) -> fn(&str) -> usize {
    if EXPLAINS { claims } else { |_| 0 }
}

/// Words that only messages use, which such a build leaves out too.
pub const fn worded(words: &'static str) -> &'static str {
    if EXPLAINS { words } else { "" }
}

pub type Puzzles = Vec<Rc<dyn Puzzle>>;

pub trait Notation {
    /// Appends the own notation, without the title. It ends with a line break.
    fn write(&self, out: &mut String);
}

/// Something that the reader assumed.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Note {
    pub text: String,
    /// The setting that changes it.
    pub setting: Option<&'static str>,
}

#[cfg(feature = "playground")]
impl Note {
    /// Whether it still holds: an option for its setting overrules it.
    pub fn stands(&self, options: &crate::Options) -> bool {
        self.setting.is_none_or(|setting| !options.has(setting))
    }
}

/// What the caller knows about a text.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// The only kind to try.
    pub kind: Option<&'static Kind>,
    /// The kind that wins when two fit.
    pub prefer: Option<&'static Kind>,
}

pub struct Reading {
    /// Never empty.
    pub boards: Vec<Board>,
    pub notes: Vec<Note>,
}

impl Reading {
    /// The one board, or an error that says how many there are.
    pub fn only(mut self) -> Result<(Board, Vec<Note>)> {
        match (self.boards.len(), self.boards.pop()) {
            (1, Some(board)) => Ok((board, self.notes)),
            (count, _) => Err(error!(Several, "the text holds {count} boards; choose one with index, from 0")),
        }
    }
}

/// Refuses a text of so many bytes, if that is too many.
pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(error!(Limit, "the text is past the limit of 64 MiB"));
    }
    Ok(())
}

/// Reads a text as the one kind of puzzle that all of it fits.
pub fn read(text: &str, hints: Hints) -> Result<Reading> {
    check_length(text.len())?;
    // DOS tools end a file with Ctrl-Z.
    let text = without_end(split_before(text, &|it| it != '\u{feff}').1.trim_end(), &|it| it == '\u{1a}');
    // Copied from a chat or a README, a board comes in its fence.
    let fenced = text.trim_start().strip_prefix("```").and_then(|inside| inside.strip_suffix("```"));
    let board = fenced.map_or(text, |inside| leading_word(inside).1.trim_end());
    if board.is_empty() {
        return Err(placed_in("", error!(Unreadable, "the text is empty; expected a board")));
    }
    let (whole, text) = (text, board);
    let is = |kind: &Kind, hint: Option<&Kind>| hint.map(|hint| hint.name == kind.name);
    let (mut fit, mut flaws): (Option<(&Kind, Reading)>, _) = (None, Vec::new());
    // A setting on the first line rules out the kinds that lack it, which saves wording their complaints.
    let setting = labelled(text).map_or("", |(name, _)| name);
    let knows = |kind: &Kind| among(setting, kind.reader.settings).is_some();
    let known = KINDS.iter().any(|kind| knows(kind));
    for &kind in KINDS.iter().filter(|kind| is(kind, hints.kind).unwrap_or(knows(kind) || !known)) {
        match (read_as(&kind.reader, text), &fit) {
            (Err(flaw), _) if EXPLAINS => flaws.push((kind, flaw)),
            (Err(_), _) => {}
            (Ok(reading), _) if is(kind, hints.prefer) == Some(true) => return Ok(reading),
            (Ok(reading), None) => fit = Some((kind, reading)),
            (Ok(_), Some((other, _))) => {
                let (one, two) = (other.reader.noun, kind.reader.noun);
                return Err(error!(Ambiguous, "this could be {one} or {two}; name its kind"));
            }
        }
    }
    fit.map(|(_, reading)| reading).ok_or_else(|| placed_in(whole, likeliest(text, flaws, hints.prefer)))
}

fn read_as(reader: &'static Reader, text: &str) -> Result<Reading> {
    let (mut head, body) = Head::read(reader, text)?;
    let puzzles = (reader.read)(&mut head, body)?;
    let boards = listed(puzzles.len(), &|index| Board { title: head.title.clone(), puzzle: puzzles[index].clone() });
    Ok(Reading { boards, notes: head.notes })
}

/// Of each kind's complaint about a text, the one that its writer most likely needs.
fn likeliest(text: &str, mut flaws: Vec<(&Kind, Error)>, prefer: Option<&Kind>) -> Error {
    if !EXPLAINS {
        return Error::unexplained();
    }
    if has_any(text, "\u{fffd}\0") {
        return flaw!(seek(text, "\u{fffd}\0"), "this character could not be decoded; save the file as UTF-8");
    }
    // Any of the puzzles may start with two numbers.
    let evidence = two_numbers(text, "").map_or(text, |(_, rest)| rest);
    let (mut best, mut most) = (None, (0, false, false));
    for (position, (kind, flaw)) in flaws.iter().enumerate() {
        let claim = |line: &str| match labelled(line).and_then(|(name, _)| among(name, kind.reader.settings)) {
            Some(_) => 2,
            None => (kind.reader.claims)(shortened(line, 200)),
        };
        let votes: usize = Lines(evidence).take(100).map(claim).sum();
        let score = (votes, flaw.code == Code::Limit, prefer.is_some_and(|it| it.name == kind.name));
        if score > most || flaws.len() == 1 {
            (best, most) = (Some(position), score);
        }
    }
    if let Some(position) = best {
        return flaws.swap_remove(position).1;
    }
    let nouns = listed(KINDS.len(), &|kind| KINDS[kind].reader.noun);
    expected!(text.trim_start(), "{}", crate::values::Either(&nouns))
}

/// The own notation of a board, title included.
pub fn write(board: &Board) -> String {
    let mut out = String::new();
    write_setting(&mut out, "title", &board.title, !board.title.is_empty());
    board.puzzle.write(&mut out);
    out
}

/// Appends two numbers, with a text between them and one after.
pub fn write_numbers(out: &mut String, first: usize, between: &str, second: usize, after: &str) {
    for (number, text) in [(first, between), (second, after)] {
        *out += itoa::Buffer::new().format(number);
        *out += text;
    }
}

/// Appends a setting's line, if it is `needed`.
pub fn write_setting(out: &mut String, name: &str, value: &str, needed: bool) {
    if needed {
        *out += &joined(&[name, ": ", value, "\n"]);
    }
}

/// Refuses a title or label that text could not hold. `what` names it in the message.
pub fn check_name(what: &str, name: &str) -> Result<()> {
    let (code, problem) = if shortened(name, Board::MAX_NAME).len() < name.len() {
        (Code::Limit, "is past the limit of 200 characters")
    } else if has_any(name, "\u{fffd}") {
        (Code::Unreadable, "holds a character that could not be decoded; save the file as UTF-8")
    } else if name.is_empty() || name.trim() != name || tally(name, &char::is_control) > 0 {
        (Code::Unreadable, "must be one line of visible text")
    } else {
        return Ok(());
    };
    Err(Error::refusal(code, &["a ", what, " ", problem]))
}

/// A title or label as it is kept: checked, and with plain spaces for no-break ones.
pub fn name(what: &str, text: &str) -> Result<String> {
    if (1..=Board::MAX_NAME).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(text.into());
    }
    let mut name = String::new();
    for letter in shortened(text.trim(), Board::MAX_NAME + 1).chars() {
        name.push(if matches!(letter, '\u{a0}' | '\t') { ' ' } else { letter });
    }
    check_name(what, &name).map(|()| name)
}
