//! Searches for the room that takes the most moves, by simulated annealing.

use super::depth::{Gauge, LONGEST_SIDE, Spot};
use crate::ice::{Cell, Content, Count, Room, Rules, Tile};
use crate::studio::{Field, Generator, Job, Options, Progress, Random};
use crate::{Board, Result, error, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The chance in a thousand of accepting a room one move shorter, at the start and the end of a round.
const WARM: usize = 210;
const COLD: usize = 90;
/// The trials of the first round. Each round is half as long again, so that any time given ends near a cold one.
const FIRST_ROUND: usize = 20_000;
const LONGEST_ROUND: usize = 3_000_000;

pub const GENERATOR: Generator = Generator {
    name: "hardest",
    fields: Field::all::<HardestOrder>,
    form: |_| Field::filled(&HardestOrder { walls: Some(12), seconds: 3.0, ..HardestOrder::default() }),
    start,
};

#[derive(Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(default)]
struct HardestOrder {
    #[schemars(range(min = 1, max = LONGEST_SIDE))]
    width: usize,
    #[schemars(range(min = 1, max = LONGEST_SIDE))]
    height: usize,
    /// Without it, as many as the longer side is long
    #[schemars(range(max = 1_000_000))]
    walls: Option<usize>,
    /// How long to search
    #[schemars(range(max = 3600))]
    seconds: f64,
}

impl Default for HardestOrder {
    fn default() -> Self {
        Self { width: 12, height: 12, walls: None, seconds: 1.0 }
    }
}

struct Hunt {
    size: Spot,
    random: Random,
    gauge: Gauge,
    /// The start, and then the walls.
    spots: Vec<Spot>,
    trial: Vec<Spot>,
    moves: u16,
    /// The moves, the exit and the spots.
    record: (u16, Spot, Vec<Spot>),
    /// The trials made in this round, and its length.
    round: (usize, usize),
    seconds: f64,
    elapsed: f64,
}

fn start(options: &mut Options, mut random: Random, _like: Option<&Board>) -> Result<Box<dyn Job>> {
    let HardestOrder { width, height, walls, seconds } = options.take()?;
    let walls = walls.unwrap_or(width.max(height));
    if walls + 2 > width * height {
        return Err(error!(
            Impossible,
            "{0} cells are too few for {1} walls, a start and an exit",
            width * height,
            walls
        ));
    }
    // The first two cells stay free, so there is a route from the outset.
    let cells = random.permutation(width * height - 2);
    let indices = std::iter::once(0).chain(cells[..walls].iter().map(|cell| cell + 2));
    let spots: Vec<Spot> = indices.map(|index| [(index / width + 1) as u8, (index % width + 1) as u8]).collect();
    let size = [height as u8, width as u8];
    let mut gauge = Gauge::new(size);
    let (moves, exit) = gauge.measure(spots[0], &spots[1..]).unwrap_or_default();
    let (trial, record) = (spots.clone(), (moves, exit, spots.clone()));
    Ok(Box::new(Hunt {
        size,
        random,
        gauge,
        spots,
        trial,
        moves,
        record,
        round: (0, FIRST_ROUND),
        seconds,
        elapsed: 0.0,
    }))
}

impl Hunt {
    /// Makes `trial` a neighbour of `spots`.
    fn vary(&mut self) {
        self.trial.copy_from_slice(&self.spots);
        let choice = self.random.below(200);
        let (axis, chosen) = (choice % 2, self.random.below(self.spots.len()));
        let to = 1 + self.random.below(self.size[axis].into()) as u8;
        match choice / 2 {
            0..35 => self.trial[chosen][axis] = to,
            35..70 => {
                self.trial[chosen][axis] = to;
                self.trial[chosen][1 - axis] = 1 + self.random.below(self.size[1 - axis].into()) as u8;
            }
            // Moving a whole line, or two that belong together, keeps most of the route.
            kind => {
                let from = 1 + self.random.below(self.size[axis].into()) as u8;
                let (low, count) = (from.min(to), from.abs_diff(to) + 1);
                let shift = if kind < 85 { 1 } else { 1 + self.random.below(count.into()) as u8 };
                let shift = if from < to { count - shift } else { shift };
                for spot in &mut self.trial {
                    let along = spot[axis].wrapping_sub(low);
                    if along < count {
                        spot[axis] = low + if along + shift >= count { along + shift - count } else { along + shift };
                    }
                }
            }
        }
    }
}

impl Job for Hunt {
    fn advance(&mut self, seconds: f64) -> Result<bool> {
        let (done, length) = self.round;
        let chance = WARM - (WARM - COLD) * (done / 1000) / (length / 1000);
        let trials = 100_000 / (self.spots.len() + 30);
        for _ in 0..trials {
            self.vary();
            let Some((moves, exit)) = self.gauge.measure(self.trial[0], &self.trial[1..]) else { continue };
            if (moves..self.moves).all(|_| self.random.below(1000) < chance) {
                std::mem::swap(&mut self.spots, &mut self.trial);
                self.moves = moves;
                if moves > self.record.0 {
                    self.record = (moves, exit, self.spots.clone());
                }
            }
        }
        self.round =
            if done + trials < length { (done + trials, length) } else { (0, LONGEST_ROUND.min(length * 3 / 2)) };
        self.elapsed = seconds;
        Ok(seconds >= self.seconds)
    }

    fn progress(&self) -> Progress {
        let best = say!("ice.moves", u32::from(self.record.0));
        Progress { share: self.elapsed / self.seconds, best, shortfalls: Vec::new() }
    }

    fn best(&self) -> Option<Board> {
        let ([height, width], (_, exit, spots)) = (self.size, &self.record);
        let mut room =
            Room::new(width.into(), height.into(), Rules { count: Count::Moves, ..Rules::default() }).ok()?;
        let cell = |[row, column]: Spot| Cell::new(usize::from(row) - 1, usize::from(column) - 1);
        for &spot in spots {
            room.put(cell(spot), Content::Tile(Tile::Wall));
        }
        room.put(cell(spots[0]), Content::Start);
        room.put(cell(*exit), Content::Exit);
        Some(Board::untitled(room))
    }
}
