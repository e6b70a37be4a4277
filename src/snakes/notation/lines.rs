//! Jumps in lines of text: the own notation's lists, columns from a table, and sentences.

use super::jumps::Jumps;
use super::words::{List, is_count, is_size, list_named, names_start};
use super::{judge, program};
use crate::text::{
    Class, Head, Lines, Puzzles, Token, Tokens, among, expected, is_any, is_comment, is_digit, labelled,
    leading_number, offset_in, shortened, skip,
};
use crate::{Result, say};
use std::rc::Rc;

/// What the start of a line holds.
#[derive(Default)]
struct Glance {
    words: usize,
    numbers: usize,
    /// Whether a word names jumps, and whether one names the size beside a number.
    has_list: bool,
    has_size: bool,
    has_arrow: bool,
    /// The words that count something.
    counts: usize,
    /// For each word that names an end of a jump, whether that is its start.
    ends: Vec<bool>,
}

impl Glance {
    fn at(line: &str) -> Self {
        let line = shortened(line, 200);
        let mut glance = Self { has_arrow: line.contains("->") || line.contains('→'), ..Self::default() };
        let (mut tokens, mut last) = (Tokens(line), "");
        while let Some(token) = tokens.flat().map(Token::unquoted) {
            match token.class {
                // A row of tiles is many such words.
                Class::Word if token.text.len() == 1 => (glance.words, last) = (glance.words + 1, token.text),
                Class::Word => {
                    glance.words += 1;
                    glance.has_list |= list_named(token.text).is_some();
                    glance.counts += usize::from(is_count(token.text));
                    glance.ends.extend(names_start(token.text, List::Either));
                    last = token.text;
                }
                Class::Number(_) => {
                    glance.numbers += 1;
                    glance.has_size |= gives_size(last, tokens);
                }
                _ => {}
            }
        }
        glance
    }

    /// Whether it heads the two columns of a table.
    fn names_columns(&self) -> bool {
        self.numbers == 0 && self.words <= 4 && matches!(self.ends[..], [true, false] | [false, true])
    }

    /// Whether it holds pairs and nothing else.
    fn is_bare(&self) -> bool {
        self.numbers > 1 && (self.words == 0 || self.has_arrow && self.words < 3)
    }
}

/// Whether a number is the board's size, given the word before it and what follows it: "size: 30", "30 squares".
fn gives_size(before: &str, after: Tokens) -> bool {
    let next = after.peek().filter(|next| next.class == Class::Word).map_or("", |next| next.text);
    let is_plural = |word: &str| is_size(word) && !is_any(word, "square cell n");
    is_plural(next) || next.is_empty() && !after.0.contains(is_digit) && is_size(before) && !is_any(before, "square")
}

pub fn begins(head: &Head, line: &str, below: &str) -> bool {
    if let Some((name, _)) = labelled(line).filter(|(name, _)| among(name, super::READER.settings).is_some()) {
        return list_named(name).is_some();
    }
    let (glance, next) = (Glance::at(line), Glance::at(Lines(below).next().unwrap_or_default()));
    let heads_list = glance.numbers == 0 && next.is_bare() && !judge::has_counts(below.trim_start());
    let is_heading = glance.has_list && glance.words < 3 || line.contains(['\t', ',', ';', '|']) && glance.words < 5;
    // Among other text, a number alone is more often an answer than a count.
    let is_count =
        glance.words == 0 && glance.numbers == 1 && (!head.is_lenient || next.words == 0 && next.numbers > 0);
    glance.is_bare()
        || is_count
        || glance.names_columns() && (next.numbers > 1 || next.words == 0)
        || glance.has_list
            && (glance.numbers > 1 || line.ends_with([':', '：']) || glance.counts > 0 && glance.numbers > 0)
        || glance.has_size && head.get("squares").is_none() && !shortened(below, 2000).contains("squares:")
        || heads_list && (is_heading || glance.has_list && line.contains(':'))
}

pub fn claims(line: &str) -> usize {
    let glance = Glance::at(line);
    let is_numbers = glance.words == 0 && (1..=2).contains(&glance.numbers) && !line.contains(['.', '#']);
    let is_map =
        line.contains(['[', '{', '(']) && glance.numbers > 1 && line.contains(|letter| matches!(letter, '2'..='9'));
    2 * usize::from(
        glance.has_list && (glance.numbers > 0 || line.contains('=') || line.ends_with(':'))
            || line.matches("-1").count() > 2,
    ) + usize::from(is_numbers || is_map || glance.has_arrow && glance.numbers > 1)
}

