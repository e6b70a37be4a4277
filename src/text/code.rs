//! The little that readers need to know about pasted source code.

use super::{flaw, head_of, past, seek, shortened, skip, split_before, starts_with_any, tally, without_end};
use crate::{Error, Result};

pub const OPENING: &str = "[{(";
pub const CLOSING: &str = "]})";

pub fn opens(text: &str) -> bool {
    starts_with_any(text, OPENING)
}

/// The variable and the text after `=` in `int[][] maze = …`, `let ladders: Pairs = …` or `JUMPS = …`.
pub fn assignment(text: &str) -> Option<(&str, &str)> {
    text.as_bytes().first().filter(|byte| byte.is_ascii_alphabetic())?;
    let start = shortened(text, 80);
    let before = head_of(start, seek(start, "=\n\r"));
    let value = skip(past(start, before.len()).strip_prefix('=').map(|_| past(text, before.len() + 1))?, "");
    // A C array has its sizes after its name.
    let target = without_end(split_before(before, &|letter| letter == ':').0, &|letter| !letter.is_ascii_alphabetic());
    let name = past(target, without_end(target, &|letter| letter.is_ascii_alphanumeric() || letter == '_').len());
    starts_with_any(value, "0123456789[{(").then_some((name, value))
}

/// How many brackets open at the start of a text.
pub fn depth(text: &str) -> usize {
    tally(head_of(text, skip(text, OPENING)), &|letter| !letter.is_whitespace())
}

/// Splits a text that starts with a bracket after the bracket that closes it.
pub fn bracketed(text: &str) -> Result<(&str, &str)> {
    let mut open = 0;
    for (position, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' | b'(' => open += 1,
            b']' | b'}' | b')' if open <= 1 => {
                return Ok((head_of(text, past(text, position + 1)), past(text, position + 1)));
            }
            b']' | b'}' | b')' => open -= 1,
            _ => {}
        }
    }
    Err(unclosed(text))
}

#[cold]
pub fn unclosed(bracket: &str) -> Error {
    flaw!(bracket, "this bracket is never closed; the text may have been cut short")
}
