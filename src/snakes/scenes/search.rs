//! The scene that steps through the breadth-first search, throw by throw and layer by layer.

use super::turn::{Turn, paint_way, turns};
use crate::graph::{Due, Graph, Mark, NEVER, Offer, Record, paint_moves};
use crate::paint::{
    GOAL, MUTED, Painter, Piece, Rect, SETTLED_TINT, TEXT, WAITING_TINT, cost_mark, outline, paint_cells, point,
};
use crate::say;
use crate::session::{Report, Scene, Time};
use crate::snakes::picture::Plan;
use crate::snakes::{Course, Search};
use std::rc::Rc;

const CODE: [&str; 6] = [
    "snakes.code.begin",
    "snakes.code.take",
    "snakes.code.each",
    "snakes.code.skip",
    "snakes.code.keep",
    "snakes.code.stop",
];

/// The solver's own queue is the record: step `n` is roll `(n - 1) % die + 1` from mark `(n - 1) / die`.
pub struct Lesson {
    course: Rc<Course>,
    /// By square, where a piece that lands there rests.
    ends: Vec<u32>,
    record: Record,
    /// By square, its position in the record.
    mark_of: Vec<u32>,
    steps: u32,
    route: Option<Vec<Turn>>,
}

impl Lesson {
    pub fn new(course: Rc<Course>) -> Self {
        let (rules, moves) = (course.rules(), course.moves());
        let search = Search::run(&moves, rules.start, true);
        let route = search.route(&moves).map(|route| turns(rules.start, &route));
        let (mut marks, mut mark_of) = (Vec::<Mark>::new(), vec![NEVER; rules.last as usize + 1]);
        for (position, visit) in (0..).zip(&search.visits) {
            let parent = marks.get(visit.parent());
            let (parent, throws) = parent.map_or((visit.square, 0), |parent| (parent.place, parent.cost + 1));
            let mark = Mark::new(visit.square, parent, throws, visit.parent() as u32 * rules.die + visit.roll());
            marks.push(Mark { settled: position * rules.die + 1, ..mark });
            mark_of[visit.square as usize] = position;
        }
        let steps = if route.is_some() { marks[marks.len() - 1].queued } else { marks.len() as u32 * rules.die };
        let record = Record { due: Due::Oldest, marks, takes: (0..steps.div_ceil(rules.die)).collect(), lost: NEVER };
        let ends = (0..=rules.last).map(|square| moves.end(square)).collect();
        Self { course, ends, record, mark_of, steps, route }
    }

    /// The mark of a square that has been found by a step.
    fn mark(&self, square: u32, step: u32) -> Option<&Mark> {
        self.record.marks.get(self.mark_of[square as usize] as usize).filter(|mark| mark.queued <= step)
    }

    /// The throw that a step considers, how many throws that makes, and whether it reaches a new square.
    fn turn(&self, step: u32) -> Option<(Turn, u32, bool)> {
        let (rules, before) = (self.course.rules(), step.checked_sub(1)?);
        let (from, roll) = (self.record.marks.get((before / rules.die) as usize)?, before % rules.die + 1);
        let to = rules.landing(from.place, roll).map_or(from.place, |square| self.ends[square as usize]);
        Some((Turn { from: from.place, roll, to }, from.cost + 1, self.mark(to, before).is_none()))
    }
}

impl Scene for Lesson {
    fn steps(&self) -> u32 {
        self.steps
    }

    fn pace(&self, _step: u32) -> f32 {
        0.5
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let plan = Plan::of(&self.course);
        let mark = |square: u32| self.mark(square, time.step).map(|mark| (mark.cost, mark.settled <= time.step));
        let shade =
            |column, row| plan.square(column, row).and_then(mark).map_or(0, |(_, settled)| 1 + u8::from(settled));
        paint_cells(painter, plan.grid, &[TEXT.faded(0.0), WAITING_TINT, SETTLED_TINT], shade);
        self.record.paint_tree(&*self.course, painter, time.step);
        if let Some(route) = self.route.as_ref().filter(|_| time.step == self.steps() && painter.view().layers.route) {
            paint_way(painter, &self.course, route, Time::at(route.len() as u32), GOAL);
        } else if let Some((turn, _, new)) = self.turn(time.step) {
            paint_moves(&*self.course, painter, turn.from);
            paint_way(painter, &self.course, &[turn], Time::at(1), if new { GOAL } else { MUTED });
            outline(painter, Rect::around(plan.centre(turn.from), 0.47), TEXT);
        }
        plan.each_legible(painter, |painter, square| {
            if let Some((throws, settled)) = mark(square) {
                cost_mark(painter, plan.centre(square) + point(0.22, 0.22), 0.19, throws, settled);
            }
        });
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        let from = self.turn(time.step).map_or(self.course.rules().start, |(turn, ..)| turn.from);
        vec![Piece::unseen(Plan::of(&self.course).centre(from))]
    }

    fn record(&self) -> Option<&Record> {
        Some(&self.record)
    }

    fn offer(&self, step: u32) -> Option<Offer> {
        let (Turn { from, to, .. }, throws, accepted) = self.turn(step)?;
        Some(Offer { from, to, cost: Some(throws), accepted })
    }

    fn report(&self, step: u32, report: &mut Report) {
        let (course, done) = (&*self.course, step == self.steps);
        report.headline = match &self.route {
            _ if !done => say!("snakes.layer", self.turn(step).map_or(0, |(_, throws, _)| throws)),
            Some(route) => say!("snakes.throws", route.len()),
            None => say!("noRoute"),
        };
        let mut lines_run = Vec::new();
        lines_run.extend(self.record.tell_take(course, step, report).then_some("snakes.code.take"));
        if let Some((turn, throws, new)) = self.turn(step) {
            let outcome = if new { say!("snakes.search.new", throws) } else { say!("snakes.search.seen") };
            report.line(say!("snakes.search.throw", turn.story(course), outcome));
            lines_run.push(if new { "snakes.code.keep" } else { "snakes.code.skip" });
        } else {
            report.line(say!("snakes.search.begin", course.mention(course.rules().start)));
            lines_run.push("snakes.code.begin");
        }
        if done {
            report.line(say!(if self.route.is_some() { "snakes.search.found" } else { "search.exhausted" }));
            lines_run.insert(0, if self.route.is_some() { "snakes.code.stop" } else { "snakes.code.take" });
        }
        report.code(&CODE, &lines_run);
        self.record.list(course, step, report);
    }
}
