//! The one search of a room. Breadth-first search, Dijkstra and A* differ only in the order of its queue.

use super::Slide;
use super::costs::{Costs, Way};
use super::doorway::Doorway;
use super::queue::BucketQueue;
use crate::ice::Direction::{Down, Left, Right, Up};
use crate::ice::{Cell, Count, Direction, Landing, Room};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Finds the fewest moves, whatever the room counts.
    BreadthFirst,
    Dijkstra,
    AStar,
}

/// Watches a search.
pub trait Observer {
    /// `cell` leaves the queue: its cost is final.
    fn settle(&mut self, _cell: Cell, _cost: u32) {}

    /// A move from the cell last settled ends on `to`. Unless that is a hole, it offers a way at `cost`, against the
    /// one `known` before.
    fn offer(&mut self, _direction: Direction, _to: Cell, _cost: Option<u32>, _known: Option<u32>) {}
}

/// Nobody is watching.
impl Observer for () {}

/// A search that can be paused. Every call must be given the same room.
pub struct Search {
    goal: Goal,
    costs: Costs,
    queue: BucketQueue,
    finished: bool,
    /// Whether a way of as many moves but fewer cells replaces the one known. The textbook's search refuses it.
    breaks_ties: bool,
    /// How many cells have left the queue.
    pub settled: u32,
    /// How many cells a way has been found to.
    pub found: u32,
    /// Of the settled cells, the nearest to the exit.
    pub nearest: Cell,
}

struct Goal {
    exit: Cell,
    count_moves: bool,
    /// Whether the queue is ordered by cost plus an estimate, as in A*.
    guided: bool,
    doorway: Option<Doorway>,
}

impl Goal {
    /// A lower bound on the cost from `cell` to the exit.
    fn estimate(&self, cell: Cell) -> u32 {
        let distance = cell.distance(self.exit);
        match &self.doorway {
            _ if !self.guided => 0,
            _ if self.count_moves => u32::from(cell.row != self.exit.row) + u32::from(cell.column != self.exit.column),
            Some(doorway) => distance + doorway.detour_from(cell, distance),
            None => distance,
        }
    }

    /// A* goes on from its last find. Making that one along the longer way to go keeps the most routes open.
    fn directions(&self, from: Cell) -> [Direction; 4] {
        let is_tall = from.row.abs_diff(self.exit.row) > from.column.abs_diff(self.exit.column);
        if self.guided && is_tall { [Left, Right, Up, Down] } else { [Up, Down, Left, Right] }
    }
}

impl Search {
    pub fn new(room: &Room, from: Cell, exit: Cell, algorithm: Algorithm) -> Self {
        let count_moves = algorithm == Algorithm::BreadthFirst || room.rules().count == Count::Moves;
        Self::toward(room, from, Goal { exit, count_moves, guided: algorithm == Algorithm::AStar, doorway: None })
    }

    /// Of the routes with the fewest moves, this search finds one with the fewest cells.
    pub(super) fn breaking_ties(self) -> Self {
        Self { breaks_ties: true, ..self }
    }

    /// A* for the fewest cells, with the better estimate that a look from the exit's side gives.
    pub(super) fn through(room: &Room, from: Cell, exit: Cell, doorway: Doorway) -> Self {
        Self::toward(room, from, Goal { exit, count_moves: false, guided: true, doorway: Some(doorway) })
    }

    fn toward(room: &Room, from: Cell, goal: Goal) -> Self {
        // A slide away from the exit raises both the cost and the estimate by its length.
        let reach = 2 * room.longest_side() + goal.doorway.as_ref().map_or(0, |doorway| doorway.detour);
        let queue = BucketQueue::new(goal.estimate(from), from, reach);
        let costs = Costs::new(room, from);
        Self { goal, costs, queue, finished: false, breaks_ties: false, settled: 0, found: 1, nearest: from }
    }

    /// Takes up to `work` cells from the queue, and says whether the search has ended.
    pub fn advance(&mut self, room: &Room, work: u32, observer: &mut impl Observer) -> bool {
        for _ in 0..work {
            if self.finished {
                break;
            }
            match self.queue.pop() {
                Some((priority, cell)) => self.settle(room, cell, priority, observer),
                None => self.finished = true,
            }
        }
        self.finished
    }

    fn settle(&mut self, room: &Room, cell: Cell, priority: u32, observer: &mut impl Observer) {
        let (way, exit) = (self.costs.get(cell), self.goal.exit);
        let cost = way.cost(self.goal.count_moves);
        if cost + self.goal.estimate(cell) != priority {
            return; // A better way overtook this entry.
        }
        observer.settle(cell, cost);
        self.settled += 1;
        if cell.distance(exit) < self.nearest.distance(exit) {
            self.nearest = cell;
        }
        if cell == exit {
            self.finished = true;
            return;
        }
        for direction in self.goal.directions(cell) {
            match room.slide(cell, direction) {
                Some(Landing::Rests { at, cells }) => self.offer(Slide { direction, to: at, cells }, way, observer),
                Some(Landing::Falls { into }) => observer.offer(direction, into, None, None),
                None => {}
            }
        }
    }

    /// Keeps `before` and then `slide`, if that is the best way yet to where it ends.
    fn offer(&mut self, Slide { direction, to, cells }: Slide, before: Way, observer: &mut impl Observer) {
        let count_moves = self.goal.count_moves;
        let (offered, best) = (before.then(direction, cells, count_moves), self.costs.entry(to));
        let (cost, known) = (offered.cost(count_moves), (*best != Way::UNKNOWN).then(|| best.cost(count_moves)));
        observer.offer(direction, to, Some(cost), known);
        if !offered.beats(*best) || known == Some(cost) && !self.breaks_ties {
            return;
        }
        *best = offered;
        self.found += u32::from(known.is_none());
        // A way of as many moves but fewer cells keeps its place in the queue.
        if known.is_none_or(|known| cost < known) {
            // Among equals A* takes the newest, which is the nearest to the exit.
            self.queue.push(cost + self.goal.estimate(to), to, self.goal.guided);
        }
    }

    /// What A* expects the rest of the way from `cell` to cost; 0 for the other searches.
    pub fn estimate(&self, cell: Cell) -> u32 {
        self.goal.estimate(cell)
    }

    /// Whether the search has found a way to rest on `cell`.
    pub fn reached(&self, cell: Cell) -> bool {
        self.costs.get(cell) != Way::UNKNOWN
    }

    /// The best way to the cell nearest to the exit.
    pub fn nearest_route(&self) -> Vec<Slide> {
        let (mut route, mut cell) = (Vec::new(), self.nearest);
        while let (direction, cells @ 1..) = self.costs.get(cell).last_slide() {
            route.push(Slide { direction, to: cell, cells });
            cell = cell.toward(direction, -(cells as i32));
        }
        route.reverse();
        route
    }

    /// The best way to the exit, once it has been found.
    pub fn route(&self) -> Option<Vec<Slide>> {
        (self.nearest == self.goal.exit).then(|| self.nearest_route())
    }
}
