//! The scene that shows the solver's method: the order of the labels, swap by swap.

use super::descent::Descent;
use super::watch::LISTED;
use crate::legs::{GhostLeg, Walker, cross};
use crate::paint::{ACCENT, Ink, Painter, Path, Piece, arch, ease, point};
use crate::say;
use crate::session::{Report, Scene, Style, Time};
use std::rc::Rc;

/// A step is one rung, in reading order.
pub struct Lesson {
    descent: Descent,
    /// How many rungs lie above each row, and above the end.
    above: Vec<u32>,
}

impl Lesson {
    pub fn new(leg: Rc<GhostLeg>) -> Self {
        let mut above = vec![0];
        for row in 0..leg.rows() {
            above.push(above[row] + leg.row(row).iter().map(|word| word.count_ones()).sum::<u32>());
        }
        Self { descent: Descent::new(leg), above }
    }

    /// The order after `step` rungs, and the row and gap of the last of them.
    fn after(&self, step: u32) -> (Vec<Walker>, Option<(usize, usize)>) {
        let step = step.min(self.steps());
        let row = step.checked_sub(1).map_or(0, |before| self.above.partition_point(|&rungs| rungs <= before) - 1);
        let (mut order, mut left, mut last) = (self.descent.order(row), step - self.above[row], None);
        self.descent.leg.each_rung(row, |gap| {
            if left > 0 {
                cross(&mut order, gap);
                (left, last) = (left - 1, Some((row, gap)));
            }
        });
        (order, last)
    }
}

impl Scene for Lesson {
    fn steps(&self) -> u32 {
        self.above[self.above.len() - 1]
    }

    fn pace(&self, _step: u32) -> f32 {
        1.0
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let (plan, (_, last)) = (self.descent.plan, self.after(time.step));
        let Some((row, gap)) = last else { return };
        let origins: Vec<usize> = (0..self.descent.leg.lines()).collect();
        let done = if time.step == self.steps() { self.descent.rows() } else { row as u32 };
        self.descent.paint_tracks(painter, &origins, Time::at(done), 0.6);
        let end = |line: usize| plan.at(line as f32, row as f32 + 0.5);
        painter.stroke(Path::new().line(end(gap), end(gap + 1)), ACCENT, painter.view().at_least(0.16, 3.0));
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        let ((order, last), (_, next)) = (self.after(time.step), self.after(time.step + 1));
        let height = |rung: Option<(usize, usize)>| rung.map_or(-0.5, |(row, _)| row as f32 + 0.5);
        let rows = height(last) + (height(next) - height(last)) * ease(time.share * 3.0 - 1.0);
        let swapped = ease(time.share * 3.0 - 2.0);
        let place = |line: usize| {
            let shift = next.map_or(0.0, |(_, gap)| f32::from(i8::from(line == gap) - i8::from(line == gap + 1)));
            let at = self.descent.plan.at(line as f32 + shift * swapped, rows);
            self.descent.piece(order[line].origin(), at - point(0.0, shift * 0.2 * arch(swapped)))
        };
        let first = last.map_or(0, |(_, gap)| gap);
        (first..order.len()).chain(0..first).map(place).collect()
    }

    fn report(&self, step: u32, report: &mut Report) {
        let (leg, (order, last)) = (&self.descent.leg, self.after(step));
        let label = |line: usize| &*leg.top()[order[line].origin()];
        let done = step == self.steps();
        report.headline = say!("legs.swaps", step);
        report.line(last.map_or(say!("legs.search.begin"), |(row, gap)| {
            say!("legs.search.swap", row + 1, gap + 1, gap + 2, label(gap + 1), label(gap))
        }));
        if done {
            report.line(say!("legs.search.end"));
        }
        let line = if done { 3 } else { 2 * usize::from(step > 0) };
        let code = ["legs.code.begin", "legs.code.each", "legs.code.swap", "legs.code.end"];
        report.code(&code, &[code[line]]);
        report.group("legs.order", if done { Style::List } else { Style::Chips });
        report.window(order.len(), last.map_or(0, |(_, gap)| gap), LISTED, |report, line| {
            let entry = if done { self.descent.pair(order[line].origin()) } else { say!("text", label(line)) };
            let swapped = last.is_some_and(|(_, gap)| line == gap || line == gap + 1);
            report.entry(entry).mark(swapped).tint(Ink::track(order[line].origin()));
        });
    }
}
