//! Rooms as text: the judge's notation, coursework grids, robot rows and rolling-ball mazes.

use super::Tile::{Earth, Hole, Ice, Wall};
use super::grid::{Alphabet, Grid, checked_header};
use super::{Cell, Content, Count, Room, Rules};
use crate::Result;
use crate::text::code::{assignment, bracketed, depth, opens};
use crate::text::{
    Head, Notation, Puzzles, Reader, among, claiming, expected, flaw, is_gap, is_one_of, past, shortened, skip, tally,
    two_numbers, worded, write_setting,
};
use std::rc::Rc;

pub const READER: Reader = Reader {
    noun: worded("an ice room"),
    settings: &["count", "start", "exit"],
    values: &["cells", "moves", "earth", "ice"],
    begins: |_, line, _| header(line).is_some() || opens(line) || assignment(line).is_some() || looks_like_row(line),
    claims: claiming(|line| {
        let is_maze =
            assignment(line).is_some_and(|(name, _)| among(name, &["maze", "destination", "ball", "hole"]).is_some());
        3 * usize::from(is_maze) + usize::from(looks_like_row(line) && !skip(line, "0123456789,;").is_empty())
    }),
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
            symbols: worded("a tile: W, E, I, H, A or B"),
        },
        rules: ON_EARTH,
        note: "",
    },
    Dialect {
        alphabet: Alphabet {
            tiles: [(b'.', Ice), (b'0', Wall), (b'#', Wall), (b'#', Wall)],
            markers: b"SF",
            symbols: worded("a tile of a coursework grid: a dot, 0, #, S or F"),
        },
        rules: ON_EARTH,
        note: "read as a coursework grid",
    },
    Dialect {
        alphabet: Alphabet {
            tiles: [(b'.', Ice), (b'D', Wall), (b'D', Wall), (b'D', Wall)],
            markers: b"RG",
            symbols: worded("a tile of robot rows: a dot, D, R or G"),
        },
        rules: Rules { count: Count::Moves, ..ON_ICE },
        note: "read as robot rows",
    },
];

static MAZE: Dialect = Dialect {
    alphabet: Alphabet {
        tiles: [(b'0', Ice), (b'1', Wall), (b'1', Wall), (b'1', Wall)],
        markers: b"",
        symbols: worded("a tile of a maze: 0 or 1"),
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
    let cells = |test: &dyn Fn(char) -> bool| {
        tally(shortened(line, 100), &|letter| !is_gap(letter) && !is_one_of(letter, PUNCTUATION) && test(letter))
    };
    let count = cells(&|_| true);
    let is_prose = cells(&|it| it.is_ascii_lowercase()) > 0 && cells(&|it| it.is_ascii_uppercase()) > 0;
    let forgiven = if is_prose || count < 2 { 0 } else { (count / 4).max(1) };
    let strangers = |dialect: &Dialect| cells(&|letter| dialect.alphabet.content(letter).is_none());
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

fn rules(head: &mut Head, dialect: &Dialect, mut rules: Rules) -> Result<Rules> {
    let count = head.choice("count", &Count::NAMES)?;
    rules.count = count.map_or(rules.count, |position| Count::ALL[position]);
    let on_ice = |name, usual| head.choice(name, &Rules::GROUNDS).map(|ground| ground.map_or(usual, |it| it == 1));
    (rules.start_on_ice, rules.exit_on_ice) =
        (on_ice("start", rules.start_on_ice)?, on_ice("exit", rules.exit_on_ice)?);
    if !dialect.note.is_empty() {
        let ground = |on_ice| Rules::GROUNDS[usize::from(on_ice)];
        let (start, exit) = (ground(rules.start_on_ice), ground(rules.exit_on_ice));
        head.note(&[dialect.note, "; start on ", start, ", exit on ", exit], Some("exit"));
        if count.is_none() {
            head.note(&["counting ", Count::NAMES[rules.count as usize]], Some("count"));
        }
    }
    Ok(rules)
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
    let rules = rules(head, dialect, Rules { exit_on_ice: dialect.rules.exit_on_ice && !hole, ..dialect.rules })?;
    let ends = if depth(list) > 1 { "]})" } else { "\"'" };
    let mut room = Grid { alphabet: &dialect.alphabet, header: None, ends, ignored: PUNCTUATION }.read(list, rules)?;
    for (position, place) in places.iter().enumerate() {
        if let Some(place) = place {
            room.put(free_cell(&room, place)?, [Content::Start, Content::Exit][position]);
        }
    }
    Ok(room)
}

/// The cell that `[row, column]` names.
fn free_cell(room: &Room, place: &str) -> Result<Cell> {
    let numbers = two_numbers(past(place, 1), "\r\n").filter(|(_, rest)| skip(rest, ",").len() == 1);
    let ([row, column], _) = numbers.ok_or_else(|| expected!(place, "a row and a column, such as [0, 4]"))?;
    let cell = Cell::new(row as usize, column as usize);
    if row as usize >= room.height() || column as usize >= room.width() {
        let (bottom, right) = (room.height() - 1, room.width() - 1);
        return Err(flaw!(place, "[{row}, {column}] is outside the maze, whose last place is [{bottom}, {right}]"));
    }
    let problem = match room.content(cell) {
        Content::Tile(Ice) => return Ok(cell),
        Content::Tile(_) => "a wall; places count from 0",
        _ => "the start as well",
    };
    Err(flaw!(place, "[{row}, {column}] is {problem}"))
}

impl Notation for Room {
    fn write(&self, out: &mut String) {
        let rules = self.rules();
        write_setting(out, "count", "moves", rules.count == Count::Moves);
        write_setting(out, "start", "ice", rules.start_on_ice);
        write_setting(out, "exit", "ice", rules.exit_on_ice);
        crate::text::write_numbers(out, self.height(), " ", self.width(), "\n");
        let Alphabet { tiles, markers, .. } = &DIALECTS[0].alphabet;
        let (width, symbols) = (self.width(), [tiles[0].0, tiles[1].0, tiles[2].0, tiles[3].0]);
        // A row at a time, since the page waits while the text of a huge room is made.
        out.reserve_exact(2 * self.tiles().len());
        let line = &mut vec![b' '; 2 * width][..];
        line[2 * width - 1] = b'\n';
        for row in 0..self.height() {
            for (cell, tile) in line.as_chunks_mut::<2>().0.iter_mut().zip(&self.tiles()[row * width..]) {
                cell[0] = symbols[*tile as usize & 3];
            }
            for (marker, &symbol) in [self.start(), self.exit()].iter().zip(*markers) {
                if let Some(cell) = marker.filter(|cell| usize::from(cell.row) == row) {
                    line[2 * usize::from(cell.column)] = symbol;
                }
            }
            *out += str::from_utf8(line).unwrap_or_default();
        }
    }
}
