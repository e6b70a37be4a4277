//! Rooms as text: the judge's notation, coursework grids, robot rows and rolling-ball mazes.

use super::Tile::{Earth, Hole, Ice, Wall};
use super::grid::{Alphabet, Grid, checked_header};
use super::{Cell, Content, Count, Ground, Room, Rules};
use crate::text::code::{assignment, bracketed, depth, opens};
use crate::text::{
    Head, Notation, Puzzles, Reader, among, expected, flaw, is_gap, shortened, skip, two_numbers, write_setting,
};
use crate::{Phrase, Result, say};
use std::rc::Rc;

pub const READER: Reader = Reader {
    noun: || say!("an ice room"),
    settings: &["count", "start", "exit"],
    values: &["cells", "moves", "earth", "ice"],
    begins: |_, line, _| header(line).is_some() || opens(line) || assignment(line).is_some() || looks_like_row(line),
    claims: |line| {
        let is_maze =
            assignment(line).is_some_and(|(name, _)| among(name, &["maze", "destination", "ball", "hole"]).is_some());
        3 * usize::from(is_maze) + usize::from(looks_like_row(line) && !skip(line, "0123456789,;").is_empty())
    },
    read,
};

/// An alphabet, with the rules that it implies.
struct Dialect {
    alphabet: Alphabet,
    rules: Rules,
    /// What to call it in a note. The own notation needs none.
    name: Option<fn() -> Phrase>,
}

const ON_EARTH: Rules = Rules { count: Count::Cells, start: Ground::Earth, exit: Ground::Earth };
const ON_ICE: Rules = Rules { start: Ground::Ice, exit: Ground::Ice, ..ON_EARTH };

static DIALECTS: [Dialect; 3] = [
    Dialect {
        alphabet: Alphabet {
            tiles: [(b'I', Ice), (b'W', Wall), (b'E', Earth), (b'H', Hole)],
            markers: b"AB",
            symbols: || say!("a tile: W, E, I, H, A or B"),
        },
        rules: ON_EARTH,
        name: None,
    },
    Dialect {
        alphabet: Alphabet {
            tiles: [(b'.', Ice), (b'0', Wall), (b'#', Wall), (b'#', Wall)],
            markers: b"SF",
            symbols: || say!("a tile of a coursework grid: a dot, 0, #, S or F"),
        },
        rules: ON_EARTH,
        name: Some(|| say!("a coursework grid")),
    },
    Dialect {
        alphabet: Alphabet {
            tiles: [(b'.', Ice), (b'D', Wall), (b'D', Wall), (b'D', Wall)],
            markers: b"RG",
            symbols: || say!("a tile of robot rows: a dot, D, R or G"),
        },
        rules: Rules { count: Count::Moves, ..ON_ICE },
        name: Some(|| say!("robot rows")),
    },
];

static MAZE: Dialect = Dialect {
    alphabet: Alphabet {
        tiles: [(b'0', Ice), (b'1', Wall), (b'1', Wall), (b'1', Wall)],
        markers: b"",
        symbols: || say!("a tile of a maze: 0 or 1"),
    },
    rules: ON_ICE,
    name: Some(|| say!("a rolling-ball maze")),
};

const PUNCTUATION: &str = "\"'[]{}()\r\n";

/// A row of rocks is not a header.
fn header(text: &str) -> Option<([u32; 2], &str)> {
    two_numbers(text, "\"").filter(|(size, _)| *size != [0, 0])
}

/// Whether a line is a row, or could be one with a slip of the finger.
fn looks_like_row(line: &str) -> bool {
    let line = header(line).map_or(line, |(_, rest)| rest);
    let is_cell = |&letter: &char| !is_gap(letter) && !PUNCTUATION.contains(letter);
    let cells: Vec<char> = shortened(line, 100).chars().filter(is_cell).collect();
    let is_prose = cells.iter().any(char::is_ascii_lowercase) && cells.iter().any(char::is_ascii_uppercase);
    let forgiven = if is_prose || cells.len() < 2 { 0 } else { (cells.len() / 4).max(1) };
    let strangers = |dialect: &Dialect| cells.iter().filter(|&&cell| dialect.alphabet.content(cell).is_none()).count();
    !cells.is_empty() && DIALECTS.iter().any(|dialect| strangers(dialect) <= forgiven)
}

/// The dialect of the first symbol that only one has. Dots alone are a coursework grid; noughts alone are numbers.
fn dialect_of(rows: &str) -> Option<&'static Dialect> {
    let mut dotted = None;
    for byte in rows.bytes() {
        match byte {
            b'.' => dotted = Some(&DIALECTS[1]),
            b'0' | b' ' | b',' => {}
            _ => match DIALECTS.iter().find(|dialect| dialect.alphabet.content(byte.into()).is_some()) {
                None if byte.is_ascii_digit() => break,
                None => {}
                dialect => return dialect,
            },
        }
    }
    dotted
}

