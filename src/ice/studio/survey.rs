//! Where a piece can rest, and how far each such place is from the exit.

use crate::ice::solve::queue::BucketQueue;
use crate::ice::{Cell, Count, Direction, Landing, Room, Tile};

/// A survey that can be paused. Every call must be given the same room.
pub struct Survey {
    start: Cell,
    exit: Cell,
    /// By cell: whether a piece can rest there or, for a wall, run into it.
    touched: Vec<bool>,
    /// The resting places, in the order found, and how many have been moved from.
    pub places: Vec<Cell>,
    explored: usize,
    /// By cell: 1 more than its cost to the exit, or 0 with no way there.
    distances: Vec<u32>,
    queue: BucketQueue,
}

impl Survey {
    pub fn new(room: &Room, start: Cell, exit: Cell) -> Self {
        let (mut touched, mut distances) = (vec![false; room.tiles().len()], vec![0; room.tiles().len()]);
        (touched[room.index(start)], distances[room.index(exit)]) = (true, 1);
        let queue = BucketQueue::new(1, exit, room.longest_side());
        Self { start, exit, touched, places: vec![start], explored: 0, distances, queue }
    }

    /// Looks at up to `work` places, and says whether the survey is complete.
    pub fn advance(&mut self, room: &Room, work: u32) -> bool {
        for _ in 0..work {
            if let Some(&place) = self.places.get(self.explored) {
                self.explored += 1;
                if place != self.exit {
                    self.explore(room, place);
                }
            } else if let Some((distance, place)) = self.queue.pop() {
                if self.distances[room.index(place)] == distance {
                    self.retrace(room, place, distance);
                }
            } else {
                return true;
            }
        }
        false
    }

    fn explore(&mut self, room: &Room, from: Cell) {
        for direction in Direction::ALL {
            let at = match room.slide(from, direction) {
                None => from,
                Some(Landing::Rests { at, .. }) => at,
                Some(Landing::Falls { .. }) => continue,
            };
            if !std::mem::replace(&mut self.touched[room.index(at)], true) {
                self.places.push(at);
            }
            let beyond = at.toward(direction, 1);
            if room.holds(beyond) && (at == from || room.tile(at) == Tile::Ice) {
                self.touched[room.index(beyond)] = true;
            }
        }
    }

    /// Offers a distance to each place from which a slide ends on `end`.
    fn retrace(&mut self, room: &Room, end: Cell, distance: u32) {
        room.approaches(end, |from, cells| {
            let (index, offered) = (room.index(from), distance + cost(room, cells));
            if self.touched[index] && offered - 1 < self.distances[index].wrapping_sub(1) {
                self.distances[index] = offered;
                self.queue.push(offered, from, true);
            }
        });
    }

    pub fn touched(&self, index: usize) -> bool {
        self.touched[index]
    }

    /// The cost from a resting place to the exit.
    pub fn distance(&self, index: usize) -> Option<u32> {
        self.distances[index].checked_sub(1)
    }

    pub fn traps(&self, room: &Room) -> usize {
        self.places.iter().filter(|&&place| self.distance(room.index(place)).is_none()).count()
    }

    /// The places along one best route where another parts from it, or `None` with no route.
    pub fn forks(&self, room: &Room) -> Option<Vec<Cell>> {
        let (mut place, mut forks) = (self.start, Vec::new());
        while let left @ 1.. = self.distance(room.index(place))? {
            let mut best = Direction::ALL.into_iter().filter_map(|direction| match room.slide(place, direction)? {
                Landing::Rests { at, cells } => {
                    (self.distance(room.index(at))? + cost(room, cells) == left).then_some(at)
                }
                Landing::Falls { .. } => None,
            });
            let next = best.next()?;
            forks.extend(best.next().map(|_| place));
            place = next;
        }
        Some(forks)
    }
}

fn cost(room: &Room, cells: u32) -> u32 {
    if room.rules().count == Count::Moves { 1 } else { cells }
}
