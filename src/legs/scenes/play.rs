//! Drawing lots: rungs and results are covered, and each line is traced down when it is picked.

use super::descent::Descent;
use super::watch::LISTED;
use crate::legs::GhostLeg;
use crate::legs::picture::COVER;
use crate::paint::{Ink, MUTED, Painter, Path, Picture, Piece, Rect, TEXT, outline, rect};
use crate::say;
use crate::session::{Action, Input, Report, Scene, Style, Time};
use std::rc::Rc;

/// The timeline gives each pick one step a row.
pub struct Lottery {
    descent: Descent,
    picks: Vec<usize>,
    /// The line that the arrow keys point at.
    pointed: Option<usize>,
    /// How many picks came before "reveal all", which hurries the rest.
    unhurried: usize,
}

impl Lottery {
    pub fn new(leg: Rc<GhostLeg>) -> Self {
        Self { descent: Descent::new(leg), picks: Vec::new(), pointed: None, unhurried: usize::MAX }
    }

    fn lines(&self) -> usize {
        self.descent.leg.lines()
    }

    fn pick(&mut self, line: usize) {
        if line < self.lines() && !self.picks.contains(&line) {
            self.picks.push(line);
        }
    }

    fn next_unpicked(&self) -> Option<usize> {
        let first = self.pointed.unwrap_or(0);
        (first..first + self.lines()).map(|line| line % self.lines()).find(|line| !self.picks.contains(line))
    }

    fn rewind(&mut self, picks: usize) {
        self.picks.truncate(picks);
        self.unhurried = usize::MAX;
    }

    /// The picks that have arrived by a step.
    fn revealed(&self, step: u32) -> &[usize] {
        &self.picks[..self.picks.len().min((step / self.descent.rows()) as usize)]
    }

    /// The pick under way or last arrived, and its own time.
    fn latest(&self, time: Time) -> Option<(usize, Time)> {
        let arrived = self.revealed(time.step).len();
        match self.picks.get(arrived) {
            Some(&line) => Some((line, Time { step: time.step % self.descent.rows(), ..time })),
            None => Some((*self.picks.last()?, Time::at(self.descent.rows()))),
        }
    }
}

/// A label that a spreadsheet takes as text. An apostrophe keeps it from being a formula, or a quoted one.
fn cell(label: &str) -> String {
    let is_risky = label.starts_with(['=', '+', '-', '@', '"', '＝', '＋', '－', '＠']) && label != "-";
    format!("{}{label}", if is_risky { "'" } else { "" })
}

impl Scene for Lottery {
    fn steps(&self) -> u32 {
        self.picks.len() as u32 * self.descent.rows()
    }

    fn pace(&self, step: u32) -> f32 {
        let hurried = (step / self.descent.rows()) as usize >= self.unhurried;
        let seconds = if hurried { 2.0 / (self.lines() - self.unhurried) as f32 } else { 3.0 };
        (seconds / self.descent.rows() as f32).min(0.35)
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let Descent { leg, plan, ends, .. } = &self.descent;
        let (revealed, end) = (self.revealed(time.step), Time::at(self.descent.rows()));
        if revealed.len() == self.lines() {
            leg.paint(painter);
            return self.descent.paint_tracks(painter, revealed, end, 1.0);
        }
        plan.paint_lines(painter, leg);
        let size = plan.grid.area().size;
        painter.fill(Path::new().rounded(rect(-0.35, 0.0, size.x + 0.7, size.y), 0.15), COVER);
        let mut results = vec![None; self.lines()];
        for &origin in revealed {
            results[ends[origin].line] = Some(origin);
        }
        for line in plan.lines_in_view(painter) {
            let (label, ink) = results[line].map_or(("?", MUTED), |origin| (&leg.bottom()[line], Ink::track(origin)));
            plan.paint_label(painter, label, line, true, ink);
        }
        self.descent.paint_tracks(painter, revealed, end, 0.3);
        if let Some((line, time)) = self.latest(time) {
            self.descent.paint_tracks(painter, &[line], time, 1.0);
        }
        if let Some(line) = self.pointed {
            outline(painter, Rect::around(plan.end(line, false), 0.2), TEXT);
        }
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        self.latest(time).map_or(Vec::new(), |(line, time)| self.descent.pieces(line..line + 1, time))
    }

    fn report(&self, step: u32, report: &mut Report) {
        let (top, revealed) = (self.descent.leg.top(), self.revealed(step));
        report.headline = match (self.picks.get(revealed.len()), revealed.last()) {
            (Some(&line), _) => say!("legs.pair", &*top[line], "?"),
            (None, Some(&line)) => self.descent.pair(line),
            (None, None) => say!("legs.pick"),
        };
        report.line(match self.pointed {
            Some(line) if !self.won() => say!("legs.pointed", &*top[line]),
            _ if self.picks.is_empty() => say!("legs.howToPlay"),
            _ => say!("legs.revealed", revealed.len(), self.lines()),
        });
        if self.picks.is_empty() {
            report.line(say!("legs.peek"));
        }
        report.group("legs.reveal", Style::Buttons);
        report.button(say!("legs.next"), Action::Proceed).enable(!self.won());
        report.button(say!("legs.all"), Action::Finish).enable(!self.won());
        report.button(say!("copy"), Action::Copy).enable(!revealed.is_empty());
        report.game_commands(!self.picks.is_empty());
        report.group("legs.results", Style::List);
        report.window(self.lines(), self.picks.last().copied().unwrap_or(0), LISTED, |report, line| {
            let label =
                if revealed.contains(&line) { self.descent.pair(line) } else { say!("legs.pair", &*top[line], "?") };
            report.button(label, Action::Choose(line as u32)).tint(Ink::track(line));
        });
    }

    fn table(&self, step: u32) -> String {
        let Descent { leg, ends, .. } = &self.descent;
        let revealed = (0..self.lines()).filter(|line| self.revealed(step).contains(line));
        revealed.map(|line| cell(&leg.top()[line]) + "\t" + &cell(&leg.bottom()[ends[line].line]) + "\n").collect()
    }

    fn moves(&self) -> Vec<u32> {
        self.picks.iter().map(|&line| line as u32).collect()
    }

    fn replay(&mut self, moves: &[u32]) {
        self.rewind(0);
        for &line in moves {
            self.pick(line as usize);
        }
    }

    fn take(&mut self, input: Input) -> bool {
        match input {
            Input::Press(&Action::Choose(line)) => self.pick(line as usize),
            Input::Digit(number) => self.pick(number as usize - 1),
            Input::Tap(place) => self.pick(self.descent.plan.label_near(place)),
            Input::Arrow(right @ (-1 | 1), _) => {
                let moved = |line: usize| (line + self.lines()).wrapping_add_signed(right as isize) % self.lines();
                self.pointed = Some(self.pointed.map_or(0, moved));
            }
            Input::Confirm | Input::Press(Action::Proceed) => self.pick(self.next_unpicked().unwrap_or(0)),
            Input::Press(Action::Finish) if !self.won() => {
                self.unhurried = self.picks.len();
                (0..self.lines()).for_each(|line| self.pick(line));
            }
            Input::Press(Action::Undo) => self.rewind(self.picks.len().saturating_sub(1)),
            Input::Press(Action::Restart) => self.rewind(0),
            _ => return false,
        }
        true
    }

    fn won(&self) -> bool {
        self.picks.len() == self.lines()
    }
}
