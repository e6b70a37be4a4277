//! Drawing a ghost leg.

use super::picture::{LEAD, Plan};
use super::{Ladder, MAX_LINES};
use crate::paint::{Point, Rect, View};
use crate::session::{Drawn, ERASE, Editable, Phrase, Prompt, Tool, say, unknown_setting};
use crate::text;
use crate::{Puzzle, Result, digits, joined, listed};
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
    listed(lines, &|line| match labels.get(line) {
        Some(label) => label.clone(),
        None if letters && line < 26 => char::from(b'A' + line as u8).into(),
        None => digits(line + 1),
    })
}

impl Ladder {
    /// A copy in another size or with other labels, which keeps the rungs of its first `kept` rows.
    fn rebuilt(&self, [top, bottom]: [&[String]; 2], lines: usize, rows: usize, kept: usize) -> Result<Rc<dyn Puzzle>> {
        Self::check_size(lines, rows)?;
        let mut ladder = Self::new(fitted(top, lines, top[0] != "1"), fitted(bottom, lines, false), rows)?;
        for row in 0..kept.min(rows) {
            self.each_rung(row, |gap| {
                if gap + 1 < lines {
                    ladder.set_rung(row, gap, true);
                }
            });
        }
        Ok(Rc::new(ladder))
    }

    fn ask_for_label(&self, plan: Plan, place: Point) -> Prompt {
        let (line, bottom) = (plan.label_near(place), place.y > 0.0);
        let (side, key, labels) =
            if bottom { ("bottom", "legs.bottomLabel", self.bottom()) } else { ("top", "legs.topLabel", self.top()) };
        let Point { x, y } = plan.label_place(line, bottom);
        Prompt {
            label: say!(key, line + 1),
            name: joined(&[side, " ", &digits(line)]),
            value: labels[line].clone(),
            x,
            y,
        }
    }
}

impl Editable for Ladder {
    fn tools(&self) -> &'static [Tool] {
        TOOLS
    }

    fn draw(&mut self, tool: &str, points: &[Point], drawn: &mut Drawn) {
        let plan = Plan::of(self);
        let (grid, from, to) = (plan.grid, points[0], points[points.len() - 1]);
        if from.y < -LEAD || from.y > grid.area().size.y + LEAD {
            drawn.prompt = (tool != ERASE).then(|| self.ask_for_label(plan, from));
            return;
        }
        if grid.columns == 0 || !grid.area().grown(grid.cell.x / 2.0).contains(from) {
            return;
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
            if adding && self.touches(row, gap) {
                drawn.refusal = Some((say!("legs.touching"), grid.rect(gap, row).centre()));
            } else {
                drawn.changes.set(self, (row * MAX_LINES + gap) as u32, adding.into());
            }
            if (gap, row) == last {
                break;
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

    fn regions(&self, slots: &[(u32, u32)], view: View, add: &mut dyn FnMut(Rect)) {
        let grid = Plan::of(self).grid;
        for &(slot, _) in slots {
            add(grid.rect(slot as usize % MAX_LINES, slot as usize / MAX_LINES).grown(view.at_least(0.2, 12.0)));
        }
    }

    fn after(&self, command: &str, value: &str) -> Result<Rc<dyn Puzzle>> {
        let (mut lines, mut rows, mut kept) = (self.lines(), self.rows(), self.rows());
        let mut labels = [self.top(), self.bottom()];
        let mut renamed;
        match command {
            "legs.addLine" => lines += 1,
            "legs.removeLine" => lines -= 1,
            "legs.addRow" => rows += 1,
            "legs.removeRow" => rows -= 1,
            "clear" => kept = 0,
            _ => {
                let (side, line) = text::leading_word(command);
                let side =
                    ["top", "bottom"].iter().position(|&it| it == side).ok_or_else(|| unknown_setting(command))?;
                let line = text::leading_number(text::past(line, 1));
                renamed = labels[side].to_vec();
                let label = line.and_then(|(line, _)| renamed.get_mut(line as usize));
                *label.ok_or_else(|| unknown_setting(command))? = text::name("label", value)?;
                labels[side] = &renamed;
            }
        }
        self.rebuilt(labels, lines, rows, kept)
    }

    fn describe(&self, gap: usize, row: usize) -> Phrase {
        let content = say!(if self.has_rung(row, gap) { "legs.rung" } else { "legs.noRung" });
        say!("described", content, say!("legs.place", row + 1, gap + 1, gap + 2))
    }

    #[cfg(feature = "playground")]
    fn settings(&self) -> Vec<crate::session::Setting> {
        use super::labels::write_list;
        use crate::session::Setting;
        vec![
            Setting::number("lines", self.lines() as u32, 1, MAX_LINES as u32),
            Setting::number("rows", self.rows() as u32, 1, super::MAX_ROWS as u32),
            Setting::text("top", &write_list(self.top())),
            Setting::text("bottom", &write_list(self.bottom())),
        ]
    }

    #[cfg(feature = "playground")]
    fn with(&self, name: &str, value: &str) -> Result<Rc<dyn Puzzle>> {
        use crate::values::number;
        let (mut labels, mut lines, mut rows) = ([self.top(), self.bottom()], self.lines(), self.rows());
        let list;
        match name {
            "lines" => lines = number(name, value, 1..=MAX_LINES as u32)? as usize,
            "rows" => rows = number(name, value, 1..=super::MAX_ROWS as u32)? as usize,
            "top" | "bottom" => {
                list = super::read_list(value)?;
                (labels[usize::from(name == "bottom")], lines) = (&list, list.len());
            }
            "legs.simplify" => return Ok(Rc::new(super::generate::simplified(self)?)),
            _ => return self.after(name, value),
        }
        self.rebuilt(labels, lines, rows, self.rows())
    }
}
