//! The ice dungeon as an exercise: which rooms to try, and how to make one smaller.

mod mistakes;

use crate::ice::{Cell, Content, Count, Direction, Room, Rules, Slide, Tile, solve};
use crate::studio::Random;
use crate::studio::judge::exercise::{Exercise, Mistake, Sizes, Traits, count_text, runs};
use std::ops::Range;

const LONGEST_SIDE: usize = 30;
/// For each style, the per cent of walls, earth and holes. The style after the last is a winding corridor.
const MIXES: [[usize; 3]; 4] = [[18, 18, 8], [12, 75, 4], [16, 4, 3], [10, 35, 18]];

fn route(room: &Room) -> Option<Vec<Slide>> {
    solve(room).ok().flatten()
}

fn cells(room: &Room) -> Option<u32> {
    route(room).map(|route| Count::Cells.of(&route))
}

/// A room of that height and width, with the markers where they fall within it.
fn build((height, width): (usize, usize), markers: [Option<Cell>; 2], mut tile: impl FnMut(Cell) -> Tile) -> Room {
    let tiles = (0..height * width).map(|index| tile(Cell::new(index / width, index % width)) as u8).collect();
    let mut room = Room::from_tiles(width, tiles, Rules::default());
    room.put_markers(markers);
    room
}

/// The room with each tile changed, but for those under the markers.
fn retiled(room: &Room, change: impl Fn(Cell, Tile) -> Tile) -> Room {
    build((room.height(), room.width()), [room.start(), room.exit()], |cell| change(cell, room.tile(cell)))
}

fn random_tile([walls, earth, holes]: [usize; 3], random: &mut Random) -> Tile {
    match random.below(100) {
        share if share < walls => Tile::Wall,
        share if share < walls + earth => Tile::Earth,
        share if share < walls + earth + holes => Tile::Hole,
        _ => Tile::Ice,
    }
}

/// One corridor that winds through the whole room, which makes the longest routes and the deepest recursion.
fn corridor((height, width): (usize, usize), random: &mut Random) -> Room {
    let (is_upright, earth) = (random.percent(50), [0, 30, 100, 100][random.below(4)]);
    let (lanes, length) = if is_upright { (width, height) } else { (height, width) };
    let end_of = |lane: usize| if lane % 4 < 2 { length - 1 } else { 0 };
    let at = |lane, place| Some(if is_upright { Cell::new(place, lane) } else { Cell::new(lane, place) });
    let mut markers = [at(0, 0), at(lanes - 1, end_of(lanes - 1))];
    markers.rotate_left(random.below(2));
    build((height, width), markers, |Cell { row, column }| {
        let (lane, place) = if is_upright { (column, row) } else { (row, column) };
        let is_wall = lane % 2 == 1 && place as usize != end_of(lane.into());
        if is_wall { Tile::Wall } else { random_tile([0, earth, 0], random) }
    })
}

/// The room without some rows and some columns. A marker in those moves to the nearest that is left.
fn without(room: &Room, rows: &Range<usize>, columns: &Range<usize>) -> Room {
    let size = (room.height() - rows.len(), room.width() - columns.len());
    let old = |line: u16, gone: &Range<usize>| line as usize + if line as usize >= gone.start { gone.len() } else { 0 };
    let new = |line: u16, gone: &Range<usize>, count: usize| {
        (line as usize - (line as usize).saturating_sub(gone.start).min(gone.len())).min(count - 1)
    };
    let moved = |cell: Cell| Cell::new(new(cell.row, rows, size.0), new(cell.column, columns, size.1));
    build(size, [room.start().map(moved), room.exit().map(moved)], |cell| {
        room.tile(Cell::new(old(cell.row, rows), old(cell.column, columns)))
    })
}

/// Cuts of `length` rows or columns. Those that leave the best route its turns come first.
fn narrower(room: &Room, length: usize) -> Vec<Room> {
    let rows = runs(room.height(), length, false).map(|rows| without(room, &rows, &(0..0)));
    let columns = runs(room.width(), length, false).map(|columns| without(room, &(0..0), &columns));
    let turns = |room: &Room| route(room).map(|route| route.iter().map(|slide| slide.direction).collect::<Vec<_>>());
    let (mut cuts, before) = (rows.chain(columns).collect::<Vec<_>>(), turns(room));
    cuts.sort_by_cached_key(|cut| turns(cut) != before);
    cuts
}

