//! Drawing lots: the results are covered, and each is revealed by tracing a line down to it, or up from it.

use super::descent::Descent;
use super::watch::LISTED;
use crate::legs::labels::{cell, is_blank, prizes};
use crate::legs::picture::COVER;
use crate::legs::{GhostLeg, MAX_LINES};
use crate::paint::{FRONTIER, Ink, Lettering, MUTED, Painter, Path, Piece, Rect, TEXT, caption, outline, rect};
use crate::session::{Action, Input, Report, Scene, Style, Time};
use crate::{Phrase, say};
use std::rc::Rc;
use strum::VariantArray;

/// Every reveal takes this long, and so does revealing all that are left.
const SECONDS: f32 = 3.0;
const MOST_SECONDS_A_ROW: f32 = 0.35;
/// Of more prizes than these, none has a button.
const MOST_PRIZES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Way {
    Down,
    Up,
    /// Down, at the same time as the picks after it.
    Together,
}

/// The timeline gives each pick one step a row.
pub struct Lottery {
    descent: Descent,
    /// By bottom line: the top line that leads there, and whether its result is a prize.
    origins: Vec<usize>,
    prizes: Vec<bool>,
    /// Each by its top line.
    picks: Vec<usize>,
    ways: Vec<Way>,
    /// The line that the arrow keys point at.
    pointed: Option<usize>,
}

/// What is on its way at one moment, or has last arrived.
struct Reveal<'a> {
    origins: &'a [usize],
    way: Way,
    /// How far it has got, from 0 to 1.
    share: f32,
}

/// A pick as one number, for a button and for a stored game.
fn numbered(origin: usize, way: Way) -> u32 {
    (way as usize * MAX_LINES + origin) as u32
}

impl Lottery {
    pub fn new(leg: Rc<GhostLeg>) -> Self {
        let (prizes, descent) = (prizes(leg.bottom()), Descent::new(leg));
        let origins = descent.order(descent.leg.rows()).iter().map(|walker| walker.origin()).collect();
        Self { descent, origins, prizes, picks: Vec::new(), ways: Vec::new(), pointed: None }
    }

    fn lines(&self) -> usize {
        self.descent.leg.lines()
    }

    fn pick(&mut self, line: usize, way: Way) {
        if line < self.lines() && !self.picks.contains(&line) {
            self.picks.push(line);
            self.ways.push(way);
        }
    }

    fn pick_numbered(&mut self, number: u32) {
        if let Some(&way) = Way::VARIANTS.get(number as usize / MAX_LINES) {
            self.pick(number as usize % MAX_LINES, way);
        }
    }

    fn next_unpicked(&self) -> Option<usize> {
        let first = self.pointed.unwrap_or(0);
        (first..first + self.lines()).map(|line| line % self.lines()).find(|line| !self.picks.contains(line))
    }

    fn rewind(&mut self, picks: usize) {
        self.picks.truncate(picks);
        self.ways.truncate(picks);
    }

    /// How many picks come before those that go together.
    fn singles(&self) -> usize {
        self.ways.iter().take_while(|&&way| way != Way::Together).count()
    }

    /// The picks that have arrived by a step.
    fn revealed(&self, step: u32) -> &[usize] {
        let passed = (step / self.descent.rows()) as usize;
        if passed < self.picks.len() { &self.picks[..passed.min(self.singles())] } else { &self.picks }
    }