/// Reads what joins a pair, and its second number. The tokens start after its first.
///
/// A comma also sets pairs apart, so it joins one only where that `stands_alone`, or has no space in it.
pub fn pair(tokens: &mut Tokens, stands_alone: bool) -> Result<u32> {
    let (joint, mut words, mut has_comma) = (tokens.0, 0, false);
    loop {
        let token = tokens.flat().map(Token::unquoted);
        let place = token.map_or(tokens.0, |token| token.text);
        match token.map(|token| token.class) {
            Some(Class::Number(to)) => {
                let is_tight = !joint.starts_with(", ") && !tokens.0.starts_with(|it: char| !it.is_whitespace());
                if has_comma && !stands_alone && !is_tight {
                    return Err(expected!(joint.trim_start(), "\"->\" and the square where the jump ends"));
                }
                let mut after = tokens.0.chars();
                return match (after.next(), after.next()) {
                    (Some('a'..='z' | 'A'..='Z'), _) | (Some('.'), Some('0'..='9')) => {
                        Err(expected!(tokens.0, "a jump such as \"4->14\""))
                    }
                    _ => Ok(to),
                };
            }
            Some(Class::Word)
                if words < 6
                    && list_named(place).is_none()
                    && tokens.peek().is_some_and(|it| it.class != Class::Break) =>
            {
                words += 1;
            }
            Some(Class::Mark(',' | ';')) => has_comma = true,
            Some(Class::Mark(mark)) if !".)]}".contains(mark) => {}
            _ => return Err(expected!(place, "the square where the jump ends")),
        }
    }
}

/// Reads line after line, and remembers which list it is in.
pub struct Reading<'a> {
    pub jumps: Jumps<'a>,
    pub list: Option<List>,
    /// Whether a table's columns give each jump's end before its start.
    is_reversed: bool,
}

impl<'a> Reading<'a> {
    pub fn new() -> Self {
        Self { jumps: Jumps::default(), list: None, is_reversed: false }
    }

