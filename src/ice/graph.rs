//! A room as resting places and the slides between them. Places are named as in a spreadsheet, such as `b5`.

use super::picture::centre;
use super::{Cell, Count, Direction, Landing, Room, Tile};
use crate::graph::{Edge, Edges, Graph, Place};
use crate::paint::{Picture, Point};

/// From `a` to `z`, and then from `aa`.
pub fn column_name(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    format!("{before}{}", char::from(b'a' + (column % 26) as u8))
}

impl Room {
    pub fn place(&self, cell: Cell) -> Place {
        self.index(cell) as Place
    }
}

impl Graph for Room {
    fn origin(&self) -> Option<Place> {
        self.start().map(|start| self.place(start))
    }

    fn edges(&self) -> Edges<'_> {
        Box::new(|place| {
            let from = self.cell(place as usize);
            let edge = |direction| match self.slide(from, direction)? {
                Landing::Rests { at, cells } if Some(from) != self.exit() => {
                    let cost = if self.rules().count == Count::Cells { cells } else { 1 };
                    Some(Edge { to: self.place(at), cost, is_faint: false })
                }
                _ => None,
            };
            Direction::ALL.into_iter().filter_map(edge).collect()
        })
    }

    fn is_weighted(&self) -> bool {
        self.rules().count == Count::Cells
    }

    fn name(&self, place: Place) -> String {
        let cell = self.cell(place as usize);
        format!("{}{}", column_name(cell.column.into()), cell.row + 1)
    }

    fn named(&self, name: &str) -> Option<Place> {
        let (letters, digits) = name.split_at(name.bytes().position(|byte| byte.is_ascii_digit())?);
        let column = (0..self.width()).find(|&column| column_name(column) == letters)?;
        let row = (digits.parse::<u32>().ok()? as usize).checked_sub(1).filter(|&row| row < self.height())?;
        Some(self.place(Cell::new(row, column)))
    }

    fn centre(&self, place: Place) -> Point {
        centre(self.cell(place as usize))
    }

    fn place_at(&self, at: Point) -> Option<Place> {
        let cell = self.layout().grid.cell_at(at).map(|(column, row)| Cell::new(row, column))?;
        matches!(self.tile(cell), Tile::Ice | Tile::Earth).then(|| self.place(cell))
    }
}
