//! The one error type, worded for a first-year student.

use crate::Phrase;
use serde::Serialize;
use std::fmt;
use tsify::Tsify;

pub type Result<T> = std::result::Result<T, Error>;

/// Boxed, so that a result stays small on its way through the readers.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(pub(crate) Box<Fault>);

/// What went wrong, for programs to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Code {
    /// The text is not a board, or breaks a rule of its puzzle.
    Unreadable,
    /// The text fits two readings.
    Ambiguous,
    /// The text holds several boards and none was chosen.
    Several,
    /// Something is larger than its limit.
    Limit,
    /// An option is unknown or has a wrong value.
    Option,
    /// The board lacks something that solving needs.
    Unfinished,
    /// A link was cut or changed.
    Damaged,
    /// A link was made by a newer release.
    Version,
    /// A generator cannot meet its order.
    Impossible,
}

/// A stretch of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Span {
    /// Offsets in UTF-16 units, as JavaScript counts them.
    pub start: u32,
    pub end: u32,
    /// Of its start, from 1. The column counts characters.
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub code: Code,
    /// Starts in lower case, and does not repeat the line and column.
    pub phrase: Phrase,
    /// Where it went wrong, if that was in a text.
    pub span: Option<Span>,
    /// The address of its place, while a text is being read. Most errors are dropped for another reading of the text,
    /// so only the one that is reported gets its span worked out.
    pub(crate) address: Option<usize>,
}

/// Builds an [`Error`]: `error!(Limit, "{0} rows are too many", rows)`.
macro_rules! error {
    ($code:ident, $($phrase:tt)+) => { $crate::Error::new($crate::Code::$code, $crate::say!($($phrase)+)) };
}
pub(crate) use error;

impl Error {
    pub fn new(code: Code, phrase: Phrase) -> Self {
        Self(Box::new(Fault { code, phrase, span: None, address: None }))
    }

    /// Gives the error its place, as a slice of the text being read.
    pub(crate) fn at(mut self, place: &str) -> Self {
        self.0.address = Some(place.as_ptr().addr());
        self
    }
}

impl std::ops::Deref for Error {
    type Target = Fault;

    fn deref(&self) -> &Fault {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Span { line, column, .. }) = self.span {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.phrase.fmt(out)
    }
}

impl std::error::Error for Error {}
