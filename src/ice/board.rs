//! A room, and the rule of sliding across it.

use super::stops::Stops;
use crate::{Result, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, VariantArray};
use tsify::Tsify;

/// The longest side of a room.
pub const MAX_SIDE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Tile {
    Ice,
    Wall,
    Earth,
    Hole,
}

/// What a cell shows: a tile, or a marker standing on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Tile(Tile),
    Start,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub row: u16,
    pub column: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Rests { at: Cell, cells: u32 },
    Falls { into: Cell },
}

/// What a best route has fewest of.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify, AsRefStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Count {
    #[default]
    Cells,
    Moves,
}

/// What a marker stands on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, AsRefStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ground {
    #[default]
    Earth,
    Ice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub count: Count,
    pub start: Ground,
    pub exit: Ground,
}

/// A room, perhaps still without its start or exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    width: usize,
    height: usize,
    /// One byte a cell, row by row, each a `Tile as u8`.
    tiles: Vec<u8>,
    start: Option<Cell>,
    exit: Option<Cell>,
    rules: Rules,
    /// Of the columns, and of the rows.
    stops: [Stops; 2],
}

impl Tile {
    pub fn from_byte(byte: u8) -> Self {
        match byte & 3 {
            0 => Self::Ice,
            1 => Self::Wall,
            2 => Self::Earth,
            _ => Self::Hole,
        }
    }
}

impl Cell {
    pub fn new(row: usize, column: usize) -> Self {
        Self { row: row as u16, column: column as u16 }
    }

    /// The cell that lies `cells` away; a negative number goes backwards.
    pub fn toward(self, direction: Direction, cells: i32) -> Self {
        let (down, right) = direction.offset();
        Self { row: (self.row as i32 + down * cells) as u16, column: (self.column as i32 + right * cells) as u16 }
    }

    /// Rows apart plus columns apart.
    pub fn distance(self, other: Self) -> u32 {
        (self.row as i32 - other.row as i32).unsigned_abs() + (self.column as i32 - other.column as i32).unsigned_abs()
    }
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// By its position in [`Direction::ALL`], counting round.
    pub fn numbered(number: u32) -> Self {
        match number % 4 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }

    /// Rows down and columns right of one step.
    pub fn offset(self) -> (i32, i32) {
        let sign = self as i32 % 2 * 2 - 1;
        if (self as i32) < 2 { (sign, 0) } else { (0, sign) }
    }

    pub fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }
}

impl Room {
    /// Refuses a size that no room may have. Call it before allocating tiles.
    pub fn check_size(width: usize, height: usize) -> Result<()> {
        if width > MAX_SIDE || height > MAX_SIDE {
            return Err(error!(
                Limit,
                "a room of {0} rows and {1} columns is past the limit of 4,096 × 4,096", height, width
            ));
        }
        if width == 0 || height == 0 {
            return Err(error!(Unreadable, "a room needs at least one row and one column"));
        }
        Ok(())
    }

    /// A room of bare ice.
    pub fn new(width: usize, height: usize, rules: Rules) -> Result<Self> {
        Self::check_size(width, height)?;
        Ok(Self::from_tiles(width, vec![Tile::Ice as u8; width * height], rules))
    }

