//! How a ghost leg looks. Line `n` stands at `x = n * gap`; the rungs of row `r` lie at `y = (r + 0.5) * row`.

use super::GhostLeg;
use crate::paint::{
    Anchor, BACKGROUND, Grid, Ink, Layout, Lettering, MUTED, Painter, Path, Picture, Point, Rect, TEXT, inks,
    paint_cells, paint_ruler, point, rect,
};

inks! {
    pub POLE = "pole", 0xb4bdc9, 0x4d596b;
    pub COVER = "cover", 0xe6e9f7, 0x2a3147;
}

const LABEL_SIZE: f32 = 0.36;
/// Longer labels are cut, in font sizes.
const LONGEST_LABEL: f32 = 40.0;
/// How far the lines reach past the first and last rows.
pub const LEAD: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Plan {
    pub grid: Grid,
    /// Labels too wide to stand side by side are slanted.
    slanted: bool,
    /// How far the top and the bottom labels reach.
    reach: [f32; 2],
}

/// The label, with an ellipsis in place of what is too much.
fn shortened(label: &str) -> String {
    let (mut short, mut width) = (String::new(), 0.0);
    for letter in label.chars() {
        width += Lettering::width_of_letter(letter);
        if width > LONGEST_LABEL {
            return short + "…";
        }
        short.push(letter);
    }
    short
}

impl Plan {
    pub fn of(leg: &GhostLeg) -> Self {
        let widest_of = |labels: &[String]| {
            let widest = labels.iter().fold(0.0, |widest, label| Lettering::width_of(label).max(widest));
            widest.min(LONGEST_LABEL + 1.0) * LABEL_SIZE
        };
        let widest = [widest_of(leg.top()), widest_of(leg.bottom())];
        // Some fonts run a tenth wider than the estimate.
        let needed = widest[0].max(widest[1]) * 1.1 + 0.1;
        let (lines, rows) = (leg.lines(), leg.rows());
        let slanted = needed > 1.5 && needed * lines as f32 > 13.0;
        let gap = if slanted { (10.0 / lines as f32).clamp(0.8, 1.4) } else { needed.max(1.4) };
        // Rows close up, within reason, to keep the whole about as high as it is wide.
        let row = (gap * lines as f32 * 0.6 / rows as f32).clamp(if slanted { 0.2 } else { 0.3 }, 0.7);
        // A slant takes 0.71 of a label's width each way. The rest is for fonts that run wide.
        let reach = if slanted { [widest[0] * 0.8 + 0.3, widest[1] * 0.8 + 0.3] } else { [0.5; 2] };
        Self { grid: Grid { cell: point(gap, row), columns: lines - 1, rows }, slanted, reach }
    }

    /// The place on a line that is `rows` rows down.
    pub fn at(&self, line: f32, rows: f32) -> Point {
        point(line * self.grid.cell.x, rows * self.grid.cell.y)
    }

    pub fn line_near(&self, place: Point) -> usize {
        ((place.x / self.grid.cell.x + 0.5) as usize).min(self.grid.columns)
    }

    /// The line whose label, slanted or not, is nearest to a place above or below the rungs.
    pub fn label_near(&self, place: Point) -> usize {
        let beyond =
            (self.grid.area().grown(LEAD + 0.4).nearest(place).y - place.y) * f32::from(u8::from(self.slanted));
        self.line_near(place - point(beyond, 0.0))
    }

    /// The top end of a line, or its bottom end.
    pub fn end(&self, line: usize, bottom: bool) -> Point {
        point(line as f32 * self.grid.cell.x, if bottom { self.grid.area().size.y + LEAD } else { -LEAD })
    }

    pub fn label_place(&self, line: usize, bottom: bool) -> Point {
        self.end(line, bottom) + point(0.0, if bottom { 0.5 } else { -0.5 })
    }

