//! Titles and labels, which hold any one line of visible text, and values that are one of a few names.

use super::shortened;
use crate::{Board, Phrase, Result, error, say};

#[derive(Clone, Copy)]
pub enum Name {
    Title,
    Label,
    Note,
}

/// Refuses a title or label that a board's text could not hold.
pub fn check_name(what: Name, name: &str) -> Result<()> {
    let what = || match what {
        Name::Title => say!("a title"),
        Name::Label => say!("a label"),
        Name::Note => say!("a note"),
    };
    if name.chars().count() > Board::MAX_NAME {
        Err(error!(Limit, "{0} is past the limit of 200 characters", what()))
    } else if name.contains(char::REPLACEMENT_CHARACTER) {
        Err(error!(Unreadable, "{0} holds a character that could not be decoded; save the file as UTF-8", what()))
    } else if name.is_empty() || name.trim() != name || name.contains(char::is_control) {
        Err(error!(Unreadable, "{0} must be one line of visible text", what()))
    } else {
        Ok(())
    }
}

/// A title or label as it is kept: checked, and with plain spaces for tabs and no-break spaces.
pub fn name(what: Name, text: &str) -> Result<String> {
    let name = shortened(text.trim(), Board::MAX_NAME + 1).replace(['\u{a0}', '\t'], " ");
    check_name(what, &name).map(|()| name)
}

/// The position of the value of `name` among `choices`, in any letter case.
pub fn choice<'a>(name: &str, value: &str, choices: impl IntoIterator<Item = &'a str>) -> Result<usize> {
    let choices: Vec<&str> = choices.into_iter().collect();
    let position = choices.iter().position(|choice| choice.eq_ignore_ascii_case(value));
    position.ok_or_else(|| error!(Option, "{0} must be {1}, not \"{2}\"", name, Phrase::either(choices), value))
}
