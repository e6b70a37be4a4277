//! Rooms as text: the judge's notation, coursework grids, robot rows and rolling-ball mazes.

use super::Tile::{Earth, Hole, Ice, Wall};
use super::grid::{Alphabet, Grid, checked_header};
use super::{Cell, Content, Count, Room, Rules};
use crate::text::code::{OPENING, assignment, bracketed, depth};
use crate::text::{
    Head, Notation, Puzzles, Read, Reader, among, expected, flaw, is_gap, shortened, skip, two_numbers, write_setting,
};
use std::rc::Rc;

pub const READER: Reader = Reader {
    noun: "an ice room",
    settings: &["count", "start", "exit"],
    values: &["cells", "moves", "earth", "ice"],
    begins: |_, line, _| {
        header(line).is_some() || line.starts_with(OPENING) || assignment(line).is_some() || looks_like_row(line)
    },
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
    note: &'static str,
}

const ON_EARTH: Rules = Rules { count: Count::Cells, start_on_ice: false, exit_on_ice: false };
const ON_ICE: Rules = Rules { start_on_ice: true, exit_on_ice: true, ..ON_EARTH };

static DIALECTS: [Dialect; 3] = [
    Dialect {
        alphabet: Alphabet {
            tiles: [(b'I', Ice), (b'W', Wall), (b'E', Earth), (b'H', Hole)],
            markers: b"AB",
            symbols: "a tile: W, E, I, H, A or B",
        },
        rules: ON_EARTH,
        note: "",
    },
    Dialect {
        alphabet: Alphabet {
            tiles: [(b'.', Ice), (b'0', Wall), (b'#', Wall), (b'#', Wall)],
            markers: b"SF",
            symbols: "a tile of a coursework grid: a dot, 0, #, S or F",
        },
        rules: ON_EARTH,
        note: "read as a coursework grid",
    },
    Dialect {
        alphabet: Alphabet {
            tiles: [(b'.', Ice), (b'D', Wall), (b'D', Wall), (b'D', Wall)],
            markers: b"RG",
            symbols: "a tile of robot rows: a dot, D, R or G",
        },
        rules: Rules { count: Count::Moves, ..ON_ICE },
        note: "read as robot rows",
    },
];

static MAZE: Dialect = Dialect {
    alphabet: Alphabet {
        tiles: [(b'0', Ice), (b'1', Wall), (b'1', Wall), (b'1', Wall)],
        markers: b"",
        symbols: "a tile of a maze: 0 or 1",
    },
    rules: ON_ICE,
    note: "read as a rolling-ball maze",
};

const PUNCTUATION: &str = "\"'[]{}()\r\n";

/// A row of rocks is not a header.
fn header(text: &str) -> Option<([u32; 2], &str)> {
    two_numbers(text, "\"").filter(|(size, _)| *size != [0, 0])
}

