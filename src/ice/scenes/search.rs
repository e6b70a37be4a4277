//! The scene that steps through a search, and compares the three.

use super::trace::{Event, Trace};
use super::trail::{Trail, amount, direction_name, heading};
use crate::graph::{Due, Graph, Offer, Record};
use crate::ice::picture::centre;
use crate::ice::{Algorithm, Cell, Count, Room, SLICE, Search};
use crate::paint::{
    BACKGROUND, DANGER, GOAL, MUTED, Painter, Path, Piece, Rect, SETTLED_TINT, TEXT, WAITING_TINT, cost_mark, ease,
    outline, point,
};
use crate::session::{Action, Report, Scene, Style, Time};
use crate::{Blank, Phrase, say};
use std::rc::Rc;

/// Each with its name, what it takes from the queue, and the line of pseudocode that says so.
const ALGORITHMS: [(&str, Algorithm, Due, &str); 3] = [
    ("bfs", Algorithm::BreadthFirst, Due::Oldest, "ice.code.oldest"),
    ("dijkstra", Algorithm::Dijkstra, Due::Cheapest, "ice.code.cheapest"),
    ("astar", Algorithm::AStar, Due::Likeliest, "ice.code.likeliest"),
];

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
    route: Option<Trail>,
}

impl Lesson {
    pub fn new(room: Rc<Room>, start: Cell, exit: Cell, algorithm: &str) -> Self {
        let usual = usize::from(room.rules().count == Count::Cells);
        let chosen = ALGORITHMS.iter().position(|&(name, ..)| name == algorithm).unwrap_or(usual);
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

    fn mention(&self, cell: Cell) -> Blank {
        self.room.mention(self.room.place(cell))
    }

    /// Says what a step did, and shows which lines of the pseudocode it ran.
    fn narrate(&self, run: &Run, step: u32, report: &mut Report) {
        let (.., due, take) = ALGORITHMS[self.chosen];
        let (add, estimate, reason) = if self.counts_moves() {
            ("ice.code.addMove", "ice.code.estimateMoves", "ice.search.estimateMoves")
        } else {
            ("ice.code.addCells", "ice.code.estimateCells", "ice.search.estimateCells")
        };
        let is_take = run.trace.record.tell_take(&*self.room, step, report);
        let line = if let Some(event) = run.event(step) {
            report.line(self.story(event));
            match event.cost {
                None => "ice.code.each",
                Some(_) if event.is_accepted() => "ice.code.keep",
                Some(_) => add,
            }
        } else if step == 0 {
            report.line(say!("ice.search.begin", self.mention(self.start)));
            report.lines.extend((due == Due::Likeliest).then(|| say!(reason)));
            "ice.code.begin"
        } else {
            self.conclude(run, report);
            if run.route.is_some() { "ice.code.stop" } else { take }
        };
        let code = [estimate, "ice.code.begin", take, "ice.code.stop", "ice.code.each", add, "ice.code.keep"];
        let lines_run = if is_take && run.event(step).is_some() { &[take, line][..] } else { &[line] };
        report.code(&code[usize::from(due != Due::Likeliest)..], lines_run);
    }

    fn story(&self, event: Event) -> Phrase {
        let (direction, from) = (direction_name(event.direction), self.mention(event.from));
        let Some(cost) = event.cost else { return say!("ice.search.falls", direction, from) };
        let outcome = match event.known {
            None => say!("ice.search.new"),
            Some(old) if cost < old => say!("ice.search.better", old),
            Some(old) => say!("ice.search.worse", old),
        };
        let (to, added) = (self.mention(event.to), cost - event.from_cost);
        say!("ice.search.slide", direction, from, to, event.from_cost, added, cost, outcome)
    }

    fn conclude(&self, run: &Run, report: &mut Report) {
        if !run.trace.is_complete() {
            report.line(say!("ice.search.skipped", run.trace.considered as usize - run.trace.events.len()));
        }
        let Some(route) = &run.route else { return report.line(say!("search.exhausted")) };
        let length = |count: Count| amount(count, count.of(&route.slides));
        report.line(say!("ice.search.found", length(Count::Cells), length(Count::Moves)));
        if let Some(best) = self.runs[1].route.as_ref().map(Trail::steps).filter(|&best| best < route.steps()) {
            report.line(say!("ice.search.misled", best));
        }
    }
}

impl Run {
    fn event(&self, step: u32) -> Option<Event> {
        self.trace.events.get((step as usize).wrapping_sub(1)).copied()
    }
}

impl Scene for Lesson {
    fn advance(&mut self) -> bool {
        while let Some(&(_, algorithm, due, _)) = ALGORITHMS.get(self.runs.len()) {
            let (room, start) = (&self.room, self.start);
            let begin = || (Search::new(room, start, self.exit, algorithm), Trace::new(room.clone(), start, due));
            let (mut search, mut trace) = self.running.take().unwrap_or_else(begin);
            if !search.advance(&self.room, SLICE, &mut trace) {
                self.running = Some((search, trace));
                return false;
            }
            trace.finish(&search);
            let route = search.route().map(|route| Trail::new(self.room.clone(), self.start, &route));
            self.runs.push(Run { trace, settled: search.settled, route });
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
        let (view, record) = (painter.view(), &run.trace.record);
        let marks = || {
            let known = record.known(time.step).map(|mark| (self.room.cell(mark.place as usize), mark));
            let near = known.filter(|&(cell, _)| view.visible.grown(1.0).contains(centre(cell)));
            near.map(|(cell, mark)| (cell, mark.cost, mark.settled <= time.step))
        };
        let mut tints = [Path::new(), Path::new()];
        for (cell, _, settled) in marks() {
            tints[usize::from(settled)].rect(Rect::around(centre(cell), view.at_least(0.5, 1.0)));
        }
        painter.fill(&tints[0], WAITING_TINT);
        painter.fill(&tints[1], SETTLED_TINT);
        record.paint_tree(&*self.room, painter, time.step);
        if let Some(event @ Event { from, direction, to, .. }) = run.event(time.step) {
            let ink = match event.cost {
                None => DANGER,
                Some(_) if event.is_accepted() => GOAL,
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
            for (cell, cost, settled) in marks() {
                // Beside the flag, so that the exit stays in sight.
                let aside = if cell == self.exit { 0.18 } else { 0.0 };
                cost_mark(painter, centre(cell) + point(aside, aside), 0.25, cost, settled);
            }
        }
    }

    fn record(&self) -> Option<&Record> {
        self.run().map(|run| &run.trace.record)
    }

    fn offer(&self, step: u32) -> Option<Offer> {
        let event = self.run()?.event(step)?;
        let [from, to] = [event.from, event.to].map(|cell| self.room.place(cell));
        Some(Offer { from, to, cost: event.cost, accepted: event.is_accepted() })
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        let from = self.run().and_then(|run| run.event(time.step)).map_or(self.start, |event| event.from);
        vec![Piece::unseen(centre(from))]
    }

    fn report(&self, step: u32, report: &mut Report) {
        report.group("search.algorithm", Style::Toolbar);
        for (position, &(name, ..)) in ALGORITHMS.iter().enumerate() {
            report.button(say!(name), Action::Algorithm(name.into())).mark(position == self.chosen);
        }
        let Some(run) = self.run() else { return report.headline = say!("solving") };
        let settled = run.trace.record.settled(step);
        report.headline = if step < self.steps() { say!("search.settled", settled) } else { self.answer(run) };
        self.narrate(run, step, report);
        run.trace.record.list(&*self.room, step, report);
        if report.is_quiz && step < self.steps() {
            return;
        }
        report.group("search.work", Style::List);
        for (position, run) in self.runs.iter().enumerate() {
            let name = ALGORITHMS[position].0;
            let found = self.answer(run);
            let work = say!("ice.search.work", say!(name), run.settled, run.trace.considered, found);
            report.entry(work).mark(position == self.chosen);
        }
    }
}
