//! Boards as text: recognising a notation, reading it, and writing the own notation.

use crate::{Board, Kind, Result};

/// How one kind of puzzle is recognised and read.
pub struct Reader {}

pub trait Notation {
    /// Appends the own notation, without the title. It ends with a line break.
    fn write(&self, out: &mut String);
}

/// Something that the reader assumed.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Note {
    pub text: String,
    /// The setting that changes it.
    pub setting: Option<&'static str>,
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

pub fn read(_text: &str, _hints: Hints) -> Result<Reading> {
    todo!()
}

/// The own notation of a board, title included.
pub fn write(_board: &Board) -> String {
    todo!()
}

/// Refuses a title or label that text could not hold. `what` names it in the message.
pub fn check_name(what: &str, name: &str) -> Result<()> {
    use crate::{Code, Error};
    if name.chars().count() > Board::MAX_NAME {
        return Err(Error::new(Code::Limit, format!("a {what} is past the limit of 200 characters")));
    }
    if name.is_empty()
        || name.trim() != name
        || name.contains(|letter: char| letter.is_control() || letter == '\u{fffd}')
    {
        return Err(Error::new(Code::Unreadable, format!("a {what} must be one line of visible text")));
    }
    Ok(())
}
