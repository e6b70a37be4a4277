//! The walkers on their way down: who is where at any row, and the tracks that they leave.

use crate::legs::picture::{LEAD, Plan};
use crate::legs::{Arrival, GhostLeg, Walker, arrivals, descend, walkers};
use crate::paint::{BACKGROUND, Ink, Lettering, Painter, Path, Piece, Point, ease, point};
use crate::session::Time;
use crate::{Phrase, say};
use std::rc::Rc;

/// Rows between saved orders, so that a frame never replays the whole ghost leg.
const STRIDE: usize = 64;
/// With more rung places than this in view, tracing every line would only be noise.
const MOST_TRACED: usize = 4000;

pub struct Descent {
    pub leg: Rc<GhostLeg>,
    pub plan: Plan,
    saved: Vec<Vec<Walker>>,
    /// Where each top line leads.
    pub ends: Vec<Arrival>,
}

impl Descent {
    pub fn new(leg: Rc<GhostLeg>) -> Self {
        let (mut order, mut saved) = (walkers(&leg), Vec::new());
        for first in (0..=leg.rows()).step_by(STRIDE) {
            saved.push(order.clone());
            descend(&leg, &mut order, first..leg.rows().min(first + STRIDE));
        }
        Self { plan: Plan::of(&leg), ends: arrivals(&order), saved, leg }
    }

    pub fn rows(&self) -> u32 {
        self.leg.rows() as u32
    }

    /// The walkers from left to right, after so many rows.
    pub fn order(&self, rows: usize) -> Vec<Walker> {
        let mut order = self.saved[rows / STRIDE].clone();
        descend(&self.leg, &mut order, rows / STRIDE * STRIDE..rows);
        order
    }

    /// Each walker's place after so many rows, by the line that they started on.
    pub fn places(&self, rows: u32) -> Vec<Arrival> {
        arrivals(&self.order(rows.min(self.rows()) as usize))
    }

    /// The top and bottom labels of a line's journey.
    pub fn pair(&self, origin: usize) -> Phrase {
        say!("legs.pair", &*self.leg.top()[origin], &*self.leg.bottom()[self.ends[origin].line])
    }

    /// The corners of the way through one row from line `from` to line `to`, as far as `share` of it.
    fn corners(&self, row: usize, from: usize, to: usize, share: f32) -> [Point; 3] {
        let down = if from == to { share } else { (share * 2.0).min(0.5) + (share * 2.0 - 1.5).max(0.0) };
        let line = from as f32 + (to as f32 - from as f32) * ease(share * 2.0 - 0.5);
        let (row, middle) = (row as f32, down.min(0.5));
        [self.plan.at(from as f32, row + middle), self.plan.at(line, row + middle), self.plan.at(line, row + down)]
    }

    pub fn piece(&self, origin: usize, at: Point) -> Piece {
        let label = &self.leg.top()[origin];
        let label = if Lettering::width_of(label) < 2.0 { label } else { crate::text::shortened(label, 1) }.into();
        Piece { at, radius: 0.2, ink: Ink::track(origin), label }
    }

    /// The pieces of the walkers who started on `origins`.
    pub fn pieces(&self, origins: std::ops::Range<usize>, time: Time) -> Vec<Piece> {
        let (now, next) = (self.places(time.step), self.places(time.step + 1));
        // They start and finish on the very ends of the lines, a little beyond the rows.
        let rows = time.step as f32 + time.share;
        let beyond = (rows + 1.0 - self.rows() as f32).max(0.0) - (1.0 - rows).max(0.0);
        let place = |origin: usize| {
            let [.., at] = self.corners(time.step as usize, now[origin].line, next[origin].line, time.share);
            self.piece(origin, at + point(0.0, beyond * LEAD))
        };
        origins.map(place).collect()
    }

    /// The track of one line from its bottom end upwards, as far as `share` of its length, and the tip of that.
    pub fn climb(&self, origin: usize, share: f32) -> (Path, Point) {
        let mut line = self.ends[origin].line;
        let mut corners = vec![self.plan.end(line, true)];
        for row in (0..self.leg.rows()).rev() {
            let next = self.leg.across(row, line);
            corners.extend([line, next].map(|line| self.plan.at(line as f32, row as f32 + 0.5)));
            line = next;
        }
        corners.push(self.plan.end(origin, false));
        let mut left = share * corners.array_windows().map(|&[from, to]| (to - from).length()).sum::<f32>();
        let (mut track, mut tip) = (Path::new(), corners[0]);
        track.move_to(tip);
        for &corner in &corners {
            let length = (corner - tip).length();
            tip = if length <= left { corner } else { tip.toward(corner, left / length) };
            track.line_to(tip);
            left -= length;
            if left < 0.0 {
                break;
            }
        }
        (track, tip)
    }

    /// Draws the tracks of `origins` as far as `time`.
    pub fn paint_tracks(&self, painter: &mut dyn Painter, origins: &[usize], time: Time, opacity: f32) {
        let (view, plan) = (painter.view(), self.plan);
        let (gaps, rows) = plan.grid.under(view.visible);
        let rows = rows.start..rows.end.min(time.begun() as usize);
        if rows.is_empty() || origins.len() > 1 && origins.len().min(gaps.len()) * rows.len() > MOST_TRACED {
            return;
        }
        let places = self.places(rows.start as u32);
        // Two walkers cross each rung, so each keeps to their own edge of it.
        let lane = if origins.len() > 1 { 0.045 } else { 0.0 };
        for &origin in origins {
            let mut line = places[origin].line;
            if line + rows.len() < gaps.start || line > gaps.end + rows.len() {
                continue;
            }
            let mut track = Path::new();
            let mut tip = if rows.start == 0 { plan.end(line, false) } else { plan.at(line as f32, rows.start as f32) };
            track.move_to(tip);
            for row in rows.clone() {
                let next = self.leg.across(row, line);
                let share = if row < time.step as usize { 1.0 } else { time.share };
                let [near, far, end] = self.corners(row, line, next, share);
                if next != line {
                    let side = point(0.0, if next > line { -lane } else { lane });
                    track.line_to(near + side).line_to(far + side);
                }
                (line, tip) = (next, end);
            }
            let arrived = time.step >= self.rows() && rows.end == self.leg.rows();
            track.line_to(if arrived { plan.end(line, true) } else { tip });
            let width = view.at_least(if origins.len() > 1 { 0.075 } else { 0.12 }, 1.5);
            if origins.len() == 1 {
                painter.stroke(&track, BACKGROUND.faded(opacity), width * 1.6);
            }
            painter.stroke(&track, Ink::track(origin).faded(opacity), width);
        }
    }
}
