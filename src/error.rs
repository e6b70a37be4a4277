//! The one error type, worded for a first-year student.

use serde::Serialize;
use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename = "Problem")]
pub struct Error {
    pub code: Code,
    /// Starts in lower case and does not repeat the line and column.
    pub message: String,
    /// From 1.
    pub line: Option<u32>,
    /// From 1, in characters.
    pub column: Option<u32>,
}

impl Error {
    #[cold]
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), line: None, column: None }
    }

    pub fn at(self, line: u32, column: u32) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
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