    /// A room without markers, from whole rows of `Tile as u8` in a size that [`Room::check_size`] accepts.
    pub fn from_tiles(width: usize, tiles: Vec<u8>, rules: Rules) -> Self {
        let rows = Stops::of_rows(&tiles, width);
        Self {
            width,
            height: tiles.len() / width,
            tiles,
            start: None,
            exit: None,
            rules,
            stops: [rows.transposed(), rows],
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn longest_side(&self) -> u32 {
        self.width.max(self.height) as u32
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn exit(&self) -> Option<Cell> {
        self.exit
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every tile as a byte, row by row, with the ground under the markers.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.width + cell.column as usize
    }

    /// Whether a cell is inside the room. One step past the top or left edge wraps around, and is not.
    pub fn holds(&self, cell: Cell) -> bool {
        (cell.row as usize) < self.height && (cell.column as usize) < self.width
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        Tile::from_byte(self.tiles[self.index(cell)])
    }

    pub fn content(&self, cell: Cell) -> Content {
        match Some(cell) {
            here if here == self.start => Content::Start,
            here if here == self.exit => Content::Exit,
            _ => Content::Tile(self.tile(cell)),
        }
    }

    /// Replaces what a cell shows. A marker put in a second place leaves its ground behind in the first.
    pub fn put(&mut self, cell: Cell, content: Content) {
        self.start.take_if(|start| *start == cell);
        self.exit.take_if(|exit| *exit == cell);
        let ground = |ground| if ground == Ground::Ice { Tile::Ice } else { Tile::Earth };
        let tile = match content {
            Content::Tile(tile) => tile,
            Content::Start => {
                self.start = Some(cell);
                ground(self.rules.start)
            }
            Content::Exit => {
                self.exit = Some(cell);
                ground(self.rules.exit)
            }
        };
        let index = self.index(cell);
        self.tiles[index] = tile as u8;
        self.stops[1].set(cell.row as usize, cell.column as usize, tile != Tile::Ice);
        self.stops[0].set(cell.column as usize, cell.row as usize, tile != Tile::Ice);
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        self.put_markers([self.start, self.exit]);
    }

    /// Puts the start and the exit, where they are given and within the room.
    pub fn put_markers(&mut self, markers: [Option<Cell>; 2]) {
        for (cell, marker) in markers.into_iter().zip([Content::Start, Content::Exit]) {
            if let Some(cell) = cell.filter(|&cell| self.holds(cell)) {
                self.put(cell, marker);
            }
        }
    }

    /// The start and the exit, or an error that says which is missing.
    pub fn markers(&self) -> Result<(Cell, Cell)> {
        match (self.start, self.exit) {
            (Some(start), Some(exit)) => Ok((start, exit)),
            (None, Some(_)) => Err(error!(Unfinished, "the room is unfinished: it needs a start (A)")),
            (Some(_), None) => Err(error!(Unfinished, "the room is unfinished: it needs an exit (B)")),
            (None, None) => Err(error!(Unfinished, "the room is unfinished: it needs a start (A) and an exit (B)")),
        }
    }

    /// Where a move from `from` ends, or `None` if a wall blocks it at once. Takes constant time.
    ///
    /// ```
    /// use pathplay::ice::{Cell, Direction, Landing, Room};
    ///
    /// let board = pathplay::text::read_one("H A I I W B", None)?;
    /// let (room, from) = (board.get::<Room>().unwrap(), Cell::new(0, 1));
    /// assert_eq!(room.slide(from, Direction::Right), Some(Landing::Rests { at: Cell::new(0, 3), cells: 2 }));
    /// assert_eq!(room.slide(from, Direction::Left), Some(Landing::Falls { into: Cell::new(0, 0) }));
    /// assert_eq!(room.slide(from, Direction::Up), None);
    /// # Ok::<(), pathplay::Error>(())
    /// ```
    pub fn slide(&self, from: Cell, direction: Direction) -> Option<Landing> {
        let (axis, forward) = (direction as usize / 2, direction as usize % 2 == 1);
        let (line, place) = if axis == 0 { (from.column, from.row) } else { (from.row, from.column) };
        let mut cells = self.stops[axis].distance(line.into(), place.into(), forward);
        let stop = from.toward(direction, cells as i32);
        let tile = if self.holds(stop) { self.tile(stop) } else { Tile::Wall };
        if tile == Tile::Hole {
            return Some(Landing::Falls { into: stop });
        }
        cells -= u32::from(tile == Tile::Wall);
        (cells > 0).then_some(Landing::Rests { at: from.toward(direction, cells as i32), cells })
    }

    /// Calls `visit` with each cell from which one slide comes to rest on `end`, and how far away it is.
    pub fn approaches(&self, end: Cell, mut visit: impl FnMut(Cell, u32)) {
        for direction in Direction::ALL {
            for cells in 1.. {
                let from = end.toward(direction, -(cells as i32));
                if !self.holds(from)
                    || matches!(self.tile(from), Tile::Wall | Tile::Hole)
                    || cells == 1 && self.slide(from, direction) != Some(Landing::Rests { at: end, cells })
                {
                    break;
                }
                visit(from, cells);
                if self.tile(from) != Tile::Ice {
                    break;
                }
            }
        }
    }
}
