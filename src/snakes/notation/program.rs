//! Jumps in a program or in JSON: maps, lists of pairs, objects with two ends, calls, and matrices.

use super::jumps::Jumps;
use super::lines::Reading;
use super::words::{List, is_count, is_moves, is_size, list_named, names_start};
use crate::snakes::{Course, Rules};
use crate::text::{
    Class, DEEPEST, Head, Lines, Place, Puzzles, Token, Tokens, after_numbers, among, expected, flaw, holds_any,
    is_any, labelled, leading_number, skip,
};
use crate::{Result, say};
use std::rc::Rc;

/// What has been found in a program so far.
struct Finds<'a, 'h> {
    head: &'h mut Head<'a>,
    named: Reading<'a>,
    /// Lists of pairs whose names say nothing, and matrices, each with its name.
    unnamed: Vec<(&'a str, Token<'a>)>,
    matrices: Vec<Token<'a>>,
    /// Lines that list jumps in the own notation.
    pending: Vec<&'a str>,
    used: Vec<&'a str>,
    /// Whether a name has said that some jumps are jumps.
    has_list: bool,
}

fn number(token: Token) -> Option<u32> {
    if let Class::Number(number) = token.unquoted().class { Some(number) } else { None }
}

/// Whether a group holds numbers as data, and not as part of a computation.
fn is_data(group: Token) -> bool {
    let (mut tokens, mut numbers) = (Tokens(group.inside), 0);
    while let Some(token) = tokens.flat() {
        if numbers > 1 && token.class != Class::Word {
            tokens.0 = after_numbers(tokens.0);
        }
        // A word is a key, a type or a constructor, unless it stands as a value.
        let is_variable = token.class == Class::Word
            && tokens.peek().is_none_or(|next| matches!(next.class, Class::Mark(',' | ')' | ']')));
        if is_variable || matches!(token.class, Class::Mark(';' | '+' | '*' | '/' | '%' | '!')) {
            return false;
        }
        numbers += usize::from(number(token).is_some());
    }
    numbers > 1
}

/// Gathers the jumps of a group. Its numbers are two ends, pairs of `key: value`, or in a call's brackets ends in turn.
fn gather<'a>(jumps: &mut Jumps<'a>, group: Token<'a>, mut list: List, depth: usize) -> Result<()> {
    let (mut tokens, mut key) = (Tokens(group.closed()?.inside), "");
    let (mut loose, mut ends, mut is_mapped) = (Vec::new(), [None; 2], false);
    while let Some(token) = tokens.next().map(Token::unquoted) {
        match token.class {
            Class::Group(_) if depth < DEEPEST => gather(jumps, token, list_named(key).unwrap_or(list), depth + 1)?,
            Class::Word if tokens.take_assignment() || tokens.peek().is_some_and(|next| next.is('(')) => {
                key = token.text;
            }
            Class::Word if list == List::Either => list = list_named(token.text).unwrap_or(list),
            Class::Number(square) => {
                match names_start(key, list) {
                    Some(is_start) => ends[usize::from(!is_start)] = Some((square, token.text)),
                    None if key.is_empty() || list_named(key).is_some() => loose.push((square, token.text)),
                    None => {}
                }
                key = "";
            }
            Class::Mark(':' | '=' | '>') => is_mapped = true,
            Class::Mark('-' | '.')
                if tokens.peek().and_then(number).is_some() && loose.len() % 2 == usize::from(token.is('.')) =>
            {
                return Err(expected!(token.text, "a square"));
            }
            _ => {}
        }
    }
    loose.extend(ends.into_iter().flatten());
    if loose.len() % 2 == 1 || loose.len() > 2 && !is_mapped && group.class != Class::Group('(') {
        return Err(expected!(group.text, "pairs of squares, such as [[4, 14], [9, 31]]"));
    }
    loose.as_chunks().0.iter().try_for_each(|&[(from, place), (to, _)]| jumps.add(from, to, list, place))
}

/// Whether a group is a matrix. Rows of two are pairs, unless they fit a board of four squares.
fn is_matrix(name: &str, group: Token) -> bool {
    let Some(row) = group.items().next().filter(|row| row.is_group()) else { return false };
    if !row.items().all(|cell| number(cell).is_some() || cell.is('-')) || holds_any(name, "maze dir") {
        return false;
    }
    let (side, rows) = (row.items().filter_map(number).count(), group.items().count());
    let (is_board, has_none) = (name.is_empty() || holds_any(name, "board"), row.inside.contains("-1"));
    let is_small = || rows == 2 && group.items().flat_map(Token::items).filter_map(number).all(|square| square <= 4);
    if side == 2 { is_board && (group.inside.contains("-1") || is_small()) } else { side > 0 && (is_board || has_none) }
}

