//! How a board looks: squares in a zigzag from the bottom left, with ladders and snakes across them.

use super::{Course, Rules};
use crate::paint::{
    ACCENT, DANGER, GOAL, Grid, Ink, Layout, Lettering, Painter, Path, Picture, Point, Rect, SHADOW, arch, caption,
    inks, paint_cells, paint_paragraph, point, rect, scatter, wave,
};

inks! {
    SQUARE = "square", 0xfdf8ec, 0x2b3240;
    SQUARE_OTHER = "square-other", 0xf3e7cb, 0x222834;
    SQUARE_LAST = "square-last", 0xc4ebd2, 0x1f5139;
    BORDER = "border", 0xc9b48a, 0x4a5468;
    pub LADDER = "ladder", 0xa9682a, 0xdba362;
    pub SNAKE = "snake", 0x2f9e62, 0x45b877;
    SNAKE_2 = "snake-2", 0xdc5a4c, 0xe8776a;
    SNAKE_3 = "snake-3", 0x1f95ad, 0x43b0c7;
    SCALES = "scales", 0xffeaa3, 0xfff0bd;
    EYE = "eye", 0xffffff, 0xffffff;
}

/// With more jumps than these in view, they are drawn as plain lines, and then only a sample of them.
const MOST_DETAILED: usize = 80;
const MOST_DRAWN: usize = 500;
/// Up to so many squares are filled sooner than a bitmap of them is stretched.
const FEW_SQUARES: usize = 400;
/// Below so many pixels a square, jumps are plain lines too.
pub const LEAST_SCALE: f32 = 12.0;

/// How coarsely so many jumps are drawn: 0 in full, and else as lines for one in so many.
fn coarseness(jumps: usize) -> usize {
    if jumps <= MOST_DETAILED { 0 } else { jumps.div_ceil(MOST_DRAWN) }
}

/// Where the squares lie.
#[derive(Clone, Copy)]
pub struct Plan {
    pub grid: Grid,
    rules: Rules,
}

impl Plan {
    pub fn of(course: &Course) -> Self {
        let squares = course.rules().squares() as usize;
        let chosen = (course.look.columns as usize).min(squares);
        let columns = if chosen > 0 { chosen } else { (squares as f32).sqrt().ceil() as usize };
        Self { grid: Grid::of_squares(columns, squares.div_ceil(columns)), rules: course.rules() }
    }

    /// A start off the board lies to the left of the first square.
    pub fn centre(&self, square: u32) -> Point {
        let Grid { columns, rows, .. } = self.grid;
        let Some(position) = square.checked_sub(self.rules.first) else { return point(-0.55, rows as f32 - 0.5) };
        let (level, along) = (position as usize / columns, position as usize % columns);
        self.grid.rect(if level % 2 == 0 { along } else { columns - 1 - along }, rows - 1 - level).centre()
    }

    pub fn square(&self, column: usize, row: usize) -> Option<u32> {
        let level = self.grid.rows - 1 - row;
        let along = if level.is_multiple_of(2) { column } else { self.grid.columns - 1 - column };
        Some((level * self.grid.columns + along) as u32 + self.rules.first).filter(|&square| square <= self.rules.last)
    }

    pub fn square_at(&self, place: Point) -> Option<u32> {
        let (column, row) = self.grid.nearest(place);
        self.square(column, row).filter(|_| self.grid.area().grown(0.2).contains(place))
    }

    /// Calls `visit` with each square in view, if they are large enough to write on.
    pub fn each_legible(&self, painter: &mut dyn Painter, visit: impl Fn(&mut dyn Painter, u32)) {
        let (columns, rows) = self.grid.under(painter.view().visible);
        if painter.view().scale >= 22.0 && columns.len() * rows.len() <= 2500 {
            for row in rows {
                columns.clone().filter_map(|column| self.square(column, row)).for_each(|square| visit(painter, square));
            }
        }
    }

    /// The place `share` of the way along a jump: straight up a ladder, winding down a snake.
    pub fn along(&self, from: u32, to: u32, share: f32) -> Point {
        let (head, tail) = (self.centre(from), self.centre(to));
        let length = (tail - head).length();
        let turns = (length * 0.75).ceil().min(7.0) / 2.0 + 0.5;
        let sway = if to > from { 0.0 } else { (0.1 + length * 0.05).min(0.34).copysign(scatter(from) - 0.5) };
        head.toward(tail, share) + (tail - head).unit().across() * (sway * wave(share * turns) * arch(share).sqrt())
    }

