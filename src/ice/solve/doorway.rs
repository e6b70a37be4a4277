//! A look at a room from its exit's side.
//!
//! A* is slowest where the last few moves need a detour, or cannot be made at all: it tries every straight way there
//! first. A short search backwards finds how long a detour every route from afar must make.

use super::costs::{Costs, Way};
use super::queue::BucketQueue;
use crate::ice::{Cell, Room};

pub struct Doorway {
    /// By cell, how much longer than their distance its route to the exit is. Exact below `detour`.
    detours: Costs,
    /// The least detour from any other cell.
    pub detour: u32,
    /// No cell further from the exit needs less than `detour`.
    radius: u32,
    /// Whether every cell that leads to the exit has been found.
    complete: bool,
}

impl Doorway {
    /// Looks at up to `work` cells, those with the least detour first.
    pub fn new(room: &Room, exit: Cell, work: u32) -> Self {
        let mut doorway = Self { detours: Costs::new(room, exit), detour: 0, radius: 0, complete: false };
        let mut queue = BucketQueue::new(0, exit, 2 * room.longest_side());
        let mut looked = 0;
        while looked < work {
            let Some((detour, end)) = queue.pop() else { return Self { complete: true, ..doorway } };
            (doorway.detour, doorway.radius) = (detour, doorway.radius.max(end.distance(exit)));
            room.approaches(end, |from, cells| {
                let detour = detour + cells + end.distance(exit) - from.distance(exit);
                let best = doorway.detours.entry(from);
                if Way::costing(detour).beats(*best) {
                    *best = Way::costing(detour);
                    queue.push(detour, from, true);
                }
                looked += 1;
            });
        }
        doorway
    }

    /// Whether it is certain that no route leads from `cell` to the exit.
    pub fn shuts_out(&self, cell: Cell) -> bool {
        self.complete && self.detours.get(cell) == Way::UNKNOWN
    }

    /// A lower bound on the detour from a cell that is `distance` from the exit.
    pub fn detour_from(&self, cell: Cell, distance: u32) -> u32 {
        if distance > self.radius { self.detour } else { self.detour.min(self.detours.get(cell).cost(false)) }
    }
}