    fn latest(&self, time: Time) -> Option<Reveal<'_>> {
        let first = self.revealed(time.step).len().min(self.picks.len().checked_sub(1)?).min(self.singles());
        let way = self.ways[first];
        let origins = if way == Way::Together { &self.picks[first..] } else { &self.picks[first..=first] };
        let rows = self.descent.rows();
        let share = ((time.step - first as u32 * rows) as f32 + time.share) / (origins.len() as u32 * rows) as f32;
        Some(Reveal { origins, way, share: share.min(1.0) })
    }

    /// The moment of one descent that lies `share` of the way through it.
    fn moment(&self, share: f32) -> Time {
        let rows = share * self.descent.rows() as f32;
        Time { step: rows as u32, share: rows.fract() }
    }

    fn result(&self, origin: usize) -> &str {
        &self.descent.leg.bottom()[self.descent.ends[origin].line]
    }

    fn outcome(&self, origin: usize) -> Phrase {
        let pair = self.descent.pair(origin);
        if self.prizes[self.descent.ends[origin].line] { say!("legs.prize", pair) } else { pair }
    }

    /// Draws a cover over each result, or the result, with a star if it is a prize.
    fn paint_results(&self, painter: &mut dyn Painter, revealed: &[usize], climbing: Option<usize>) {
        let Descent { leg, plan, .. } = &self.descent;
        for line in plan.lines_in_view(painter) {
            let origin = self.origins[line];
            if revealed.contains(&origin) || climbing == Some(origin) {
                // A colour would give away whose line is being climbed.
                let ink = if climbing == Some(origin) { TEXT } else { Ink::track(origin) };
                plan.paint_label(painter, &leg.bottom()[line], line, true, ink);
                if self.prizes[line] {
                    let star = Lettering { ink: FRONTIER, ..Lettering::haloed(0.62) };
                    caption(painter, "★", Rect::around(plan.end(line, true), 0.4), star);
                }
            } else {
                painter.fill(Path::new().rounded(Rect::around(plan.label_place(line, true), 0.32), 0.1), COVER);
                plan.paint_label(painter, "?", line, true, MUTED);
            }
        }
    }

    /// Offers each result that is still to be drawn, in an order that says nothing of where it is.
    fn list_prizes(&self, report: &mut Report) {
        let mut open: Vec<(&str, usize)> = Vec::new();
        for &origin in self.origins.iter().filter(|&&origin| !is_blank(self.result(origin))) {
            let prize = self.result(origin);
            if !self.picks.contains(&origin)
                && let Err(place) = open.binary_search_by_key(&prize, |entry| entry.0)
            {
                open.insert(place, (prize, origin));
            }
        }
        report.group("legs.prizes", Style::Chips);
        for &(prize, origin) in open.iter().filter(|_| open.len() <= MOST_PRIZES) {
            let key = if self.prizes[self.descent.ends[origin].line] { "legs.prize" } else { "text" };
            report.button(say!(key, prize), Action::Choose(numbered(origin, Way::Up)));
        }
    }
}

impl Scene for Lottery {
    fn steps(&self) -> u32 {
        self.picks.len() as u32 * self.descent.rows()
    }

    fn pace(&self, step: u32) -> f32 {
        let (rows, singles) = (self.descent.rows(), self.singles());
        let together = if ((step / rows) as usize) < singles { 1 } else { self.picks.len() - singles };
        (SECONDS / rows as f32).min(MOST_SECONDS_A_ROW) / together.max(1) as f32
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let Descent { leg, plan, .. } = &self.descent;
        let (revealed, latest) = (self.revealed(time.step), self.latest(time));
        let is_over = revealed.len() == self.lines();
        plan.paint_lines(painter, leg);
        if is_over || painter.view().layers.graph {
            plan.paint_rungs(painter, leg);
        } else {
            let size = plan.grid.area().size;
            painter.fill(Path::new().rounded(rect(-0.35, 0.0, size.x + 0.7, size.y), 0.15), COVER);
        }
        self.descent.paint_tracks(painter, revealed, Time::at(self.descent.rows()), if is_over { 1.0 } else { 0.3 });
        let climbing = latest.as_ref().filter(|it| it.way == Way::Up && it.share < 1.0).map(|it| it.origins[0]);
        match (latest.filter(|_| !is_over), climbing) {
            (Some(Reveal { share, .. }), Some(origin)) => {
                painter.stroke(&self.descent.climb(origin, share).0, TEXT, painter.view().at_least(0.12, 1.5));
            }
            (Some(Reveal { origins, share, .. }), None) => {
                self.descent.paint_tracks(painter, origins, self.moment(share), 1.0);
            }
            (None, _) => {}
        }
        self.paint_results(painter, revealed, climbing);
        if let Some(line) = self.pointed {
            outline(painter, Rect::around(plan.end(line, false), 0.2), TEXT);
        }
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        let (descent, latest) = (&self.descent, self.latest(time));
        let is_resting = latest.as_ref().is_none_or(|reveal| reveal.share >= 1.0);
        let pointed = self.pointed.filter(|_| is_resting).map(|line| Piece::unseen(descent.plan.end(line, false)));
        let moving = match latest {
            Some(Reveal { origins: &[origin], way: Way::Up, share }) if !is_resting => {
                vec![Piece { ink: TEXT, label: "?".into(), ..descent.piece(origin, descent.climb(origin, share).1) }]
            }
            Some(Reveal { origins: &[origin], way: Way::Up, .. }) => {
                vec![descent.piece(origin, descent.plan.end(origin, false))]
            }
            Some(Reveal { origins, share, .. }) if !is_resting => {
                let all = descent.pieces(0..self.lines(), self.moment(share));
                origins.iter().map(|&origin| all[origin].clone()).collect()
            }
            // A piece at rest would hide the star of its prize.
            Some(Reveal { origins, .. }) => vec![Piece::unseen(descent.plan.end(descent.ends[origins[0]].line, true))],
            None => Vec::new(),
        };
        // Large enough for an initial that a room can read.
        pointed.into_iter().chain(moving).map(|piece| Piece { radius: piece.radius * 1.5, ..piece }).collect()
    }

