//! The scene that shows the fewest throws, or how far one can get.

use super::turn::{Turn, paint_numbers, paint_way, token, turns};
use crate::paint::{ACCENT, DANGER, Painter, Path, Piece, SETTLED_TINT, cross_out, paint_cells};
use crate::session::{Action, Report, Scene, Style, Time};
use crate::snakes::picture::Plan;
use crate::snakes::squares::Squares;
use crate::snakes::{Course, Search};
use crate::{Phrase, say};
use std::rc::Rc;

pub struct Watch {
    course: Rc<Course>,
    turns: Vec<Turn>,
    /// With no route: the squares that a piece can rest on.
    reached: Option<Squares>,
}

impl Watch {
    pub fn solving(course: Rc<Course>) -> Self {
        let (rules, moves) = (course.rules(), course.moves());
        let search = Search::run(&moves, rules.start, false);
        let furthest = (0..search.visits.len()).max_by_key(|&visit| search.visits[visit].square).unwrap_or_default();
        let turns = turns(rules.start, &search.route_to(furthest));
        Self { turns, reached: (!search.rested.has(rules.last)).then_some(search.rested), course }
    }

    pub fn showing(course: Rc<Course>, turns: Vec<Turn>) -> Self {
        Self { course, turns, reached: None }
    }

    fn end(&self) -> u32 {
        self.turns.last().map_or(self.course.rules().start, |turn| turn.to)
    }
}

/// Says why a jump on the start square does nothing, if there is one.
pub fn untaken_jump(course: &Course) -> Option<Phrase> {
    let start = course.rules().start;
    (course.jump(start) > start).then(|| say!(if start == 1 { "snakes.untakenFirst" } else { "snakes.untaken" }, start))
}

impl Scene for Watch {
    fn steps(&self) -> u32 {
        self.turns.len() as u32
    }

    fn pace(&self, step: u32) -> f32 {
        self.turns[step as usize].seconds(&self.course)
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let (course, plan, idle) = (&*self.course, Plan::of(&self.course), time == Time::default());
        if let Some(reached) = &self.reached {
            let shade = |column, row| plan.square(column, row).is_some_and(|square| reached.has(square)).into();
            paint_cells(painter, plan.grid, &[ACCENT.faded(0.0), SETTLED_TINT], shade);
            cross_out(painter, plan.centre(course.rules().last), DANGER);
        }
        if time.step < self.steps() {
            paint_way(painter, course, &self.turns, Time::at(self.steps()), ACCENT.faded(if idle { 0.9 } else { 0.3 }));
        }
        paint_way(painter, course, &self.turns, time, ACCENT);
        paint_numbers(painter, plan, &self.turns[..if idle { self.steps() } else { time.step } as usize], ACCENT);
        if let Some(turn) = self.turns.get((time.begun() as usize).wrapping_sub(1)) {
            turn.paint_die(painter, plan);
        }
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        let at = match self.turns.get(time.step as usize) {
            Some(turn) => turn.walk(&self.course, time.share, &mut Path::new()),
            None => Plan::of(&self.course).centre(self.end()),
        };
        vec![token(at, ACCENT, String::new())]
    }

    fn counter(&self, time: Time) -> Phrase {
        let thrown = say!("snakes.throws", time.begun());
        match self.turns.get((time.begun() as usize).wrapping_sub(1)) {
            Some(turn) => say!("both", thrown, say!("snakes.rolled", turn.roll)),
            None => thrown,
        }
    }

    fn report(&self, step: u32, report: &mut Report) {
        if self.reached.is_some() {
            report.headline = say!("noRoute");
            report.line(say!("snakes.noRoute", self.end()));
        } else {
            report.headline = say!("snakes.throws", self.steps());
            report.line(say!("snakes.span", self.course.rules().start, self.end()));
        }
        if let Some(remark) = untaken_jump(&self.course) {
            report.line(remark);
        }
        let current = (step as usize).wrapping_sub(1);
        report.group("snakes.route", Style::List);
        report.window(self.turns.len(), step.saturating_sub(1) as usize, 12, |report, position| {
            report
                .button(self.turns[position].story(&self.course), Action::Seek(position as u32 + 1))
                .mark(position == current);
        });
    }
}
