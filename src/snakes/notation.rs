//! Snakes and ladders as text: lists, pasted code, matrices and judges' pairs.

use super::pairs::{List, Scanner, is_comment};
use super::{Course, Rules};
use crate::text::code::{CLOSING, assignment, depth, opens};
use crate::text::{
    Head, Lines, Notation, Place, Puzzles, Reader, among, expected, flaw, labelled, leading_number, leading_word,
    line_ends, shortened, skip, skip_along, two_numbers, unexpected, whole_number, write_setting,
};
use crate::{Code, Error, Phrase, Result, error, say};
use std::rc::Rc;

const LISTS: [&str; 4] = ["ladders", "snakes", "chutes", "jumps"];
const MOST_BOARDS: u32 = 10_000;

pub const READER: Reader = Reader {
    noun: || say!("a snakes and ladders board"),
    settings: &["squares", "start", "die", "finish", "chain", "ladders", "snakes"],
    values: &["exact", "bounce", "overshoot", "yes", "no"],
    begins: |_, line, _| {
        let is_numbers =
            leading_number(line).is_some_and(|(_, rest)| !rest.trim_start().starts_with(char::is_alphabetic));
        is_numbers || is_comment(line) || opens(line) || list_name(line).is_some() || is_code(line)
    },
    claims: |line| {
        let is_numbers = skip(line, "0123456789,").is_empty() && line.split_whitespace().count() <= 2;
        let is_list = opens(line) && leading_number(skip(line, "[{(-")).is_some_and(|(it, _)| it > 0);
        let is_named = is_code(line) && !line.contains('"') || line.starts_with("moves[");
        usize::from(is_numbers || is_list || is_named || line.contains("->"))
    },
    read,
};

fn is_code(line: &str) -> bool {
    labelled(line).is_none() && assignment(line).is_some()
}

/// The name in `ladders:` or, from JSON, `ladders":`, and the text after the colon.
fn list_name(text: &str) -> Option<(&'static str, &str)> {
    let (word, rest) = leading_word(text);
    Some((among(word, &LISTS)?, skip_along(rest, "\"'").strip_prefix(':')?))
}

fn list_named(name: &str) -> List {
    let name = name.to_ascii_lowercase();
    let has = |part| name.contains(part);
    match (has("ladder"), has("snake") || has("chute")) {
        (true, false) => List::Ladders,
        (false, true) => List::Snakes,
        _ => List::Either,
    }
}

/// What a text's form says about its rules. Settings win over it.
#[derive(Clone, Copy, Default)]
struct Implied {
    squares: Option<u32>,
    from_zero: bool,
    is_code: bool,
}

fn read<'a>(head: &mut Head<'a>, body: &'a str) -> Result<Puzzles> {
    if body.is_empty() && head.is_empty() {
        return Err(expected!(body, "a list such as \"ladders: 4->14\""));
    }
    let mut scanner = Scanner::new(body);
    if leading_number(body).is_some() {
        return read_for_judge(head, &mut scanner);
    }
    let mut implied = Implied::default();
    let mut statements = 0;
    while read_statement(head, &mut scanner, &mut implied)? {
        statements += 1;
    }
    let wanted = || say!("\"ladders:\" or \"snakes:\", and jumps such as \"4->14\"");
    scanner.finish(wanted)?;
    if statements == 0 && head.is_empty() {
        return Err(unexpected(body, wanted()));
    }
    Ok(vec![Rc::new(course(head, &mut scanner, implied, body)?)])
}

