//! The best known way to each cell.

use crate::ice::{Cell, Direction, Room};

/// A cost and the slide that achieved it, in one word: 24 bits of moves, 26 of cells, 2 of direction, 12 of length.
///
/// A best route crosses no cell twice in one direction, so 26 bits hold its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Way(u64);

impl Way {
    pub const UNKNOWN: Self = Self(u64::MAX);

    /// A way of so many cells, with no last slide.
    pub const fn costing(cells: u32) -> Self {
        Self((cells as u64) << 14)
    }

    /// This way and one more slide. Moves are added up only where they are what counts.
    pub fn then(self, direction: Direction, cells: u32, count_moves: bool) -> Self {
        let cost = (self.0 >> 14) + u64::from(cells) + (u64::from(count_moves) << 26);
        Self(cost << 14 | (direction as u64) << 12 | u64::from(cells))
    }

    pub fn beats(self, other: Self) -> bool {
        self.0 >> 14 < other.0 >> 14
    }

    /// The moves if they were added up, and otherwise the cells.
    pub fn cost(self, count_moves: bool) -> u32 {
        if count_moves { (self.0 >> 40) as u32 } else { (self.0 >> 14) as u32 }
    }

    pub fn last_slide(self) -> (Direction, u32) {
        (Direction::numbered(self.0 as u32 >> 12), self.0 as u32 & 0xfff)
    }
}

const PAGE_ROWS: usize = 4;
const PAGE_COLUMNS: usize = 8;
const PAGE: usize = PAGE_ROWS * PAGE_COLUMNS;

/// A flat table in small pages, each handed out when first touched: a search that visits little of a large room
/// would otherwise spend most of its time clearing memory.
pub struct Costs {
    pages_per_row: usize,
    /// Where each page starts. The one at 0 stays unknown, and stands in for every page not yet touched.
    directory: Vec<u32>,
    ways: Vec<Way>,
    /// Where the last page handed out starts.
    last: usize,
}

impl Costs {
    /// A table that knows only `origin`, at no cost.
    pub fn new(room: &Room, origin: Cell) -> Self {
        let pages_per_row = room.width().div_ceil(PAGE_COLUMNS);
        let directory = vec![0; pages_per_row * room.height().div_ceil(PAGE_ROWS)];
        let ways = Vec::with_capacity((directory.len() + 16) * PAGE);
        let mut costs = Self { pages_per_row, directory, ways, last: 0 };
        *costs.entry(origin) = Way::costing(0);
        costs
    }

    fn place(&self, cell: Cell) -> (usize, usize) {
        let (row, column) = (cell.row as usize, cell.column as usize);
        let page = row / PAGE_ROWS * self.pages_per_row + column / PAGE_COLUMNS;
        (page, row % PAGE_ROWS * PAGE_COLUMNS + column % PAGE_COLUMNS)
    }

    pub fn get(&self, cell: Cell) -> Way {
        let (page, slot) = self.place(cell);
        self.ways[self.directory[page] as usize + slot]
    }

    pub fn entry(&mut self, cell: Cell) -> &mut Way {
        let (page, slot) = self.place(cell);
        let start = &mut self.directory[page];
        if *start == 0 {
            self.last += PAGE;
            *start = self.last as u32;
            if self.last >= self.ways.len() {
                // Several at once, since each fill is a call out of the wasm.
                self.ways.resize(self.last + 15 * PAGE, Way::UNKNOWN);
            }
        }
        &mut self.ways[*start as usize + slot]
    }
}
