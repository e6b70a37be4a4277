//! Rooms as lines of text: the judge's notation, coursework grids and robot rows.

use super::Tile::{Earth, Hole, Ice, Wall};
use super::grid::{Alphabet, Grid, checked_header};
use super::{Count, Ground, Room, Rules};
use crate::text::{
    Head, Lines, Notation, Puzzles, Reader, flaw, holds_any, is_digit, is_gap, plain, shortened, skip, two_numbers,
    write_setting,
};
use crate::{Phrase, Result, say};
use std::rc::Rc;

pub const READER: Reader = Reader {
    noun: || say!("an ice room"),
    settings: &["count", "start", "exit"],
    common_settings: &[],
    values: &["cells", "moves", "earth", "ice"],
    names_lists: false,
    begins: |head, line, below| {
        let next = Lines(below).next().unwrap_or_default();
        // Among other text, a word such as "we" could pass for a row. A room has two rows, or its two markers.
        let has_more = looks_like_row(next) || header(next).is_some() && !has_lower_case(line);
        let is_room = looks_like_row(line) && (!head.is_lenient || has_more || has_markers(line));
        is_room
            || header(line).is_some() && (!head.is_lenient || looks_like_row(next) || next.is_empty())
            || is_binary(line)
    },
    claims: |line| {
        let is_maze = line.contains(['=', ':']) && holds_any(line, "maze destination ball");
        let is_row = |row: &str| looks_like_row(row) && !skip(row, "0123456789,;[]{}()").is_empty();
        let quoted = line.split(['"', '\'']).skip(1).step_by(2).filter(|row| row.len() > 2 && is_row(row)).count();
        3 * usize::from(is_maze)
            + 2 * usize::from(is_binary(line) && line.contains('0'))
            + usize::from(is_row(line)).max(quoted)
    },
    is_whole: |lines| {
        let is_drawn = |line: &&str| looks_like_row(line) && !has_lower_case(line);
        has_markers(&lines.concat().to_ascii_uppercase()) || lines.len() > 1 && lines.iter().all(is_drawn)
    },
    search: super::lists::search,
    read,
};

/// An alphabet, with the rules that it implies.
pub struct Dialect {
    pub alphabet: Alphabet,
    pub rules: Rules,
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

pub static MAZE: Dialect = Dialect {
    alphabet: Alphabet {
        tiles: [(b'0', Ice), (b'1', Wall), (b'1', Wall), (b'1', Wall)],
        markers: b"",
        symbols: || say!("a tile of a maze: 0 or 1"),
    },
    rules: ON_ICE,
    name: Some(|| say!("a rolling-ball maze")),
};

pub const PUNCTUATION: &str = "\"'[]{}()\r\n";

/// A row of walls is not a header.
fn header(text: &str) -> Option<([u32; 2], &str)> {
    two_numbers(text, "\"").filter(|(size, _)| *size != [0, 0])
}

/// Whether a line is a row, or could be one with a slip of the finger.
fn looks_like_row(line: &str) -> bool {
    let line = header(line).map_or(line, |(_, rest)| rest);
    let is_cell = |&letter: &char| !is_gap(letter) && !PUNCTUATION.contains(plain(letter));
    let cells: Vec<char> = shortened(line, 100).chars().filter(is_cell).collect();
    let is_prose = cells.iter().any(char::is_ascii_lowercase) && cells.iter().any(char::is_ascii_uppercase);
    let forgiven = if is_prose || cells.len() < 2 { 0 } else { (cells.len() / 4).max(1) };
    let strangers = |dialect: &Dialect| cells.iter().filter(|&&cell| dialect.alphabet.content(cell).is_none()).count();
    !cells.is_empty() && DIALECTS.iter().any(|dialect| strangers(dialect) <= forgiven)
}

fn has_lower_case(line: &str) -> bool {
    line.bytes().any(|byte| byte.is_ascii_lowercase())
}

/// Whether a line holds the start and the exit of one dialect, in capitals.
fn has_markers(line: &str) -> bool {
    DIALECTS.iter().any(|dialect| dialect.alphabet.markers.iter().all(|marker| line.as_bytes().contains(marker)))
}

/// Whether a line is a row of a maze: several of 0 and 1, which are not a header or a count.
fn is_binary(line: &str) -> bool {
    let start = shortened(line, 100);
    let cells: Vec<&str> =
        start.split(|it| is_gap(it) || "[]{}".contains(it)).filter(|cell| !cell.is_empty()).collect();
    let is_split = cells.len() > 2 && cells.iter().all(|cell| cell.len() == 1);
    skip(start, "01,;[]{}").is_empty() && start.contains('1') && (is_split || cells.len() == 1 && cells[0].len() > 3)
}

/// The dialect of the first symbol that only one has. Dots alone are a coursework grid; noughts alone are numbers.
pub fn dialect_of(rows: &str) -> Option<&'static Dialect> {
    let mut dotted = None;
    for letter in rows.chars().map(plain) {
        match letter {
            '.' => dotted = Some(&DIALECTS[1]),
            '0' | ' ' | ',' => {}
            _ => match DIALECTS.iter().find(|dialect| dialect.alphabet.content(letter).is_some()) {
                None if letter.is_ascii_digit() => break,
                None => {}
                dialect => return dialect,
            },
        }
    }
    dotted
}