    fn paint_squares(&self, painter: &mut dyn Painter) {
        const INKS: &[Ink] = &[SQUARE, SQUARE_OTHER, SQUARE_LAST, BORDER];
        let (Grid { columns, rows, .. }, scale) = (self.grid, painter.view().scale);
        let shade = |column, row| match self.square(column, row) {
            None => 3,
            Some(square) if square == self.rules.last => 2,
            // A chequer finer than the pixels would shimmer.
            Some(square) => u8::from(scale >= 3.0 && square % 2 == 0),
        };
        if columns * rows > FEW_SQUARES {
            return paint_cells(painter, self.grid, INKS, shade);
        }
        // The first colour is one sheet under the others, or the border would show in the seams.
        let mut paths = [Path::new(), Path::new(), Path::new()];
        let in_top_row = self.rules.squares() as usize - columns * (rows - 1);
        let left = if rows % 2 == 0 { columns - in_top_row } else { 0 };
        paths[0].rect(self.grid.span(0..columns, 1..rows)).rect(self.grid.span(left..left + in_top_row, 0..rows));
        for cell in 0..columns * rows {
            let (column, row) = (cell % columns, cell / columns);
            if let shade @ (1 | 2) = shade(column, row) {
                paths[usize::from(shade)].rect(self.grid.rect(column, row));
            }
        }
        paths.iter().zip(INKS).for_each(|(path, &ink)| painter.fill(path, ink));
    }

    fn paint_ladder(&self, painter: &mut dyn Painter, from: u32, to: u32) {
        let (foot, top) = (self.centre(from), self.centre(to));
        let (side, rungs) =
            ((top - foot).unit().across() * 0.14, ((top - foot).length() / 0.36 + 0.5).min(200.0) as u32);
        // Shapes that cross within one path take twice as long to rasterise.
        let (mut rails, mut steps) = (Path::new(), Path::new());
        rails.line(foot + side, top + side).line(foot - side, top - side);
        for rung in 0..rungs {
            let middle = foot.toward(top, (rung as f32 + 0.5) / rungs as f32);
            steps.line(middle + side, middle - side);
        }
        painter.stroke(&steps, LADDER, 0.06);
        painter.stroke(&rails, LADDER, 0.06);
    }

    fn paint_snake(&self, painter: &mut dyn Painter, from: u32, to: u32) {
        // Snakes that start near each other get different colours.
        let ink = [SNAKE, SNAKE_2, SNAKE_3][from as usize % 3];
        let head = self.centre(from);
        let joints = (((self.centre(to) - head).length() * 2.6) as usize).clamp(8, 32);
        let spine: Vec<Point> = (0..=joints).map(|joint| self.along(from, to, joint as f32 / joints as f32)).collect();
        let girth = |joint: usize| 0.012 + 0.1 * (1.0 - (joint as f32 / joints as f32).powi(3));
        // Down one flank and up the other.
        let (mut body, mut last) = (Path::new(), head);
        body.move_to(head);
        for corner in 0..2 * spine.len() {
            let (joint, flank) = if corner <= joints { (corner, 1.0) } else { (2 * joints + 1 - corner, -1.0) };
            let tangent = spine[joints.min(joint + 1)] - spine[joint.saturating_sub(1)];
            let next = spine[joint] + tangent.unit().across() * (flank * girth(joint));
            body.curve_to(last, last.toward(next, 0.5));
            last = next;
        }
        body.line_to(last);
        let mut spots = Path::new();
        for joint in 1..joints - 1 {
            spots.circle(spine[joint].toward(spine[joint + 1], 0.5), girth(joint + 1) * 0.42);
        }
        let forward = (head - self.along(from, to, 0.2 / (self.centre(to) - head).length())).unit();
        let on_head = |ahead: f32, aside: f32| head + forward * ahead + forward.across() * aside;
        let mut skull = Path::new();
        skull.move_to(on_head(-0.16, 0.0)).curve_to(on_head(-0.16, 0.2), on_head(0.02, 0.18));
        skull.curve_to(on_head(0.24, 0.13), on_head(0.25, 0.0)).curve_to(on_head(0.24, -0.13), on_head(0.02, -0.18));
        skull.curve_to(on_head(-0.16, -0.2), on_head(-0.16, 0.0));
        let mut tongue = Path::new();
        tongue.line(head, on_head(0.33, 0.0)).chevron(on_head(0.33, 0.0), forward * -1.0, 0.05);
        painter.stroke(&tongue, DANGER, 0.03);
        // An edge keeps two snakes of one colour apart where they cross.
        painter.stroke(&body, SHADOW.faded(0.48), 0.045);
        painter.fill(&body, ink);
        painter.fill(&spots, SCALES);
        painter.fill(&skull, ink);
        for (ahead, radius, ink) in [(0.06, 0.058, EYE), (0.075, 0.03, SHADOW)] {
            painter.fill(Path::new().circle(on_head(ahead, 0.085), radius).circle(on_head(ahead, -0.085), radius), ink);
        }
    }

