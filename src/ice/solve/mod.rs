//! Finding a best route.

mod costs;
mod doorway;
pub(super) mod queue;
mod search;

pub use search::{Algorithm, Observer, Search};

use super::{Cell, Count, Direction, Room};
use crate::Result;
use doorway::Doorway;

/// Places taken from the queue in one slice of work.
pub const SLICE: u32 = 10_000;

/// One move of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub direction: Direction,
    pub to: Cell,
    pub cells: u32,
}

/// The quickest way to a room's answer, in slices. Every call must be given the same room.
///
/// It starts with a plain [`Search`]. If that finds no straight way through, it looks back from the exit, and starts
/// again with what it saw there.
pub struct Solver {
    search: Search,
    from: Cell,
    exit: Cell,
    /// Whether the exit is known to be out of reach. The search can still go on, to find how far one gets.
    hopeless: bool,
}

impl Solver {
    pub fn new(room: &Room, from: Cell, exit: Cell) -> Self {
        // Only breadth-first search breaks ties in moves by cells.
        let algorithm = if room.rules().count == Count::Cells { Algorithm::AStar } else { Algorithm::BreadthFirst };
        Self { search: Search::new(room, from, exit, algorithm).breaking_ties(), from, exit, hopeless: false }
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Does a slice of the search, and says whether it has ended.
    pub fn advance(&mut self, room: &Room) -> bool {
        if self.search.settled > 0 {
            return self.search.advance(room, SLICE, &mut ());
        }
        // A straight way through takes fewer places than this.
        let patience = 3 * room.longest_side() + 100;
        if self.search.advance(room, patience, &mut ()) {
            return true;
        }
        let doorway = Doorway::new(room, self.exit, patience / 2);
        self.hopeless = doorway.shuts_out(self.from);
        if !self.hopeless && doorway.detour > 0 && room.rules().count == Count::Cells {
            self.search = Search::through(room, self.from, self.exit, doorway);
        }
        !self.hopeless && self.search.advance(room, SLICE, &mut ())
    }
}

/// A best route from `from` to `exit`, or `None` if there is none.
pub fn route_between(room: &Room, from: Cell, exit: Cell) -> Option<Vec<Slide>> {
    let mut solver = Solver::new(room, from, exit);
    // In slices, because a browser swaps in its optimised code only between calls.
    while !solver.advance(room) && !solver.hopeless {}
    solver.search.route()
}

/// A route with the fewest of what the room counts, or `None` if there is none. An unfinished room is an error.
///
/// ```
/// use pathplay::ice::{self, Count, Room};
///
/// let board = pathplay::text::read_one("3 4 AIIW IHII EIBI", None)?;
/// let route = ice::solve(board.get::<Room>().unwrap())?.unwrap();
/// assert_eq!((Count::Cells.of(&route), Count::Moves.of(&route)), (4, 2));
/// # Ok::<(), pathplay::Error>(())
/// ```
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
