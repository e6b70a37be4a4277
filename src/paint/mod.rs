//! Drawing, stated once for the screen and for exported pictures.

mod geometry;
mod ink;
mod marks;
mod path;
pub mod svg;

pub use geometry::*;
pub use ink::*;
pub use marks::*;
pub use path::*;

/// A surface to draw on, in board units: an ice cell or a numbered square is one unit wide.
pub trait Painter {
    fn view(&self) -> View;
    fn fill(&mut self, path: &Path, ink: Ink);
    /// With round ends and corners.
    fn stroke(&mut self, path: &Path, ink: Ink, width: f32);
    fn text(&mut self, text: &str, at: Point, lettering: Lettering);
    /// A grid of plain cells, at a cost that depends on the view and not on the board.
    fn cells(&mut self, raster: &Raster);
}

/// How a board looks when nothing moves.
pub trait Picture {
    fn layout(&self) -> Layout;
    fn paint(&self, painter: &mut dyn Painter);

    /// Writes the names of rows and columns, unless the board always shows its own.
    fn paint_coordinates(&self, _painter: &mut dyn Painter) {}
}

#[derive(Clone, Copy)]
pub struct Layout {
    /// All that is drawn.
    pub extent: Rect,
    /// The cells that the keyboard cursor visits.
    pub grid: Grid,
    /// How much further the coordinates reach, up and to the left.
    pub gutter: f32,
    /// The pixels a unit from which its writing is easy to read.
    pub legible: f32,
}

impl Layout {
    pub fn extent_with(&self, layers: Layers) -> Rect {
        let gutter = if layers.coordinates { point(self.gutter, self.gutter) } else { Point::default() };
        Rect { corner: self.extent.corner - gutter, size: self.extent.size + gutter }
    }
}

/// What a painter shows. Anything outside, or too small to see, need not be drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub visible: Rect,
    /// CSS pixels a unit.
    pub scale: f32,
    pub layers: Layers,
}

/// What is drawn on a board, beside the board itself.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is chosen by itself")]
pub struct Layers {
    pub route: bool,
    /// The names of the places.
    pub coordinates: bool,
    /// Every move between resting places.
    pub graph: bool,
    /// The best way that a search knows to each place.
    pub tree: bool,
}

impl Layers {
    pub const ROUTE: Self = Self { route: true, coordinates: false, graph: false, tree: false };
    /// A search speaks of places by name.
    pub const SEARCH: Self = Self { coordinates: true, ..Self::ROUTE };

    /// Those that a list names, however it is punctuated.
    pub fn named(list: &str) -> Self {
        let [route, coordinates, graph, tree] = ["route", "coordinates", "graph", "tree"].map(|it| list.contains(it));
        Self { route, coordinates, graph, tree }
    }
}

impl View {
    /// A length in units that is never less than `pixels` on the screen.
    pub fn at_least(&self, units: f32, pixels: f32) -> f32 {
        units.max(pixels / self.scale)
    }
}

/// How text stands to its point. It is always centred vertically.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Middle,
    /// Slants up to the right from the point.
    RisingFrom,
    /// Slants up to the right, ending at the point.
    RisingTo,
}

#[derive(Clone, Copy)]
pub struct Lettering {
    pub size: f32,
    pub ink: Ink,
    pub anchor: Anchor,
    /// An outline that keeps the text readable on anything.
    pub halo: Option<Ink>,
}

impl Lettering {
    pub const FONT: &str = "system-ui,sans-serif";
    /// In font sizes: how far the baseline lies below the middle, and how thick a halo is.
    pub const BASELINE: f32 = 0.35;
    pub const HALO: f32 = 0.28;

    pub fn new(size: f32, ink: Ink) -> Self {
        Self { size, ink, anchor: Anchor::Middle, halo: None }
    }

    /// Plain text that stays readable across artwork.
    pub fn haloed(size: f32) -> Self {
        Self { halo: Some(BACKGROUND.faded(0.85)), ..Self::new(size, TEXT) }
    }

    /// Roughly how wide a character is, in font sizes. Layout cannot ask for real fonts: an SVG has none.
    pub fn width_of_letter(letter: char) -> f32 {
        match letter {
            ' ' | 'i' | 'j' | 'l' | 'f' | 't' | 'r' | 'I' | '.' | ',' | '\'' => 0.4,
            'A'..='Z' | 'm' | 'w' => 0.8,
            '\u{1100}'..='\u{11ff}' | '\u{2600}'.. => 1.05,
            _ => 0.66,
        }
    }

    pub fn width_of(text: &str) -> f32 {
        text.chars().map(Self::width_of_letter).sum()
    }
}

/// The visible part of a grid, with at most one cell a pixel.
pub struct Raster<'a> {
    pub area: Rect,
    pub columns: usize,
    /// Row by row, each a position in `inks`.
    pub shades: Vec<u8>,
    pub inks: &'a [Ink],
}

/// Paints each cell of a grid in the ink that `shade(column, row)` picks.
pub fn paint_cells(painter: &mut dyn Painter, grid: Grid, inks: &[Ink], shade: impl Fn(usize, usize) -> u8) {
    let (area, columns, rows) = grid.samples(painter.view());
    let mut shades = vec![0; columns.len() * rows.len()];
    if shades.is_empty() {
        return;
    }
    for (line, &row) in shades.chunks_exact_mut(columns.len()).zip(&rows) {
        for (sample, &column) in line.iter_mut().zip(&columns) {
            *sample = shade(column, row);
        }
    }
    painter.cells(&Raster { area, columns: columns.len(), shades, inks });
}