/// Cuts that turn `length` tiles to ice.
fn barer(room: &Room, length: usize) -> Vec<Room> {
    let is_drawn = |&cell: &Cell| matches!(room.content(cell), Content::Tile(tile) if tile != Tile::Ice);
    let drawn: Vec<_> = (0..room.tiles().len()).map(|index| room.cell(index)).filter(is_drawn).collect();
    let cleared = |run: Range<usize>| {
        let mut cut = room.clone();
        drawn[run].iter().for_each(|&cell| cut.put(cell, Content::Tile(Tile::Ice)));
        cut
    };
    let (mut cuts, before) = (runs(drawn.len(), length, true).map(cleared).collect::<Vec<_>>(), cells(room));
    cuts.sort_by_cached_key(|cut| cells(cut) != before);
    cuts
}

impl Exercise for Room {
    const SIZES: Sizes = Sizes { least: 2, most: LONGEST_SIDE * LONGEST_SIDE, growth_percent: 12, small: 40 };
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const PATIENCE: &[usize] = &[3, 2, 2, 3, 3, 14, 2, 6];

    fn draw(size: usize, style: usize, random: &mut Random) -> Self {
        let least = size.div_ceil(LONGEST_SIDE);
        let short = least + random.below((size.isqrt() + 1).saturating_sub(least).max(1));
        let long = (size / short).min(LONGEST_SIDE);
        let (short, long) = if size >= 4 && random.percent(10) { (size.isqrt(), size.isqrt()) } else { (short, long) };
        let (height, width) = if random.percent(50) { (short, long) } else { (long, short) };
        let mix = MIXES.get(style % (MIXES.len() + 1));
        if mix.is_none() && short > 2 {
            return corridor((height, width), random);
        }
        let (count, start) = (height * width, random.below(height * width));
        let corner = [0, width - 1, count - width, count - 1][random.below(4)];
        let apart = [start, (start + 1 + random.below(count - 1)) % count];
        let markers = if random.percent(25) { [corner, count - 1 - corner] } else { apart };
        let markers = markers.map(|index| Some(Cell::new(index / width, index % width)));
        build((height, width), markers, |_| random_tile(*mix.unwrap_or(&MIXES[0]), random))
    }

    fn varied(&self, random: &mut Random) -> Self {
        let (mut room, cell) = (self.clone(), self.cell(random.below(self.tiles().len())));
        if let Content::Tile(_) = self.content(cell) {
            let tile = Content::Tile(random_tile([30, 25, 15], random));
            room.put(cell, [Content::Start, Content::Exit, tile, tile, tile, tile][random.below(6)]);
        }
        room
    }

    fn note_traits(&self, traits: &mut Traits) {
        traits.note_amount(0, self.height());
        traits.note_amount(1, self.width());
        // What lies beside a cell: a tile, or the edge.
        let beside = |cell: Cell, direction| {
            let next = cell.toward(direction, 1);
            if self.holds(next) { self.tile(next) as usize } else { 4 }
        };
        for (marker, cell) in [self.start(), self.exit()].into_iter().flatten().enumerate() {
            for way in Direction::ALL {
                traits.note(2, marker * 20 + way as usize * 5 + beside(cell, way));
            }
        }
        let Some(route) = route(self) else { return traits.note_amount(3, self.tiles().len() * 50) };
        traits.note_amount(4, Count::Cells.of(&route) as usize);
        traits.note_amount(5, route.len());
        traits.note_amount(6, route.iter().map(|slide| slide.cells as usize).max().unwrap_or(0));
        for (which, answer) in mistakes::hasty_answers(self).into_iter().enumerate() {
            traits.note_amount(9 + which, if answer == Some(Count::Cells.of(&route)) { 0 } else { 8 });
        }
        for slide in &route {
            let stop = if self.tile(slide.to) == Tile::Ice { beside(slide.to, slide.direction) } else { 0 };
            let stop = if Some(slide.to) == self.exit() { 2 } else { stop };
            traits.note(7, (slide.direction as usize * 5 + stop) * 2 + usize::from(slide.cells > 1));
        }
        for pair in route.windows(2) {
            traits.note(8, pair[0].direction as usize * 4 + pair[1].direction as usize);
        }
    }

    fn cuts(&self, way: usize) -> Vec<Self> {
        let cleared = |gone| retiled(self, |_, tile| if tile == gone { Tile::Ice } else { tile });
        let cuts = match way {
            0 => vec![retiled(self, |_, _| Tile::Ice), cleared(Tile::Hole), cleared(Tile::Earth)],
            1..=5 => narrower(self, 32 >> way),
            6 => barer(self, 8),
            _ => barer(self, 1),
        };
        cuts.into_iter().filter(|cut| cut.markers().is_ok()).collect()
    }

    fn input(&self) -> String {
        crate::text::write(&crate::Board::untitled(self.clone()))
    }

    fn answer(&self) -> String {
        count_text(cells(self))
    }
}
