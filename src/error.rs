//! The one error type, worded for a first-year student.

use serde::Serialize;
use std::fmt;
use std::ops::{Deref, DerefMut};

pub type Result<T> = std::result::Result<T, Error>;

/// Whether this build words its errors. An embed's first build does not: the element asks the whole one instead.
pub const EXPLAINS: bool = cfg!(feature = "whole");

/// What went wrong, for programs to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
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

/// Boxed, because a result of one word takes far less code to pass on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Problem>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Problem {
    pub code: Code,
    /// Starts in lower case and does not repeat the line and column.
    pub message: String,
    /// From 1.
    pub line: Option<u32>,
    /// From 1, in characters.
    pub column: Option<u32>,
    /// Of its place in a text being read. Only the error that is shown gets a line and a column.
    #[serde(skip)]
    pub(crate) address: usize,
}

/// Builds an [`Error`]: `error!(Limit, "{rows} rows are too many")`.
macro_rules! error {
    ($code:ident, $($message:tt)+) => { $crate::Error::new($crate::Code::$code, format_args!($($message)+)) };
}
pub(crate) use error;

impl Error {
    #[inline(always)]
    pub fn new(code: Code, message: fmt::Arguments) -> Self {
        if EXPLAINS { Self::worded(code, message) } else { Self::unexplained() }
    }

    #[inline(never)]
    pub(crate) fn unexplained() -> Self {
        Self::refusal(Code::Unreadable, &[])
    }

    #[cold]
    #[inline(never)]
    fn worded(code: Code, message: fmt::Arguments) -> Self {
        let mut error = Self::refusal(code, &[]);
        error.message = fmt::format(message);
        error
    }

    /// An error that drawing can meet, which every build has to word.
    #[cold]
    #[inline(never)]
    pub fn refusal(code: Code, message: &[&str]) -> Self {
        Self(Box::new(Problem { code, message: crate::joined(message), line: None, column: None, address: 0 }))
    }

    /// Gives the error its place, as a slice of the text being read.
    #[cfg_attr(feature = "whole", inline(never))]
    pub fn at(mut self, place: &str) -> Self {
        if EXPLAINS {
            self.address = place.as_ptr().addr();
        }
        self
    }
}

impl Deref for Error {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Problem {
        &mut self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(out, "line {line}, column {column}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