/// The settings, with the `usual` rules for those that the text leaves out.
pub fn rules(head: &mut Head, dialect: &Dialect, usual: Rules) -> Result<Rules> {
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

/// The runs of tiles on a text's only line, if those must be rows that have lost their line breaks.
fn runs(text: &str) -> Option<Vec<&str>> {
    let mut lines = Lines(text);
    let line = lines.next().filter(|_| lines.next().is_none())?;
    let runs = line.split(|letter| is_gap(letter) || matches!(plain(letter), '"' | '\'')).filter(|run| !run.is_empty());
    // Runs that differ in length are then an error, and not a corridor that nobody meant.
    let runs: Vec<&str> = runs.take(super::MAX_SIDE + 1).collect();
    (runs.iter().filter(|run| run.chars().nth(1).is_some()).count() > 1).then_some(runs)
}

/// Splits a text after its rows. A line that is as long as a row is one, however it is spelt.
fn split_after_rows(text: &str) -> (&str, &str) {
    let length = |line: &str| line.chars().filter(|&letter| !is_gap(letter)).count();
    let (mut lines, mut rest) = (Lines(text), text);
    let width = Lines(text).next().map_or(0, length);
    while let Some(line) = lines.next() {
        let has_tile = line.contains(['.', '#']) || !has_lower_case(line) && !line.ends_with(':');
        let is_number = line.chars().all(is_digit) && line.contains(|it| it != '0');
        let is_row = looks_like_row(line) && !is_number && two_numbers(line, "").is_none_or(|(size, _)| size == [0, 0]);
        if rest.len() < text.len() && !is_row && !(length(line) == width && has_tile && !is_number) {
            break;
        }
        rest = lines.0;
    }
    text.split_at(text.len() - rest.len())
}

fn read<'a>(head: &mut Head<'a>, body: &'a str) -> Result<Puzzles> {
    if Lines(body).next().is_some_and(is_binary) {
        return Err(super::lists::unplaced(body));
    }
    let (header, mut rows) = match header(body) {
        Some((size, rest)) => (Some(checked_header(size, body)?), rest),
        None => (None, body),
    };
    if head.is_lenient {
        let rest;
        (rows, rest) = split_after_rows(rows);
        // Rows after a stray line are more of this room, unless they are a room of their own.
        if let Some(stray) = Lines(rest).next()
            && Lines(rest)
                .nth(1)
                .is_some_and(|line| looks_like_row(line) && line.len() == Lines(rows).last().map_or(0, str::len))
            && !stray.contains(char::is_whitespace)
            && !stray.ends_with(':')
            && !stray.contains(is_digit)
        {
            rows = &body[body.len() - rows.len() - rest.len()..];
        } else {
            head.rest = rest.trim_start();
        }
    }
    let dialect = dialect_of(rows).unwrap_or(&DIALECTS[0]);
    let rules = rules(head, dialect, dialect.rules)?;
    let grid = Grid { alphabet: &dialect.alphabet, header, ends: "\r\n", ignored: "\"'" };
    let room = match runs(rows).filter(|_| header.is_none()) {
        Some(runs) => {
            head.note(say!("read the {0} runs of tiles on one line as rows", runs.len()), None);
            grid.read_rows(runs.into_iter(), rules)?
        }
        None => grid.read(rows, rules)?,
    };
    // Among other text, what is not a whole room is more likely some words.
    if head.is_lenient
        && header.is_none()
        && let Err(lack) = room.markers()
    {
        return Err(flaw!(rows.trim_start(), "{0}", lack.0.phrase));
    }
    Ok(vec![Rc::new(room)])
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
