//! The search for a best route: breadth-first, Dijkstra or A*, all on one bucket queue.

use super::costs::{Costs, Way};
use super::doorway::Doorway;
use super::queue::BucketQueue;
use super::{Cell, Count, Direction, Landing, Room, Tile};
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

/// Watches a search.
pub trait Observer {
    /// `cell` leaves the queue: its cost is final.
    fn settle(&mut self, cell: Cell, cost: u32);
    /// A move from the cell last settled ends on `to`. Unless that is a hole, it offers a way at `cost`, against the
    /// one `known` before.
    fn offer(&mut self, direction: Direction, to: Cell, cost: Option<u32>, known: Option<u32>);
}

/// A search that can be paused. Every call must be given the same room.
pub struct Search {
    from: Cell,
    goal: Goal,
    costs: Costs,
    queue: BucketQueue,
    finished: bool,
    /// Whether the exit is known to be out of reach.
    hopeless: bool,
    /// How many cells have left the queue.
    pub settled: u32,
    /// How many cells a way has been found to.
    pub found: u32,
    /// Of the cells that are done with, the nearest to the exit.
    pub nearest: Cell,
    least_distance: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Method {
    count_moves: bool,
    guided: bool,
    /// Whether it has found no straight way through. Only then do the short cuts pay for themselves.
    long: bool,
}

impl Method {
    const USUAL: Self = Self { count_moves: false, guided: true, long: false };
    const LONG: Self = Self { long: true, ..Self::USUAL };
}

struct Goal {
    exit: Cell,
    method: Method,
    doorway: Option<Doorway>,
}

impl Goal {
    /// A lower bound on the cost from `cell` to the exit.
    #[cfg_attr(feature = "playground", inline(always))]
    fn estimate(&self, cell: Cell, Method { count_moves, guided, long }: Method) -> u32 {
        let distance = cell.distance(self.exit);
        match &self.doorway {
            _ if !guided => 0,
            _ if count_moves => u32::from(cell.row != self.exit.row) + u32::from(cell.column != self.exit.column),
            Some(doorway) if long => distance + doorway.detour_from(cell, distance),
            _ => distance,
        }
    }
}

impl Search {
    pub fn new(room: &Room, from: Cell, exit: Cell, algorithm: Algorithm) -> Self {
        let count_moves = algorithm == Algorithm::BreadthFirst || room.rules().count == Count::Moves;
        let method = Method { count_moves, guided: algorithm == Algorithm::AStar, long: false };
        Self::toward(room, from, Goal { exit, method, doorway: None })
    }

    /// The fastest search that gives the room's answer. Only breadth-first breaks ties in moves by cells.
    pub fn best(room: &Room, from: Cell, exit: Cell) -> Self {
        let algorithm = if room.rules().count == Count::Cells { Algorithm::AStar } else { Algorithm::BreadthFirst };
        Self::new(room, from, exit, algorithm)
    }

    fn toward(room: &Room, from: Cell, goal: Goal) -> Self {
        // A slide away from the exit raises both the cost and the estimate by its length.
        let reach = 2 * room.longest_side() + goal.doorway.as_ref().map_or(0, |doorway| doorway.detour);
        let queue = BucketQueue::new(goal.estimate(from, goal.method), from, reach);
        let costs = Costs::new(room, from);
        Self {
            from,
            goal,
            costs,
            queue,
            finished: false,
            hopeless: false,
            settled: 0,
            found: 1,
            nearest: from,
            least_distance: u32::MAX,
        }
    }

    /// Does a slice of the search with nobody watching, and says whether it has ended.
    pub fn run(&mut self, room: &Room) -> bool {
        // A straight way through takes fewer cells than this.
        let patience = 3 * room.longest_side() + 100;
        if self.settled == 0 && !self.advance(room, patience, None) {
            let doorway = Doorway::new(room, self.goal.exit, patience / 2);
            self.hopeless = doorway.shuts_out(self.from);
            if self.hopeless {
                return false;
            }
            self.goal.method.long = true;
            if self.goal.method.guided && doorway.detour > 0 {
                *self = Self::toward(room, self.from, Goal { doorway: Some(doorway), ..self.goal });
            }
        }
        self.advance(room, SLICE, None)
    }

    /// Takes up to `work` cells from the queue, and says whether the search has ended.
    pub fn advance(&mut self, room: &Room, work: u32, observer: Option<&mut dyn Observer>) -> bool {
        match (self.goal.method, observer) {
            // Named again, so that the build for speed compiles the usual cases for themselves.
            (Method::USUAL, None) if cfg!(feature = "api") => self.work(room, work, Method::USUAL, None),
            (Method::LONG, None) if cfg!(feature = "api") => self.work(room, work, Method::LONG, None),
            (method, observer) => self.work(room, work, method, observer),
        }
        self.finished
    }