    fn report(&self, step: u32, report: &mut Report) {
        let (top, revealed) = (self.descent.leg.top(), self.revealed(step));
        report.headline = match self.latest(Time::at(step)) {
            None => say!("legs.pick"),
            Some(Reveal { origins: &[origin], share: 1.0, .. }) => self.outcome(origin),
            Some(Reveal { origins: &[origin], way: Way::Up, .. }) => say!("legs.pair", "?", self.result(origin)),
            Some(Reveal { origins: &[origin], .. }) => say!("legs.pair", &*top[origin], "?"),
            Some(Reveal { share, .. }) => say!(if share < 1.0 { "legs.revealing" } else { "legs.allRevealed" }),
        };
        report.line(match self.pointed {
            Some(line) if !self.won() => say!("legs.pointed", &*top[line]),
            _ if self.picks.is_empty() => say!("legs.howToPlay"),
            _ => say!("legs.revealed", revealed.len(), self.lines()),
        });
        report.group("legs.reveal", Style::Buttons);
        report.button(say!("legs.next"), Action::Proceed).enable(!self.won());
        report.button(say!("legs.all"), Action::Finish).enable(!self.won());
        if !report.is_guarded {
            report.lines.extend(self.picks.is_empty().then(|| say!("legs.peek")));
            report.button(say!("copy"), Action::Copy).enable(!revealed.is_empty());
            report.game_commands(!self.picks.is_empty());
        }
        self.list_prizes(report);
        report.group("legs.results", Style::List);
        report.window(self.lines(), revealed.last().copied().unwrap_or(0), LISTED, |report, line| {
            let label = if revealed.contains(&line) { self.outcome(line) } else { say!("legs.pair", &*top[line], "?") };
            report.button(label, Action::Choose(line as u32)).tint(Ink::track(line));
        });
    }

    fn table(&self, step: u32) -> String {
        let revealed = (0..self.lines()).filter(|line| self.revealed(step).contains(line));
        revealed.map(|line| cell(&self.descent.leg.top()[line]) + "\t" + &cell(self.result(line)) + "\n").collect()
    }

    fn moves(&self) -> Vec<u32> {
        self.picks.iter().zip(&self.ways).map(|(&origin, &way)| numbered(origin, way)).collect()
    }

    fn replay(&mut self, moves: &[u32]) {
        self.rewind(0);
        for &number in moves {
            self.pick_numbered(number);
        }
    }

    fn take(&mut self, input: Input) -> bool {
        let plan = self.descent.plan;
        match input {
            Input::Press(&Action::Choose(number)) => self.pick_numbered(number),
            Input::Digit(number) => self.pick(number as usize - 1, Way::Down),
            Input::Tap(place) if place.y > plan.grid.area().size.y => {
                self.pick(self.origins[plan.label_near(place)], Way::Up);
            }
            Input::Tap(place) => self.pick(plan.label_near(place), Way::Down),
            Input::Arrow(right @ (-1 | 1), _) => {
                let moved = |line: usize| (line + self.lines()).wrapping_add_signed(right as isize) % self.lines();
                self.pointed = Some(self.pointed.map_or(0, moved));
            }
            Input::Confirm | Input::Press(Action::Proceed) => self.pick(self.next_unpicked().unwrap_or(0), Way::Down),
            Input::Press(Action::Finish) => (0..self.lines()).for_each(|line| self.pick(line, Way::Together)),
            Input::Press(Action::Undo) => self.rewind(self.singles().min(self.picks.len().saturating_sub(1))),
            Input::Press(Action::Restart) => self.rewind(0),
            _ => return false,
        }
        true
    }

    fn is_watched(&self) -> bool {
        true
    }

    fn won(&self) -> bool {
        self.picks.len() == self.lines()
    }
}
