//! The little that readers need to know about pasted source code.

use super::{flaw, shortened};
use crate::{Error, Result};

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

pub fn opens(text: &str) -> bool {
    text.starts_with(OPENING)
}

/// The variable and the text after `=` in `int[][] maze = …`, `let ladders: Pairs = …` or `JUMPS = …`.
pub fn assignment(text: &str) -> Option<(&str, &str)> {
    text.as_bytes().first().filter(|byte| byte.is_ascii_alphabetic())?;
    let (before, after) = text.split_at(shortened(text, 80).find(['=', '\n', '\r'])?);
    let value = after.strip_prefix('=')?.trim_start();
    // A type may follow the name, and so may the sizes of a C array.
    let target = before.split(':').next()?.trim_end_matches(|letter: char| !letter.is_ascii_alphabetic());
    let name = target.rsplit(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').next()?;
    (opens(value) || value.starts_with(|letter: char| letter.is_ascii_digit())).then_some((name, value))
}

/// How many brackets open at the start of a text.
pub fn depth(text: &str) -> usize {
    text.chars().filter(|letter| !letter.is_whitespace()).take_while(|letter| OPENING.contains(letter)).count()
}

/// Splits a text that starts with a bracket after the bracket that closes it.
pub fn bracketed(text: &str) -> Result<(&str, &str)> {
    let mut open = 0;
    for (position, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' | b'(' => open += 1,
            b']' | b'}' | b')' if open <= 1 => return Ok(text.split_at(position + 1)),
            b']' | b'}' | b')' => open -= 1,
            _ => {}
        }
    }
    Err(unclosed(text))
}

pub fn unclosed(bracket: &str) -> Error {
    flaw!(bracket, "this bracket is never closed; the text may have been cut short")
}
