//! Lines that a program holds in strings: one string of several lines, or a list of strings with one line each.

use super::{Class, Lines, Token, walk};
use crate::{Error, Result};

/// Strings that follow one another, as the lines that they hold.
#[derive(Default)]
pub struct Passage<'a> {
    /// Each as it stands in the text.
    pub lines: Vec<&'a str>,
}

impl Passage<'_> {
    pub fn text(&self) -> String {
        // A row that runs over several lines stays one.
        self.lines.iter().map(|line| line.replace(['\n', '\r'], " ")).collect::<Vec<_>>().join("\n")
    }

    /// Moves an error about `joined`, which is this passage's text, to its place in the program.
    pub fn place(&self, joined: &str, error: Error) -> Error {
        let mut offset = error.address.map_or(0, |address| address.saturating_sub(joined.as_ptr().addr()));
        for line in &self.lines {
            match line.get(offset..) {
                Some(place) => return error.at(place),
                None => offset = offset.saturating_sub(line.len() + 1),
            }
        }
        error
    }
}

pub fn passages(text: &str) -> Result<Vec<Passage<'_>>> {
    let mut passages = vec![Passage::default()];
    walk(text, 0, &mut |name, token @ Token { class, inside, text }| {
        if token.is_group() && inside.trim_end_matches([',', ' ']).ends_with(['"', '\'']) {
            token.closed()?;
        }
        let last = passages.len() - 1;
        // A single character is a cell, and not a row. A call such as `list(…)` or `.toCharArray()` may wrap each row.
        let joins =
            matches!(class, Class::Word | Class::Break | Class::Group('(') | Class::Mark(',' | '+' | '.' | '\\'));
        if class == Class::Text && inside.chars().nth(1).is_some() && name != inside {
            let lines = Lines(inside).flat_map(|line| line.split("\\n")).map(|line| line.trim_end_matches("\\r"));
            passages[last].lines.extend(lines.filter(|line| !matches!(line.trim(), "" | "\\")));
        } else if !passages[last].lines.is_empty() && (!joins || name == text) {
            passages.push(Passage::default());
        }
        Ok(true)
    })?;
    passages.retain(|passage| !passage.lines.is_empty());
    Ok(passages)
}
