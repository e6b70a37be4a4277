//! The search for a best route: breadth-first, Dijkstra or A*, all on one bucket queue.

use super::costs::{Costs, Way};
use super::queue::BucketQueue;
use super::{Cell, Count, Direction, Landing, Room};
use crate::Result;

/// Cells taken from the queue in one slice of work.
pub const SLICE: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Finds the fewest moves, whatever the room counts.
    BreadthFirst,
    Dijkstra,
    AStar,
}

/// One move of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub direction: Direction,
    pub to: Cell,
    pub cells: u32,
}

/// Watches a search. Plain solving passes `()`, whose calls compile to nothing.
pub trait Observer {
    /// `cell` leaves the queue: its cost is final.
    fn settle(&mut self, _cell: Cell, _cost: u32) {}
    /// A move from the cell last settled ends in a hole.
    fn fall(&mut self, _direction: Direction, _into: Cell) {}
    /// A move from the cell last settled offers a way at `cost`, against the one `known` before.
    fn offer(&mut self, _slide: Slide, _cost: u32, _known: Option<u32>) {}
}

impl Observer for () {}

/// A search that can be paused. Every call must be given the same room.
pub struct Search {
    goal: Goal,
    costs: Costs,
    queue: BucketQueue,
    finished: bool,
}

#[derive(Clone, Copy)]
struct Goal {
    exit: Cell,
    count_moves: bool,
    guided: bool,
}

impl Goal {
    /// A lower bound on the cost from `cell` to the exit.
    #[inline(always)]
    fn estimate(self, cell: Cell) -> u32 {
        match (self.guided, self.count_moves) {
            (false, _) => 0,
            (true, false) => cell.distance(self.exit),
            (true, true) => u32::from(cell.row != self.exit.row) + u32::from(cell.column != self.exit.column),
        }
    }
}

impl Algorithm {
    /// The fastest search that gives the room's answer. Only breadth-first breaks ties in moves by cells.
    pub fn best_for(room: &Room) -> Self {
        match room.rules().count {
            Count::Cells => Self::AStar,
            Count::Moves => Self::BreadthFirst,
        }
    }
}

impl Search {
    pub fn new(room: &Room, from: Cell, exit: Cell, algorithm: Algorithm) -> Self {
        let count_moves = algorithm == Algorithm::BreadthFirst || room.rules().count == Count::Moves;
        let goal = Goal { exit, count_moves, guided: algorithm == Algorithm::AStar };
        let mut costs = Costs::new(room);
        *costs.entry(from) = Way::START;
        // A slide away from the exit raises both the cost and the estimate by its length.
        let mut queue = BucketQueue::new(goal.estimate(from), 2 * room.width().max(room.height()));
        queue.push(goal.estimate(from), from, true);
        Self { goal, costs, queue, finished: false }
    }

    /// Takes up to `work` cells from the queue, and says whether the search has ended.
    pub fn advance(&mut self, room: &Room, work: u32, observer: &mut impl Observer) -> bool {
        let goal = self.goal;
        for _ in 0..work {
            let Some((priority, cell)) = (if self.finished { None } else { self.queue.pop() }) else {
                self.finished = true;
                break;
            };
            let way = self.costs.get(cell);
            let cost = way.cost(goal.count_moves);
            if cost + goal.estimate(cell) != priority {
                continue; // A better way overtook this entry.
            }
            observer.settle(cell, cost);
            if cell == goal.exit {
                self.finished = true;
                break;
            }
            // A* goes on from its last find. Making that one along the longer way to go keeps the most routes open.
            let is_tall = goal.guided && cell.row.abs_diff(goal.exit.row) > cell.column.abs_diff(goal.exit.column);
            for vertical in [!is_tall, is_tall] {
                // Written out, so that each slide is compiled for its own direction.
                if vertical {
                    self.consider(room, cell, way, Direction::Up, observer);
                    self.consider(room, cell, way, Direction::Down, observer);
                } else {
                    self.consider(room, cell, way, Direction::Left, observer);
                    self.consider(room, cell, way, Direction::Right, observer);
                }
            }
        }
        self.finished
    }

    /// [`Search::advance`] with nobody watching.
    pub fn run(&mut self, room: &Room, work: u32) -> bool {
        self.advance(room, work, &mut ())
    }

    #[inline(always)]
    fn consider(&mut self, room: &Room, from: Cell, way: Way, direction: Direction, observer: &mut impl Observer) {
        let goal = self.goal;
        let (to, cells) = match room.slide(from, direction) {
            None => return,
            Some(Landing::Falls { into }) => return observer.fall(direction, into),
            Some(Landing::Rests { at, cells }) => (at, cells),
        };
        let offered = way.then(direction, cells, goal.count_moves);
        let best = self.costs.entry(to);
        let (cost, known) = (offered.cost(goal.count_moves), best.cost(goal.count_moves));
        observer.offer(Slide { direction, to, cells }, cost, (*best != Way::UNKNOWN).then_some(known));
        if offered.beats(*best) {
            *best = offered;
            if cost < known {
                // Among equals A* takes the newest, which is the nearest to the exit.
                self.queue.push(cost + goal.estimate(to), to, goal.guided);
            }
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

    /// The best way found to `cell`.
    pub fn route_to(&self, mut cell: Cell) -> Option<Vec<Slide>> {
        if !self.reached(cell) {
            return None;
        }
        let mut route = Vec::new();
        while let (direction, cells @ 1..) = self.costs.get(cell).last_slide() {
            route.push(Slide { direction, to: cell, cells });
            cell = cell.toward(direction, -(cells as i32));
        }
        route.reverse();
        Some(route)
    }
}

/// A best route from `from` to `exit`, or `None` if there is none.
pub fn route_between(room: &Room, from: Cell, exit: Cell) -> Option<Vec<Slide>> {
    let mut search = Search::new(room, from, exit, Algorithm::best_for(room));
    if !search.run(room, 500) && is_shut_off(room, from, exit) {
        return None;
    }
    // In slices, because a browser swaps in its optimised code only between calls.
    while !search.run(room, SLICE) {}
    search.route_to(exit)
}

/// Whether only a few cells lead to the exit, and `from` is not among them. Most exits that cannot be reached lie in
/// such a pocket, and proving it from the start would mean searching the whole room.
fn is_shut_off(room: &Room, from: Cell, exit: Cell) -> bool {
    const POCKET: usize = 64;
    let (mut cells, mut next) = (vec![exit], 0);
    while let Some(&end) = cells.get(next).filter(|_| cells.len() < POCKET) {
        room.approaches(end, &mut |cell, _| {
            if cells.len() < POCKET && !cells.contains(&cell) {
                cells.push(cell);
            }
        });
        next += 1;
    }
    cells.len() < POCKET && !cells.contains(&from)
}

/// A best route through the room, or `None` if there is none. An unfinished room is an error.
pub fn solve(room: &Room) -> Result<Option<Vec<Slide>>> {
    let (start, exit) = room.markers()?;
    Ok(route_between(room, start, exit))
}

impl Count {
    /// The length of a route in this unit.
    pub fn of(self, route: &[Slide]) -> u32 {
        match self {
            Self::Cells => route.iter().map(|slide| slide.cells).sum(),
            Self::Moves => route.len() as u32,
        }
    }
}
