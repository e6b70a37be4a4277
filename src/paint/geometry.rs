//! Points, rectangles and grids.

use super::View;
use std::ops::{Add, Mul, Range, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-6))
    }

    /// Turned a quarter clockwise, as seen on the screen.
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

/// Rises from 0 to 1 and falls back as `share` goes from 0 to 1.
pub fn arch(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// Starts and ends gently.
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Close to the sine of so many whole turns. Unlike `sin`, it gives the same picture on every platform.
pub fn wave(turns: f32) -> f32 {
    let phase = (turns - turns.floor()) * 2.0;
    let rough = if phase < 1.0 { arch(phase) } else { -arch(phase - 1.0) };
    rough * (0.775 + 0.225 * rough.abs())
}

/// A number from 0 to 1 that is always the same for one seed, to vary artwork.
pub fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ seed >> 15).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 13).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65536.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub corner: Point,
    pub size: Point,
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { corner: point(x, y), size: point(width, height) }
}

impl Rect {
    pub fn around(centre: Point, radius: f32) -> Self {
        Self { corner: centre, size: Point::default() }.grown(radius)
    }

    pub fn centre(&self) -> Point {
        self.corner + self.size * 0.5
    }

    pub fn far_corner(&self) -> Point {
        self.corner + self.size
    }

    pub fn grown(&self, margin: f32) -> Self {
        let margin = point(margin, margin);
        Self { corner: self.corner - margin, size: self.size + margin * 2.0 }
    }

    pub fn contains(&self, place: Point) -> bool {
        self.meets(place, place)
    }

    /// Whether it overlaps the rectangle that two points span.
    pub fn meets(&self, one: Point, other: Point) -> bool {
        self.sides_passed(one) & self.sides_passed(other) == 0
    }

    /// A bit for each side that a place lies beyond.
    pub(super) fn sides_passed(&self, Point { x, y }: Point) -> u8 {
        let (near, far) = (self.corner, self.far_corner());
        u8::from(x < near.x) | u8::from(x > far.x) << 1 | u8::from(y < near.y) << 2 | u8::from(y > far.y) << 3
    }

    /// The point inside that is nearest to `place`.
    pub fn nearest(&self, place: Point) -> Point {
        let far = self.far_corner();
        // Not `clamp`, which would panic on a rectangle that has been shrunk past nothing.
        point(place.x.min(far.x).max(self.corner.x), place.y.min(far.y).max(self.corner.y))
    }
}

/// Equal cells, starting at the origin.
#[derive(Clone, Copy)]
pub struct Grid {
    pub cell: Point,
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn of_squares(columns: usize, rows: usize) -> Self {
        Self { cell: point(1.0, 1.0), columns, rows }
    }

    pub fn area(&self) -> Rect {
        self.span(0..self.columns, 0..self.rows)
    }

    pub fn span(&self, columns: Range<usize>, rows: Range<usize>) -> Rect {
        let Point { x, y } = self.cell;
        rect(columns.start as f32 * x, rows.start as f32 * y, columns.len() as f32 * x, rows.len() as f32 * y)
    }

    pub fn rect(&self, column: usize, row: usize) -> Rect {
        self.span(column..column + 1, row..row + 1)
    }

    /// The column and row nearest to a point.
    pub fn nearest(&self, place: Point) -> (usize, usize) {
        let (column, row) = ((place.x / self.cell.x) as usize, (place.y / self.cell.y) as usize);
        (column.min(self.columns.saturating_sub(1)), row.min(self.rows - 1))
    }

    /// The column and row of a point, if it is within the grid.
    pub fn cell_at(&self, place: Point) -> Option<(usize, usize)> {
        self.area().contains(place).then(|| self.nearest(place))
    }

    /// The columns and rows that an area covers.
    pub fn under(&self, area: Rect) -> (Range<usize>, Range<usize>) {
        let (near, far) = (self.nearest(area.corner), self.nearest(area.far_corner()));
        (near.0..self.columns.min(far.0 + 1), near.1..far.1 + 1)
    }

    /// The visible area, and which columns and rows stand for it at one a pixel.
    pub(super) fn samples(&self, view: View) -> (Rect, Vec<usize>, Vec<usize>) {
        let pick = |range: &Range<usize>, cell: f32| {
            let count = range.len().min((range.len() as f32 * cell * view.scale) as usize + 1);
            (0..count).map(|sample| range.start + sample * range.len() / count).collect()
        };
        let (columns, rows) = self.under(view.visible);
        (self.span(columns.clone(), rows.clone()), pick(&columns, self.cell.x), pick(&rows, self.cell.y))
    }
}
