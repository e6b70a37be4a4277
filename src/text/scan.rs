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

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}

/// At most so many characters from the start.
pub fn shortened(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}

/// Whether a character only sets cells apart on a line.
pub fn is_gap(letter: char) -> bool {
    matches!(letter, ',' | ';' | '，' | '；' | '、') || is_space(letter)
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

/// The ASCII character that another stands for: a digit of any script, a full-width form, a curly quote or a dash.
/// Others stay as they are.
pub fn plain(letter: char) -> char {
    let above = |first: char| u32::from(letter).wrapping_sub(first.into());
    match letter {
        ..='\u{7f}' => letter,
        '！'..='～' => char::from(b'!' + above('！') as u8),
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' | '—' => '-',
        _ => ZEROS.chars().find_map(|zero| char::from_digit(above(zero), 10)).unwrap_or(letter),
    }
}

/// Whether a character may be part of a word.
pub fn is_letter(letter: char) -> bool {
    match plain(letter) {
        letter @ ..='\u{bf}' => letter.is_ascii_alphabetic() || letter == '_',
        '×' | '।' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' | '\u{fe00}'..='\u{feff}' => false,
        // Not only what is alphabetic, since many scripts write words with combining marks.
        _ => true,
    }
}

/// Whether a character is a decimal digit of any script.
pub fn is_digit(letter: char) -> bool {
    plain(letter).is_ascii_digit()
}

pub fn is_written(letter: char) -> bool {
    is_letter(letter) || is_digit(letter)
}

/// The number that a text starts with, in the digits of any script, and what follows it.
pub fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (mut number, mut digits, mut letters) = (0_u32, 0, text.chars());
    let mut rest = text;
    while let Some(digit) = letters.next().and_then(|letter| plain(letter).to_digit(10)) {
        (number, digits, rest) = (number.wrapping_mul(10).wrapping_add(digit), digits + 1, letters.as_str());
    }
    (digits > 0).then_some((if digits > 9 { OVERLONG } else { number }, rest))
}

/// Whether a word, in any letter case, holds one of some parts, which spaces set apart.
pub fn holds_any(word: &str, parts: &str) -> bool {
    let holds = |part: &[u8]| word.as_bytes().windows(part.len()).take(40).any(|it| it.eq_ignore_ascii_case(part));
    word.len() > 2 && parts.as_bytes().split(|&byte| byte == b' ').any(holds)
}

/// Whether a word, in any letter case and without its underscores, is one of some names, which spaces set apart.
pub fn is_any(word: &str, names: &str) -> bool {
    let letters = || word.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase());
    !word.is_empty() && names.as_bytes().split(|&byte| byte == b' ').any(|name| letters().eq(name.iter().copied()))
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
    let value = rest.trim_start_matches(is_space).strip_prefix([':', '：']).filter(|_| !name.is_empty())?;
    Some((name, value.trim_start_matches(is_space)))
}