    /// Whether single rungs are large enough to draw.
    pub fn detailed(&self, painter: &dyn Painter) -> bool {
        self.grid.cell.y * painter.view().scale >= 2.5
    }

    /// The lines that are in view, or whose labels may be.
    pub fn lines_in_view(&self, painter: &dyn Painter) -> std::ops::Range<usize> {
        let near = painter.view().visible.grown(self.reach[0].max(self.reach[1]));
        self.line_near(near.corner)..self.line_near(near.far_corner()) + 1
    }

    pub fn paint_label(&self, painter: &mut dyn Painter, label: &str, line: usize, bottom: bool, ink: Ink) {
        if LABEL_SIZE * painter.view().scale >= 3.0 {
            let slant = if bottom { Anchor::RisingTo } else { Anchor::RisingFrom };
            let anchor = if self.slanted && Lettering::width_of(label) > 1.5 { slant } else { Anchor::Middle };
            let lettering = Lettering { anchor, ..Lettering::new(LABEL_SIZE, ink) };
            painter.text(&shortened(label), self.label_place(line, bottom), lettering);
        }
    }

    pub fn paint_rungs(&self, painter: &mut dyn Painter, leg: &GhostLeg) {
        if !self.detailed(painter) {
            let inks = [BACKGROUND.faded(0.0), MUTED.faded(0.5)];
            return paint_cells(painter, self.grid, &inks, |gap, row| leg.has_rung(row, gap).into());
        }
        let (gaps, rows) = self.grid.under(painter.view().visible.grown(0.1));
        let mut rungs = Path::new();
        for row in rows {
            for gap in gaps.clone().filter(|&gap| leg.has_rung(row, gap)) {
                rungs.line(self.at(gap as f32, row as f32 + 0.5), self.at(gap as f32 + 1.0, row as f32 + 0.5));
            }
        }
        painter.stroke(&rungs, POLE, painter.view().at_least(0.07, 1.0));
    }

    /// The lines and their top labels.
    pub fn paint_lines(&self, painter: &mut dyn Painter, leg: &GhostLeg) {
        let mut poles = Path::new();
        for line in self.lines_in_view(painter) {
            poles.line(self.end(line, false), self.end(line, true));
            self.paint_label(painter, &leg.top()[line], line, false, Ink::track(line));
        }
        if self.detailed(painter) {
            painter.stroke(&poles, POLE, painter.view().at_least(0.07, 1.0));
        }
    }
}

impl Picture for GhostLeg {
    fn layout(&self) -> Layout {
        let Plan { grid, slanted, reach: [top, bottom] } = Plan::of(self);
        let size = grid.area().size;
        let (left, right) = if slanted { (bottom, top) } else { (grid.cell.x / 2.0, grid.cell.x / 2.0) };
        let above = top + LEAD + 0.4;
        let extent: Rect = rect(-left, -above, size.x + left + right, above + size.y + bottom + LEAD + 0.4);
        Layout { extent, grid, gutter: 0.0, legible: 12.0 / LABEL_SIZE }
    }

    fn paint_coordinates(&self, painter: &mut dyn Painter) {
        let (plan, view) = (Plan::of(self), painter.view());
        let (Point { x: gap, y: height }, aside) = (plan.grid.cell, point(view.at_least(0.4, 12.0), 0.0));
        let rows = plan.grid.under(view.visible).1;
        paint_ruler(painter, rows, height, &|row| ((row + 1).to_string(), plan.at(0.0, row as f32 + 0.5) - aside));
        let lines = plan.lines_in_view(painter);
        paint_ruler(painter, lines, gap, &|line| ((line + 1).to_string(), plan.end(line, false) + aside));
    }

    fn paint(&self, painter: &mut dyn Painter) {
        let plan = Plan::of(self);
        plan.paint_lines(painter, self);
        for line in plan.lines_in_view(painter) {
            plan.paint_label(painter, &self.bottom()[line], line, true, TEXT);
        }
        plan.paint_rungs(painter, self);
    }
}
