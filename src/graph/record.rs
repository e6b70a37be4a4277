//! What a search held in its queue at each step of a lesson.

use super::{Graph, Place};
use crate::session::{Action, Report, Style};
use crate::{Phrase, say};

/// The step of something that does not happen.
pub const NEVER: u32 = u32::MAX;
/// How much of the queue is listed at a time.
const LISTED: usize = 16;

/// Which place a search takes from its queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Due {
    Oldest,
    Cheapest,
    /// The one with the least cost plus estimate.
    Likeliest,
}

/// One entry of the queue, with the steps at which things happen to it.
#[derive(Clone, Copy)]
pub struct Mark {
    pub place: Place,
    /// The place before it on its way. The start is its own.
    pub parent: Place,
    pub cost: u32,
    pub estimate: u32,
    pub queued: u32,
    pub settled: u32,
    /// When a cheaper entry for the same place took over.
    pub replaced: u32,
}

/// One move that a search considers.
#[derive(Clone, Copy)]
pub struct Offer {
    pub from: Place,
    pub to: Place,
    /// From the start. A move that loses the game has none.
    pub cost: Option<u32>,
    pub accepted: bool,
}

/// A step is an offer. A place is taken in the step of its first offer, so no step takes two.
pub struct Record {
    pub due: Due,
    /// In the order queued.
    pub marks: Vec<Mark>,
    /// Positions in `marks`, in the order taken.
    pub takes: Vec<u32>,
    /// The step from which the queue is no longer known, because the search was too long to record.
    pub lost: u32,
}

impl Mark {
    pub fn new(place: Place, parent: Place, cost: u32, queued: u32) -> Self {
        Self { place, parent, cost, estimate: 0, queued, settled: NEVER, replaced: NEVER }
    }

    pub fn priority(&self) -> u32 {
        self.cost + self.estimate
    }
}

impl Record {
    /// The best way known to each place found.
    pub fn known(&self, step: u32) -> impl Iterator<Item = &Mark> {
        let queued = if step < self.lost { self.marks.partition_point(|mark| mark.queued <= step) } else { 0 };
        self.marks[..queued].iter().filter(move |mark| step < mark.replaced)
    }

    /// The queue, next first.
    pub fn waiting(&self, step: u32) -> Vec<&Mark> {
        let mut waiting: Vec<_> = self.known(step).filter(|mark| step < mark.settled).collect();
        // Among equals, A* takes the newest and the others the oldest.
        let age = |mark: &Mark| if self.due == Due::Likeliest { NEVER - mark.queued } else { mark.queued };
        sort(&mut waiting, &|mark| (mark.priority(), age(mark)));
        waiting
    }

    /// How many places have been taken by a step.
    pub fn settled(&self, step: u32) -> usize {
        self.takes.partition_point(|&mark| self.marks[mark as usize].settled <= step)
    }

    /// The first place taken after a step.
    pub fn next_take(&self, step: u32) -> Option<&Mark> {
        self.takes.get(self.settled(step)).map(|&mark| &self.marks[mark as usize])
    }

    pub fn taken_at(&self, step: u32) -> Option<&Mark> {
        self.next_take(step.checked_sub(1)?).filter(|mark| mark.settled == step)
    }

    /// A mark's cost, or for A* its whole sum.
    pub fn worth(&self, mark: &Mark) -> Phrase {
        match self.due {
            Due::Likeliest => say!("search.sum", mark.cost, mark.estimate, mark.priority()),
            _ => say!("text", mark.cost),
        }
    }

    /// Says which place a step takes and why, if it takes one.
    pub fn tell_take(&self, graph: &dyn Graph, step: u32, report: &mut Report) -> bool {
        let Some(mark) = self.taken_at(step) else { return false };
        let key = match self.due {
            Due::Oldest => "search.take.oldest",
            Due::Cheapest => "search.take.cheapest",
            Due::Likeliest => "search.take.likeliest",
        };
        report.line(say!(key, graph.mention(mark.place), self.worth(mark)));
        true
    }

    /// Lists the queue. In a quiz its entries are the answers, so their order must give nothing away.
    pub fn list(&self, graph: &dyn Graph, step: u32, report: &mut Report) {
        let (mut waiting, is_quiz) = (self.waiting(step), report.is_quiz);
        if is_quiz {
            sort(&mut waiting, &|mark| (mark.place, 0));
        }
        let name = match (is_quiz, self.due) {
            (true, _) => "search.queue.quiz",
            (_, Due::Likeliest) => "search.queue.guided",
            _ => "search.queue",
        };
        report.group(name, Style::Chips);
        report.window(waiting.len(), 0, LISTED, |report, position| {
            let mark = waiting[position];
            let item = report.entry(say!("search.queued", graph.mention(mark.place), self.worth(mark)));
            if is_quiz {
                item.action = Some(Action::Choose(mark.place));
            } else {
                item.mark(mark.queued == step);
            }
        });
    }
}

/// Each closure given to the library's sort would add a copy of it to an embed.
fn sort(marks: &mut [&Mark], key: &dyn Fn(&Mark) -> (u32, u32)) {
    marks.sort_unstable_by_key(|mark| key(mark));
}
