//! Which part of the board shows, and how large.

use crate::paint::{Point, Rect, View, point, within};

/// CSS pixels a unit: the most that zooming gives, and the most that a small board is blown up to.
const LARGEST: f32 = 120.0;
/// A board whose units are smaller than this is worth zooming.
const COMFORTABLE: f32 = 22.0;

pub struct Viewport {
    /// In CSS pixels.
    size: Point,
    extent: Rect,
    /// 1 shows the whole board.
    zoom: f32,
    centre: Point,
}

impl Viewport {
    pub fn new(extent: Rect) -> Self {
        Self { size: point(1.0, 1.0), extent, zoom: 1.0, centre: extent.centre() }
    }

    pub fn resize(&mut self, size: Point) {
        self.size = point(size.x.max(1.0), size.y.max(1.0));
        self.settle();
    }

    /// Shows all of a board, unless it is the size of the one before.
    pub fn frame(&mut self, extent: Rect) {
        if extent != self.extent {
            self.extent = extent;
            self.fit();
        }
    }

    pub fn fit(&mut self) {
        self.zoom = 1.0;
        self.settle();
    }

    fn fitted(&self) -> f32 {
        (self.size.x / self.extent.size.x).min(self.size.y / self.extent.size.y).min(LARGEST)
    }

    pub fn zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn worth_zooming(&self) -> bool {
        self.zoomed() || self.fitted() < COMFORTABLE
    }

    pub fn view(&self) -> View {
        let scale = self.fitted() * self.zoom;
        let size = self.size * (1.0 / scale);
        View::new(Rect { corner: self.centre - size * 0.5, size }, scale)
    }

    pub fn to_board(&self, pixel: Point) -> Point {
        let view = self.view();
        view.visible.corner + pixel * (1.0 / view.scale)
    }

    pub fn to_pixel(&self, place: Point) -> Point {
        let view = self.view();
        (place - view.visible.corner) * view.scale
    }

    /// Zooms while carrying what is under the pixel `from` to the pixel `to`.
    pub fn shift(&mut self, from: Point, to: Point, factor: f32) {
        let held = self.to_board(from);
        self.zoom = within(self.zoom * factor, 1.0, LARGEST / self.fitted());
        self.centre = self.centre + held - self.to_board(to);
        self.settle();
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.shift(self.size * 0.5, self.size * 0.5, factor);
    }

    /// Pans as little as keeps a place well in view, and says whether it had to.
    pub fn follow(&mut self, place: Point) -> bool {
        let (before, visible) = (self.centre, self.view().visible);
        self.centre = before + place - visible.grown(-0.15 * visible.size.x.min(visible.size.y)).nearest(place);
        self.settle();
        self.centre != before
    }

    /// Keeps the board from leaving the view.
    fn settle(&mut self) {
        let spare = self.extent.size - self.view().visible.size;
        let size = point(spare.x.max(0.0), spare.y.max(0.0));
        self.centre = Rect { corner: self.extent.centre() - size * 0.5, size }.nearest(self.centre);
    }
}
