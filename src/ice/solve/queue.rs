//! A bucket queue: constant-time push and pop where priorities never fall and rise by little.

use crate::ice::Cell;

/// Entry 0 is never used, so that 0 can mean "none".
const NONE: u32 = 0;

#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    next: u32,
}

pub struct BucketQueue {
    /// A ring, indexed by priority: the first entry of each bucket.
    firsts: Vec<u32>,
    /// The last of each, once a cell has been queued behind its equals.
    lasts: Vec<u32>,
    entries: Vec<Entry>,
    free: u32,
    length: u32,
    priority: u32,
}

impl BucketQueue {
    /// A queue of one cell, where no push lies more than `reach` above the last pop.
    pub fn new(priority: u32, cell: Cell, reach: u32) -> Self {
        let firsts = vec![NONE; 2 << reach.ilog2()];
        let mut entries = Vec::with_capacity(256);
        entries.push(Entry { cell, next: NONE });
        let mut queue = Self { firsts, lasts: Vec::new(), entries, free: NONE, length: 0, priority };
        queue.push(priority, cell, true);
        queue
    }

    /// Queues a cell behind its equals, or `ahead` of them. All pushes to one queue must do the same.
    pub fn push(&mut self, priority: u32, cell: Cell, ahead: bool) {
        if !ahead && self.lasts.is_empty() {
            self.lasts = self.firsts.clone();
        }
        if self.free == NONE {
            self.free = self.entries.len() as u32;
            self.entries.push(Entry { cell, next: NONE });
        }
        let (place, bucket, entries) = (self.free, priority as usize & (self.firsts.len() - 1), &mut self.entries[..]);
        let first = &mut self.firsts[bucket];
        let next = match (!ahead).then(|| std::mem::replace(&mut self.lasts[bucket], place)) {
            Some(last) if *first != NONE => std::mem::replace(&mut entries[last as usize].next, place),
            _ => std::mem::replace(first, place),
        };
        self.free = std::mem::replace(&mut entries[place as usize], Entry { cell, next }).next;
        self.length += 1;
    }

    pub fn pop(&mut self) -> Option<(u32, Cell)> {
        self.length = self.length.checked_sub(1)?;
        let firsts = &mut self.firsts[..];
        loop {
            let first = &mut firsts[self.priority as usize & (firsts.len() - 1)];
            if *first != NONE {
                let entry = &mut self.entries[*first as usize];
                let next = std::mem::replace(&mut entry.next, self.free);
                self.free = std::mem::replace(first, next);
                return Some((self.priority, entry.cell));
            }
            self.priority += 1;
        }
    }
}
