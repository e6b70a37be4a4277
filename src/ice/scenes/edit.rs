//! Drawing a room.

use crate::ice::picture::{EARTH, HOLE, ICE, WALL, centre};
use crate::ice::{Cell, Content, Room, Tile};
use crate::paint::{ACCENT, GOAL, Picture, Point};
use crate::session::{Drawn, ERASE, Editable, Tool};
use crate::{Phrase, Puzzle, Result, say};
use std::rc::Rc;

const TOOLS: &[Tool] = &[
    Tool::brush("ice.wall", "M3 15l2-7 6-4 7 2 3 7-1 5-4 2H7z", Some(WALL)),
    Tool::brush("ice.ice", "M4 4h16v16H4zM8 13l5-5M12 15l3-3", Some(ICE)),
    Tool::brush("ice.earth", "M4 4h16v16H4zM8 9h1M14 10h2M10 15h2", Some(EARTH)),
    Tool::brush("ice.hole", "M4 12a8 7 0 1016 0 8 7 0 10-16 0", Some(HOLE)),
    Tool::brush("ice.start", "M5 12a7 7 0 1014 0 7 7 0 10-14 0", Some(ACCENT)),
    Tool::brush("ice.exit", "M7 21V3l13 5-13 6", Some(GOAL)),
    Tool::command("fill", "M11 3l8 8-8 8-8-8 7-7M3 11h16M20 16v4"),
    Tool::CLEAR,
];

/// What each brush paints. A slot is a cell, and its value a position here.
const CONTENTS: [Content; 6] = [
    Content::Tile(Tile::Wall),
    Content::Tile(Tile::Ice),
    Content::Tile(Tile::Earth),
    Content::Tile(Tile::Hole),
    Content::Start,
    Content::Exit,
];
const BARE_ICE: u32 = 1;

fn value_of(content: Content) -> u32 {
    CONTENTS.iter().position(|&other| other == content).unwrap_or_default() as u32
}

/// The eraser, which is not in the toolbar, paints ice.
fn painted_by(tool: &str) -> Content {
    let position = TOOLS.iter().position(|other| other.name == tool);
    CONTENTS[position.filter(|&position| position < CONTENTS.len()).unwrap_or(BARE_ICE as usize)]
}

/// Rows and columns as people count them.
pub fn place(cell: Cell) -> Phrase {
    say!("ice.place", u32::from(cell.row) + 1, u32::from(cell.column) + 1)
}

impl Room {
    fn cell_near(&self, place: Point) -> Cell {
        let (column, row) = self.layout().grid.nearest(place);
        Cell::new(row, column)
    }

    fn is_marker(&self, cell: Cell) -> bool {
        !matches!(self.content(cell), Content::Tile(_))
    }

    fn change(&self, cell: Cell, value: u32, drawn: &mut Drawn) {
        drawn.set(self.index(cell) as u32, value);
    }

    fn move_marker(&self, marker: Content, to: Cell, drawn: &mut Drawn) {
        let from = if marker == Content::Start { self.start() } else { self.exit() };
        if from == Some(to) {
            return;
        }
        if self.is_marker(to) {
            drawn.refusal = Some((say!("ice.taken"), centre(to)));
            return;
        }
        if let Some(from) = from {
            self.change(from, BARE_ICE, drawn);
        }
        self.change(to, value_of(marker), drawn);
    }
}

impl Editable for Room {
    fn tools(&self) -> &'static [Tool] {
        TOOLS
    }

    fn draw(&self, tool: &str, points: &[Point]) -> Drawn {
        let (area, mut drawn) = (self.layout().grid.area(), Drawn::default());
        if !area.grown(0.2).contains(points[0]) {
            return drawn;
        }
        let (first, last) = (self.cell_near(points[0]), self.cell_near(points[points.len() - 1]));
        let erasing = tool == ERASE;
        let mut content = painted_by(tool);
        if self.is_marker(first) && !erasing {
            content = self.content(first);
            let stayed = points.iter().all(|&place| self.cell_near(place) == first);
            drawn.holding = stayed.then(|| say!("ice.holding", say!(TOOLS[value_of(content) as usize].name)));
        }
        if !matches!(content, Content::Tile(_)) {
            self.move_marker(content, last, &mut drawn);
            return drawn;
        }
        let mut from = points[0];
        for &to in points {
            // Pointer events come far apart on a fast drag, so the cells between them are painted too.
            let samples = ((area.nearest(to) - area.nearest(from)).length() * 2.0) as u32 + 1;
            for sample in 1..=samples {
                let place = from.toward(to, sample as f32 / samples as f32);
                let cell = self.cell_near(place);
                if area.grown(0.2).contains(place) && (!self.is_marker(cell) || erasing && cell == first) {
                    self.change(cell, value_of(content), &mut drawn);
                }
            }
            from = to;
        }
        drawn
    }

    fn swap(&mut self, slot: u32, value: u32) -> u32 {
        let cell = self.cell(slot as usize);
        let old = value_of(self.content(cell));
        if old != value {
            self.put(cell, CONTENTS[value as usize]);
        }
        old
    }

    fn after(&self, command: &str, held: &str) -> Result<Rc<dyn Puzzle>> {
        let tile = match painted_by(held) {
            _ if command == Tool::CLEAR.name => Tile::Ice,
            Content::Tile(tile) => tile,
            _ => Tile::Earth,
        };
        let mut room = Self::from_tiles(self.width(), vec![tile as u8; self.tiles().len()], self.rules());
        room.put_markers([self.start(), self.exit()]);
        Ok(Rc::new(room))
    }

    fn describe(&self, column: usize, row: usize) -> Phrase {
        let cell = Cell::new(row, column);
        say!("described", say!(TOOLS[value_of(self.content(cell)) as usize].name), place(cell))
    }
}
