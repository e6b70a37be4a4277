//! Boards as text: recognising a notation, reading it, and writing the own notation.

mod flaws;
mod head;
mod list;
mod names;
mod passages;
mod scan;
mod sets;
mod tokens;

pub use flaws::*;
pub use head::*;
pub use list::*;
pub use names::*;
pub use passages::Passage;
pub use scan::*;
pub use sets::{read_set, write_set};
pub use tokens::*;

use crate::{Board, Code, Error, KINDS, Kind, Phrase, Puzzle, Result, Span, error, say};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

pub const MAX_BYTES: usize = 64 << 20;
/// So many boards are looked for among the examples of a copied page.
const MOST_EXAMPLES: usize = 20;
/// A text of so many bytes is searched for a board only if its first lines look like one.
const LONG: usize = 1 << 20;

/// How one kind of puzzle is recognised and read.
pub struct Reader {
    /// What to call a board in a message.
    pub noun: fn() -> Phrase,
    pub settings: &'static [&'static str],
    /// Those of its settings whose names other texts use too. They say nothing of the kind, and have no near misses.
    pub common_settings: &'static [&'static str],
    /// The words that its settings take, to tell a mistyped setting from a title.
    pub values: &'static [&'static str],
    /// Whether a word before a colon may be part of its board, and not a caption.
    pub names_lists: bool,
    /// Whether the board begins on this line, given the text below it.
    pub begins: fn(head: &Head, line: &str, below: &str) -> bool,
    /// How strongly a line looks like this puzzle's, from 0. It chooses between readings, and whose error to show.
    pub claims: fn(line: &str) -> usize,
    /// Whether the strings of a program, some of which look like this puzzle's lines, are a board and not mere words.
    pub is_whole: fn(lines: &[&str]) -> bool,
    /// Reads the boards that a program holds in its lists and maps, if any.
    pub search: for<'a> fn(head: &mut Head<'a>, program: &'a str) -> Result<Puzzles>,
    /// Reads the board that a text starts with.
    pub read: for<'a> fn(head: &mut Head<'a>, body: &'a str) -> Result<Puzzles>,
}

impl Reader {
    /// Whether a setting of that name shows that a text is of this kind.
    fn owns(&self, name: &str) -> bool {
        among(name, self.settings).is_some() && among(name, self.common_settings).is_none()
    }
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

impl Note {
    /// Tells that a part of `whole` is not the board.
    fn aside(whole: &str, part: &str) -> Self {
        let quoted = shortened(part.trim(), 30);
        let phrase = say!("set aside \"{0}\"", format!("{quoted}{}", if quoted == part.trim() { "" } else { "…" }));
        Self { phrase, setting: None, span: Span::within(whole, part) }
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

/// The one board, or an error that says how many there are.
pub fn only(mut boards: Vec<Board>) -> Result<Board> {
    match boards.len() {
        1 => Ok(boards.remove(0)),
        count => Err(error!(Several, "the text holds {0} boards; choose one with index, from 0", count)),
    }
}

/// The board at an index, or without one the only board.
pub fn choose(boards: Vec<Board>, index: Option<u32>) -> Result<Board> {
    if let Some(index) = index { chosen(boards, index) } else { only(boards) }
}

/// The board at an index.
pub fn chosen(mut boards: Vec<Board>, index: u32) -> Result<Board> {
    if index as usize >= boards.len() {
        return Err(error!(Option, "index must be below {0}, the number of boards", boards.len()));
    }
    Ok(boards.swap_remove(index as usize))
}

/// Refuses a text of so many bytes, if that is too many.
pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(error!(Limit, "the text is past the limit of 64 MiB"));
    }
    Ok(())
}

/// Reads a text, in any notation, and gives at least one board.
///
/// It is first read as a board and nothing else. If no puzzle fits that, the board is looked for in what was copied
/// with it, and the rest is set aside with notes.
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
    read_set(whole, hints).map(|set| set.boards)
}

/// Reads `text`, which is all or a part of `whole`. Only a board of a set can have a `note:`.
fn read_part(whole: &str, text: &str, hints: Hints, is_in_set: bool) -> Result<Vec<Board>> {
    if text.is_empty() {
        return Err(error!(Unreadable, "the text is empty; expected a board"));
    }
    // A setting on the first line rules out the kinds that lack it.
    let setting = labelled(text).map_or("", |(name, _)| name);
    let knows = |kind: &Kind| kind.reader.owns(setting);
    let known = KINDS.iter().any(|kind| knows(kind));
    let kinds = || KINDS.iter().copied().filter(|&kind| hints.kind.map_or(knows(kind) || !known, |only| only == kind));
    let read_as =
        |kind: &'static Kind, is_lenient| read_as(kind, Head::new(&kind.reader, whole, is_lenient, is_in_set), text);
    let mut fits: Vec<_> = kinds().filter_map(|kind| Some((kind, read_as(kind, false).ok()?))).collect();
    if fits.is_empty() {
        let voted: Vec<_> = kinds().map(|kind| (kind, votes(kind, text))).collect();
        let most = voted.iter().map(|&(_, votes)| votes).max().unwrap_or(0);
        let mut flaws = Vec::new();
        for (kind, votes) in voted {
            // A reading that sets aside what looks far more like another puzzle has not found the board that was meant.
            let is_likely = 2 * votes + 1 >= most && (votes > 0 || text.len() < LONG);
            match read_as(kind, is_likely) {
                Ok(boards) => fits.push((kind, boards)),
                Err(flaw) => flaws.push(((votes, flaw.code == Code::Limit, hints.prefer == Some(kind)), flaw)),
            }
        }
        if fits.is_empty() {
            return Err(likeliest(text, flaws));
        }
    }
    match (&fits[..], fits.iter().position(|(kind, _)| hints.prefer == Some(kind))) {
        ([(one, _), (two, _), ..], None) => {
            Err(error!(Ambiguous, "this could be {0} or {1}; name its kind", (one.reader.noun)(), (two.reader.noun)()))
        }
        (_, preferred) => Ok(fits.swap_remove(preferred.unwrap_or(0)).1),
    }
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
    let text = fenced.filter(|inside| !inside.contains("```")).map_or(text, |inside| leading_word(inside).1.trim_end());
    // A spreadsheet puts quotes around a cell of several lines.
    let cell = text.trim_start().strip_prefix('"').and_then(|inside| inside.strip_suffix('"'));
    cell.filter(|inside| !inside.contains('"') && inside.contains('\n')).map_or(text, str::trim_end)
}

