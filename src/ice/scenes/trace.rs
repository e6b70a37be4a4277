//! A record of a real search, move by move, in bounded memory.

use crate::graph::{Due, Mark, NEVER, Record};
use crate::ice::{Cell, Direction, Observer, Room, Search};
use std::rc::Rc;

/// Moves past this many are counted but not recorded.
const MOST_EVENTS: usize = 20_000;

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
    room: Rc<Room>,
    pub events: Vec<Event>,
    pub record: Record,
    /// The marks still in the queue.
    waiting: Vec<usize>,
    current: (Cell, u32),
    /// The total, which goes on after the record is full.
    pub considered: u32,
}

impl Event {
    pub fn is_accepted(&self) -> bool {
        self.cost.is_some_and(|cost| self.known.is_none_or(|known| cost < known))
    }
}

impl Trace {
    pub fn new(room: Rc<Room>, start: Cell, due: Due) -> Self {
        let marks = vec![Mark::new(room.place(start), room.place(start), 0, 0)];
        let record = Record { due, marks, takes: Vec::new(), lost: NEVER };
        Self { room, events: Vec::new(), record, waiting: vec![0], current: (start, 0), considered: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.considered as usize == self.events.len()
    }

    /// Ends the record of a search that has ended.
    pub fn finish(&mut self, search: &Search) {
        let is_complete = self.is_complete();
        let record = &mut self.record;
        for mark in &mut record.marks {
            mark.estimate = search.estimate(self.room.cell(mark.place as usize));
        }
        if !is_complete {
            record.lost = MOST_EVENTS as u32 + 1;
            record.takes.truncate(record.settled(MOST_EVENTS as u32));
        }
    }

    /// Takes a cell's mark out of the queue.
    fn withdraw(&mut self, cell: Cell) -> Option<usize> {
        let place = self.room.place(cell);
        let position = self.waiting.iter().position(|&mark| self.record.marks[mark].place == place)?;
        Some(self.waiting.swap_remove(position))
    }
}

impl Observer for Trace {
    fn settle(&mut self, cell: Cell, cost: u32) {
        self.current = (cell, cost);
        if self.is_complete()
            && let Some(mark) = self.withdraw(cell)
        {
            self.record.marks[mark].settled = self.considered + 1;
            self.record.takes.push(mark as u32);
        }
    }

    fn offer(&mut self, direction: Direction, to: Cell, cost: Option<u32>, known: Option<u32>) {
        self.considered += 1;
        if self.events.len() == MOST_EVENTS {
            return;
        }
        let ((from, from_cost), step) = (self.current, self.considered);
        let event = Event { from, from_cost, direction, to, cost, known };
        self.events.push(event);
        if let Some(cost) = cost.filter(|_| event.is_accepted()) {
            if let Some(old) = known.and_then(|_| self.withdraw(to)) {
                self.record.marks[old].replaced = step;
            }
            self.waiting.push(self.record.marks.len());
            self.record.marks.push(Mark::new(self.room.place(to), self.room.place(from), cost, step));
        }
    }
}