    /// Reads the pairs of the own notation, as `3->22, 5->8`, for as long as they last. This is where the time goes.
    fn arrows(&mut self, mut line: &'a str, list: List) -> Result<&'a str> {
        while let Some((from, rest)) = leading_number(line)
            && let Some((to, rest)) = rest.strip_prefix("->").and_then(leading_number)
            && (rest.is_empty() || rest.starts_with(','))
        {
            self.jumps.add(from, to, list, line)?;
            line = rest.strip_prefix(", ").unwrap_or(rest.trim_start_matches(','));
        }
        Ok(line)
    }

    /// Reads a line in which every number has to be accounted for, and returns what follows its last pair.
    pub fn line(&mut self, line: &'a str) -> Result<&'a str> {
        let stands_alone =
            shortened(line, 200).split(|it| !is_digit(it)).filter(|run| !run.is_empty()).nth(3).is_none();
        let (mut tokens, mut last, mut is_counting) = (Tokens(line), "", false);
        // The list that the line has named since its last pair, and whether it has had one.
        let (mut named, mut has_pair, mut opened, mut tail) = (None, false, false, "");
        loop {
            if let Some(list) = self.list.filter(|_| !self.is_reversed && !is_counting) {
                let before = tokens.0.trim_start();
                tokens.0 = self.arrows(before, list)?;
                tail = if tokens.0.len() < before.len() { tokens.0 } else { tail };
            }
            let Some(token) = tokens.flat().map(Token::unquoted) else { break };
            match token.class {
                Class::Word => {
                    if let Some(list) = list_named(token.text) {
                        named = Some(if named.is_none_or(|other| other == list) { list } else { List::Either });
                        (self.list, is_counting) = (named, is_count(last) || is_count(token.text));
                    }
                    last = token.text;
                }
                Class::Number(_)
                    if tokens.peek().is_some_and(|next| list_named(next.text).is_some())
                        && leading_number(tokens.0.trim_start_matches(|it| !is_digit(it) && it != ':')).is_none() => {}
                Class::Number(_) if is_counting || is_ordinal(tokens) => is_counting = false,
                Class::Number(size) if gives_size(last, tokens) && !has_pair => self.jumps.sizes.push((size, line)),
                Class::Number(from) => {
                    let to = pair(&mut tokens, stands_alone || opened)?;
                    let (from, to) = if self.is_reversed { (to, from) } else { (from, to) };
                    self.jumps.add(from, to, self.list.unwrap_or(List::Either), token.text)?;
                    (named, has_pair, last, tail) = (None, true, "", tokens.0);
                }
                _ => {}
            }
            opened = matches!(token.class, Class::Mark('(' | '[' | '{'));
        }
        // In "58, 12, snake" the word is about the pair before it.
        if has_pair && named.is_some() && !line.ends_with([':', '：']) {
            self.list = Some(List::Either);
        }
        Ok(if named.is_some() { "" } else { tail })
    }
}

/// Whether the number before these tokens only numbers a pair, as in "1. 4 -> 14" and "Ladder 1: 4 to 14".
fn is_ordinal(mut tokens: Tokens) -> bool {
    let is_marked = (tokens.eat(':') || tokens.eat('.') || tokens.eat(')')) && tokens.0.starts_with(' ');
    let rest = shortened(tokens.0, 80);
    is_marked && Glance::at(rest).numbers == 2 && !rest.contains(':')
}

pub fn read<'a>(head: &mut Head<'a>, body: &'a str) -> Result<Puzzles> {
    let first = Lines(body).next().unwrap_or_default();
    if first.matches("-1").count() > 1 && Glance::at(first).words == 0 {
        let rows: Vec<&str> =
            Lines(body).take_while(|line| Glance::at(line).words == 0 && Glance::at(line).numbers > 1).collect();
        head.set_aside_all_but(body, &rows)?;
        return Ok(vec![Rc::new(program::matrix(head, first, &rows)?)]);
    }
    if leading_number(body).is_some() && judge::has_counts(body) {
        return judge::read(head, body);
    }
    let mut reading = Reading::new();
    reading.jumps.is_foreign = labelled(first)
        .is_none_or(|(name, _)| among(name, &["ladders", "snakes", "chutes", "jumps"]).is_none())
        && !body.is_empty();
    if crate::text::two_numbers(body, "").is_some() {
        // That is a guess, so a text that is plainly another puzzle goes first.
        head.set_aside("")?;
        head.note(say!("read the first line as a jump, since it is far from counting the rest"), None);
    }
    let mut lines = Lines(body);
    while let Some(mut line) = lines.next() {
        if let Some(list) = reading.list.filter(|_| !reading.is_reversed) {
            line = reading.arrows(line, list)?;
        }
        if !skip(line, ",;|-").is_empty() && !is_comment(line) {
            let is_list = labelled(line).is_some_and(|(name, _)| list_named(name).is_some());
            if labelled(line).is_some()
                && !is_list
                && let Some(after) = head.take_setting(&body[offset_in(body, line)..])?
            {
                lines.0 = after;
            } else {
                take(head, &mut reading, line, is_list)?;
            }
        }
    }
    if reading.jumps.is_empty() && head.is_empty() && labelled(first).is_none_or(|(name, _)| list_named(name).is_none())
    {
        return Err(expected!(body, "\"ladders:\" or \"snakes:\", and jumps such as \"4->14\""));
    }
    Ok(vec![Rc::new(reading.jumps.course(head, body)?)])
}

/// Reads a line if it is about jumps or the size, and else sets it aside.
fn take<'a>(head: &mut Head, reading: &mut Reading<'a>, line: &'a str, is_list: bool) -> Result<()> {
    let glance = if is_list { Glance::default() } else { Glance::at(line) };
    let mut words = Tokens(shortened(line, 200)).map(|token| token.text);
    // A line that starts with a number, or with "from", goes on with the list above it.
    let goes_on = reading.list.is_some()
        && (leading_number(skip(line, "-*•|(\"")).is_some()
            || glance.numbers > 1 && words.any(|word| is_any(word, "from to")));
    if glance.numbers == 0 && !is_list {
        if glance.names_columns() {
            (reading.is_reversed, reading.list) = (glance.ends[1], Some(List::Either));
            return Ok(());
        }
        if glance.has_list && (glance.words <= 4 || line.ends_with(':')) {
            return reading.line(line).map(drop);
        }
    } else if is_list
        || goes_on
        || glance.is_bare()
        || glance.has_size
        || glance.has_list && (glance.numbers > 1 || line.ends_with(':'))
    {
        // A sentence may end as it likes, but "and so on" after a list leaves something out.
        let tail = reading.line(line)?;
        if !reading.jumps.is_foreign && Glance::at(tail).words > 1 || tail.contains('…') || tail.contains("...") {
            head.set_aside(skip(tail, ",;"))?;
        }
        reading.list = reading.list.or((!reading.jumps.is_empty()).then_some(List::Either));
        return Ok(());
    }
    reading.list = None;
    head.set_aside(line)
}
