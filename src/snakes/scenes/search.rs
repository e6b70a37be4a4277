//! The scene that steps through the breadth-first search, throw by throw and layer by layer.

use super::turn::{Turn, paint_way, turns};
use crate::paint::{
    GOAL, MUTED, Painter, Piece, Rect, SETTLED_TINT, TEXT, WAITING_TINT, cost_mark, outline, paint_cells, point,
};
use crate::say;
use crate::session::{Report, Scene, Style, Time};
use crate::snakes::picture::Plan;
use crate::snakes::{Course, Search, Visit};
use std::rc::Rc;

/// The solver's own queue is the record: step `n` is roll `(n - 1) % die + 1` from visit `(n - 1) / die`.
pub struct Lesson {
    course: Rc<Course>,
    /// By square, where a piece that lands there rests.
    ends: Vec<u32>,
    visits: Vec<Visit>,
    /// By visit: the throws that it takes, and the step that found it.
    throws: Vec<u32>,
    found: Vec<u32>,
    /// By square, its visit.
    visit_of: Vec<u32>,
    route: Option<Vec<Turn>>,
}

impl Lesson {
    pub fn new(course: Rc<Course>) -> Self {
        let (rules, moves) = (course.rules(), course.moves());
        let search = Search::run(&moves, rules.start, true);
        let route = search.route(&moves).map(|route| turns(rules.start, &route));
        let (visits, squares) = (&search.visits, rules.last as usize + 1);
        let (mut throws, mut visit_of) = (vec![0; visits.len()], vec![u32::MAX; squares]);
        for (position, visit) in visits.iter().enumerate() {
            throws[position] = throws[visit.parent()] + u32::from(position > 0);
            visit_of[visit.square as usize] = position as u32;
        }
        let found = visits.iter().map(|visit| visit.parent() as u32 * rules.die + visit.roll()).collect();
        let ends = (0..=rules.last).map(|square| moves.end(square)).collect();
        Self { ends, visits: search.visits, throws, found, visit_of, route, course }
    }

    /// How many visits have left the queue by a step, and how many have joined it.
    fn queue(&self, step: u32) -> (usize, usize) {
        (step.div_ceil(self.course.rules().die) as usize, self.found.partition_point(|&found| found <= step))
    }

    /// The throw that a step considers, and whether it reaches a new square.
    fn turn(&self, step: u32) -> Option<(Turn, bool)> {
        let (rules, before) = (self.course.rules(), step.checked_sub(1)?);
        let (from, roll) = (self.visits[(before / rules.die) as usize].square, before % rules.die + 1);
        let to = rules.landing(from, roll).map_or(from, |square| self.ends[square as usize]);
        Some((Turn { from, roll, to }, self.queue(step).1 > self.queue(before).1))
    }
}

impl Scene for Lesson {
    fn steps(&self) -> u32 {
        if self.route.is_some() {
            self.found[self.found.len() - 1]
        } else {
            self.visits.len() as u32 * self.course.rules().die
        }
    }

    fn pace(&self, _step: u32) -> f32 {
        0.5
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let (plan, (left, joined)) = (Plan::of(&self.course), self.queue(time.step));
        let visit = |square: u32| Some(self.visit_of[square as usize] as usize).filter(|&visit| visit < joined);
        let shade = |column, row| plan.square(column, row).and_then(visit).map_or(0, |it| 1 + u8::from(it < left));
        paint_cells(painter, plan.grid, &[TEXT.faded(0.0), WAITING_TINT, SETTLED_TINT], shade);
        if let Some(route) = self.route.as_ref().filter(|_| time.step == self.steps() && painter.view().layers.route) {
            paint_way(painter, &self.course, route, Time::at(route.len() as u32), GOAL);
        } else if let Some((turn, new)) = self.turn(time.step) {
            paint_way(painter, &self.course, &[turn], Time::at(1), if new { GOAL } else { MUTED });
            outline(painter, Rect::around(plan.centre(turn.from), 0.47), TEXT);
        }
        plan.each_legible(painter, |painter, square| {
            if let Some(visit) = visit(square) {
                cost_mark(painter, plan.centre(square) + point(0.22, 0.22), 0.19, self.throws[visit], visit < left);
            }
        });
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        let from = self.turn(time.step).map_or(self.course.rules().start, |(turn, _)| turn.from);
        vec![Piece::unseen(Plan::of(&self.course).centre(from))]
    }

    fn report(&self, step: u32, report: &mut Report) {
        let ((left, joined), done) = (self.queue(step), step == self.steps());
        let layer = self.throws[left.saturating_sub(1)] + 1;
        report.headline = match &self.route {
            _ if !done => say!("snakes.layer", layer),
            Some(route) => say!("snakes.throws", route.len()),
            None => say!("noRoute"),
        };
        let mut line = 0;
        if let Some((turn, new)) = self.turn(step) {
            let outcome = if new { say!("snakes.search.new", layer) } else { say!("snakes.search.seen") };
            report.line(say!("snakes.search.throw", turn.story(&self.course), outcome));
            line = 3 + usize::from(new);
        } else {
            report.line(say!("snakes.search.begin", self.course.rules().start));
        }
        if done {
            report.line(say!(if self.route.is_some() { "snakes.search.found" } else { "search.exhausted" }));
            line = if self.route.is_some() { 5 } else { 1 };
        }
        report.code(
            &[
                "snakes.code.begin",
                "snakes.code.take",
                "snakes.code.each",
                "snakes.code.skip",
                "snakes.code.keep",
                "snakes.code.stop",
            ],
            line,
        );
        report.group("search.queue", Style::Chips);
        report.window(joined - left, 0, 16, |report, position| {
            let visit = left + position;
            report
                .entry(say!("snakes.queued", self.visits[visit].square, self.throws[visit]))
                .mark(self.found[visit] == step);
        });
    }
}
