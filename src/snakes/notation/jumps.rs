//! The jumps and the sizes that a text gives, kept until all of it is read, and the board that they make.

use super::words::List;
use crate::snakes::{Course, Look, MAX_SQUARES, Rules};
use crate::text::{Head, Place, flaw, holds_any, whole_number};
use crate::{Result, error, say};

#[derive(Clone, Copy)]
struct Jump<'a> {
    from: u32,
    to: u32,
    place: &'a str,
}

#[derive(Default)]
pub struct Jumps<'a> {
    found: Vec<Jump<'a>>,
    /// The numbers that may be the board's size, each with the text that gives it.
    pub sizes: Vec<(u32, &'a str)>,
    /// The size, where the notation itself fixes it.
    pub squares: Option<u32>,
    pub from_zero: bool,
    /// Whether they come from a program, a table or a sentence, which says nothing of where the start is.
    pub is_foreign: bool,
}

impl<'a> Jumps<'a> {
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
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
        if self.found.len() == 2 * MAX_SQUARES as usize {
            return Err(error!(Limit, "this is past the limit of 2,000,000 listed jumps").at(place));
        }
        self.found.push(Jump { from, to, place });
        Ok(())
    }

    /// Of the numbers that may be the size, the one that is. One that might be something else has to suit the jumps.
    fn size(&self, head: &mut Head) -> Result<Option<u32>> {
        let highest = self.found.iter().map(|jump| jump.from.max(jump.to)).max().unwrap_or(0);
        let mut chosen: Option<(u32, &str)> = None;
        for &(size, text) in &self.sizes {
            let is_sure = self.from_zero || holds_any(text, "squares");
            if !is_sure && (size < highest.max(4) || size > (2 * highest).max(100)) {
                head.set_aside(text)?;
            } else if let Some((other, _)) = chosen.replace((size, text)).filter(|&(other, _)| other != size) {
                return Err(flaw!(
                    text,
                    "the board could have {0} or {1} squares; say which with \"squares:\"",
                    other,
                    size
                ));
            }
        }
        if let Some((size, _)) = chosen.filter(|_| !self.from_zero) {
            head.note(say!("took {0} as the number of squares", size), Some("squares"));
        }
        Ok(chosen.map(|(size, _)| size))
    }

    /// The rules that the settings give, and else those that the text implies. `body` is where to place an error.
    fn rules(&self, head: &mut Head, body: &str) -> Result<Rules> {
        let mut rules = Rules::default();
        if let Some(value) = head.get("squares") {
            (rules.first, rules.last) = match value.split_once("..") {
                Some((first, last)) => (whole_number(first)?, whole_number(last)?),
                None => (1, whole_number(value)?),
            };
        } else {
            let squares = if self.squares.is_some() { self.squares } else { self.size(head)? };
            rules.last = squares.unwrap_or(100);
            if self.from_zero && rules.last > 0 {
                (rules.first, rules.last) = (0, rules.last - 1);
                head.note(say!("squares count from 0"), Some("first"));
            }
            if squares.is_none() {
                head.note(say!("assumed 100 squares"), Some("squares"));
            }
        }
        rules.start = rules.first;
        let blame = |name| head.get(name).unwrap_or(body);
        Rules { die: 1, ..rules }.check().at(blame("squares"))?;
        rules.start = head.number("start")?.unwrap_or(rules.first);
        rules.check().at(blame("start"))?;
        rules.die = head.number("die")?.unwrap_or(rules.die);
        rules.finish = head.choice("finish")?.unwrap_or(rules.finish);
        rules.chain = head.choice("chain")?.unwrap_or(rules.chain);
        rules.check().at(head.get("die").unwrap_or(blame("finish")))?;
        if self.is_foreign && rules.first == 1 && head.get("start").is_none() {
            if self.found.iter().any(|jump| jump.from == 1 && jump.to > 1) {
                rules.start = 0;
                head.note(say!("a ladder leaves square 1, so the start is off the board"), Some("start"));
            } else {
                head.note(say!("assumed that the start is on square 1"), Some("start"));
            }
        }
        Ok(rules)
    }

    pub fn course(&self, head: &mut Head, body: &str) -> Result<Course> {
        let rules @ Rules { first, last, .. } = self.rules(head, body)?;
        let mut course = Course::new(rules)?;
        course.look = Look::read(head, rules)?;
        for &Jump { from, to, place } in &self.found {
            if from.min(to) < first || from.max(to) > last {
                let square = if (first..=last).contains(&from) { to } else { from };
                return Err(flaw!(
                    place,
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
                return Err(flaw!(place, "square {0} has two jumps, to {1} and to {2}; expected one", from, old, to));
            }
        }
        if let Some(square) = course.find_loop() {
            let place = self.found.iter().find(|jump| jump.from == square).map_or(body, |jump| jump.place);
            return Err(flaw!(place, "with \"chain: yes\", the jumps through square {0} loop for ever", square));
        }
        Ok(course)
    }
}
