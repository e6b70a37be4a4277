//! Errors with a place. Readers work on slices of the one text, so a slice is also a position.

use super::shortened;
use crate::{Blank, Error, Fault, Phrase, Result, Span, say};

/// Builds the error for a place in the text: `flaw!(rest, "found {0}", letter)`.
macro_rules! flaw {
    ($place:expr, $($phrase:tt)+) => { $crate::error!(Unreadable, $($phrase)+).at($place) };
}
pub(crate) use flaw;

/// Says what stands at a place, and what should: `expected!(rest, "a label")`.
macro_rules! expected {
    ($place:expr, $($wanted:tt)+) => { $crate::text::unexpected($place, $crate::say!($($wanted)+)) };
}
pub(crate) use expected;

pub fn unexpected(place: &str, wanted: impl Into<Blank>) -> Error {
    match first_word(place) {
        "" => flaw!(place, "the line ends here; expected {0}", wanted.into()),
        found => flaw!(place, "found \"{0}\"; expected {1}", found, wanted.into()),
    }
}

/// As much of it as an error quotes.
fn first_word(text: &str) -> &str {
    shortened(text, 12).split(char::is_whitespace).next().unwrap_or_default()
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

impl Span {
    /// The span of `part`, if that is a slice of `text`.
    pub(super) fn within(text: &str, part: &str) -> Option<Self> {
        let offset = part.as_ptr().addr().checked_sub(text.as_ptr().addr()).filter(|&offset| offset < text.len())?;
        Some(Self::of(text, offset, part))
    }

    /// The span of `part`, which starts `offset` bytes into `text`.
    fn of(text: &str, offset: usize, part: &str) -> Self {
        let before = &text[..offset];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let on_line = before.rsplit(['\n', '\r']).next().unwrap_or_default().trim_start_matches('\u{feff}');
        let start = before.encode_utf16().count() as u32;
        let end = start + part.encode_utf16().count() as u32;
        Self { start, end, line: breaks as u32 + 1, column: on_line.chars().count() as u32 + 1 }
    }
}

/// Makes an error about `text` fit to show: gives it its span, and quotes the text as it was typed.
pub(super) fn placed_in(text: &str, error: Error) -> Error {
    let Fault { code, mut phrase, address, .. } = *error.0;
    let offset = address.and_then(|address| address.checked_sub(text.as_ptr().addr()));
    let mut offset = offset.filter(|&offset| text.is_char_boundary(offset)).unwrap_or(0);
    let mut part = match (first_word(&text[offset..]), phrase.1.first()) {
        // In a row without gaps, the error may quote one tile of the word.
        (word, Some(Blank::Text(quoted))) if word.starts_with(quoted) => &word[..quoted.len()],
        (word, _) => word,
    };
    if counts_past_digits(&phrase)
        && let Some(number) = overlong_number(&text[offset..]).or_else(|| overlong_number(text))
    {
        (offset, part) = (number.as_ptr().addr() - text.as_ptr().addr(), number);
        let quoted = if number.len() > 40 { format!("{}…", &number[..40]) } else { number.into() };
        phrase = say!("the number {0} is too long; expected at most 9 digits", quoted);
    }
    show_the_unseen(&mut phrase);
    Error(Box::new(Fault { code, phrase, span: Some(Span::of(text, offset, part)), address: None }))
}

/// Whether a phrase would quote a number that comes from [`super::OVERLONG`], which nobody typed.
fn counts_past_digits(phrase: &Phrase) -> bool {
    phrase.1.iter().any(|blank| match blank {
        Blank::Number(number) => *number >= f64::from(super::OVERLONG - 1),
        Blank::Text(_) => false,
        Blank::Phrase(phrase) => counts_past_digits(phrase),
    })
}

fn overlong_number(text: &str) -> Option<&str> {
    text.split(|letter: char| !letter.is_ascii_digit()).find(|digits| digits.len() > 9)
}

/// Writes by its number each character that cannot be seen, or that would command a terminal.
fn show_the_unseen(phrase: &mut Phrase) {
    let shown = |letter: char| {
        let is_unseen = letter.is_control() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}');
        if is_unseen { format!("U+{:04X}", u32::from(letter)) } else { letter.into() }
    };
    for blank in &mut phrase.1 {
        match blank {
            Blank::Number(_) => {}
            Blank::Text(text) => *text = text.chars().map(shown).collect(),
            Blank::Phrase(phrase) => show_the_unseen(phrase),
        }
    }
}
