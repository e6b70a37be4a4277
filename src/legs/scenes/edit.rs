//! Drawing a ghost leg.

use crate::legs::picture::{LEAD, Plan};
use crate::legs::{GhostLeg, MAX_LINES};
use crate::paint::Point;
use crate::session::{Drawn, ERASE, Editable, Prompt, Tool, no_such_label};
use crate::text::{self, Name};
use crate::{Phrase, Puzzle, Result, say};
use std::rc::Rc;

const TOOLS: &[Tool] = &[
    Tool::brush("legs.rung", "M6 3v18M18 3v18M6 12h12", None),
    Tool::ERASER,
    Tool::command("legs.addLine", "M6 3v18M12 12h8M16 8v8"),
    Tool::command("legs.removeLine", "M6 3v18M12 12h8"),
    Tool::command("legs.addRow", "M3 6h18M8 16h8M12 12v8"),
    Tool::command("legs.removeRow", "M3 6h18M8 16h8"),
    Tool::CLEAR,
];

/// The labels, cut or extended to `lines`: with single letters while they last, or with numbers.
fn fitted(labels: &[String], lines: usize, letters: bool) -> Vec<String> {
    let label = |line: usize| match labels.get(line) {
        Some(label) => label.clone(),
        None if letters && line < 26 => char::from(b'A' + line as u8).into(),
        None => (line + 1).to_string(),
    };
    (0..lines).map(label).collect()
}

/// A slot is a gap of a row, and its value whether a rung is there.
fn slot(row: usize, gap: usize) -> u32 {
    (row * MAX_LINES + gap) as u32
}

impl GhostLeg {
    /// A copy in another size or with other labels, which keeps the rungs that still fit.
    pub(crate) fn rebuilt(&self, [top, bottom]: [&[String]; 2], lines: usize, rows: usize) -> Result<Rc<dyn Puzzle>> {
        Self::check_size(lines, rows)?;
        let mut leg = Self::new(
            fitted(top, lines, top.first().is_none_or(|first| first != "1")),
            fitted(bottom, lines, false),
            rows,
        )?;
        for row in 0..self.rows().min(rows) {
            self.each_rung(row, |gap| {
                if gap + 1 < lines {
                    leg.set_rung(row, gap, true);
                }
            });
        }
        Ok(Rc::new(leg))
    }
}

impl Editable for GhostLeg {
    fn tools(&self) -> &'static [Tool] {
        TOOLS
    }

    fn draw(&self, tool: &str, points: &[Point]) -> Drawn {
        let (plan, mut drawn) = (Plan::of(self), Drawn::default());
        let (grid, from, to) = (plan.grid, points[0], points[points.len() - 1]);
        if from.y < -LEAD || from.y > grid.area().size.y + LEAD {
            let side = if from.y > 0.0 { self.lines() } else { 0 };
            drawn.asks = (tool != ERASE).then(|| (side + plan.label_near(from)) as u32);
            return drawn;
        }
        if grid.columns == 0 || !grid.area().grown(grid.cell.x / 2.0).contains(from) {
            return drawn;
        }
        let (mut first, mut last) = (grid.nearest(from), grid.nearest(to));
        let travel = to - from;
        if travel.x.abs() > travel.y.abs().max(grid.cell.x / 2.0) {
            // From line to line. A drag seldom starts exactly on one, so its ends are drawn in a little.
            let inward = Point { x: grid.cell.x * 0.25_f32.copysign(travel.x), y: 0.0 };
            (first, last) = (grid.nearest(from + inward), (grid.nearest(to - inward).0, first.1));
        } else {
            last.0 = first.0;
        }
        let adding = tool != ERASE && !self.has_rung(first.1, first.0);
        let (mut gap, mut row) = first;
        loop {
            let follows_rung = drawn.changes.last().is_some_and(|change| change.slot.abs_diff(slot(row, gap)) == 1);
            if adding && (follows_rung || self.touches(row, gap)) {
                drawn.refusal = Some((say!("legs.touching"), grid.rect(gap, row).centre()));
            } else {
                drawn.set(slot(row, gap), adding.into());
            }
            if (gap, row) == last {
                return drawn;
            }
            let toward = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
            (gap, row) = (toward(gap, last.0), toward(row, last.1));
        }
    }

    fn swap(&mut self, slot: u32, value: u32) -> u32 {
        let (row, gap) = (slot as usize / MAX_LINES, slot as usize % MAX_LINES);
        let old = self.has_rung(row, gap);
        self.set_rung(row, gap, value == 1);
        old.into()
    }

    fn after(&self, command: &str, _held: &str) -> Result<Rc<dyn Puzzle>> {
        let (labels, lines, rows) = ([self.top(), self.bottom()], self.lines(), self.rows());
        match command {
            "legs.addLine" => self.rebuilt(labels, lines + 1, rows),
            "legs.removeLine" => self.rebuilt(labels, lines - 1, rows),
            "legs.addRow" => self.rebuilt(labels, lines, rows + 1),
            "legs.removeRow" => self.rebuilt(labels, lines, rows - 1),
            _ => Ok(Rc::new(Self::new(self.top().to_vec(), self.bottom().to_vec(), rows)?)),
        }
    }

    /// Labels are numbered along the top, and then along the bottom.
    fn prompt(&self, slot: u32) -> Option<Prompt> {
        let value = self.top().iter().chain(self.bottom()).nth(slot as usize)?.clone();
        let (line, bottom) = (slot as usize % self.lines(), slot as usize >= self.lines());
        let Point { x, y } = Plan::of(self).label_place(line, bottom);
        Some(Prompt {
            label: say!(if bottom { "legs.bottomLabel" } else { "legs.topLabel" }, line + 1),
            slot,
            value,
            x,
            y,
        })
    }

    fn renamed(&self, slot: u32, text: &str) -> Result<Rc<dyn Puzzle>> {
        let mut labels = [self.top(), self.bottom()].concat();
        *labels.get_mut(slot as usize).ok_or_else(no_such_label)? = text::name(Name::Label, text)?;
        self.rebuilt(labels.split_at(self.lines()).into(), self.lines(), self.rows())
    }

    fn describe(&self, gap: usize, row: usize) -> Phrase {
        let content = say!(if self.has_rung(row, gap) { "legs.rung" } else { "legs.noRung" });
        say!("described", content, say!("legs.place", row + 1, gap + 1, gap + 2))
    }
}