/// The settings, with the `usual` rules for those that the text leaves out.
fn rules(head: &mut Head, dialect: &Dialect, usual: Rules) -> Result<Rules> {
    let count = head.choice("count")?;
    let (start, exit) = (head.choice("start")?.unwrap_or(usual.start), head.choice("exit")?.unwrap_or(usual.exit));
    if let Some(name) = dialect.name {
        let on = |ground| if ground == Ground::Ice { say!("on ice") } else { say!("on earth") };
        head.note(say!("read as {0}; start {1}, exit {2}", name(), on(start), on(exit)), Some("exit"));
        match (count, usual.count) {
            (None, Count::Cells) => head.note(say!("counting cells"), Some("count")),
            (None, Count::Moves) => head.note(say!("counting moves"), Some("count")),
            (Some(_), _) => {}
        }
    }
    Ok(Rules { count: count.unwrap_or(usual.count), start, exit })
}

fn read(head: &mut Head, body: &str) -> Result<Puzzles> {
    let room = if opens(body) || assignment(body).is_some() {
        read_code(head, body)?
    } else {
        let (header, rows) = match header(body) {
            Some((size, rest)) => (Some(checked_header(size, body)?), rest),
            None => (None, body),
        };
        let dialect = dialect_of(rows).unwrap_or(&DIALECTS[0]);
        let rules = rules(head, dialect, dialect.rules)?;
        Grid { alphabet: &dialect.alphabet, header, ends: "\r\n", ignored: "\"'" }.read(rows, rules)?
    };
    Ok(vec![Rc::new(room)])
}

/// Reads rows in brackets, and for a maze the places of its markers.
fn read_code(head: &mut Head, body: &str) -> Result<Room> {
    let (mut rest, mut list, mut places, mut hole) = (body, None, [None; 2], false);
    while !rest.is_empty() {
        let (name, value) = assignment(rest).unwrap_or(("", rest));
        let marker = among(name, &["start", "ball", "destination", "hole"]);
        let slot = marker.map_or(&mut list, |name| &mut places[usize::from(matches!(name, "destination" | "hole"))]);
        if slot.is_some() || !opens(value) {
            return Err(expected!(rest, "one list of rows, and for a maze one start and one destination"));
        }
        let (inside, after) = bracketed(value)?;
        (*slot, rest, hole) = (Some(inside), skip(after, ",;"), hole || marker == Some("hole"));
    }
    let list = list.ok_or_else(|| flaw!(body, "the rows are missing; expected \"maze = [[0,1,…],…]\""))?;
    let is_placed = places.iter().any(Option::is_some);
    let is_maze = is_placed || assignment(body).is_some_and(|(name, _)| name.eq_ignore_ascii_case("maze"));
    let lettered = dialect_of(list);
    if !is_maze && lettered.is_none() {
        return Err(expected!(list, "rows of tiles, or \"maze = …, start = …, destination = …\""));
    }
    let dialect = lettered.filter(|_| !is_placed).unwrap_or(&MAZE);
    let exit = if hole { Ground::Earth } else { dialect.rules.exit };
    let rules = rules(head, dialect, Rules { exit, ..dialect.rules })?;
    let ends = if depth(list) > 1 { "]})" } else { "\"'" };
    let mut room = Grid { alphabet: &dialect.alphabet, header: None, ends, ignored: PUNCTUATION }.read(list, rules)?;
    for (place, marker) in places.into_iter().zip([Content::Start, Content::Exit]) {
        if let Some(place) = place {
            room.put(free_cell(&room, place)?, marker);
        }
    }
    Ok(room)
}

/// The cell that `[row, column]` names.
fn free_cell(room: &Room, place: &str) -> Result<Cell> {
    let numbers = two_numbers(&place[1..], "\r\n").filter(|(_, rest)| skip(rest, ",").len() == 1);
    let ([row, column], _) = numbers.ok_or_else(|| expected!(place, "a row and a column, such as [0, 4]"))?;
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
        Content::Tile(Ice) => Ok(cell),
        Content::Tile(_) => Err(flaw!(place, "[{0}, {1}] is a wall; places count from 0", row, column)),
        _ => Err(flaw!(place, "[{0}, {1}] is the start as well", row, column)),
    }
}

impl Notation for Room {
    fn write(&self, out: &mut String) {
        let (Rules { count, start, exit }, usual) = (self.rules(), Rules::default());
        write_setting(out, "count", count.as_ref(), count != usual.count);
        write_setting(out, "start", start.as_ref(), start != usual.start);
        write_setting(out, "exit", exit.as_ref(), exit != usual.exit);
        *out += &format!("{} {}\n", self.height(), self.width());
        let Alphabet { tiles: symbols, markers, .. } = &DIALECTS[0].alphabet;
        let mut cells: Vec<[u8; 2]> = self.tiles().iter().map(|&tile| [symbols[usize::from(tile)].0, b' ']).collect();
        for row in 1..=self.height() {
            cells[row * self.width() - 1][1] = b'\n';
        }
        for (marker, &symbol) in [self.start(), self.exit()].into_iter().zip(*markers) {
            if let Some(cell) = marker {
                cells[self.index(cell)][0] = symbol;
            }
        }
        *out += str::from_utf8(cells.as_flattened()).expect("ASCII");
    }
}