    fn paint_jumps(&self, painter: &mut dyn Painter, course: &Course) {
        let view = painter.view();
        let near = view.visible.grown(0.5);
        let jumps: Vec<_> =
            course.jumps().filter(|&(from, to)| near.meets(self.centre(from), self.centre(to))).collect();
        let coarseness = coarseness(jumps.len());
        if coarseness == 0 && view.scale >= LEAST_SCALE {
            jumps.iter().filter(|jump| jump.1 > jump.0).for_each(|&(from, to)| self.paint_ladder(painter, from, to));
            jumps.iter().filter(|jump| jump.1 < jump.0).for_each(|&(from, to)| self.paint_snake(painter, from, to));
            return;
        }
        let (mut lines, mut ends) = ([Path::new(), Path::new()], [Path::new(), Path::new()]);
        for &(from, to) in &jumps {
            let (side, sampled) = (usize::from(to < from), scatter(from) * (coarseness as f32) < 1.0);
            if sampled {
                lines[side].line(self.centre(from), self.centre(to));
            }
            if (sampled || view.scale >= LEAST_SCALE) && near.contains(self.centre(from)) {
                // Feet are square and heads are round.
                let (at, radius) = (self.centre(from), view.at_least(0.16, 1.5));
                _ = if to < from { ends[1].circle(at, radius) } else { ends[0].rect(Rect::around(at, radius)) };
            }
        }
        for (side, &ink) in [LADDER, SNAKE].iter().enumerate() {
            // Just under a pixel, which browsers draw several times faster than just over.
            painter.stroke(&lines[side], ink.faded(0.6), 0.99 / view.scale);
            painter.fill(&ends[side], ink);
        }
    }
}

impl Picture for Course {
    fn layout(&self) -> Layout {
        let Plan { grid, rules } = Plan::of(self);
        let (size, porch) = (grid.area().size, f32::from(u8::from(rules.start < rules.first)));
        Layout {
            extent: rect(-porch, 0.0, size.x + porch, size.y).grown(0.1 + size.x * 0.012),
            grid,
            gutter: 0.0,
            legible: 34.0,
        }
    }

    fn paint(&self, painter: &mut dyn Painter) {
        let (plan, rules, view) = (Plan::of(self), self.rules(), painter.view());
        painter.fill(Path::new().rounded(plan.grid.area().grown(view.at_least(0.07, 2.0)), 0.14), BORDER);
        plan.paint_squares(painter);
        let start = plan.centre(rules.start);
        // Words take the place of the marks of the start and the end.
        if self.look.words_on(rules.start).is_empty() {
            painter.stroke(Path::new().circle(start, 0.24), ACCENT, 0.05);
        }
        if self.look.words_on(rules.last).is_empty() {
            caption(
                painter,
                "★",
                Rect::around(plan.centre(rules.last) + point(0.0, 0.06), 0.4),
                Lettering::new(0.55, GOAL),
            );
        }
        plan.paint_jumps(painter, self);
        plan.each_legible(painter, |painter, square| {
            let number = square.to_string();
            let size = view.at_least(0.22, 11.0).min(1.3 / number.len() as f32);
            let corner =
                plan.centre(square) + point(-0.43 + Lettering::width_of(&number) * size / 2.0, -0.44 + size / 2.0);
            painter.text(&number, corner, Lettering::haloed(size));
            paint_paragraph(
                painter,
                self.look.words_on(square),
                Rect::around(plan.centre(square) + point(0.0, 0.13), 0.46),
            );
        });
    }
}
