//! The judges' inputs, in which each list of jumps comes after its count.

use super::jumps::Jumps;
use super::lines::pair;
use super::words::List;
use crate::text::{
    Class, Head, Lines, Puzzles, Tokens, expected, flaw, is_digit, leading_number, line_ends, skip, two_numbers,
    unexpected,
};
use crate::{Code, Error, Phrase, Result, error, say};
use std::rc::Rc;

const MOST_BOARDS: u32 = 10_000;

/// Whether a text that starts with a number starts with counts, and not with a jump.
///
/// Counts that are a little off are still counts, so that a pair left out is an error and not another board.
pub fn has_counts(body: &str) -> bool {
    let Some(([ladders, snakes], rest)) = two_numbers(body, "") else {
        return leading_number(body).is_some_and(|(_, rest)| line_ends(rest));
    };
    if !line_ends(rest) && Tokens(skip(rest, ",;")).flat().is_some_and(|next| next.class == Class::Word) {
        return false;
    }
    let lines = Lines(rest).take_while(|line| leading_number(line).is_some());
    let ends = lines.flat_map(|line| line.split(|it| !is_digit(it)).filter_map(leading_number)).map(|end| end.0);
    let ends: Vec<u32> = ends.collect();
    let (given, counted) = (ends.len() as u32 / 2, ladders.saturating_add(snakes));
    let is_in_order = ends.as_chunks().0.iter().zip(0..).all(|([from, to], turn)| (to >= from) == (turn < ladders));
    let is_far = counted.abs_diff(given) > 2 + given / 8 && (given > 1 || ladders.max(snakes) > 15);
    let could_be_jump = ladders != snakes && ladders.min(snakes) > 0 && given > 0 && line_ends(rest);
    !(could_be_jump && is_far && (ladders.max(snakes) > 15 || !is_in_order || counted > 3 * given + 6))
}

struct Counted<'a>(Tokens<'a>);

impl<'a> Counted<'a> {
    fn rest(&mut self) -> &'a str {
        self.0.0 = skip(self.0.0, ",;");
        self.0.0
    }

    fn count(&mut self, what: fn() -> Phrase) -> Result<u32> {
        let place = self.rest();
        let (count, rest) = leading_number(place).ok_or_else(|| unexpected(place, what()))?;
        self.0.0 = rest;
        if line_ends(rest) { Ok(count) } else { Err(expected!(place, "{0}, alone on its line", what())) }
    }

    fn list(&mut self, jumps: &mut Jumps<'a>, list: List, wanted: u32) -> Result<()> {
        for found in 0..wanted {
            let place = self.rest();
            let Some(Class::Number(from)) = self.0.flat().map(|token| token.class) else {
                return Err(if list == List::Ladders {
                    flaw!(place, "found {0} {0|ladder|ladders}, but the count above says {1}", found, wanted)
                } else {
                    flaw!(place, "found {0} {0|snake|snakes}, but the count above says {1}", found, wanted)
                });
            };
            jumps.add(from, pair(&mut self.0, true)?, list, place)?;
        }
        Ok(())
    }

    /// `L S` and then the pairs; or `L`, pairs, `S`, pairs.
    fn board(&mut self) -> Result<Jumps<'a>> {
        let mut jumps = Jumps::default();
        if let Some(([ladders, snakes], rest)) = two_numbers(self.rest(), "") {
            self.0.0 = rest;
            self.list(&mut jumps, List::Ladders, ladders)?;
            self.list(&mut jumps, List::Snakes, snakes)?;
            return Ok(jumps);
        }
        let first = self.count(|| say!("the number of ladders"))?;
        // Some exercises list the snakes first.
        let is_down = first > 1
            && Lines(self.rest())
                .take(first as usize)
                .all(|line| two_numbers(line, "").is_some_and(|([from, to], _)| to < from));
        self.list(&mut jumps, if is_down { List::Snakes } else { List::Ladders }, first)?;
        let second = self.count(|| say!("the number of snakes"))?;
        self.list(&mut jumps, if is_down { List::Ladders } else { List::Snakes }, second)?;
        Ok(jumps)
    }
}

/// One board, or the number of boards and then each of them.
pub fn read<'a>(head: &mut Head<'a>, body: &'a str) -> Result<Puzzles> {
    let mut counted = Counted(Tokens(body));
    // Above a pair, a lone number counts jumps if that reading works out, and else boards.
    let second = Lines(body).nth(1).and_then(|line| two_numbers(line, ""));
    let is_one = two_numbers(body, "").is_some() || second.is_some() && Counted(Tokens(body)).board().is_ok();
    let boards = if is_one { 1 } else { counted.count(|| say!("the number of boards"))? };
    if !(1..=MOST_BOARDS).contains(&boards) {
        let code = if boards == 0 { Code::Unreadable } else { Code::Limit };
        return Err(Error::new(code, say!("{0} boards; the limit is 1 to 10,000", boards)).at(body));
    }
    let mut puzzles: Puzzles = Vec::new();
    for _ in 0..boards {
        let course = counted.board()?.course(head, body)?;
        if u64::from(course.rules().last) * u64::from(boards) > 10_000_000 {
            return Err(error!(Limit, "the boards are past the limit of 10,000,000 squares in all").at(body));
        }
        puzzles.push(Rc::new(course));
    }
    let (is_mid_line, rest) = (!line_ends(counted.0.0), counted.rest());
    let surplus = || expected!(rest, "the end, since the counts above have been met");
    if is_mid_line || two_numbers(rest, "->").is_some() {
        return Err(surplus());
    }
    head.leave(rest, surplus).map(|()| puzzles)
}
