//! A bucket queue: constant-time push and pop where priorities never fall and rise by little.

use super::Cell;

/// Entry 0 is never used, so that 0 can mean "none".
const NONE: u32 = 0;

#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    next: u32,
}

#[derive(Clone, Copy)]
struct Bucket {
    first: u32,
    last: u32,
}

pub struct BucketQueue {
    /// A ring, indexed by priority.
    buckets: Vec<Bucket>,
    entries: Vec<Entry>,
    free: u32,
    length: u32,
    priority: u32,
}

impl BucketQueue {
    /// A queue that starts at `priority`, and where no push lies more than `reach` above the last pop.
    pub fn new(priority: u32, reach: usize) -> Self {
        let buckets = vec![Bucket { first: NONE, last: NONE }; (reach + 1).next_power_of_two()];
        let mut entries = Vec::with_capacity(256);
        entries.push(Entry { cell: Cell::new(0, 0), next: NONE });
        Self { buckets, entries, free: NONE, length: 0, priority }
    }

    /// Queues a cell behind its equals, or `ahead` of them.
    #[inline(always)]
    pub fn push(&mut self, priority: u32, cell: Cell, ahead: bool) {
        let ring = self.buckets.len() - 1;
        let bucket = &mut self.buckets[priority as usize & ring];
        let entry = Entry { cell, next: if ahead { bucket.first } else { NONE } };
        let mut place = self.free;
        if place == NONE {
            place = self.entries.len() as u32;
            self.entries.push(entry);
        } else {
            self.free = std::mem::replace(&mut self.entries[place as usize], entry).next;
        }
        if bucket.first == NONE {
            *bucket = Bucket { first: place, last: place };
        } else if ahead {
            bucket.first = place;
        } else {
            self.entries[bucket.last as usize].next = place;
            bucket.last = place;
        }
        self.length += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u32, Cell)> {
        self.length = self.length.checked_sub(1)?;
        let ring = self.buckets.len() - 1;
        loop {
            let bucket = &mut self.buckets[self.priority as usize & ring];
            if bucket.first != NONE {
                let place = bucket.first;
                let entry = &mut self.entries[place as usize];
                bucket.first = std::mem::replace(&mut entry.next, self.free);
                self.free = place;
                return Some((self.priority, entry.cell));
            }
            self.priority += 1;
        }
    }
}
