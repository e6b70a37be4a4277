//! How many moves the furthest cell of a room of walls and ice takes, millions of times a second.
//!
//! From any cell of a run of ice, the two moves along it cross all of it and rest on its two ends. So the search
//! visits runs, not cells, and each run is a few operations on the bits of its row or column.

/// The longest side whose cells and two edges fit in a word.
pub const LONGEST_SIDE: usize = 62;

/// A row and a column, each from 1.
pub type Spot = [u8; 2];

#[derive(Clone, Copy, Default)]
struct Run {
    cells: u64,
    /// Rows are lines 1 to 62, and columns 65 to 126.
    line: u8,
    moves: u16,
}

pub struct Gauge {
    empty: [u64; 128],
    walls: [u64; 128],
    seen: [u64; 128],
    runs: Box<[Run]>,
    size: Spot,
}

impl Gauge {
    pub fn new(size @ [height, width]: Spot) -> Self {
        let empty = std::array::from_fn(|line| 1 | 2 << if line < 64 { width } else { height });
        let runs = vec![Run::default(); 2 * usize::from(height) * usize::from(width) + 1].into();
        Self { empty, walls: empty, seen: [0; 128], runs, size }
    }

    /// Queues the run through a place on a line, unless it has been queued before.
    fn visit(&mut self, line: u8, place: u32, moves: u16, count: &mut usize) {
        let (walls, seen) = (self.walls[line as usize % 128], &mut self.seen[line as usize % 128]);
        let (above, below) = (walls & u64::MAX << place, walls & !(u64::MAX << place));
        let cells = (above - 1) & !above & !(u64::MAX >> below.leading_zeros().min(63));
        self.runs[*count] = Run { cells, line, moves };
        *count += usize::from(*seen & cells == 0);
        *seen |= cells;
    }

    /// The cell that is crossed last, and on which move. `None` if two of the spots are the same.
    pub fn measure(&mut self, start: Spot, walls: &[Spot]) -> Option<(u16, Spot)> {
        for (first, count) in [(1, self.size[0]), (65, self.size[1])] {
            for line in first..first + usize::from(count) {
                (self.walls[line % 128], self.seen[line % 128]) = (self.empty[line % 128], 0);
            }
        }
        let mut doubled = 0;
        for &[row, column] in walls {
            doubled |= self.walls[row as usize % 64] >> column & 1;
            self.walls[row as usize % 64] |= 1 << column;
            self.walls[64 + column as usize % 64] |= 1 << row;
        }
        if doubled | self.walls[start[0] as usize] >> start[1] & 1 == 1 {
            return None;
        }
        let (mut count, mut next) = (0, 0);
        self.visit(start[0], start[1].into(), 1, &mut count);
        self.visit(64 + start[1], start[0].into(), 1, &mut count);
        while next < count {
            let Run { cells, line, moves } = self.runs[next];
            for end in [cells.trailing_zeros(), 63 ^ cells.leading_zeros()] {
                self.visit(!line & 64 | end as u8, u32::from(line % 64), moves + 1, &mut count);
            }
            next += 1;
        }
        Some(self.last_crossed(count, start))
    }

    /// Takes back the search a move at a time, until a cell turns up that no earlier move crossed.
    fn last_crossed(&mut self, mut count: usize, start: Spot) -> (u16, Spot) {
        while count > 0 {
            let (end, moves) = (count, self.runs[count - 1].moves);
            while count > 0 && self.runs[count - 1].moves == moves {
                count -= 1;
                self.seen[self.runs[count].line as usize % 128] &= !self.runs[count].cells;
            }
            for &Run { mut cells, line, .. } in &self.runs[count..end] {
                while cells != 0 {
                    let place = cells.trailing_zeros() as u8;
                    let spot = if line < 64 { [line, place] } else { [place, line - 64] };
                    if self.seen[(!line & 64 | place) as usize] >> (line % 64) & 1 == 0 && spot != start {
                        return (moves, spot);
                    }
                    cells &= cells - 1;
                }
            }
        }
        (0, start)
    }
}

#[cfg(test)]
mod tests {
    use super::{Gauge, Spot};
    use crate::ice::{Cell, Content, Count, Room, Rules, Tile, solve};
    use crate::studio::Random;

    #[test]
    fn agrees_with_solving_for_every_exit() {
        let mut random = Random::seeded("1").unwrap();
        for round in 0..600 {
            let (width, height) = (if round % 20 == 0 { 62 } else { 2 + random.below(8) }, 1 + random.below(8));
            let mut cells = random.permutation(width * height);
            let free = cells.split_off(1 + random.below(width * height / 3));
            let spots: Vec<Spot> = cells.iter().map(|it| [(it / width + 1) as u8, (it % width + 1) as u8]).collect();
            let mut room = Room::new(width, height, Rules { count: Count::Moves, ..Rules::default() }).unwrap();
            for &index in &cells {
                room.put(room.cell(index), Content::Tile(Tile::Wall));
            }
            room.put(room.cell(cells[0]), Content::Start);
            let moves_to = |exit: Cell| {
                let mut room = room.clone();
                room.put(exit, Content::Exit);
                solve(&room).unwrap().map_or(0, |route| route.len() as u16)
            };
            let (moves, [row, column]) =
                Gauge::new([height as u8, width as u8]).measure(spots[0], &spots[1..]).unwrap();
            assert_eq!(Some(moves), free.iter().map(|&index| moves_to(room.cell(index))).max());
            assert!(moves == 0 || moves == moves_to(Cell::new(row as usize - 1, column as usize - 1)));
        }
    }
}
