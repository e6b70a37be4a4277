//! What stands around a board: its title, its `name: value` lines, and whatever else was copied with it.

use super::{
    Class, Lines, Name, Note, Place, Reader, Tokens, among, expected, flaw, is_comment, is_gap, is_letter, is_written,
    labelled, leading_number, leading_word, offset_in, plain, shortened, skip,
};
use crate::{Code, Error, Phrase, Result, say};
use strum::VariantArray;

/// So many things that are set aside get a note each.
pub(super) const MOST_NOTED: usize = 6;
/// A board starts within so many lines.
const MOST_LINES_ABOVE: usize = 2000;

/// What only frames a board, in code or in a message, and so needs no note.
const FRAMING: &str = "`\"'[]{}(),;:=-*_";

#[derive(Clone)]
pub struct Head<'a> {
    reader: &'static Reader,
    whole: &'a str,
    pub title: String,
    /// What `note:` gives, in a set.
    pub caption: String,
    pub(super) is_in_set: bool,
    /// A line without `title:`. It is the title only if nothing else stands around the board.
    bare_title: Option<&'a str>,
    given: Vec<(&'static str, &'a str)>,
    pub notes: Vec<Note>,
    /// Whether parts of the text may be set aside.
    pub is_lenient: bool,
    aside: usize,
    /// What follows the board, where that may hold another.
    pub rest: &'a str,
}

/// Whether a line is part of a program, and so neither a title nor a caption.
pub fn is_code(line: &str) -> bool {
    let start = shortened(line, 200);
    start.starts_with(['[', '{', '(', '"', '\'', '`', '“'])
        || start.contains('=')
        || start.contains("\"\"\"")
        || line.ends_with([';', '{', '[', '('])
        || start.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'z' | b'0'..=b'9', b'(' | b'[']))
}

/// What follows a caption such as "Input:" or "예제 입력 1:", in any language.
pub fn after_caption(line: &str) -> Option<&str> {
    let (caption, _) = shortened(line, 60).split_once([':', '：'])?;
    caption.starts_with(is_letter).then(|| line[caption.len()..].trim_start_matches([':', '：']).trim_start())
}

impl<'a> Head<'a> {
    pub(super) fn new(reader: &'static Reader, whole: &'a str, is_lenient: bool, is_in_set: bool) -> Self {
        let (title, caption, given, notes) = Default::default();
        Self {
            reader,
            whole,
            title,
            caption,
            is_in_set,
            bare_title: None,
            given,
            notes,
            is_lenient,
            aside: 0,
            rest: "",
        }
    }

