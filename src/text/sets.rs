//! A set as text: its name, and then boards in any notation, set apart by lines of three hyphens.

use super::{
    Hints, Lines, MOST_NOTED, Name, Note, Place, check_length, flaw, is_gap, is_letter, labelled, name, offset_in,
    placed_in, read_part, unwrapped, votes, write, write_setting,
};
use crate::{Code, KINDS, Result, Set};

/// Reads a text as [`super::read`] does, and keeps the name of the set that it may be.
///
/// ```
/// use pathplay::text::{self, Hints};
///
/// let set = text::read_set("set: Walk\n---\nnote: Go right.\nAIB\n---\nsquares: 30", Hints::default())?;
/// assert_eq!((set.name.as_deref(), set.boards.len()), (Some("Walk"), 2));
/// assert_eq!(set.boards[0].caption, "Go right.");
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn read_set(whole: &str, hints: Hints) -> Result<Set> {
    check_length(whole.len())?;
    let text = unwrapped(whole);
    let mut lines = Lines(text);
    let first = text.trim_start().get(..3).filter(|word| word.eq_ignore_ascii_case("set")).and_then(|_| lines.next());
    let given = first.and_then(labelled).filter(|(word, _)| word.len() == 3).map(|(_, name)| name);
    let set = match given {
        Some(given) => named(whole, given, lines.0, hints).map(Some),
        None if has_divider(text) => nameless(whole, text, hints),
        None => Ok(None),
    };
    let set = set.transpose().unwrap_or_else(|| Ok(Set { name: None, boards: read_part(whole, text, hints, false)? }));
    // A doubt about the whole text has no place in it.
    set.map_err(
        |error| if error.code == Code::Ambiguous && error.address.is_none() { error } else { placed_in(whole, error) },
    )
}

/// Phones and word processors turn hyphens into dashes, and spreadsheets pad a line with empty cells. One hyphen
/// too few is a slip that would otherwise lose a board.
fn is_divider(line: &str) -> bool {
    let marks = line.trim_end_matches(is_gap);
    marks.chars().all(|mark| "-–—".contains(mark)) && marks.len() >= 2
}

/// A quick look, since nearly every text has none. A ghost leg is full of hyphens, so only a line's first is tried.
fn has_divider(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let Some(found) = memchr::memchr(b'-', rest) {
        let before = rest[..found].iter().rev().find(|byte| !b" \t".contains(byte));
        let end = memchr::memchr2(b'\n', b'\r', &rest[found..]).map_or(rest.len(), |end| found + end);
        if rest[found..].starts_with(b"---")
            && before.is_none_or(|byte| b"\n\r".contains(byte))
            && str::from_utf8(&rest[found..end]).is_ok_and(|it| is_divider(it.trim_end()))
        {
            return true;
        }
        rest = &rest[end..];
    }
    false
}

/// The stretches between dividers that are not blank.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    let dividers = Lines(text).filter(|line| is_divider(line)).map(|line| (offset_in(text, line), line.len()));
    let mut start = 0;
    let part = move |(end, length): (usize, usize)| &text[std::mem::replace(&mut start, end + length)..end];
    dividers.chain([(text.len(), 0)]).map(part).map(str::trim_end).filter(|part| !part.is_empty())
}

fn gather<'a>(whole: &str, name: String, parts: impl Iterator<Item = &'a str>, hints: Hints) -> Result<Set> {
    let (mut set, mut cells) = (Set::of(name, [])?, 0);
    // A set may mix the puzzles, so a kind only settles a doubt.
    let hints = Hints { kind: None, prefer: hints.kind.or(hints.prefer) };
    for part in parts {
        let place = part.trim_start();
        let boards = read_part(whole, part, hints, true);
        for board in boards.map_err(|error| if error.address.is_none() { error.at(place) } else { error })? {
            set.add(board, &mut cells).at(place)?;
        }
    }
    Ok(set)
}

fn named(whole: &str, given: &str, rest: &str, hints: Hints) -> Result<Set> {
    // A spreadsheet pads the line with empty cells. A name may also end in a comma of its own.
    let is_padded = Lines(rest).next().is_some_and(|next| next.ends_with([',', ';']));
    let given = if is_padded { given.trim_end_matches(is_gap) } else { given };
    let title = if given.is_empty() { String::new() } else { name(Name::Title, given).at(given)? };
    let set = gather(whole, title, parts(rest), hints)?;
    if set.boards.is_empty() { Err(flaw!(rest, "this set has no board")) } else { Ok(set) }
}

/// In a copied page, hyphens also rule off headings and answers. Those are set aside, and one board is no set.
fn nameless(whole: &str, text: &str, hints: Hints) -> Result<Option<Set>> {
    let may_be_board = |part: &str| {
        let has_body = part.contains(is_letter) || Lines(part).nth(1).is_some();
        KINDS.iter().any(|kind| has_body && votes(kind, part) > 0) || read_part(whole, part, hints, true).is_ok()
    };
    if let Some(part) = parts(text).nth(2 * Set::MAX_BOARDS) {
        return Err(Set::past_limit().at(part));
    }
    let (boards, others): (Vec<_>, Vec<_>) = parts(text).partition(|part| may_be_board(part));
    if boards.len() < 2 {
        return Ok(None);
    }
    let mut set = gather(whole, String::new(), boards.into_iter(), hints)?;
    set.boards[0].notes.extend(others.iter().take(MOST_NOTED).map(|part| Note::aside(whole, part.trim_start())));
    Ok(Some(set))
}

/// The own notation of a set, or of its one board if it is no set.
pub fn write_set(set: &Set) -> String {
    if let Some(board) = set.lone() {
        return write(board);
    }
    let name = set.name.as_deref().unwrap_or_default();
    let heading =
        (!name.is_empty() || set.boards.len() == 1).then(|| format!("set: {name}").trim_end().to_owned() + "\n");
    let boards = set.boards.iter().map(|board| {
        let mut out = String::new();
        write_setting(&mut out, "title", &board.title, !board.title.is_empty());
        write_setting(&mut out, "note", &board.caption, !board.caption.is_empty());
        board.puzzle.write(&mut out);
        out
    });
    heading.into_iter().chain(boards).collect::<Vec<_>>().join("---\n")
}
