//! The scene that shows a best route, or how far one can get.

use super::edit::place;
use super::trail::{Trail, amount};
use crate::ice::picture::centre;
use crate::ice::{Cell, Count, Room, Search, Solver};
use crate::paint::{ACCENT, DANGER, Painter, Picture, Piece, SETTLED_TINT, TEXT, cross_out, paint_cells, point};
use crate::session::{Report, Scene, Time};
use crate::{Phrase, say};
use std::rc::Rc;

pub struct Watch {
    trail: Trail,
    exit: Cell,
    /// Kept after it ends only if it failed, to show what it reached.
    solver: Option<Solver>,
    ready: bool,
}

impl Watch {
    pub fn solving(room: Rc<Room>, start: Cell, exit: Cell) -> Self {
        let solver = Some(Solver::new(&room, start, exit));
        Self { trail: Trail::new(room, start, &[]), exit, solver, ready: false }
    }

    pub fn showing(trail: Trail, exit: Cell) -> Self {
        Self { trail, exit, solver: None, ready: true }
    }

    fn failed_search(&self) -> Option<&Search> {
        self.solver.as_ref().filter(|_| self.ready).map(Solver::search)
    }
}

impl Scene for Watch {
    fn advance(&mut self) -> bool {
        if let Some(solver) = self.solver.as_mut().filter(|_| !self.ready)
            && solver.advance(&self.trail.room)
        {
            self.trail.extend(&solver.search().nearest_route());
            if solver.search().nearest == self.exit {
                self.solver = None;
            }
            self.ready = true;
        }
        self.ready
    }

    fn steps(&self) -> u32 {
        self.trail.steps()
    }

    fn pace(&self, step: u32) -> f32 {
        self.trail.pace(step)
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        if let Some(search) = self.failed_search() {
            let reached = |column, row| u8::from(search.reached(Cell::new(row, column)));
            paint_cells(painter, self.trail.room.layout().grid, &[TEXT.faded(0.0), SETTLED_TINT], reached);
            cross_out(painter, centre(self.exit) + point(0.22, 0.22), DANGER);
        }
        if time.step < self.steps() {
            let ahead = ACCENT.faded(if time == Time::default() { 0.85 } else { 0.4 });
            self.trail.paint_line(painter, Time::at(self.steps()), ahead, 0.07);
        }
        self.trail.paint_travelled(painter, time);
        if time == Time::default() {
            self.trail.paint_numbers(painter, usize::MAX, ACCENT);
        }
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        self.trail.pieces(time)
    }

    fn counter(&self, time: Time) -> Phrase {
        self.trail.counter(time)
    }

    fn report(&self, step: u32, report: &mut Report) {
        let count = self.trail.room.rules().count;
        if !self.ready {
            report.headline = say!("solving");
        } else if let Some(search) = self.failed_search() {
            report.headline = say!("noRoute");
            report.line(say!("ice.noRoute", search.found, place(search.nearest)));
        } else {
            let other = if count == Count::Cells { Count::Moves } else { Count::Cells };
            report.headline = amount(count, self.steps());
            report.line(say!("ice.in", amount(other, other.of(&self.trail.slides))));
        }
        self.trail.report(step, report);
    }
}
