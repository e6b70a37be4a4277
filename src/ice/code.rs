//! A room in a link.

use super::{Content, Count, Ground, Room, Rules};
use crate::link::{Coder, Pack, Sizes, code_grid, damaged};
use crate::{Puzzle, Result};
use std::rc::Rc;

#[derive(Default)]
struct Parts {
    width: u32,
    height: u32,
    rules: Rules,
    markers: [Option<u32>; 2],
    /// With ice under the markers.
    tiles: Vec<u8>,
}

impl Parts {
    fn code(&mut self, coder: &mut Coder) -> Result<()> {
        let mut sides = Sizes::after(8);
        (self.width, self.height) = (sides.code(coder, self.width), sides.code(coder, self.height));
        Room::check_size(self.width as usize, self.height as usize)?;
        let Rules { count, start, exit } = self.rules;
        let count = if coder.rare(count == Count::Moves) { Count::Moves } else { Count::Cells };
        let mut ground = |ground| if coder.rare(ground == Ground::Ice) { Ground::Ice } else { Ground::Earth };
        self.rules = Rules { count, start: ground(start), exit: ground(exit) };
        let area = self.width * self.height;
        for marker in &mut self.markers {
            *marker = (!coder.rare(marker.is_none())).then(|| coder.below(area, marker.unwrap_or(0)));
        }
        self.tiles.resize(area as usize, 0);
        code_grid(coder, &mut self.tiles, self.width as usize, false);
        Ok(())
    }
}

impl Pack for Room {
    fn pack(&self, coder: &mut Coder) {
        let markers = [self.start(), self.exit()].map(|cell| Some(self.index(cell?) as u32));
        let mut tiles = self.tiles().to_vec();
        markers.iter().flatten().for_each(|&index| tiles[index as usize] = 0);
        let (width, height) = (self.width() as u32, self.height() as u32);
        _ = Parts { width, height, rules: self.rules(), markers, tiles }.code(coder);
    }
}

pub fn unpack(coder: &mut Coder) -> Result<Rc<dyn Puzzle>> {
    let mut parts = Parts::default();
    parts.code(coder)?;
    let mut room = Room::from_tiles(parts.width as usize, parts.tiles, parts.rules);
    for (index, &marker) in parts.markers.iter().zip(&[Content::Start, Content::Exit]) {
        let Some(cell) = index.map(|index| room.cell(index as usize)) else { continue };
        if room.content(cell) != Content::Tile(super::Tile::Ice) {
            return Err(damaged());
        }
        room.put(cell, marker);
    }
    Ok(Rc::new(room))
}
