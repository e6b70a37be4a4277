//! Drawing lots: rungs and results are covered, and each line is traced down when it is picked.

use super::Ladder;
use super::descent::Descent;
use super::picture::COVER;
use super::watch::LISTED;
use crate::paint::{Ink, MUTED, Painter, Path, Picture, Piece, TEXT, outline, rect};
use crate::session::{Input, Report, Scene, Style, Time, say};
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
    pub fn new(ladder: Rc<Ladder>) -> Self {
        Self { descent: Descent::new(ladder), picks: Vec::new(), pointed: None, unhurried: usize::MAX }
    }

    fn lines(&self) -> usize {
        self.descent.ladder.lines()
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
        let Descent { ladder, plan, ends, .. } = &self.descent;
        let (revealed, end) = (self.revealed(time.step), Time::at(self.descent.rows()));
        if revealed.len() == self.lines() {
            ladder.paint(painter);
            return self.descent.paint_tracks(painter, revealed, end, 1.0);
        }
        plan.paint_lines(painter, ladder);
        let size = plan.grid.area().size;
        painter.fill(Path::new().rounded(rect(-0.35, 0.0, size.x + 0.7, size.y), 0.15), COVER);
        let mut results = vec![None; self.lines()];
        for &origin in revealed {
            results[ends[origin].line] = Some(origin);
        }
        for line in plan.stale_lines(painter) {
            let (label, ink) =
                results[line].map_or(("?", MUTED), |origin| (&ladder.bottom()[line], Ink::track(origin)));
            plan.paint_label(painter, label, line, true, ink);
        }
        self.descent.paint_tracks(painter, revealed, end, 0.3);
        if let Some((line, time)) = self.latest(time) {
            self.descent.paint_tracks(painter, &[line], time, 1.0);
        }
        if let Some(line) = self.pointed {
            outline(painter, crate::paint::Rect::around(plan.end(line, false), 0.2), TEXT);
        }
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        self.latest(time).map_or(Vec::new(), |(line, time)| self.descent.pieces(line..line + 1, time))
    }

    fn report(&self, step: u32, report: &mut Report) {
        let (top, revealed) = (self.descent.ladder.top(), self.revealed(step));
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
        report.group("legs.reveal", Style::BUTTONS);
        report.command("legs.next").disabled = self.won();
        report.command("legs.all").disabled = self.won();
        report.command("copy").disabled = revealed.is_empty();
        report.game_commands(!self.picks.is_empty(), None, false);
        report.group("legs.results", Style::LIST);
        report.window(self.lines(), self.picks.last().copied().unwrap_or(0), LISTED, &mut |report, line| {
            let label =
                if revealed.contains(&line) { self.descent.pair(line) } else { say!("legs.pair", &*top[line], "?") };
            report.button(label, "pick", line as u32).tint(Ink::track(line));
        });
    }

    fn table(&self, step: u32) -> String {
        let Descent { ladder, ends, .. } = &self.descent;
        let mut table = String::new();
        for line in (0..self.lines()).filter(|line| self.revealed(step).contains(line)) {
            table += &crate::joined(&[&ladder.top()[line], "\t", &ladder.bottom()[ends[line].line], "\n"]);
        }
        table
    }

    fn take(&mut self, input: Input, _random: u32) -> bool {
        match input {
            Input::Press("pick", line) => self.pick(line as usize),
            Input::Digit(number) => self.pick(number as usize - 1),
            Input::Tap(place) => self.pick(self.descent.plan.label_near(place)),
            Input::Arrow(right @ (-1 | 1), _) => {
                let moved = |line: usize| (line + self.lines()).wrapping_add_signed(right as isize) % self.lines();
                self.pointed = Some(self.pointed.map_or(0, moved));
            }
            Input::Confirm | Input::Press("legs.next", _) => self.pick(self.next_unpicked().unwrap_or(0)),
            Input::Press("legs.all", _) if !self.won() => {
                self.unhurried = self.picks.len();
                (0..self.lines()).for_each(|line| self.pick(line));
            }
            Input::Press("undo", _) => self.rewind(self.picks.len().saturating_sub(1)),
            Input::Press("restart", _) => self.rewind(0),
            _ => return false,
        }
        true
    }

    fn won(&self) -> bool {
        self.picks.len() == self.lines()
    }
}
