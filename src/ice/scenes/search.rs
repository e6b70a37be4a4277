//! The scene that steps through a search, and compares the three.

use super::edit::place;
use super::trace::{Event, Mark, Trace};
use super::trail::{Trail, amount, direction_name, heading};
use crate::ice::picture::centre;
use crate::ice::{Algorithm, Cell, Count, Room, SLICE, Search};
use crate::paint::{
    BACKGROUND, DANGER, GOAL, MUTED, Painter, Path, Piece, Rect, SETTLED_TINT, TEXT, WAITING_TINT, cost_mark, ease,
    outline, point,
};
use crate::session::{Action, Report, Scene, Style, Time};
use crate::{Phrase, say};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

const ALGORITHMS: [(&str, Algorithm); 3] =
    [("bfs", Algorithm::BreadthFirst), ("dijkstra", Algorithm::Dijkstra), ("astar", Algorithm::AStar)];
/// How much of the queue is listed.
const LISTED: usize = 6;

pub struct Lesson {
    room: Rc<Room>,
    start: Cell,
    exit: Cell,
    /// A position in `ALGORITHMS`.
    chosen: usize,
    /// The searches run one after another, so only one holds memory.
    running: Option<(Search, Trace)>,
    runs: Vec<Run>,
}

struct Run {
    trace: Trace,
    settled: u32,
    /// What each mark's place in the queue depends on, beside its cost.
    estimates: Vec<u32>,
    route: Option<Trail>,
}

impl Lesson {
    pub fn new(room: Rc<Room>, start: Cell, exit: Cell, algorithm: &str) -> Self {
        let usual = usize::from(room.rules().count == Count::Cells);
        let chosen = ALGORITHMS.iter().position(|&(name, _)| name == algorithm).unwrap_or(usual);
        Self { room, start, exit, chosen, running: None, runs: Vec::new() }
    }

    fn run(&self) -> Option<&Run> {
        self.runs.get(self.chosen).filter(|_| self.runs.len() == ALGORITHMS.len())
    }

    fn counts_moves(&self) -> bool {
        ALGORITHMS[self.chosen].1 == Algorithm::BreadthFirst || self.room.rules().count == Count::Moves
    }

    fn answer(&self, run: &Run) -> Phrase {
        run.route.as_ref().map_or_else(|| say!("noRoute"), |route| amount(self.room.rules().count, route.steps()))
    }

    /// Says what a step did, and returns its line of the pseudocode.
    fn narrate(&self, run: &Run, step: u32, report: &mut Report) -> usize {
        let Some(event) = run.event(step) else {
            if step == 0 {
                report.line(say!("ice.search.begin", place(self.start)));
                return 0;
            }
            self.conclude(run, report);
            return 2;
        };
        let Event { from, from_cost, direction, cost, known, .. } = event;
        let (direction, from) = (direction_name(direction), place(from));
        let (outcome, line) = match (cost, known) {
            (None, _) => {
                report.line(say!("ice.search.falls", direction, from));
                return 3;
            }
            (_, None) => (say!("ice.search.new"), 5),
            (_, Some(old)) if cost < known => (say!("ice.search.better", old), 5),
            (_, Some(old)) => (say!("ice.search.worse", old), 4),
        };
        let cost = cost.unwrap_or_default();
        report.line(say!("ice.search.slide", direction, from, cost - from_cost, cost, outcome));
        line
    }

    fn conclude(&self, run: &Run, report: &mut Report) {
        if !run.trace.complete() {
            report.line(say!("ice.search.skipped", run.trace.considered as usize - run.trace.events.len()));
        }
        let Some(route) = &run.route else { return report.line(say!("search.exhausted")) };
        let length = |count: Count| amount(count, count.of(&route.slides));
        report.line(say!("ice.search.found", length(Count::Cells), length(Count::Moves)));
        if let Some(best) = self.runs[1].route.as_ref().map(Trail::steps).filter(|&best| best < route.steps()) {
            report.line(say!("ice.search.misled", best));
        }
    }

    fn list_queue(&self, run: &Run, step: u32, report: &mut Report) {
        let guided = ALGORITHMS[self.chosen].1 == Algorithm::AStar;
        let marks = run.trace.marks.iter().zip(&run.estimates);
        // The order of the real queue: among equals, A* takes the newest and the others the oldest.
        let rank = |position: usize| if guided { usize::MAX - position } else { position };
        let waiting = marks.enumerate().filter(|(_, (mark, _))| mark.waits_at(step));
        let mut waiting: BinaryHeap<_> =
            waiting.map(|(position, (mark, estimate))| Reverse((mark.cost + estimate, rank(position)))).collect();
        report.group("search.queue", Style::List);
        let count = waiting.len();
        report.window(count, 0, LISTED, |report, position| {
            let Some(Reverse((_, next))) = (count - waiting.len()..=position).filter_map(|_| waiting.pop()).last()
            else {
                return;
            };
            let (Mark { cell, cost, queued, .. }, estimate) = (run.trace.marks[rank(next)], run.estimates[rank(next)]);
            let key = if guided { "ice.search.guided" } else { "ice.search.queued" };
            report.entry(say!(key, place(cell), cost, estimate, cost + estimate)).mark(queued == step);
        });
    }
}

