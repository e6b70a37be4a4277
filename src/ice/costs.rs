//! The best known way to each cell.

use super::{Cell, Direction, Room};

/// A cost and the slide that achieved it, in one word: 24 bits of moves, 26 of cells, 2 of direction, 12 of length.
///
/// A best route crosses no cell twice in one direction, so 26 bits hold its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Way(u64);

impl Way {
    pub const START: Self = Self(0);
    pub const UNKNOWN: Self = Self(u64::MAX);

    /// This way and one more slide. Moves are added up only where they are what counts.
    #[inline(always)]
    pub fn then(self, direction: Direction, cells: u32, count_moves: bool) -> Self {
        let cost = (self.0 >> 14) + u64::from(cells) + (u64::from(count_moves) << 26);
        Self(cost << 14 | (direction as u64) << 12 | u64::from(cells))
    }

    #[inline(always)]
    pub fn beats(self, other: Self) -> bool {
        self.0 >> 14 < other.0 >> 14
    }

    /// The moves if they were added up, and otherwise the cells.
    #[inline(always)]
    pub fn cost(self, count_moves: bool) -> u32 {
        if count_moves { (self.0 >> 40) as u32 } else { (self.0 >> 14) as u32 }
    }

    pub fn last_slide(self) -> (Direction, u32) {
        (Direction::ALL[(self.0 >> 12) as usize & 3], self.0 as u32 & 0xfff)
    }
}

/// A flat table in pages of 4 × 4 cells, each filled when first touched: a search that visits little of a large
/// room would otherwise spend most of its time clearing memory.
pub struct Costs {
    pages_per_row: usize,
    /// Page 0 stays unknown, and stands in for every page not yet touched.
    directory: Vec<u32>,
    pages: Vec<[Way; 16]>,
}

impl Costs {
    pub fn new(room: &Room) -> Self {
        let pages_per_row = room.width().div_ceil(4);
        let count = pages_per_row * room.height().div_ceil(4);
        let mut pages = Vec::with_capacity(count + 1);
        pages.push([Way::UNKNOWN; 16]);
        Self { pages_per_row, directory: vec![0; count], pages }
    }

    #[inline(always)]
    fn place(&self, cell: Cell) -> (usize, usize) {
        let (row, column) = (cell.row as usize, cell.column as usize);
        (row / 4 * self.pages_per_row + column / 4, row % 4 * 4 + column % 4)
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Way {
        let (page, slot) = self.place(cell);
        self.pages[self.directory[page] as usize][slot]
    }

    #[inline(always)]
    pub fn entry(&mut self, cell: Cell) -> &mut Way {
        let (page, slot) = self.place(cell);
        let page = &mut self.directory[page];
        if *page == 0 {
            *page = self.pages.len() as u32;
            self.pages.push([Way::UNKNOWN; 16]);
        }
        &mut self.pages[*page as usize][slot]
    }
}
