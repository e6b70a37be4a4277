//! The scene that shows a best route, or how far one can get.

use super::picture::centre;
use super::trail::{Trail, amount};
use super::{Cell, Count, Room, Search};
use crate::paint::{ACCENT, DANGER, Painter, Picture, Piece, SETTLED_TINT, TEXT, cross_out, paint_cells};
use crate::session::{Report, Scene, Time, say};
use std::rc::Rc;

pub struct Watch {
    trail: Trail,
    exit: Cell,
    /// Kept after it ends only if it failed, to show what it reached.
    search: Option<Search>,
    ready: bool,
}

impl Watch {
    pub fn solving(room: Rc<Room>, start: Cell, exit: Cell) -> Self {
        let search = Some(Search::best(&room, start, exit));
        Self { trail: Trail::new(room, start, &[]), exit, search, ready: false }
    }

    #[cfg(feature = "playground")]
    pub fn showing(trail: Trail, exit: Cell) -> Self {
        Self { trail, exit, search: None, ready: true }
    }

    fn failed_search(&self) -> Option<&Search> {
        self.search.as_ref().filter(|_| self.ready)
    }
}

impl Scene for Watch {
    fn advance(&mut self) -> bool {
        if let Some(search) = self.search.as_mut().filter(|_| !self.ready)
            && search.run(&self.trail.room)
        {
            self.trail.extend(&search.nearest_route());
            if search.nearest == self.exit {
                self.search = None;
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
            paint_cells(painter, self.trail.room.layout().grid, &[TEXT.faded(0.0), SETTLED_TINT], &reached);
            cross_out(painter, centre(self.exit) + crate::paint::point(0.22, 0.22), DANGER);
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

    fn report(&self, step: u32, report: &mut Report) {
        let count = self.trail.room.rules().count;
        if !self.ready {
            report.headline = say!("solving");
        } else if let Some(search) = self.failed_search() {
            report.headline = say!("noRoute");
            report.line(say!("ice.noRoute", search.found, super::edit::place(search.nearest)));
        } else {
            let other = Count::ALL[1 - count as usize];
            report.headline = amount(count, self.steps());
            report.line(say!("ice.in", amount(other, other.of(&self.trail.slides))));
        }
        self.trail.report(step, "seek", report);
    }
}
