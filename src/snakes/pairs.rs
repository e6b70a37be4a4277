//! The one scanner of number pairs, which all the notations of snakes and ladders share.

use super::{Course, MAX_SQUARES, Rules};
use crate::text::code::{CLOSING, unclosed};
use crate::text::{Lines, Place, expected, flaw, leading_number, line_ends, skip_along, unexpected};
use crate::{Phrase, Result, error};

const JOINTS: [&str; 11] = ["->", "=>", "→", "–", "-", ":", "to", "To", "TO", ",", ";"];

/// Which way the jumps of a list must go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    Ladders,
    Snakes,
    Either,
}

#[derive(Clone, Copy)]
struct Jump {
    from: u32,
    to: u32,
    /// How far from the end of the text it stands.
    place: u32,
}

pub struct Scanner<'a> {
    text: &'a str,
    pub rest: &'a str,
    /// The brackets that are open, and where the outermost one stands.
    pub depth: usize,
    bracket: &'a str,
    /// Whether nothing but punctuation stands before `rest` on its line.
    line_starts: bool,
    /// Kept until the board's size is known, which a text may give last.
    jumps: Vec<Jump>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, depth: 0, bracket: text, line_starts: true, jumps: Vec::new() }
    }

    /// Skips white space, punctuation and comments.
    pub fn skip(&mut self) {
        loop {
            let mut letters = self.rest.chars();
            match letters.next() {
                Some('\n' | '\r') => self.line_starts = true,
                Some(' ' | ',' | ';' | '"' | '\'') => {}
                Some('[' | '{' | '(') => {
                    self.bracket = if self.depth == 0 { self.rest } else { self.bracket };
                    self.depth += 1;
                }
                Some(']' | '}' | ')') if self.depth > 0 => self.depth -= 1,
                Some('#' | '/') if is_comment(self.rest) => {
                    let mut lines = Lines(self.rest);
                    lines.next();
                    letters = lines.0.chars();
                }
                Some(letter) if letter.is_whitespace() => {}
                _ => return,
            }
            self.rest = letters.as_str();
        }
    }

    pub fn number(&mut self, what: impl FnOnce() -> Phrase) -> Result<u32> {
        let (number, rest) = leading_number(self.rest).ok_or_else(|| unexpected(self.rest, what()))?;
        (self.rest, self.line_starts) = (rest, false);
        Ok(number)
    }

    /// Reads the pair that comes next, if a number does.
    pub fn pair(&mut self, list: List) -> Result<bool> {
        match self.rest.as_bytes() {
            [b',', b' ', b'0'..=b'9', ..] => self.rest = &self.rest[2..],
            _ => self.skip(),
        }
        let place = self.rest;
        let Some((from, rest)) = leading_number(place) else { return Ok(false) };
        let (to, rest) = match rest.strip_prefix("->").and_then(leading_number) {
            Some(found) => found,
            None => self.other_end(rest)?,
        };
        (self.rest, self.line_starts) = (rest, false);
        self.add(from, to, list, place).map(|()| true)
    }

    /// Reads what joins a pair, and its second number.
    fn other_end(&self, text: &'a str) -> Result<(u32, &'a str)> {
        let padding = if self.depth > 0 { "\"'\r\n" } else { "\"'" };
        let rest = skip_along(text, padding);
        let joint = JOINTS.iter().find(|&&joint| rest.starts_with(joint)).map_or("", |joint| joint);
        let number = skip_along(&rest[joint.len()..], padding);
        let (to, after) = leading_number(number).ok_or_else(|| expected!(number, "the square where the jump ends"))?;
        // A comma also sets pairs apart, so it joins one only where the pair stands alone.
        let alone = self.line_starts && line_ends(skip_along(after, "\""))
            || self.depth > 0 && skip_along(after, ",\"'\r\n").starts_with(CLOSING);
        if matches!(joint, "," | ";") && !alone {
            return Err(expected!(rest, "\"->\" and the square where the jump ends"));
        }
        Ok((to, after))
    }

    pub fn add(&mut self, from: u32, to: u32, list: List, place: &'a str) -> Result<()> {
        if list == List::Ladders && to < from {
            return Err(flaw!(
                place,
                "this ladder goes down, from {0} to {1}; swap its ends or change its list",
                from,
                to
            ));
        }
        if list == List::Snakes && to > from {
            return Err(flaw!(
                place,
                "this snake goes up, from {0} to {1}; swap its ends or change its list",
                from,
                to
            ));
        }
        if self.jumps.len() == 2 * MAX_SQUARES as usize {
            return Err(error!(Limit, "this is past the limit of 2,000,000 listed jumps").at(place));
        }
        self.jumps.push(Jump { from, to, place: place.len() as u32 });
        Ok(())
    }

    pub fn climbs_from(&self, square: u32) -> bool {
        self.jumps.iter().any(|jump| jump.from == square && jump.to > square)
    }

    /// Fails unless all the text has been read. `wanted` says what could have come.
    pub fn finish(&mut self, wanted: impl FnOnce() -> Phrase) -> Result<()> {
        self.skip();
        match (self.rest, self.depth) {
            ("", 0) => Ok(()),
            ("", _) => Err(unclosed(self.bracket)),
            (rest, _) => Err(unexpected(rest, wanted())),
        }
    }

    /// Makes a board of the jumps read so far, and forgets them. `blame` is where to place an error in the rules.
    pub fn course(&mut self, rules: Rules, blame: &str) -> Result<Course> {
        let mut course = Course::new(rules).at(blame)?;
        let (Rules { first, last, .. }, text) = (rules, self.text);
        let at = |jump: Jump| &text[text.len() - jump.place as usize..];
        for &jump @ Jump { from, to, .. } in &self.jumps {
            if from.min(to) < first || from.max(to) > last {
                let square = if (first..=last).contains(&from) { to } else { from };
                return Err(flaw!(
                    at(jump),
                    "square {0} is off the board, which runs from {1} to {2}",
                    square,
                    first,
                    last
                ));
            }
            let old = course.jump(from);
            if old == from {
                course.set_jump(from, to);
            } else if old != to && to != from {
                return Err(flaw!(
                    at(jump),
                    "square {0} has two jumps, to {1} and to {2}; expected one",
                    from,
                    old,
                    to
                ));
            }
        }
        if let Some(square) = course.find_loop() {
            let place = self.jumps.iter().find(|jump| jump.from == square).map_or(blame, |&jump| at(jump));
            return Err(flaw!(place, "with \"chain: yes\", the jumps through square {0} loop for ever", square));
        }
        self.jumps.clear();
        Ok(course)
    }
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}