/// A square board, top row first, numbered in a zigzag from the bottom left, with -1 for no jump.
pub fn matrix<'a>(head: &mut Head, place: &str, rows: &[&'a str]) -> Result<Course> {
    let cells = |row: &'a str| Tokens(row).filter(|cell| !cell.is(',') && cell.class != Class::Break);
    let side = cells(rows.first().unwrap_or(&"")).filter(|cell| !cell.is('-')).count();
    let mut jumps = Jumps::default();
    jumps.squares = Some((side as u32).saturating_mul(side as u32));
    Rules { last: jumps.squares.unwrap_or_default(), ..Rules::default() }.check().at(place)?;
    if rows.len() != side {
        return Err(flaw!(
            place,
            "the matrix has {0} {0|row|rows} and {1} {1|column|columns}; expected a square",
            rows.len(),
            side
        ));
    }
    for (level, row) in (0..side).rev().zip(rows) {
        let (mut cells, mut count) = (cells(row), 0);
        while let Some(cell) = cells.next() {
            let along = if level % 2 == 0 { count } else { side.saturating_sub(count + 1) };
            match number(cell) {
                Some(to) => jumps.add((level * side + along + 1) as u32, to, List::Either, cell.text)?,
                None if cell.is('-') && cells.next().and_then(number) == Some(1) => {}
                None => return Err(expected!(cell.text, "-1 or a square")),
            }
            count += 1;
        }
        if count != side {
            return Err(flaw!(row, "row {0} has {1} {1|cell|cells}, but the first has {2}", side - level, count, side));
        }
    }
    head.note(say!("read as a matrix of {0} × {0} squares", side), Some("squares"));
    jumps.course(head, place)
}

impl<'a> Finds<'a, '_> {
    fn add(&mut self, group: Token<'a>, list: List) -> Result<()> {
        self.used.push(group.text);
        self.has_list = true;
        gather(&mut self.named.jumps, group, list, 0)
    }

    /// Reads what follows the name of a list of jumps, if that is `[4] = 14`, `.put(4, 14)` or `(4, 14)`.
    fn use_of(&mut self, word: &'a str, list: List, tokens: &mut Tokens<'a>) -> Result<bool> {
        let mut ahead = *tokens;
        let is_method = ahead.eat('.') && ahead.flat().is_some();
        let Some(group) = ahead.peek().filter(|it| it.is('[') || it.is('(')).and_then(|_| ahead.next()) else {
            return Ok(false);
        };
        let index = leading_number(group.inside.trim()).filter(|(_, rest)| rest.is_empty() || rest.contains("-1"));
        match (group.class, index) {
            (Class::Group('['), Some((from, _)))
                if ahead.take_assignment() && ahead.peek().is_none_or(|it| !it.is('{') && !it.is('[')) =>
            {
                let place = ahead.0.trim_start();
                let to = ahead.flat().and_then(number).filter(|_| !skip(ahead.0, "").starts_with(['-', '+', '*']));
                self.named.jumps.add(
                    from,
                    to.ok_or_else(|| expected!(place, "the square where the jump ends"))?,
                    list,
                    word,
                )?;
                self.named.jumps.from_zero |= is_moves(word);
                self.used.push(word);
                self.has_list = true;
            }
            // `int moves[30];` and `vector<int> moves(30, -1);`
            (_, Some((size, _))) if is_moves(word) && !is_method && ahead.peek().is_some_and(|next| next.is(';')) => {
                self.size(size, word);
            }
            (Class::Group('('), _)
                if (is_method || list != List::Either || holds_any(word, "jump")) && is_data(group) =>
            {
                self.add(group, list)?;
            }
            _ => return Ok(false),
        }
        *tokens = ahead;
        Ok(true)
    }

    fn size(&mut self, size: u32, name: &'a str) {
        if size > 1 {
            self.named.jumps.sizes.push((size, name));
            self.used.push(name);
        }
    }

    /// Takes a value that is a group, and says whether there is more to look for inside it.
    fn value(&mut self, name: &'a str, group: Token<'a>, is_call: bool) -> Result<bool> {
        let list = list_named(name).filter(|_| !is_count(name) || holds_any(name, "and"));
        let size = leading_number(group.inside).filter(|(_, rest)| rest.is_empty() && is_moves(name));
        let is_pairs = || {
            group.items().filter(|item| item.is_group() || item.is(':') || item.is('>')).count()
                > usize::from(is_call && group.class == Class::Group('('))
        };
        if let Some((size, _)) = size {
            self.size(size, name);
        } else if list.is_none_or(|list| list == List::Either) && is_matrix(name, group) {
            self.matrices.push(group.closed()?);
        } else if !is_data(group)
            || group
                .items()
                .any(|item| !item.is_group() && list_named(item.inside).is_some() && group.inside.contains([':', '=']))
                && list.is_none_or(|it| it == List::Either)
                && group.class == Class::Group('{')
        {
            return Ok(true);
        } else if let Some(list) = list {
            self.add(group, list)?;
        } else if is_call && group.class == Class::Group('(')
            || group.items().any(|item| item.unquoted().class == Class::Word)
        {
            return Ok(true);
        } else if is_pairs() || name.is_empty() && !is_call {
            self.unnamed.push((name, group));
            self.used.push(group.text);
        }
        Ok(false)
    }

    fn search(&mut self, text: &'a str, depth: usize) -> Result<()> {
        let (mut tokens, mut name, mut last) = (Tokens(text), "", Class::Break);
        loop {
            let line = tokens.0.trim_start_matches(crate::text::is_space);
            let Some(token) = tokens.next() else { return Ok(()) };
            let label = labelled(line).filter(|_| depth == 0 && last == Class::Break).map_or("", |(label, _)| label);
            let list = list_named(token.text).filter(|_| token.class == Class::Word);
            if list.is_none() && among(label, super::READER.settings).is_some() {
                tokens.0 = self.head.take_setting(line)?.unwrap_or(tokens.0);
                self.used.push(label);
            } else if let Some(list) = list
                && self.use_of(token.text, list, &mut tokens)?
            {
            } else if let Some(named) = tokens
                .name(token)
                .or_else(|| (is_any(token.text, "define")).then(|| tokens.flat().map_or("", |it| it.text)))
            {
                name = named;
                // A list in the own notation, among lists in code.
                if list.is_some()
                    && !label.is_empty()
                    && tokens.peek().is_some_and(|next| !matches!(next.class, Class::Mark('[' | '{' | '(')))
                {
                    let mut lines = Lines(line);
                    let own = lines.next().unwrap_or_default();
                    self.pending.push(own);
                    self.used.push(own);
                    tokens.0 = lines.0;
                }
            } else if token.is_group() {
                if self.value(
                    name,
                    token,
                    last == Class::Word || matches!(last, Class::Group(_)) && !name.is_empty(),
                )? && depth < DEEPEST
                {
                    self.search(token.inside, depth + 1)?;
                }
            } else if let Some(size) = number(token) {
                let is_whole =
                    tokens.peek().is_none_or(|next| !matches!(next.class, Class::Mark('*' | '+' | '-' | '/' | '.')));
                // `N = 30`, and `moves = [-1] * 30`.
                if is_whole && (is_size(name) && last != Class::Mark('*') || is_moves(name) && last == Class::Mark('*'))
                {
                    self.size(size, name);
                }
                name = "";
            } else if token.is(';')
                || token.class == Class::Break && last != Class::Mark(',')
                || token.is(',')
                    && !matches!(tokens.peek().map(|it| it.class), Some(Class::Mark('(' | '[' | '{') | Class::Break))
            {
                name = "";
            }
            last = token.class;
        }
    }
}

