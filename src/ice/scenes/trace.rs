//! A record of a real search, move by move, in bounded memory.

use crate::ice::{Cell, Direction, Observer};

/// Moves past this many are counted but not recorded.
const MOST_EVENTS: usize = 20_000;
const NEVER: u32 = u32::MAX;

/// One entry of the queue, with the steps at which things happened to it.
#[derive(Clone, Copy)]
pub struct Mark {
    pub cell: Cell,
    pub cost: u32,
    pub queued: u32,
    pub settled: u32,
    /// When a cheaper entry for the same cell took its place.
    pub replaced: u32,
}

/// One move considered.
#[derive(Clone, Copy)]
pub struct Event {
    pub from: Cell,
    pub from_cost: u32,
    pub direction: Direction,
    pub to: Cell,
    /// `None` for a fall.
    pub cost: Option<u32>,
    pub known: Option<u32>,
}

pub struct Trace {
    pub events: Vec<Event>,
    pub marks: Vec<Mark>,
    /// The marks still in the queue.
    waiting: Vec<usize>,
    current: (Cell, u32),
    /// The total, which goes on after the record is full.
    pub considered: u32,
}

impl Mark {
    fn new(cell: Cell, cost: u32, queued: u32) -> Self {
        Self { cell, cost, queued, settled: NEVER, replaced: NEVER }
    }

    pub fn shows_at(&self, step: u32) -> bool {
        self.queued <= step && step < self.replaced
    }

    pub fn waits_at(&self, step: u32) -> bool {
        self.shows_at(step) && step < self.settled
    }
}

impl Trace {
    pub fn new(start: Cell) -> Self {
        let marks = vec![Mark::new(start, 0, 0)];
        Self { events: Vec::new(), marks, waiting: vec![0], current: (start, 0), considered: 0 }
    }

    pub fn complete(&self) -> bool {
        self.considered as usize == self.events.len()
    }

    /// Takes a cell's mark out of the queue.
    fn withdraw(&mut self, cell: Cell) -> Option<&mut Mark> {
        let position = self.waiting.iter().position(|&mark| self.marks[mark].cell == cell)?;
        Some(&mut self.marks[self.waiting.swap_remove(position)])
    }
}

impl Observer for Trace {
    fn settle(&mut self, cell: Cell, cost: u32) {
        self.current = (cell, cost);
        let step = self.considered + 1;
        if self.complete()
            && let Some(mark) = self.withdraw(cell)
        {
            mark.settled = step;
        }
    }

    fn offer(&mut self, direction: Direction, to: Cell, cost: Option<u32>, known: Option<u32>) {
        self.considered += 1;
        if self.events.len() == MOST_EVENTS {
            return;
        }
        let ((from, from_cost), step) = (self.current, self.considered);
        self.events.push(Event { from, from_cost, direction, to, cost, known });
        if let Some(cost) = cost.filter(|&cost| known.is_none_or(|known| cost < known)) {
            if let Some(old) = known.and_then(|_| self.withdraw(to)) {
                old.replaced = step;
            }
            self.waiting.push(self.marks.len());
            self.marks.push(Mark::new(to, cost, step));
        }
    }
}