fn read_as<'a>(kind: &'static Kind, mut head: Head<'a>, text: &'a str) -> Result<Vec<Board>> {
    let (reader, is_lenient) = (&kind.reader, head.is_lenient);
    let (body, mut puzzles) = (head.read(text)?, Vec::new());
    let first = Lines(body).next().unwrap_or_default();
    if is_code(first)
        || is_lenient && (body.len() < LONG || shortened(body, 100_000).contains(['"', '\'', '`', '[', '{', '(']))
    {
        if let Some(boards) = read_strings(kind, &head, body)? {
            return Ok(boards);
        }
        puzzles = (reader.search)(&mut head, body)?;
    }
    if puzzles.is_empty() {
        let body = head.skip_to_board(body)?;
        puzzles = (reader.read)(&mut head, body)?;
    }
    // A copied page may have more examples, each read with the settings that stood above the first.
    for _ in 1..MOST_EXAMPLES {
        let mut next = head.clone();
        let rest = std::mem::take(&mut next.rest);
        let more = (!rest.is_empty()).then(|| next.skip_to_board(rest).and_then(|body| (reader.read)(&mut next, body)));
        let Some(Ok(more)) = more else { break };
        puzzles.extend(more);
        head = next;
    }
    if head.is_in_set && KINDS.iter().any(|kind| votes(kind, head.rest) > 1) {
        return Err(expected!(head.rest, "a line of three hyphens before the next board"));
    }
    head.set_aside_all_but(head.rest, &[])?;
    Ok(boards(&head, puzzles))
}

fn boards(head: &Head, puzzles: Puzzles) -> Vec<Board> {
    let notes = head.all_notes();
    let board =
        |puzzle| Board { title: head.title.clone(), caption: head.caption.clone(), puzzle, notes: notes.clone() };
    puzzles.into_iter().map(board).collect()
}

/// The boards that a program holds as lines of text in its strings, if any.
fn read_strings(kind: &'static Kind, head: &Head, program: &str) -> Result<Option<Vec<Board>>> {
    let mut passages = passages::passages(program)?;
    passages.retain(|passage| {
        let claimed = passage.lines.iter().filter(|line| (kind.reader.claims)(shortened(line.trim(), 200)) > 0).count();
        4 * claimed >= passage.lines.len() && (kind.reader.is_whole)(&passage.lines)
    });
    if passages.is_empty() {
        return Ok(None);
    }
    let (mut outer, mut found) = (head.clone(), Vec::new());
    outer.set_aside_all_but(program, &passages.iter().flat_map(|passage| passage.lines.clone()).collect::<Vec<_>>())?;
    for passage in &passages {
        let (joined, mut head) = (passage.text(), outer.clone());
        head.is_lenient = false;
        let puzzles = head.read(&joined).and_then(|body| (kind.reader.read)(&mut head, body));
        found.extend(boards(&head, puzzles.map_err(|error| passage.place(&joined, error))?));
    }
    Ok(Some(found))
}

/// How much a text looks like one kind of puzzle.
fn votes(kind: &Kind, text: &str) -> usize {
    // Any of the puzzles may start with two numbers.
    let evidence = two_numbers(text, "").filter(|(_, rest)| line_ends(rest) || rest.contains(is_letter));
    let claim = |line: &str| match labelled(line) {
        Some((name, value)) if kind.reader.owns(name) || among(value, kind.reader.values).is_some() => 2,
        _ => (kind.reader.claims)(shortened(line, 200)),
    };
    Lines(evidence.map_or(text, |(_, rest)| rest)).take(500).map(claim).sum()
}

/// Of each kind's complaint about a text, the one that its writer most likely needs: that with the highest score.
fn likeliest(text: &str, flaws: Vec<((usize, bool, bool), Error)>) -> Error {
    if let Some(place) = text.find(['\u{fffd}', '\0']) {
        return flaw!(&text[place..], "this character could not be decoded; save the file as UTF-8");
    }
    let is_alone = flaws.len() == 1;
    // Reversed, so that the first of equals wins.
    match flaws.into_iter().rev().max_by_key(|(score, _)| *score) {
        Some((score, flaw)) if is_alone || score > (0, false, false) => flaw,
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