    #[cfg_attr(feature = "playground", inline(always))]
    fn work(&mut self, room: &Room, mut work: u32, method: Method, mut observer: Option<&mut dyn Observer>) {
        let exit = self.goal.exit;
        while work > 0 && !self.finished {
            work -= 1;
            let Some((priority, cell)) = self.queue.pop() else { return self.finished = true };
            let way = self.costs.get(cell);
            if way.cost(method.count_moves) + self.goal.estimate(cell, method) != priority {
                continue; // A better way overtook this entry.
            }
            self.settled += 1;
            self.keep_if_nearest(cell);
            if let Some(observer) = &mut observer {
                observer.settle(cell, way.cost(method.count_moves));
            }
            if cell == exit {
                return self.finished = true;
            }
            // A* goes on from its last find. Making that one along the longer way to go keeps the most routes open.
            let is_tall = method.guided && cell.row.abs_diff(exit.row) > cell.column.abs_diff(exit.column);
            // Written out, so that each slide is compiled for its own direction.
            if is_tall {
                self.consider(room, cell, way, Direction::Left, method, &mut observer);
                self.consider(room, cell, way, Direction::Right, method, &mut observer);
            }
            self.consider(room, cell, way, Direction::Up, method, &mut observer);
            self.consider(room, cell, way, Direction::Down, method, &mut observer);
            if !is_tall {
                self.consider(room, cell, way, Direction::Left, method, &mut observer);
                self.consider(room, cell, way, Direction::Right, method, &mut observer);
            }
        }
    }

    #[cfg_attr(feature = "playground", inline(always))]
    fn consider(
        &mut self,
        room: &Room,
        from: Cell,
        way: Way,
        direction: Direction,
        method: Method,
        observer: &mut Option<&mut dyn Observer>,
    ) {
        // Turning back never helps, but a learner should see it tried.
        if observer.is_none() && way.ends_going(direction.opposite()) {
            return;
        }
        let (to, cells) = match (room.slide(from, direction), &mut *observer) {
            (Some(Landing::Rests { at, cells }), _) => (at, cells),
            (Some(Landing::Falls { into }), Some(observer)) => return observer.offer(direction, into, None, None),
            _ => return,
        };
        let (offered, best) = (way.then(direction, cells, method.count_moves), self.costs.entry(to));
        let (cost, known) = (offered.cost(method.count_moves), best.cost(method.count_moves));
        if let Some(observer) = observer {
            observer.offer(direction, to, Some(cost), (*best != Way::UNKNOWN).then_some(known));
        }
        if offered.beats(*best) {
            self.found += u32::from(*best == Way::UNKNOWN);
            *best = offered;
            if method.long && cells == 1 && self.is_dead_end(room, to, offered, way) {
                self.keep_if_nearest(to);
            } else if cost < known {
                // Among equals A* takes the newest, which is the nearest to the exit.
                self.queue.push(cost + self.goal.estimate(to, method), to, method.guided);
            }
        }
    }

    /// Whether nothing is gained by going on from `cell`, if its `way` is one step aside after a step `before`.
    ///
    /// From ice against a wall one can only turn, and a cheaper cell to either side makes the same two slides for less.
    /// That holds after any way, but elsewhere it is too rare to be worth the look.
    #[cfg_attr(feature = "api", inline(always))]
    fn is_dead_end(&self, room: &Room, cell: Cell, way: Way, before: Way) -> bool {
        let ((along, first), (aside, _)) = (before.last_slide(), way.last_slide());
        first == 1
            && along != aside
            && room.tile(cell) == Tile::Ice
            && cell != self.goal.exit
            && self.costs.get(cell.toward(along, -1)).beats(way)
    }

    #[cfg_attr(feature = "api", inline(always))]
    fn keep_if_nearest(&mut self, cell: Cell) {
        if cell.distance(self.goal.exit) < self.least_distance {
            (self.nearest, self.least_distance) = (cell, cell.distance(self.goal.exit));
        }
    }

    /// What A* expects the rest of the way from `cell` to cost; 0 for the other searches.
    pub fn estimate(&self, cell: Cell) -> u32 {
        self.goal.estimate(cell, self.goal.method)
    }

    /// Whether the search has found a way to rest on `cell`.
    pub fn reached(&self, cell: Cell) -> bool {
        self.costs.get(cell) != Way::UNKNOWN
    }

    /// The best way to the cell nearest to the exit.
    pub fn nearest_route(&self) -> Vec<Slide> {
        let (mut route, mut cell) = (Vec::with_capacity(32), self.nearest);
        while let slide @ (direction, cells @ 1..) = self.costs.get(cell).last_slide() {
            // Along a run of equal slides, the processor need not wait for one read to start the next.
            while self.costs.get(cell).last_slide() == slide {
                route.push(Slide { direction, to: cell, cells });
                cell = cell.toward(direction, -(cells as i32));
            }
        }
        route.reverse();
        route
    }

    /// The best way to the exit, once it has been found.
    pub fn route(&self) -> Option<Vec<Slide>> {
        (self.nearest == self.goal.exit).then(|| self.nearest_route())
    }
}

/// A best route from `from` to `exit`, or `None` if there is none.
pub fn route_between(room: &Room, from: Cell, exit: Cell) -> Option<Vec<Slide>> {
    let mut search = Search::best(room, from, exit);
    // In slices, because a browser swaps in its optimised code only between calls.
    while !search.run(room) && !search.hopeless {}
    search.route()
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
