//! Boards for print: line art that survives a photocopier, and the words that go with it.

use crate::Phrase;
use crate::paint::{BACKGROUND, Ink, Lettering, Painter, Path, Point, Raster, View, inks, point};
use serde::Serialize;
use tsify::Tsify;

inks! {
    BLACK = "black", 0x000000, 0x000000;
    GREY = "grey", 0x909090, 0x909090;
}

/// How a colour is printed. One that a puzzle does not list is black, or left out if it is faint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Treatment {
    /// White, with a black line around it.
    Outlined,
    /// The same with a heavy line.
    Framed,
    /// White. As the cells of a grid, it has lines between them.
    Blank,
    Black,
    Omitted,
}

/// The treatment of each colour, by the name of its role.
pub type Treatments = &'static [(&'static str, Treatment)];

/// Passes a picture on to another painter, in black and white.
pub struct LineArt<'a>(pub &'a mut dyn Painter, pub Treatments);

impl LineArt<'_> {
    fn treatment(&self, ink: Ink) -> Treatment {
        match self.1.iter().find(|(name, _)| *name == ink.role.name) {
            Some(&(_, treatment)) => treatment,
            None if ink.role == BACKGROUND.role => Treatment::Blank,
            None if ink.opacity < 0.5 => Treatment::Omitted,
            None => Treatment::Black,
        }
    }

    fn line(&self) -> f32 {
        self.view().at_least(0.025, 1.0)
    }
}

impl Painter for LineArt<'_> {
    fn view(&self) -> View {
        self.0.view()
    }

    fn fill(&mut self, path: &Path, ink: Ink) {
        match self.treatment(ink) {
            treatment @ (Treatment::Outlined | Treatment::Framed) => {
                self.0.fill(path, BACKGROUND);
                self.0.stroke(path, BLACK, self.line() * if treatment == Treatment::Framed { 2.6 } else { 1.0 });
            }
            Treatment::Blank => self.0.fill(path, BACKGROUND),
            Treatment::Black => self.0.fill(path, BLACK),
            Treatment::Omitted => {}
        }
    }

    fn stroke(&mut self, path: &Path, ink: Ink, width: f32) {
        match self.treatment(ink) {
            Treatment::Outlined => self.0.stroke(path, BLACK, width * 0.6),
            Treatment::Blank => self.0.stroke(path, BACKGROUND, width),
            Treatment::Black | Treatment::Framed => self.0.stroke(path, BLACK, width),
            Treatment::Omitted => {}
        }
    }

    fn text(&mut self, text: &str, at: Point, lettering: Lettering) {
        let ink = if lettering.ink == BACKGROUND { BACKGROUND } else { BLACK };
        self.0.text(text, at, Lettering { ink, halo: lettering.halo.map(|_| BACKGROUND), ..lettering });
    }

    fn cells(&mut self, Raster { area, columns, shades, inks }: &Raster) {
        let (rows, is_ruled) = (shades.len() / columns, self.treatment(inks[0]) != Treatment::Omitted);
        let plain = |(shade, &ink): (usize, &Ink)| match self.treatment(ink) {
            Treatment::Black => BLACK,
            // Cells too small for artwork are told apart by tone. The first two shades of a chequer need none.
            Treatment::Outlined | Treatment::Framed if shade > 0 && self.treatment(inks[0]) == Treatment::Blank => GREY,
            _ => BLACK.faded(0.0),
        };
        let inks: Vec<_> = inks.iter().enumerate().map(plain).collect();
        self.0.cells(&Raster { area: *area, columns: *columns, shades: shades.clone(), inks: &inks });
        let (cell, mut grid) = (point(area.size.x / *columns as f32, area.size.y / rows as f32), Path::new());
        if is_ruled && cell.x * self.view().scale >= 8.0 {
            for corner in (0..=*columns).map(|column| area.corner + point(column as f32 * cell.x, 0.0)) {
                grid.line(corner, corner + point(0.0, area.size.y));
            }
            for corner in (0..=rows).map(|row| area.corner + point(0.0, row as f32 * cell.y)) {
                grid.line(corner, corner + point(area.size.x, 0.0));
            }
            self.0.stroke(&grid, BLACK, self.line() * 0.6);
        }
    }
}

/// What a worksheet says about one board.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Handout {
    pub rules: Vec<Phrase>,
    pub question: Phrase,
    /// The answer, and for the key how it comes about.
    pub answer: Phrase,
    pub working: String,
    /// Whether the key draws the best route.
    pub has_route: bool,
    /// The places from which there is no way out, where a puzzle has such a thing.
    pub traps: Option<usize>,
}

/// So many steps of a route are written out.
const MOST_STEPS: usize = 80;

pub fn working(steps: impl Iterator<Item = String>, joint: &str) -> String {
    let mut steps: Vec<_> = steps.take(MOST_STEPS + 1).collect();
    if let Some(last) = steps.get_mut(MOST_STEPS) {
        *last = "…".into();
    }
    steps.join(joint)
}
