//! The small tools that every reader uses. Readers work on slices of the one text, so a slice is also a position.

use crate::{Code, Error};

pub type Read<T> = Result<T, Flaw>;

/// An error with the address of its place in the text. Only the one that is shown gets a line and a column.
pub struct Flaw(Box<(Error, usize)>);

impl Flaw {
    #[cold]
    pub fn new(at: &str, error: Error) -> Self {
        Self(Box::new((error, at.as_ptr().addr())))
    }

    pub fn code(&self) -> Code {
        self.0.0.code
    }

    pub fn unplaced(self) -> Error {
        self.0.0
    }

    pub fn placed_in(self, text: &str) -> Error {
        let (error, address) = *self.0;
        let before = text.get(..address.wrapping_sub(text.as_ptr().addr())).unwrap_or(text);
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for letter in before.chars() {
            match (previous, letter) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = letter;
        }
        // What cannot be seen, or would command a terminal, is shown by its number.
        let mut message = String::new();
        for letter in error.message.chars() {
            if letter.is_control() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}') {
                message += &format!("U+{:04X}", u32::from(letter));
            } else {
                message.push(letter);
            }
        }
        Error { message, ..error }.at(line, column)
    }
}

#[cold]
pub fn flaw(at: &str, message: impl Into<String>) -> Flaw {
    Flaw::new(at, Error::new(Code::Unreadable, message))
}

/// Says what stands at `at`, and what should.
#[cold]
pub fn expected(at: &str, wanted: &str) -> Flaw {
    let found = shortened(at, 12).split(char::is_whitespace).next().unwrap_or_default();
    match found {
        "" => flaw(at, format!("the line ends here; expected {wanted}")),
        _ => flaw(at, format!("found \"{found}\"; expected {wanted}")),
    }
}

pub trait Place<T> {
    /// Gives an error its place in the text.
    fn at(self, place: &str) -> Read<T>;
}

impl<T> Place<T> for crate::Result<T> {
    fn at(self, place: &str) -> Read<T> {
        self.map_err(|error| Flaw::new(place, error))
    }
}

/// At most so many characters from the start.
pub fn shortened(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}

/// "1 row", "2 rows".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The lines that are not blank, trimmed, however they end. It holds the text still to come.
#[derive(Clone)]
pub struct Lines<'a>(pub &'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_start();
        let (line, rest) = rest.split_at(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        self.0 = rest;
        Some(line.trim_end()).filter(|line| !line.is_empty())
    }
}

/// Whether a character only sets cells apart on a line.
pub fn is_gap(letter: char) -> bool {
    matches!(letter, ',' | ';') || is_space(letter)
}

/// White space within a line.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() && !matches!(letter, '\n' | '\r')
}

/// Skips white space, line ends, and the characters of `also`.
#[inline(never)]
pub fn skip<'a>(text: &'a str, also: &str) -> &'a str {
    text.trim_start_matches(|letter: char| letter.is_whitespace() || also.contains(letter))
}

/// Skips white space within the line, and the characters of `also`.
#[inline(never)]
pub fn skip_along<'a>(text: &'a str, also: &str) -> &'a str {
    text.trim_start_matches(|letter: char| is_space(letter) || also.contains(letter))
}

/// Whether only empty cells are left on the line.
pub fn line_ends(text: &str) -> bool {
    matches!(skip_along(text, ",;").as_bytes(), [] | [b'\n' | b'\r', ..])
}

/// The number that a text starts with, and what follows it. One of ten digits or more comes out as `u32::MAX`.
#[inline(always)]
pub fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (mut number, mut digits) = (0_u32, 0);
    while let Some(digit @ 0..=9) = text.as_bytes().get(digits).map(|byte| byte.wrapping_sub(b'0')) {
        number = number.wrapping_mul(10).wrapping_add(digit.into());
        digits += 1;
    }
    Some((if digits > 9 { u32::MAX } else { number }, text.get(digits..).filter(|_| digits > 0)?))
}

/// The two numbers that a text starts with on one line, as cells, and what follows them. `also` may stand around them.
pub fn two_numbers<'a>(text: &'a str, also: &str) -> Option<([u32; 2], &'a str)> {
    let (first, rest) = leading_number(skip(text, also))?;
    let (second, rest) = leading_number(skip_along(skip_along(skip_along(rest, also), ",;"), also))?;
    Some(([first, second], rest))
}

/// The name among `names` that a word is, in any letter case.
pub fn among(word: &str, names: &[&'static str]) -> Option<&'static str> {
    names.iter().copied().find(|name| name.eq_ignore_ascii_case(word))
}

/// The letters that a text starts with, and what follows them.
pub fn leading_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'_').count())
}

/// The name and the value of `name: value`.
pub fn labelled(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = leading_word(line);
    let value = skip_along(rest, "").strip_prefix(':').filter(|_| !name.is_empty())?;
    Some((name, skip_along(value, "")))
}