/// The boards of a program: its named jumps, or else its matrices, or else its one list of pairs.
pub fn search<'a>(head: &mut Head<'a>, program: &'a str) -> Result<Puzzles> {
    if !program.contains(['[', '{', '(']) {
        return Ok(Vec::new());
    }
    let mut scout = head.clone();
    let mut finds = Finds {
        head: &mut scout,
        named: Reading::new(),
        unnamed: Vec::new(),
        matrices: Vec::new(),
        pending: Vec::new(),
        used: Vec::new(),
        has_list: false,
    };
    finds.search(program, 0)?;
    let Finds { mut named, unnamed, matrices, pending, mut used, has_list, .. } = finds;
    let mut puzzles: Puzzles = Vec::new();
    if !has_list && !matrices.is_empty() {
        used = matrices.iter().map(|matrix| matrix.text).collect();
        for group in &matrices {
            let rows: Vec<&str> = group.items().map(|row| row.inside).collect();
            puzzles.push(Rc::new(matrix(&mut scout, group.text, &rows)?));
        }
    } else if has_list
        || pending.is_empty()
            && unnamed.iter().any(|(name, group)| !name.is_empty() || group.inside.contains([':', '[', '(', '{']))
    {
        for (name, group) in &unnamed {
            match unnamed[0].0 {
                _ if has_list => scout.set_aside(if name.is_empty() { group.text } else { name })?,
                first if first == *name => gather(&mut named.jumps, *group, List::Either, 0)?,
                first => {
                    return Err(flaw!(
                        group.text,
                        "the jumps could be \"{0}\" or \"{1}\"; name them \"jumps\"",
                        first,
                        *name
                    ));
                }
            }
        }
        for line in pending {
            named.line(line)?;
        }
        named.jumps.is_foreign = true;
        puzzles.push(Rc::new(named.jumps.course(&mut scout, program)?));
    } else {
        return Ok(puzzles);
    }
    scout.set_aside_all_but(program, &used)?;
    *head = scout;
    Ok(puzzles)
}