/// Whether a line is a row, or could be one with a slip of the finger.
fn looks_like_row(line: &str) -> bool {
    let line = header(line).map_or(line, |(_, rest)| rest);
    let cells = || shortened(line, 100).chars().filter(|&letter| !is_gap(letter) && !PUNCTUATION.contains(letter));
    let count = cells().count();
    let is_prose = cells().any(|it| it.is_ascii_lowercase()) && cells().any(|it| it.is_ascii_uppercase());
    let forgiven = if is_prose || count < 2 { 0 } else { (count / 4).max(1) };
    let strangers = |dialect: &Dialect| cells().filter(|&letter| dialect.alphabet.content(letter).is_none()).count();
    count > 0 && DIALECTS.iter().any(|dialect| strangers(dialect) <= forgiven)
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

fn rules(head: &mut Head, dialect: &Dialect, mut rules: Rules) -> Read<Rules> {
    let count = head.choice("count", &Count::NAMES)?;
    rules.count = count.map_or(rules.count, |position| Count::ALL[position]);
    for (name, on_ice) in [("start", &mut rules.start_on_ice), ("exit", &mut rules.exit_on_ice)] {
        *on_ice = head.choice(name, &Rules::GROUNDS)?.map_or(*on_ice, |position| position == 1);
    }
    if !dialect.note.is_empty() {
        let [start, exit] = [rules.start_on_ice, rules.exit_on_ice].map(|on_ice| Rules::GROUNDS[usize::from(on_ice)]);
        head.note(&format!("{}; start on {start}, exit on {exit}", dialect.note), Some("exit"));
        if count.is_none() {
            head.note(&format!("counting {}", Count::NAMES[rules.count as usize]), Some("count"));
        }
    }
    Ok(rules)
}

fn read(head: &mut Head, body: &str) -> Read<Puzzles> {
    let room = if body.starts_with(OPENING) || assignment(body).is_some() {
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
fn read_code(head: &mut Head, body: &str) -> Read<Room> {
    let (mut rest, mut list, mut places, mut hole) = (body, None, [None; 2], false);
    while !rest.is_empty() {
        let (name, value) = assignment(rest).unwrap_or(("", rest));
        let marker = among(name, &["start", "ball", "destination", "hole"]);
        let slot = marker.map_or(&mut list, |name| &mut places[usize::from(matches!(name, "destination" | "hole"))]);
        if slot.is_some() || !value.starts_with(OPENING) {
            return Err(expected(rest, "one list of rows, and for a maze one start and one destination"));
        }
        let (inside, after) = bracketed(value)?;
        (*slot, rest, hole) = (Some(inside), skip(after, ",;"), hole || marker == Some("hole"));
    }
    let list = list.ok_or_else(|| flaw(body, "the rows are missing; expected \"maze = [[0,1,…],…]\""))?;
    let is_maze = places != [None; 2] || assignment(body).is_some_and(|(name, _)| name.eq_ignore_ascii_case("maze"));
    let lettered = dialect_of(list);
    if !is_maze && lettered.is_none() {
        return Err(expected(list, "rows of tiles, or \"maze = …, start = …, destination = …\""));
    }
    let dialect = lettered.filter(|_| places == [None; 2]).unwrap_or(&MAZE);
    let rules = rules(head, dialect, Rules { exit_on_ice: dialect.rules.exit_on_ice && !hole, ..dialect.rules })?;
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
fn free_cell(room: &Room, place: &str) -> Read<Cell> {
    let numbers = two_numbers(&place[1..], "\r\n").filter(|(_, rest)| skip(rest, ",").len() == 1);
    let ([row, column], _) = numbers.ok_or_else(|| expected(place, "a row and a column, such as [0, 4]"))?;
    let cell = Cell::new(row as usize, column as usize);
    let problem = if row as usize >= room.height() || column as usize >= room.width() {
        format!("outside the maze, whose last place is [{}, {}]", room.height() - 1, room.width() - 1)
    } else if room.content(cell) == Content::Tile(Ice) {
        return Ok(cell);
    } else {
        if room.tile(cell) == Wall { "a wall; places count from 0" } else { "the start as well" }.into()
    };
    Err(flaw(place, format!("[{row}, {column}] is {problem}")))
}

impl Notation for Room {
    fn write(&self, out: &mut String) {
        let rules = self.rules();
        for (name, value, unusual) in [
            ("count", "moves", rules.count == Count::Moves),
            ("start", "ice", rules.start_on_ice),
            ("exit", "ice", rules.exit_on_ice),
        ] {
            if unusual {
                write_setting(out, name, value);
            }
        }
        *out += &format!("{} {}\n", self.height(), self.width());
        let Alphabet { tiles, markers, .. } = &DIALECTS[0].alphabet;
        let symbols = tiles.map(|(symbol, _)| symbol);
        let mut cells: Vec<[u8; 2]> = self.tiles().iter().map(|&tile| [symbols[tile as usize & 3], b' ']).collect();
        for row in 1..=self.height() {
            cells[row * self.width() - 1][1] = b'\n';
        }
        for (cell, &symbol) in [self.start(), self.exit()].into_iter().zip(*markers) {
            if let Some(cell) = cell {
                cells[self.index(cell)][0] = symbol;
            }
        }
        *out += str::from_utf8(cells.as_flattened()).unwrap_or_default();
    }
}