/// Reads one list, setting or assignment, if one comes next.
fn read_statement<'a>(head: &mut Head<'a>, scanner: &mut Scanner<'a>, implied: &mut Implied) -> Result<bool> {
    let before = (scanner.rest, scanner.depth);
    scanner.skip();
    let text = scanner.rest;
    let (word, after_word) = leading_word(text);
    let (name, value) = if let Some((name, value)) = list_name(text) {
        implied.is_code |= scanner.depth > 0;
        (name, value)
    } else if let Some(index) = after_word.strip_prefix('[').filter(|_| among(word, &["moves", "move"]).is_some()) {
        scanner.rest = index.trim_start();
        let from = scanner.number(|| say!("a square"))?;
        scanner.rest = skip(scanner.rest, "]=");
        let to = scanner.number(|| say!("the square where the jump ends"))?;
        (implied.from_zero, implied.is_code) = (true, true);
        return scanner.add(from, to, List::Either, text).map(|()| true);
    } else if labelled(text).is_some() {
        let mut lines = Lines(text);
        head.take(lines.next().unwrap_or_default(), "")?;
        scanner.rest = lines.0;
        return Ok(true);
    } else if let Some((name, value)) = assignment(text) {
        implied.is_code = true;
        if !opens(value) {
            if among(name, &["cell", "cells", "squares"]).is_none() {
                return Err(expected!(text, "\"cell = 30\", \"moves[2] = 21\", or a map or list of jumps"));
            }
            scanner.rest = value;
            implied.squares = Some(scanner.number(|| say!("the number of squares"))?);
            return Ok(true);
        }
        (name, value)
    } else if scanner.depth > before.1 && !text.is_empty() && word.is_empty() {
        implied.is_code = true;
        scanner.depth = before.1;
        ("", skip(before.0, ",;"))
    } else {
        return Ok(false);
    };
    scanner.rest = value;
    if let Some(side) = matrix_side(name, value) {
        head.note(say!("read as a matrix of {0} × {0} squares", side), Some("squares"));
        *implied = Implied { squares: Some(side.saturating_mul(side)), ..Implied::default() };
        read_matrix(scanner, side)?;
        return scanner.finish(|| say!("the end of the matrix")).map(|()| true);
    }
    let list = list_named(name);
    while scanner.pair(list)? {}
    // Whatever is not a pair cannot begin a list without a name either.
    if !scanner.rest.is_empty() && !scanner.rest.starts_with(char::is_alphabetic) {
        return Err(expected!(scanner.rest, "a jump such as \"4->14\""));
    }
    Ok(true)
}

/// The length of the first row, if `value` is a matrix. Rows of two are pairs, unless they fit a board of four.
fn matrix_side(name: &str, value: &str) -> Option<u32> {
    if depth(value) != 2 || list_named(name) != List::Either {
        return None;
    }
    let row = skip(value, "[{(").split(CLOSING).next()?;
    let side = row.split(',').filter(|cell| !cell.trim().is_empty()).count() as u32;
    let start = shortened(value, 200);
    let numbers: Vec<_> = start.split(|letter: char| !letter.is_ascii_digit()).filter_map(leading_number).collect();
    let is_small = numbers.len() == 4 && numbers.iter().all(|&(square, _)| square <= 4);
    let is_board = name.eq_ignore_ascii_case("board") || name.is_empty();
    (side != 2 || start.contains("-1") || is_small && is_board).then_some(side)
}

fn read_matrix(scanner: &mut Scanner, side: u32) -> Result<()> {
    let first = scanner.rest;
    Rules { last: side.saturating_mul(side), ..Rules::default() }.check().at(first)?;
    for level in (0..side).rev() {
        scanner.skip();
        let row = scanner.rest;
        if scanner.depth == 0 {
            let rows = side - 1 - level;
            return Err(flaw!(
                first,
                "the matrix has {0} {0|row|rows} and {1} {1|column|columns}; expected a square",
                rows,
                side
            ));
        }
        let mut cells = 0;
        while !scanner.rest.starts_with(CLOSING) && !scanner.rest.is_empty() {
            let place = scanner.rest;
            match place.strip_prefix('-').and_then(leading_number) {
                Some((1, rest)) => scanner.rest = rest,
                _ if cells >= side => _ = scanner.number(|| say!("-1 or a square"))?,
                _ => {
                    let along = if level % 2 == 0 { cells } else { side - 1 - cells };
                    let to = scanner.number(|| say!("-1 or a square"))?;
                    scanner.add(level * side + along + 1, to, List::Either, place)?;
                }
            }
            (cells, scanner.rest) = (cells + 1, skip(scanner.rest, ","));
        }
        if cells != side {
            return Err(flaw!(row, "row {0} has {1} {1|cell|cells}, but the first has {2}", side - level, cells, side));
        }
    }
    Ok(())
}

