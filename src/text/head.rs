//! The title and the `name: value` lines above a board.

use super::{
    Lines, Name, Note, Place, Reader, among, expected, flaw, is_gap, labelled, leading_number, leading_word, shortened,
};
use crate::{Code, Error, Phrase, Result};
use strum::VariantArray;

pub struct Head<'a> {
    reader: &'static Reader,
    pub title: String,
    given: Vec<(&'static str, &'a str)>,
    pub notes: Vec<Note>,
}

impl<'a> Head<'a> {
    /// Reads down to the line on which the board begins, and returns the text from there.
    pub(super) fn read(reader: &'static Reader, text: &'a str) -> Result<(Self, &'a str)> {
        let (mut head, mut rest) = (Self { reader, title: String::new(), given: Vec::new(), notes: Vec::new() }, text);
        // Exercises print this before their examples.
        rest = rest.trim_start().strip_prefix("Input:").unwrap_or(rest);
        loop {
            rest = rest.trim_start();
            let mut lines = Lines(rest);
            let Some(line) = lines.next() else { return Ok((head, rest)) };
            let is_title = labelled(line).is_some_and(|(name, _)| name.eq_ignore_ascii_case("title"));
            if !is_title && (reader.begins)(&head, line, lines.0) {
                return Ok((head, rest));
            }
            head.take(line, lines.0)?;
            rest = lines.0;
        }
    }

    /// Takes one line as a setting or as the title.
    pub fn take(&mut self, line: &'a str, below: &str) -> Result<()> {
        let cell = line.trim_end_matches(is_gap);
        if cell.is_empty() {
            return Ok(());
        }
        // A spreadsheet pads every line with empty cells, but a title may also end in a comma of its own.
        let next = Lines(below).next().unwrap_or_default();
        let padded =
            |gap: &str| line.ends_with(gap) && (next.ends_with(gap) || next.contains(gap) && labelled(next).is_none());
        let line = if padded(",") || padded(";") { cell } else { line };
        let Some((name, value)) = labelled(line) else { return self.take_bare_title(line) };
        if name.eq_ignore_ascii_case("title") {
            return self.set_title(value);
        }
        let Some(setting) = among(name, self.reader.settings) else {
            let (name, nearest) = (shortened(name, 20), self.nearest(name).0);
            return Err(flaw!(line, "there is no setting \"{0}\"; did you mean \"{1}\"?", name, nearest));
        };
        if self.get(setting).is_some() {
            return Err(flaw!(line, "{0} is set twice; expected it once", setting));
        }
        self.given.push((setting, value));
        Ok(())
    }

    fn set_title(&mut self, title: &str) -> Result<()> {
        if !self.title.is_empty() {
            return Err(expected!(title, "the board, since it has a title already"));
        }
        if !title.is_empty() {
            self.title = super::name(Name::Title, title).at(title)?;
        }
        Ok(())
    }

    fn take_bare_title(&mut self, line: &str) -> Result<()> {
        let (word, rest) = leading_word(line);
        let (rest, (setting, distance)) = (shortened(rest.trim_start(), 200), self.nearest(word));
        let is_value = rest.contains(|letter| matches!(letter, '0'..='9' | ',' | '='))
            || self.reader.values.iter().any(|value| typos(rest, value) <= value.len() / 4);
        if distance <= setting.len() / 4 && (is_value || setting == "title") {
            return Err(flaw!(line, "this looks like a setting; expected \"{0}:\" and its value", setting));
        }
        let start = shortened(line, 200);
        // A title has three letters in a row, or one that is not ASCII.
        let is_wordy =
            !start.is_ascii() || start.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic));
        if !is_wordy {
            return Err(expected!(line, "{0}, or \"title:\" before a title", (self.reader.noun)()));
        }
        self.set_title(line)
    }

    /// The setting that is fewest typos away from a word, and how many.
    fn nearest(&self, word: &str) -> (&'static str, usize) {
        let names = ["title"].iter().chain(self.reader.settings);
        names.map(|&name| (name, typos(word, name))).min_by_key(|&(_, typos)| typos).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    /// A setting's value, as typed.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.given.iter().find(|(given, _)| *given == name).map(|&(_, value)| value)
    }

    /// The variant that a setting names.
    pub fn choice<T: VariantArray + AsRef<str> + Copy>(&self, name: &str) -> Result<Option<T>> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let typed = shortened(value, 40).trim_end_matches(is_gap);
        let position = super::choice(name, typed, T::VARIANTS.iter().map(T::as_ref));
        let position = position.map_err(|error| Error { code: Code::Unreadable, ..error }).at(value)?;
        Ok(Some(T::VARIANTS[position]))
    }

    pub fn number(&self, name: &str) -> Result<Option<u32>> {
        self.get(name).map(whole_number).transpose()
    }

    /// Notes an assumption, with the setting that changes it.
    pub fn note(&mut self, phrase: Phrase, setting: Option<&'static str>) {
        self.notes.push(Note { phrase, setting, span: None });
    }
}

/// A value that is one number and nothing more.
pub fn whole_number(value: &str) -> Result<u32> {
    match leading_number(value.trim_start()) {
        Some((number, rest)) if super::line_ends(rest) => Ok(number),
        _ => Err(expected!(value, "a whole number, in digits alone")),
    }
}

/// The letters to add, drop, change or swap to make a word into a short lower-case name.
fn typos(word: &str, name: &str) -> usize {
    strsim::osa_distance(&shortened(word, 15).to_ascii_lowercase(), name)
}
