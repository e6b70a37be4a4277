//! A room's size and rules, as a form.

use crate::ice::{Count, Ground, MAX_SIDE, Room, Rules, Tile};
use crate::{Puzzle, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

#[derive(Default, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct RoomSolving {
    /// Minimise cells or moves, whatever the text says
    pub count: Option<Count>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Settings {
    #[schemars(range(min = 1, max = MAX_SIDE))]
    pub width: usize,
    #[schemars(range(min = 1, max = MAX_SIDE))]
    pub height: usize,
    pub start: Ground,
    pub exit: Ground,
    pub count: Count,
}

impl Settings {
    pub fn of(room: &Room) -> Self {
        let Rules { count, start, exit } = room.rules();
        Self { width: room.width(), height: room.height(), start, exit, count }
    }

    /// The room grows and shrinks at its right and bottom edges.
    pub fn applied_to(self, room: &Room) -> Result<Rc<dyn Puzzle>> {
        let Self { width, height, start, exit, count } = self;
        Room::check_size(width, height)?;
        let (mut tiles, kept) = (vec![Tile::Ice as u8; width * height], width.min(room.width()));
        for (new, old) in tiles.chunks_mut(width).zip(room.tiles().chunks(room.width())) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        let mut changed = Room::from_tiles(width, tiles, Rules { count, start, exit });
        changed.put_markers([room.start(), room.exit()]);
        Ok(Rc::new(changed))
    }
}