impl Run {
    fn event(&self, step: u32) -> Option<Event> {
        self.trace.events.get((step as usize).wrapping_sub(1)).copied()
    }
}

impl Scene for Lesson {
    fn advance(&mut self) -> bool {
        while let Some(&(_, algorithm)) = ALGORITHMS.get(self.runs.len()) {
            let begin = || (Search::new(&self.room, self.start, self.exit, algorithm), Trace::new(self.start));
            let (mut search, mut trace) = self.running.take().unwrap_or_else(begin);
            if !search.advance(&self.room, SLICE, &mut trace) {
                self.running = Some((search, trace));
                return false;
            }
            let estimates = trace.marks.iter().map(|mark| search.estimate(mark.cell)).collect();
            let route = search.route().map(|route| Trail::new(self.room.clone(), self.start, &route));
            self.runs.push(Run { trace, settled: search.settled, estimates, route });
        }
        true
    }

    /// Each move considered, and then the conclusion.
    fn steps(&self) -> u32 {
        self.run().map_or(0, |run| run.trace.events.len() as u32 + 1)
    }

    fn pace(&self, _step: u32) -> f32 {
        0.7
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let Some(run) = self.run() else { return };
        let view = painter.view();
        let marks = || {
            let shown =
                move |mark: &&Mark| mark.shows_at(time.step) && view.visible.grown(1.0).contains(centre(mark.cell));
            run.trace.marks.iter().filter(shown).map(|mark| (mark, !mark.waits_at(time.step)))
        };
        let mut tints = [Path::new(), Path::new()];
        for (mark, settled) in marks() {
            tints[usize::from(settled)].rect(Rect::around(centre(mark.cell), view.at_least(0.5, 1.0)));
        }
        painter.fill(&tints[0], WAITING_TINT);
        painter.fill(&tints[1], SETTLED_TINT);
        if let Some(Event { from, direction, to, cost, known, .. }) = run.event(time.step) {
            let ink = match cost {
                None => DANGER,
                Some(cost) if known.is_none_or(|known| cost < known) => GOAL,
                Some(_) => MUTED,
            };
            let along = heading(direction);
            let tip = centre(to) - along * 0.34;
            let mut arrow = Path::new();
            arrow.line(centre(from), tip).chevron(tip, along, 0.16);
            painter.stroke(&arrow, BACKGROUND, view.at_least(0.17, 4.0));
            painter.stroke(&arrow, ink, view.at_least(0.09, 2.0));
            outline(painter, Rect::around(centre(from), 0.46), TEXT.faded(1.0 - 0.3 * ease(time.share)));
        } else if let Some(route) = run.route.as_ref().filter(|_| time.step > 0 && view.layers.route) {
            route.paint_line(painter, Time::at(route.steps()), GOAL, 0.11);
        }
        if view.scale >= 20.0 {
            for (mark, settled) in marks() {
                // Beside the flag, so that the exit stays in sight.
                let aside = if mark.cell == self.exit { 0.18 } else { 0.0 };
                cost_mark(painter, centre(mark.cell) + point(aside, aside), 0.25, mark.cost, settled);
            }
        }
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        let from = self.run().and_then(|run| run.event(time.step)).map_or(self.start, |event| event.from);
        vec![Piece::unseen(centre(from))]
    }

    fn report(&self, step: u32, report: &mut Report) {
        report.group("search.algorithm", Style::Toolbar);
        for (position, &(name, _)) in ALGORITHMS.iter().enumerate() {
            report.button(say!(name), Action::Algorithm(name.into())).mark(position == self.chosen);
        }
        let Some(run) = self.run() else { return report.headline = say!("solving") };
        let settled = run.trace.marks.iter().filter(|mark| mark.settled <= step).count() as u32;
        report.headline = if step < self.steps() { say!("search.settled", settled) } else { self.answer(run) };
        let line = self.narrate(run, step, report);
        let take = ["ice.code.oldest", "ice.code.cheapest", "ice.code.likeliest"][self.chosen];
        let add = if self.counts_moves() { "ice.code.addMove" } else { "ice.code.addCells" };
        report.code(&["ice.code.begin", take, "ice.code.stop", "ice.code.each", add, "ice.code.keep"], line);
        self.list_queue(run, step, report);
        report.group("search.work", Style::List);
        for (position, run) in self.runs.iter().enumerate() {
            let name = ALGORITHMS[position].0;
            let found = self.answer(run);
            let work = say!("ice.search.work", say!(name), run.settled, run.trace.considered, found);
            report.entry(work).mark(position == self.chosen);
        }
    }
}
