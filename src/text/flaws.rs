//! Errors with a place. Readers work on slices of the one text, so a slice is also a position.

use super::{shortened, split_before};
use crate::{EXPLAINS, Error, Result};
use std::fmt;

/// Builds the error for a place in the text: `flaw!(rest, "found {letter}")`.
macro_rules! flaw {
    ($place:expr, $($message:tt)+) => { $crate::error!(Unreadable, $($message)+).at($place) };
}
pub(crate) use flaw;

/// Says what stands at a place, and what should: `expected!(rest, "a label")`.
macro_rules! expected {
    ($place:expr, $($wanted:tt)+) => { $crate::text::unexpected($place, format_args!($($wanted)+)) };
}
pub(crate) use expected;

#[cfg_attr(feature = "whole", cold, inline(never))]
#[cfg_attr(not(feature = "whole"), inline(always))]
pub fn unexpected(at: &str, wanted: fmt::Arguments) -> Error {
    if !EXPLAINS {
        return Error::unexplained();
    }
    match split_before(shortened(at, 12), &char::is_whitespace).0 {
        "" => flaw!(at, "the line ends here; expected {wanted}"),
        found => flaw!(at, "found \"{found}\"; expected {wanted}"),
    }
}

/// Turns an error's place in `text` into a line and a column.
pub fn placed_in(text: &str, mut error: Error) -> Error {
    if !EXPLAINS {
        return error;
    }
    let before = text.get(..error.address.wrapping_sub(text.as_ptr().addr())).unwrap_or(text);
    let (mut line, mut column, mut previous) = (1, 1, ' ');
    for letter in before.chars() {
        match (previous, letter) {
            ('\r', '\n') => {}
            (_, '\r' | '\n') => (line, column) = (line + 1, 1),
            _ => column += 1,
        }
        previous = letter;
    }
    (error.line, error.column, error.address) = (Some(line), Some(column), 0);
    // What cannot be seen, or would command a terminal, is shown by its number.
    for letter in std::mem::take(&mut error.message).chars() {
        if letter.is_control() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}') {
            _ = fmt::write(&mut error.message, format_args!("U+{:04X}", u32::from(letter)));
        } else {
            error.message.push(letter);
        }
    }
    error
}

pub trait Place<T> {
    /// Gives an error its place in the text.
    fn at(self, place: &str) -> Result<T>;
}

impl<T> Place<T> for Result<T> {
    fn at(self, place: &str) -> Result<T> {
        self.map_err(|error| error.at(place))
    }
}

/// "1 row", "2 rows".
pub struct Counted(pub usize, pub &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
