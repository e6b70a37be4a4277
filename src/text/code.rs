//! The little that readers need to know about pasted source code.

use super::{Read, flaw, shortened, skip};

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

/// The variable and the text after `=` in `int[][] maze = …`, `let ladders: Pairs = …` or `JUMPS = …`.
pub fn assignment(text: &str) -> Option<(&str, &str)> {
    let start = shortened(text, 80);
    let end = start.find(['=', '\n', '\r']).filter(|&end| start.as_bytes()[end] == b'=')?;
    let target = start[..end].split(':').next()?;
    // A C array has its sizes after its name.
    let target = target.trim_end_matches(|letter: char| !letter.is_ascii_alphabetic());
    let name = target.rsplit(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').next()?;
    let value = skip(&text[end + 1..], "");
    let is_data = value.starts_with(|letter: char| letter.is_ascii_digit() || OPENING.contains(&letter));
    (is_data && text.starts_with(|letter: char| letter.is_ascii_alphabetic())).then_some((name, value))
}

/// How many brackets open at the start of a text.
pub fn depth(text: &str) -> usize {
    text[..text.len() - skip(text, "[{(").len()].matches(OPENING).count()
}

/// Splits a text that starts with a bracket after the bracket that closes it.
pub fn bracketed(text: &str) -> Read<(&str, &str)> {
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

#[cold]
pub fn unclosed(bracket: &str) -> super::Flaw {
    flaw(bracket, "this bracket is never closed; the text may have been cut short")
}
