//! Rooms as a program's lists: rows of single tiles, and rolling-ball mazes with their two places.

use super::grid::Grid;
use super::notation::{MAZE, PUNCTUATION, dialect_of, rules};
use super::{Cell, Content, Ground, Room, Rules, Tile};
use crate::text::{Class, Head, Puzzles, Token, expected, flaw, holds_any, is_any, walk};
use crate::{Error, Result, say};
use std::rc::Rc;

const STARTS: &str = "start ball source src begin startpos from origin";
const EXITS: &str = "destination hole dest dst end goal target exit finish endpos to";

/// A list of rows, and what is said about it.
#[derive(Default)]
struct Listed<'a> {
    rows: Option<(&'a str, Token<'a>)>,
    /// The start and the exit, each with its name, which is empty if it is known only by its turn.
    places: [Option<(&'a str, Token<'a>)>; 2],
}

pub fn unplaced(rows: &str) -> Error {
    expected!(rows, "rows of tiles, or \"maze = …, start = …, destination = …\"")
}

/// Whether a group holds rows, each a list of single tiles or of 0 and 1.
fn is_grid(name: &str, group: Token) -> bool {
    let Some(row) = group.items().next().filter(|row| row.is_group()) else { return false };
    let is_cell = |cell: Token| match cell.class {
        Class::Text | Class::Word => cell.inside.chars().count() == 1,
        Class::Number(number) => number <= 1 || holds_any(name, "maze"),
        other => other == Class::Mark('.'),
    };
    row.items().next().is_some() && row.items().all(is_cell)
}

/// The rooms of a program. Each list of rows starts another.
pub fn search<'a>(head: &mut Head<'a>, program: &'a str) -> Result<Puzzles> {
    let (mut found, mut used) = (vec![Listed::default()], Vec::new());
    walk(program, 0, &mut |name, token| {
        if !token.is_group() {
            return Ok(false);
        }
        let last = found.len() - 1;
        let is_pair =
            token.items().take(3).count() == 2 && token.items().all(|it| matches!(it.class, Class::Number(_)));
        let is_flat = !token.items().any(Token::is_group) && token.class != Class::Group('(') || is_pair;
        let place = match [STARTS, EXITS].iter().position(|names| is_any(name, names)) {
            None if name.is_empty() && is_pair && found[last].rows.is_some() => {
                found[last].places.iter().position(Option::is_none)
            }
            place => place.filter(|_| is_flat),
        };
        if let Some(place) = place {
            if found[last].places[place].replace((name, token)).is_some() {
                return Err(expected!(name, "one list of rows, and for a maze one start and one destination"));
            }
        } else if !is_grid(name, token) || holds_any(name, "dir move delta visit") {
            return Ok(true);
        } else if found[last].rows.is_some() {
            found.push(Listed { rows: Some((name, token)), ..Listed::default() });
        } else {
            found[last].rows = Some((name, token));
        }
        used.push(token.text);
        Ok(false)
    })?;
    let mut rooms: Puzzles = Vec::new();
    for listed in &found {
        if let Some((name, rows)) = listed.rows {
            rooms.push(Rc::new(read(head, name, rows.closed()?, listed.places)?));
        }
    }
    if !rooms.is_empty() {
        head.set_aside_all_but(program, &used)?;
    } else if found[0].places.iter().flatten().any(|(name, _)| is_any(name, "ball hole destination")) {
        return Err(flaw!(program, "the rows are missing; expected \"maze = [[0,1,…],…]\""));
    }
    Ok(rooms)
}

fn read(head: &mut Head, name: &str, rows: Token, places: [Option<(&str, Token)>; 2]) -> Result<Room> {
    let lettered = rows.items().find_map(|row| dialect_of(row.inside));
    if lettered.is_none() && !holds_any(name, "maze") && places.iter().all(Option::is_none) {
        return Err(unplaced(rows.text));
    }
    let dialect = lettered.unwrap_or(&MAZE);
    let is_hole = places[1].is_some_and(|(name, _)| is_any(name, "hole"));
    let rules = rules(
        head,
        dialect,
        Rules { exit: if is_hole { Ground::Earth } else { dialect.rules.exit }, ..dialect.rules },
    )?;
    let grid = Grid { alphabet: &dialect.alphabet, header: None, ends: "\n", ignored: PUNCTUATION };
    let mut room = grid.read_rows(rows.items().map(|row| row.inside), rules)?;
    for (place, marker) in places.into_iter().zip([Content::Start, Content::Exit]) {
        if let Some((_, place)) = place.filter(|_| lettered.is_none()) {
            room.put(free_cell(&room, place)?, marker);
        }
    }
    if lettered.is_none() && places.iter().flatten().any(|(name, _)| name.is_empty()) {
        head.note(say!("took the two places after the maze as its start and its destination"), None);
    }
    Ok(room)
}

/// The cell that `[row, column]` names.
fn free_cell(room: &Room, token: Token) -> Result<Cell> {
    let (place, mut items) = (token.text, token.items().map(|item| item.class));
    let (Some(Class::Number(row)), Some(Class::Number(column)), None) = (items.next(), items.next(), items.next())
    else {
        return Err(expected!(place, "a row and a column, such as [0, 4]"));
    };
    let cell = Cell::new(row as usize, column as usize);
    if row as usize >= room.height() || column as usize >= room.width() {
        let (bottom, right) = (room.height() - 1, room.width() - 1);
        return Err(flaw!(
            place,
            "[{0}, {1}] is outside the maze, whose last place is [{2}, {3}]",
            row,
            column,
            bottom,
            right
        ));
    }
    match room.content(cell) {
        Content::Tile(Tile::Ice) => Ok(cell),
        Content::Tile(_) => Err(flaw!(place, "[{0}, {1}] is a wall; places count from 0", row, column)),
        _ => Err(flaw!(place, "[{0}, {1}] is the start as well", row, column)),
    }
}
