//! The scene that follows one line down, or all at once.

use super::descent::Descent;
use crate::legs::{Arrival, GhostLeg};
use crate::paint::{Ink, Painter, Piece};
use crate::session::{Action, Input, Report, Scene, Style, Time};
use crate::{Phrase, say};
use std::ops::Range;
use std::rc::Rc;

/// How many pairs are listed at a time.
pub const LISTED: usize = 100;

pub struct Watch {
    descent: Descent,
    /// The one line being followed.
    chosen: Option<usize>,
}

impl Watch {
    pub fn new(leg: Rc<GhostLeg>, chosen: Option<usize>) -> Self {
        Self { descent: Descent::new(leg), chosen }
    }

    fn followed(&self) -> Range<usize> {
        self.chosen.map_or(0..self.descent.leg.lines(), |line| line..line + 1)
    }
}

/// Two walkers cross each rung.
fn rungs(places: &[Arrival]) -> u32 {
    places.iter().map(|place| place.crossings).sum::<u32>() / 2
}

impl Scene for Watch {
    fn steps(&self) -> u32 {
        self.descent.rows()
    }

    fn pace(&self, _step: u32) -> f32 {
        0.55
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let origins: Vec<usize> = self.followed().collect();
        if time.step < self.steps() {
            let opacity = if time == Time::default() { 0.9 } else { 0.2 };
            self.descent.paint_tracks(painter, &origins, Time::at(self.steps()), opacity);
        }
        self.descent.paint_tracks(painter, &origins, time, 1.0);
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        self.descent.pieces(self.followed(), time)
    }

    fn counter(&self, time: Time) -> Phrase {
        let places = self.descent.places(time.step);
        say!("legs.crossed", self.chosen.map_or_else(|| rungs(&places), |line| places[line].crossings))
    }

    fn report(&self, _step: u32, report: &mut Report) {
        let Descent { leg, ends, .. } = &self.descent;
        if let Some(line) = self.chosen {
            report.headline = self.descent.pair(line);
            report.line(say!("legs.crosses", ends[line].crossings));
        } else {
            report.headline = say!("legs.pairs", leg.lines());
            report.line(say!("legs.choose", rungs(ends)));
        }
        report.group("legs.results", Style::List);
        report.window(leg.lines(), self.chosen.unwrap_or(0), LISTED, |report, line| {
            let label = say!("legs.counted", self.descent.pair(line), ends[line].crossings);
            report.button(label, Action::Choose(line as u32)).mark(self.chosen == Some(line)).tint(Ink::track(line));
        });
    }

    fn take(&mut self, input: Input) -> bool {
        let line = match input {
            Input::Press(&Action::Choose(line)) => (line as usize).min(self.descent.leg.lines() - 1),
            Input::Tap(place) => self.descent.plan.label_near(place),
            _ => return false,
        };
        self.chosen = (self.chosen != Some(line)).then_some(line);
        true
    }
}