    /// Takes the title and the settings at the top, and returns the text from the first line that is neither.
    pub(super) fn read(&mut self, mut rest: &'a str) -> Result<&'a str> {
        loop {
            rest = rest.trim_start();
            let mut lines = Lines(rest);
            let Some(line) = lines.next() else { return Ok(rest) };
            if !self.is_heading(line) && (self.reader.begins)(self, line, lines.0) {
                return Ok(rest);
            }
            match self.take_setting(rest)? {
                Some(after) => rest = after,
                None if self.take_bare_title(unpadded(line, lines.0))? => rest = lines.0,
                None => return Ok(rest),
            }
        }
    }

    /// Sets aside the lines above the one on which the board begins, and returns the text from there.
    pub(super) fn skip_to_board(&mut self, text: &'a str) -> Result<&'a str> {
        let mut rest = text;
        for _ in 0..MOST_LINES_ABOVE {
            let mut lines = Lines(rest);
            let Some(line) = lines.next() else { break };
            let begins =
                |line: &str| !line.is_empty() && !self.is_heading(line) && (self.reader.begins)(self, line, lines.0);
            let is_setting = self.is_heading(line)
                || labelled(line).is_some_and(|(name, _)| among(name, self.reader.settings).is_some());
            let captioned = after_caption(line).filter(|_| !is_setting && (!begins(line) || !self.reader.names_lists));
            if let Some(after) = captioned.filter(|after| begins(after)) {
                self.set_aside(&line[..line.len() - after.len()])?;
                return Ok(&rest.trim_start()[line.len() - after.len()..]);
            }
            if begins(line) {
                return Ok(rest.trim_start());
            }
            rest = match self.take_setting(rest.trim_start())? {
                Some(after) => after,
                None => self.set_aside(line).map(|()| lines.0)?,
            };
        }
        // No board begins anywhere, so the reader had best say what is wrong with the line that is nearest to one.
        let nearest = Lines(text).take(MOST_LINES_ABOVE).find(|line| (self.reader.claims)(shortened(line, 200)) > 0);
        Ok(nearest.map_or(text, |line| &text[offset_in(text, line)..]))
    }

    /// Notes a part of the text that is not the board. It is an error while the text is read as a board alone.
    pub fn set_aside(&mut self, part: &str) -> Result<()> {
        if !self.is_lenient {
            return Err(super::unexpected(part, (self.reader.noun)()));
        }
        if let Some(line) = self.bare_title.take() {
            self.title.clear();
            self.set_aside(line)?;
        }
        if !skip(part, FRAMING).is_empty() && !is_comment(part) {
            self.aside += 1;
            if self.aside <= MOST_NOTED {
                self.notes.push(Note::aside(self.whole, part));
            }
        }
        Ok(())
    }

    /// Sets aside each line of `text` that holds none of `used`, which are parts of it in their order.
    pub fn set_aside_all_but(&mut self, text: &str, used: &[&str]) -> Result<()> {
        let mut used = used.iter().map(|part| (offset_in(text, part), offset_in(text, part) + part.len())).peekable();
        for line in Lines(text) {
            let (start, end, mut last) = (offset_in(text, line), offset_in(text, line) + line.len(), None);
            while let Some((_, part_end)) = used.next_if(|part| part.1 <= end) {
                last = Some(part_end).filter(|&part_end| part_end > start);
            }
            let left = match last {
                _ if used.peek().is_some_and(|part| part.0 < end) => "",
                None => line,
                // Another statement may follow a list on its line.
                Some(part_end) if text[..part_end].ends_with([']', '}', ')']) => {
                    let tail = skip(&text[part_end..end], ",;)]}");
                    if Tokens(tail).filter(|it| it.class == Class::Word || it.is('=')).count() > 1 { tail } else { "" }
                }
                Some(_) => "",
            };
            if left.contains(is_written) {
                self.set_aside(left)?;
            }
        }
        Ok(())
    }

    /// Ends the board where `rest` begins. Unless the text may hold more than a board, that is the error given.
    pub fn leave(&mut self, rest: &'a str, error: impl FnOnce() -> Error) -> Result<()> {
        self.rest = rest.trim_start_matches(|letter: char| is_gap(letter) || letter.is_whitespace());
        if self.rest.is_empty() || self.is_lenient { Ok(()) } else { Err(error()) }
    }

    /// All the notes, with a count of what was set aside without one.
    pub(super) fn all_notes(&self) -> Vec<Note> {
        let more =
            (self.aside > MOST_NOTED).then(|| say!("set aside {0} more {0|line|lines}", self.aside - MOST_NOTED));
        self.notes.iter().cloned().chain(more.map(|phrase| Note { phrase, setting: None, span: None })).collect()
    }

    /// If a text starts with a setting or `title:`, this takes it and returns what follows. A slip in its name is an error.
    pub fn take_setting(&mut self, text: &'a str) -> Result<Option<&'a str>> {
        let mut lines = Lines(text);
        let line = lines.next().map_or("", |line| unpadded(line, lines.0));
        let Some((name, mut value)) = labelled(line) else { return Ok(line.is_empty().then_some(lines.0)) };
        if name.eq_ignore_ascii_case("title") {
            return self.set_title(value).map(|()| Some(lines.0));
        }
        if self.is_note(name) {
            return self.set_caption(value).map(|()| Some(lines.0));
        }
        let Some(setting) = among(name, self.reader.settings) else {
            let (nearest, distance) = self.nearest(name);
            let is_foreign = crate::KINDS.iter().any(|kind| kind.reader.owns(name));
            if is_foreign
                || distance <= nearest.len().div_ceil(4).min(name.len() / 3)
                || among(value, self.reader.values).is_some()
            {
                return Err(flaw!(
                    line,
                    "there is no setting \"{0}\"; did you mean \"{1}\"?",
                    shortened(name, 20),
                    nearest
                ));
            }
            return Ok(None);
        };
        if self.get(setting).is_some() {
            return Err(flaw!(line, "{0} is set twice; expected it once", setting));
        }
        // Where the line breaks were lost, the next setting or the board follows a value of one word.
        if let Some((word, after)) =
            value.split_once(' ').filter(|_| !self.reader.values.is_empty() && !value.contains('='))
            && (labelled(after).is_some() || after.contains(' ') && (self.reader.begins)(self, after.trim_start(), ""))
        {
            (value, lines.0) = (word, &text.trim_start()[line.len() - after.len()..]);
        }
        self.given.push((setting, value));
        Ok(Some(lines.0))
    }

    /// Whether a line is a title or a note, whatever else it may look like.
    fn is_heading(&self, line: &str) -> bool {
        labelled(line).is_some_and(|(name, _)| name.eq_ignore_ascii_case("title") || self.is_note(name))
    }

    fn is_note(&self, name: &str) -> bool {
        self.is_in_set && name.eq_ignore_ascii_case("note")
    }

    fn set_caption(&mut self, note: &str) -> Result<()> {
        let whole = format!("{} {note}", self.caption);
        if !note.is_empty() {
            self.caption = super::name(Name::Note, &whole).at(note)?;
        }
        Ok(())
    }

    fn set_title(&mut self, title: &str) -> Result<()> {
        if let Some(line) = self.bare_title {
            self.set_aside(&line[..0])?;
        }
        if !self.title.is_empty() {
            return Err(expected!(title, "the board, since it has a title already"));
        }
        if !title.is_empty() {
            self.title = super::name(Name::Title, title).at(title)?;
        }
        Ok(())
    }

    /// Says whether a line is the title.
    fn take_bare_title(&mut self, line: &'a str) -> Result<bool> {
        let (word, rest) = leading_word(line);
        let (rest, (setting, distance)) = (shortened(rest.trim_start(), 200), self.nearest(word));
        let is_value = rest.contains(|letter| matches!(letter, '0'..='9' | ',' | '='))
            || self.reader.values.iter().any(|value| typos(rest, value) <= value.len() / 4);
        if distance <= setting.len() / 4 && !is_code(line) && (is_value || setting == "title") {
            return Err(flaw!(line, "this looks like a setting; expected \"{0}:\" and its value", setting));
        }
        let start = shortened(line, 200);
        // A title has three letters in a row, or one that is not ASCII.
        let is_wordy = start.chars().any(|letter| !plain(letter).is_ascii() && is_letter(letter))
            || start.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic));
        let is_caption = labelled(line).is_some() || line.ends_with([':', '：']);
        let is_title = is_wordy && !is_caption && !is_code(line) && self.title.is_empty() && self.aside == 0;
        // A long paragraph is no title, and the limit on titles is for those that say that they are one.
        let title = super::name(Name::Title, line);
        if is_title && !title.as_ref().is_err_and(|error| error.code == Code::Limit) {
            (self.title, self.bare_title) = (title.at(line)?, Some(line));
            return Ok(true);
        }
        Ok(false)
    }

    /// The setting that is fewest typos away from a word, and how many.
    fn nearest(&self, word: &str) -> (&'static str, usize) {
        let names = ["title"].iter().chain(self.reader.settings.iter().filter(|name| self.reader.owns(name)));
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
        let position = position.map_err(|error| Error::new(Code::Unreadable, error.0.phrase)).at(value)?;
        Ok(Some(T::VARIANTS[position]))
    }

    pub fn number(&self, name: &str) -> Result<Option<u32>> {
        self.get(name).map(whole_number).transpose()
    }

    /// Notes an assumption, with the setting that changes it.
    pub fn note(&mut self, phrase: Phrase, setting: Option<&'static str>) {
        // Each board of a text makes the same assumptions.
        if !self.notes.iter().any(|note| note.phrase == phrase) {
            self.notes.push(Note { phrase, setting, span: None });
        }
    }
}

/// A line without the empty cells with which a spreadsheet pads it. A title may also end in a comma of its own.
fn unpadded<'a>(line: &'a str, below: &str) -> &'a str {
    let next = || Lines(below).next().unwrap_or_default();
    let padded =
        |gap| line.ends_with(gap) && (next().ends_with(gap) || next().contains(gap) && labelled(next()).is_none());
    let cell = line.trim_end_matches(is_gap);
    if cell.is_empty() || padded(',') || padded(';') { cell } else { line }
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