/// `L S` and then the pairs; or `T`, and for each board `L`, pairs, `S`, pairs.
fn read_for_judge<'a>(head: &mut Head<'a>, scanner: &mut Scanner<'a>) -> Result<Puzzles> {
    let body = scanner.rest;
    let header = two_numbers(body, "").map(|(counts, rest)| (scanner.rest = rest, counts).1);
    let count = |scanner: &mut Scanner, what: fn() -> Phrase| {
        scanner.skip();
        let (place, number) = (scanner.rest, scanner.number(what)?);
        if line_ends(scanner.rest) { Ok(number) } else { Err(expected!(place, "{0}, alone on its line", what())) }
    };
    let boards = if header.is_some() { 1 } else { count(scanner, || say!("the number of boards"))? };
    if !(1..=MOST_BOARDS).contains(&boards) {
        let code = if boards == 0 { Code::Unreadable } else { Code::Limit };
        return Err(Error::new(code, say!("{0} boards; the limit is 1 to 10,000", boards)).at(body));
    }
    let mut puzzles: Puzzles = Vec::new();
    for _ in 0..boards {
        let ladders =
            header.map_or_else(|| count(scanner, || say!("the number of ladders")), |[ladders, _]| Ok(ladders))?;
        read_counted(scanner, List::Ladders, ladders)?;
        let snakes =
            header.map_or_else(|| count(scanner, || say!("the number of snakes")), |[_, snakes]| Ok(snakes))?;
        read_counted(scanner, List::Snakes, snakes)?;
        head.notes.clear();
        let course = course(head, scanner, Implied::default(), body)?;
        if u64::from(course.rules().last) * u64::from(boards) > 10_000_000 {
            return Err(error!(Limit, "the boards are past the limit of 10,000,000 squares in all").at(body));
        }
        puzzles.push(Rc::new(course));
    }
    scanner.finish(|| say!("the end, since the counts above have been met"))?;
    Ok(puzzles)
}

fn read_counted(scanner: &mut Scanner, list: List, wanted: u32) -> Result<()> {
    for found in 0..wanted {
        if !scanner.pair(list)? {
            return Err(if list == List::Ladders {
                flaw!(scanner.rest, "found {0} {0|ladder|ladders}, but the count above says {1}", found, wanted)
            } else {
                flaw!(scanner.rest, "found {0} {0|snake|snakes}, but the count above says {1}", found, wanted)
            });
        }
    }
    Ok(())
}

fn course(head: &mut Head, scanner: &mut Scanner, implied: Implied, body: &str) -> Result<Course> {
    let mut rules = Rules::default();
    if let Some(value) = head.get("squares") {
        (rules.first, rules.last) = match value.split_once("..") {
            Some((first, last)) => (whole_number(first)?, whole_number(last)?),
            None => (1, whole_number(value)?),
        };
    } else {
        rules.last = implied.squares.unwrap_or(100);
        if implied.from_zero && rules.last > 0 {
            (rules.first, rules.last) = (0, rules.last - 1);
            head.note(say!("squares count from 0"), Some("first"));
        }
        if implied.squares.is_none() {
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
    let blame = head.get("die").unwrap_or(blame("finish"));
    if implied.is_code && rules.first == 1 && head.get("start").is_none() && scanner.climbs_from(1) {
        rules.start = 0;
        head.note(say!("a ladder leaves square 1, so the start is off the board"), Some("start"));
    }
    scanner.course(rules, blame)
}

impl Notation for Course {
    fn write(&self, out: &mut String) {
        let (rules, usual) = (self.rules(), Rules::default());
        write_setting(
            out,
            "squares",
            format_args!("{}{}", if rules.first == 0 { "0.." } else { "" }, rules.last),
            true,
        );
        write_setting(out, "start", rules.start, rules.start != rules.first);
        write_setting(out, "die", rules.die, rules.die != usual.die);
        write_setting(out, "finish", rules.finish.as_ref(), rules.finish != usual.finish);
        write_setting(out, "chain", rules.chain.as_ref(), rules.chain != usual.chain);
        for (name, up) in [("ladders:", true), ("snakes:", false)] {
            *out += name;
            for (position, (from, to)) in self.jumps().filter(|(from, to)| (to > from) == up).enumerate() {
                let gap = match position {
                    0 => " ",
                    _ if position % 10 == 0 => ",\n  ",
                    _ => ", ",
                };
                *out += &format!("{gap}{from}->{to}");
            }
            out.push('\n');
        }
    }
}
