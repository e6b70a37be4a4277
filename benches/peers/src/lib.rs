//! Our solvers and the `pathfinding` crate's in one wasm, on boards that have been read already.
//!
//! Each method finds a whole route and gives its length.

use pathfinding::prelude::{astar, bfs, dijkstra};
use pathplay::ice::{Content, Count, Room, Tile};
use pathplay::snakes::Course;
use pathplay::{Puzzle, text};
use wasm_bindgen::prelude::wasm_bindgen;

fn read<P: Puzzle + Clone>(text: &str) -> P {
    text::read_one(text, None).expect("a board").get::<P>().expect("of this kind").clone()
}

#[wasm_bindgen]
pub struct Ice {
    room: Room,
    /// The tiles with walls all round, so that the peer's slides test for no edge.
    walled: Vec<u8>,
    width: u32,
    ends: [u32; 2],
}

#[wasm_bindgen]
impl Ice {
    /// # Panics
    /// Unless the text is a finished room.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Self {
        let room: Room = read(text);
        let width = room.width() + 2;
        let mut walled = vec![Tile::Wall as u8; width * (room.height() + 2)];
        for (row, tiles) in room.tiles().chunks(room.width()).enumerate() {
            walled[(row + 1) * width + 1..][..tiles.len()].copy_from_slice(tiles);
        }
        let ends = [room.start(), room.exit()].map(|cell| cell.expect("a marker"));
        let ends = ends.map(|cell| (u32::from(cell.row) + 1) * width as u32 + u32::from(cell.column) + 1);
        Self { room, walled, width: width as u32, ends }
    }

    pub fn ours(&self) -> Option<u32> {
        Some(Count::Cells.of(&pathplay::ice::solve(&self.room).ok()??))
    }

    /// Starts from bare tiles, so that building the room's index of stops is part of the time.
    pub fn indexing(&self) -> Option<u32> {
        let mut room = Room::from_tiles(self.room.width(), self.room.tiles().to_vec(), self.room.rules());
        room.put(self.room.start()?, Content::Start);
        room.put(self.room.exit()?, Content::Exit);
        Some(Count::Cells.of(&pathplay::ice::solve(&room).ok()??))
    }

    fn slides(&self, from: u32) -> impl Iterator<Item = (u32, u32)> {
        [1, u32::MAX, self.width, self.width.wrapping_neg()].into_iter().filter_map(move |step| {
            let (mut at, mut cells) = (from, 0);
            loop {
                match Tile::from_byte(self.walled[at.wrapping_add(step) as usize]) {
                    Tile::Ice => (at, cells) = (at.wrapping_add(step), cells + 1),
                    Tile::Wall => return (cells > 0).then_some((at, cells)),
                    Tile::Earth => return Some((at.wrapping_add(step), cells + 1)),
                    Tile::Hole => return None,
                }
            }
        })
    }

    pub fn astar(&self) -> Option<u32> {
        let ([start, exit], width) = (self.ends, self.width);
        let (row, column) = (exit / width, exit % width);
        let estimate = |at: &u32| (at / width).abs_diff(row) + (at % width).abs_diff(column);
        Some(astar(&start, |&at| self.slides(at), estimate, |&at| at == exit)?.1)
    }

    pub fn dijkstra(&self) -> Option<u32> {
        Some(dijkstra(&self.ends[0], |&at| self.slides(at), |&at| at == self.ends[1])?.1)
    }
}

#[wasm_bindgen]
pub struct Snakes(Course);

#[wasm_bindgen]
impl Snakes {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Self {
        Self(read(text))
    }

    pub fn ours(&self) -> Option<u32> {
        Some(pathplay::snakes::solve(&self.0)?.len() as u32)
    }

    pub fn bfs(&self) -> Option<u32> {
        let rules = self.0.rules();
        let end = rules.last + 1;
        let throws = |&from: &u32| (from + 1..end.min(from + 1 + rules.die)).map(|square| self.0.jump(square));
        Some(bfs(&rules.start, throws, |&at| at == rules.last)?.len() as u32 - 1)
    }
}
