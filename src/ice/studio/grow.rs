//! Grows a room with a long route from its start outwards, where changing a random room would take too long.
//!
//! It runs a breadth-first search over a room whose tiles are not yet decided, and decides each one when a slide first
//! meets it. No later choice can then shorten a way already found. A larger room only leaves it more space.

use crate::ice::{Cell, Content, Direction, Room, Tile};
use crate::studio::Random;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Undecided,
    Wall,
    Crossed,
    RestedOn,
}

struct Growth<'a> {
    room: &'a Room,
    start: Cell,
    random: &'a mut Random,
    ground: Vec<Ground>,
    /// Each decision, with what it replaced, so that it can be taken back.
    log: Vec<(usize, Ground)>,
    /// The most new cells in one slide.
    reach: usize,
}

impl Growth<'_> {
    /// Says whether that is news.
    fn decide(&mut self, cell: Cell, ground: Ground) -> bool {
        let index = self.room.index(cell);
        let is_news = self.ground[index] < ground;
        if is_news {
            self.log.push((index, std::mem::replace(&mut self.ground[index], ground)));
        }
        is_news
    }

    /// Slides over at most `new_cells` undecided cells, and walls off the next. Gives the resting place.
    fn slide(&mut self, mut at: Cell, direction: Direction, mut new_cells: usize) -> Cell {
        loop {
            let next = at.toward(direction, 1);
            match self.room.holds(next).then(|| self.ground[self.room.index(next)]) {
                None | Some(Ground::Wall) => return at,
                Some(Ground::Undecided) if new_cells == 0 => {
                    self.decide(next, Ground::Wall);
                    return at;
                }
                // The start is earth, which ends a slide.
                Some(_) if next == self.start => return next,
                Some(_) => new_cells -= usize::from(self.decide(next, Ground::Crossed)),
            }
            at = next;
        }
    }

    /// Makes every move from one layer of places, and gives the next layer. It keeps that to a few places.
    fn spread(&mut self, places: &[Cell]) -> Vec<Cell> {
        let (mut next, width) = (Vec::new(), 1 + self.random.below(3));
        for choice in self.random.permutation(4 * places.len()) {
            let new_cells = if next.len() < width { 1 + self.random.below(self.reach) } else { 0 };
            let at = self.slide(places[choice / 4], Direction::ALL[choice % 4], new_cells);
            if self.decide(at, Ground::RestedOn) {
                next.push(at);
            }
        }
        next
    }

    fn take_back_to(&mut self, decisions: usize) {
        for (index, old) in self.log.drain(decisions..).rev() {
            self.ground[index] = old;
        }
    }
}

/// `room` with new tiles where some cell takes `moves` moves to reach, or as many as could be grown. Its holes and
/// its earth are kept, out of the way.
pub fn grown(room: &Room, moves: usize, random: &mut Random) -> Room {
    let (area, start) = (room.tiles().len(), room.cell(random.below(room.tiles().len())));
    let reach = ((area / moves).isqrt() / 2).clamp(2, 8);
    let mut growth = Growth { room, start, random, ground: vec![Ground::Undecided; area], log: Vec::new(), reach };
    growth.decide(start, Ground::RestedOn);
    // For each layer: its places, and the decisions made by then.
    let mut layers = vec![(vec![start], 1)];
    let (mut deepest, mut failures) = (0, 0);
    for _ in 0..100_000 + 100 * moves {
        // One layer more than is needed, so that the last but one crosses new ground.
        if layers.len() > moves + 1 {
            break;
        }
        let next = growth.spread(&layers[layers.len() - 1].0);
        if next.is_empty() {
            // Shut in. The longer that lasts, the further back it may go.
            failures += 1;
            let back = growth.random.below(3 + failures / 8).min(growth.random.below(3 + failures / 8));
            layers.truncate(layers.len().saturating_sub(back).max(1));
            growth.take_back_to(layers[layers.len() - 1].1);
        } else {
            layers.push((next, growth.log.len()));
        }
        if layers.len() > deepest {
            (deepest, failures) = (layers.len(), 0);
        }
    }
    let Growth { ground, random, .. } = growth;
    let drawn = (0..area).map(|index| room.content(room.cell(index)));
    let mut spare: Vec<_> = drawn
        .filter_map(
            |content| if let Content::Tile(tile @ (Tile::Hole | Tile::Earth)) = content { Some(tile) } else { None },
        )
        .collect();
    let mut tiles: Vec<u8> =
        ground.iter().map(|&it| if it == Ground::Wall { Tile::Wall } else { Tile::Ice } as u8).collect();
    // They go where no slide comes, and only then in place of walls.
    for wanted in [Ground::Undecided, Ground::Wall, Ground::Crossed, Ground::RestedOn] {
        for index in random.permutation(area).into_iter().filter(|&it| ground[it] == wanted && it != room.index(start))
        {
            if let Some(tile) = spare.pop() {
                tiles[index] = tile as u8;
            } else if wanted == Ground::Undecided && random.below(6) == 0 {
                tiles[index] = Tile::Wall as u8;
            }
        }
    }
    let mut grown = Room::from_tiles(room.width(), tiles, room.rules());
    grown.put(start, Content::Start);
    grown
}
