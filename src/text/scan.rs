//! The lines, gaps, words and numbers that all the notations are made of.

/// What [`leading_number`] gives for ten digits or more. It is past every limit.
pub const OVERLONG: u32 = u32::MAX;

/// The lines that are not blank, trimmed, however they end. It holds the text still to come.
#[derive(Clone)]
pub struct Lines<'a>(pub &'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_start();
        let line;
        (line, self.0) = rest.split_at(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        (!line.is_empty()).then(|| line.trim_end())
    }
}

/// At most so many characters from the start.
pub fn shortened(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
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
    text.trim_start_matches(|letter: char| letter.is_whitespace() || also.contains(letter))
}

/// Skips white space within the line, and the characters of `also`.
pub fn skip_along<'a>(text: &'a str, also: &str) -> &'a str {
    text.trim_start_matches(|letter| is_space(letter) || also.contains(letter))
}

/// Whether only empty cells are left on the line.
pub fn line_ends(text: &str) -> bool {
    matches!(text.trim_start_matches(is_gap).as_bytes(), [] | [b'\n' | b'\r', ..])
}

/// The zero of each script's decimal digits, which run on from it to nine.
const ZEROS: &str = "0٠۰߀०০੦૦୦௦౦೦൦෦๐໐༠၀႐០᠐０";

/// The ASCII character that another stands for: a digit of any script, or a full-width form. Others stay as they are.
pub fn plain(letter: char) -> char {
    let above = |first: char| u32::from(letter).wrapping_sub(first.into());
    match letter {
        ..='\u{7f}' => letter,
        '！'..='～' => char::from(b'!' + above('！') as u8),
        _ => ZEROS.chars().find_map(|zero| char::from_digit(above(zero), 10)).unwrap_or(letter),
    }
}

/// The number that a text starts with, and what follows it.
pub fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (mut number, mut digits) = (0_u32, 0);
    for digit in text.bytes().take_while(u8::is_ascii_digit) {
        number = number.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
        digits += 1;
    }
    (digits > 0).then(|| (if digits > 9 { OVERLONG } else { number }, &text[digits..]))
}

/// The two numbers that a text starts with on one line, as cells, and what follows them. `also` may stand around them.
pub fn two_numbers<'a>(text: &'a str, also: &str) -> Option<([u32; 2], &'a str)> {
    let (first, rest) = leading_number(skip(text, also))?;
    let (second, rest) = leading_number(rest.trim_start_matches(|letter| is_gap(letter) || also.contains(letter)))?;
    Some(([first, second], rest))
}

/// The name among `names` that a word is, in any letter case.
pub fn among(word: &str, names: &[&'static str]) -> Option<&'static str> {
    names.iter().copied().find(|name| name.eq_ignore_ascii_case(word))
}

/// The letters that a text starts with, and what follows them.
pub fn leading_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_alphabetic() && letter != '_').unwrap_or(text.len()))
}

/// The name and the value of `name: value`.
pub fn labelled(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = leading_word(line);
    let value = rest.trim_start_matches(is_space).strip_prefix(':').filter(|_| !name.is_empty())?;
    Some((name, value.trim_start_matches(is_space)))
}
