//! Whatever a user reads, as data that a page can translate.

use serde::Serialize;
use std::fmt;
use tsify::Tsify;

/// A key of the language tables, and the values for its blanks.
///
/// The interface's keys are names, such as `ice.place`. The key of an error or a note is its English sentence,
/// because the API and the command line say those without a table. There `{0}` stands for the first value, and
/// `{0|row|rows}` for the form that agrees with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Phrase(pub &'static str, pub Vec<Blank>);

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Blank {
    Number(f64),
    Text(String),
    Phrase(Phrase),
}

/// Builds a [`Phrase`]: `say!("ice.place", row, column)`.
macro_rules! say {
    ($key:expr $(, $blank:expr)* $(,)?) => { $crate::Phrase::new($key)$(.with($blank))* };
}
pub(crate) use say;

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self(key, Vec::new())
    }

    /// Fills the next blank.
    #[must_use]
    pub fn with(mut self, value: impl Into<Blank>) -> Self {
        self.1.push(value.into());
        self
    }

    /// Lists choices as "a, b or c".
    pub fn either(choices: impl IntoIterator<Item: Into<Blank>>) -> Blank {
        let mut choices: Vec<Blank> = choices.into_iter().map(Into::into).collect();
        let last = choices.pop().unwrap_or_else(|| "".into());
        match choices.into_iter().reduce(|list, next| say!("{0}, {1}", list, next).into()) {
            Some(list) => say!("{0} or {1}", list, last).into(),
            None => last,
        }
    }
}

/// The English of an error or a note.
impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mut rest, blanks) = (self.0, &self.1);
        while let Some((before, inside, after)) = next_blank(rest) {
            out.write_str(before)?;
            let mut parts = inside.split('|');
            let blank = parts.next().and_then(|position| blanks.get(position.parse::<usize>().ok()?));
            match (blank, parts.next().zip(parts.next())) {
                (Some(Blank::Number(1.0)), Some((form, _))) | (_, Some((_, form))) => out.write_str(form)?,
                // Errors and notes hold whole numbers only.
                (Some(Blank::Number(number)), None) => write!(out, "{}", *number as u64)?,
                (Some(Blank::Text(text)), None) => out.write_str(text)?,
                (Some(Blank::Phrase(phrase)), None) => phrase.fmt(out)?,
                (None, None) => {}
            }
            rest = after;
        }
        out.write_str(rest)
    }
}

/// The text before, inside and after the first pair of braces.
fn next_blank(sentence: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = sentence.split_once('{')?;
    let (inside, after) = rest.split_once('}')?;
    Some((before, inside, after))
}

macro_rules! blanks {
    ($($source:ty => $make:expr;)*) => {$(
        impl From<$source> for Blank {
            fn from(value: $source) -> Self {
                $make(value)
            }
        }
    )*};
}

blanks! {
    f64 => Self::Number;
    u32 => |number| Self::Number(f64::from(number));
    usize => |number| Self::Number(number as f64);
    char => |letter| Self::Text(String::from(letter));
    &str => |text| Self::Text(String::from(text));
    String => Self::Text;
    Phrase => Self::Phrase;
}
