//! Which part of the board shows, and how large.

use crate::paint::{Grid, Layers, Layout, Point, Rect, View, point};

/// CSS pixels a unit: the most that zooming gives, and the most that a small board is blown up to.
const LARGEST: f32 = 120.0;
/// A board whose units are smaller than this is worth zooming.
const COMFORTABLE: f32 = 22.0;

pub struct Viewport {
    /// In CSS pixels.
    size: Point,
    layout: Layout,
    /// 1 shows as much of the board as may be shown.
    zoom: f32,
    centre: Point,
    layers: Layers,
    /// Whether the board stays large enough to read, even where it then does not fit.
    is_legible: bool,
    /// Whether the view has been moved. Until then, one that is too small shows where the grid begins.
    has_moved: bool,
}

impl Viewport {
    pub fn new(layout: Layout) -> Self {
        Self {
            size: point(1.0, 1.0),
            layout,
            zoom: 1.0,
            centre: layout.extent.corner,
            layers: Layers::ROUTE,
            is_legible: false,
            has_moved: false,
        }
    }

    pub fn grid(&self) -> Grid {
        self.layout.grid
    }

    /// The width and the height of all that is drawn, in units.
    pub fn shape(&self) -> Point {
        self.extent().size
    }

    fn extent(&self) -> Rect {
        self.layout.extent_with(self.layers)
    }

    pub fn set_layers(&mut self, layers: Layers) {
        self.layers = layers;
        self.settle();
    }

    pub fn set_legible(&mut self, is_legible: bool) {
        self.is_legible = is_legible;
        self.settle();
    }

    /// Whether some of the board is out of view so that the rest can be read.
    pub fn is_overflowing(&self) -> bool {
        self.least_scale() > self.fitted()
    }

    fn least_scale(&self) -> f32 {
        self.fitted().max(if self.is_legible { self.layout.legible } else { 0.0 })
    }

    pub fn resize(&mut self, size: Point) {
        self.size = point(size.x.max(1.0), size.y.max(1.0));
        self.settle();
    }

    /// Shows all of a board, unless it is the size of the one before.
    pub fn frame(&mut self, layout: Layout) {
        if std::mem::replace(&mut self.layout, layout).extent != layout.extent {
            self.zoom = 1.0;
            self.settle();
        }
    }

    fn fitted(&self) -> f32 {
        (self.size.x / self.shape().x).min(self.size.y / self.shape().y).min(LARGEST)
    }

    pub fn zoomed(&self) -> bool {
        self.zoom > 1.0 || self.is_overflowing()
    }

    pub fn worth_zooming(&self) -> bool {
        self.zoom > 1.0 || self.least_scale() < COMFORTABLE
    }

    pub fn view(&self) -> View {
        let scale = self.least_scale() * self.zoom;
        let size = self.size * (1.0 / scale);
        View { visible: Rect { corner: self.centre - size * 0.5, size }, scale, layers: self.layers }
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
        self.zoom = (self.zoom * factor).min(LARGEST / self.least_scale()).max(1.0);
        (self.centre, self.has_moved) = (self.centre + held - self.to_board(to), true);
        self.settle();
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.shift(self.size * 0.5, self.size * 0.5, factor);
    }

    /// Pans as little as keeps a place well in view.
    pub fn follow(&mut self, place: Point) {
        let visible = self.view().visible;
        let middle =
            visible.grown(if self.is_overflowing() { -0.45 } else { -0.15 } * visible.size.x.min(visible.size.y));
        (self.centre, self.has_moved) = (self.centre + place - middle.nearest(place), true);
        self.settle();
    }

    /// Keeps the board from leaving the view.
    fn settle(&mut self) {
        if !self.has_moved {
            let (grid, size) = (self.grid().area(), self.view().visible.size);
            self.centre = point(size.x / 2.0 - 0.7, grid.centre().y.min(size.y / 2.0 - 1.2));
        }
        let spare = self.shape() - self.view().visible.size;
        let size = point(spare.x.max(0.0), spare.y.max(0.0));
        self.centre = Rect { corner: self.extent().centre() - size * 0.5, size }.nearest(self.centre);
    }
}
