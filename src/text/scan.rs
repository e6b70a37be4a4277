//! The small tools that every reader uses.
//!
//! The standard library compiles its searches again for each kind of pattern, so readers share these few instead.

use std::cell::Cell;

/// Splits a text before the first character that passes the test, or else at its end.
#[cfg_attr(not(feature = "light"), inline(always))]
pub fn split_before<'a>(text: &'a str, test: &dyn Fn(char) -> bool) -> (&'a str, &'a str) {
    let mut letters = text.chars();
    loop {
        let rest = letters.as_str();
        if letters.next().is_none_or(test) {
            return (head_of(text, rest), rest);
        }
    }
}

/// The part of a text before its `rest`.
pub fn head_of<'a>(text: &'a str, rest: &str) -> &'a str {
    text.get(..text.len() - rest.len()).unwrap_or_default()
}

/// A text without its first so many bytes.
#[inline]
pub fn past(text: &str, bytes: usize) -> &str {
    text.get(bytes..).unwrap_or_default()
}

/// A text without the characters at its end that pass the test.
pub fn without_end<'a>(text: &'a str, test: &dyn Fn(char) -> bool) -> &'a str {
    text.trim_end_matches(test)
}

/// The text from the first character that is one of `letters`. It is empty if there is none.
pub fn seek<'a>(text: &'a str, letters: &str) -> &'a str {
    split_before(text, &|letter| is_one_of(letter, letters)).1
}

pub fn has_any(text: &str, letters: &str) -> bool {
    !seek(text, letters).is_empty()
}

pub fn starts_with_any(text: &str, letters: &str) -> bool {
    text.chars().next().is_some_and(|letter| is_one_of(letter, letters))
}

pub fn is_one_of(letter: char, letters: &str) -> bool {
    letters.chars().any(|other| other == letter)
}

/// The text before and after the first `part`, which is lower-case ASCII and matches either case.
pub fn around<'a>(text: &'a str, part: &str) -> Option<(&'a str, &'a str)> {
    let at = text.as_bytes().windows(part.len()).position(|bytes| bytes.eq_ignore_ascii_case(part.as_bytes()))?;
    Some((text.get(..at)?, past(text, at + part.len())))
}

/// How many characters of a text pass the test.
#[cfg_attr(not(feature = "light"), inline(always))]
pub fn tally(text: &str, test: &dyn Fn(char) -> bool) -> usize {
    text.chars().filter(|&letter| test(letter)).count()
}

/// In characters.
pub fn length(text: &str) -> usize {
    tally(text, &|_| true)
}

/// At most so many characters from the start.
pub fn shortened(text: &str, most: usize) -> &str {
    let seen = Cell::new(0);
    if text.len() <= most { text } else { split_before(text, &|_| seen.replace(seen.get() + 1) == most).0 }
}

/// Past ASCII, anything but the blocks of signs and symbols counts. Unicode's own table would weigh more than a reader.
pub fn starts_with_letter(text: &str) -> bool {
    text.chars().next().is_some_and(|first| match first {
        'ª' | 'µ' | 'º' | '\u{2100}'..='\u{2188}' => true,
        ..='¿' => first.is_ascii_alphabetic(),
        '×' | '÷' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' | '\u{fe00}'..='\u{ff20}' => false,
        _ => !matches!(first, '\u{ff5b}'..='\u{ff65}' | '\u{ffe0}'..='\u{ffff}' | '\u{1f000}'..='\u{1ffff}'),
    })
}

/// Whether a text has more than two words.
pub fn has_third_word(text: &str) -> bool {
    let after_word = |text| skip(split_before(text, &char::is_whitespace).1, "");
    !after_word(after_word(skip(text, ""))).is_empty()
}

/// The lines that are not blank, trimmed, however they end. It holds the text still to come.
#[derive(Clone)]
pub struct Lines<'a>(pub &'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        // Most lines start and end with a visible ASCII character, which saves decoding.
        let rest = match self.0.as_bytes() {
            [b'\n', b'!'..=b'~', ..] => past(self.0, 1),
            _ => self.0.trim_start(),
        };
        let line;
        (line, self.0) = rest.split_at_checked(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()))?;
        Some(if line.as_bytes().last()?.is_ascii_graphic() { line } else { line.trim_end() })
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
pub fn skip<'a>(text: &'a str, also: &str) -> &'a str {
    split_before(text, &|letter| !letter.is_whitespace() && !is_one_of(letter, also)).1
}

/// Skips white space within the line, and the characters of `also`.
pub fn skip_along<'a>(text: &'a str, also: &str) -> &'a str {
    split_before(text, &|letter| !is_space(letter) && !is_one_of(letter, also)).1
}

/// Whether only empty cells are left on the line.
pub fn line_ends(text: &str) -> bool {
    matches!(skip_along(text, ",;").as_bytes(), [] | [b'\n' | b'\r', ..])
}

/// The number that a text starts with, and what follows it. One of ten digits or more comes out as `u32::MAX`.
#[cfg_attr(not(feature = "light"), inline(always))]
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
    split_before(text, &|letter| !letter.is_ascii_alphabetic() && letter != '_')
}

/// The name and the value of `name: value`.
pub fn labelled(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = leading_word(line);
    let value = skip_along(rest, "").strip_prefix(':').filter(|_| !name.is_empty())?;
    Some((name, skip_along(value, "")))
}
