//! The painter that only sums a picture up, to tell whether it has changed.

use super::{Ink, Lettering, Painter, Path, Point, Raster, View, point};

pub struct Digest {
    view: View,
    sum: u64,
}

impl Digest {
    /// A number that changes with any place, size, ink or text. Kinds of segment on the same points are not told apart.
    pub fn of(view: View, paint: &dyn Fn(&mut dyn Painter)) -> u64 {
        let mut digest = Self { view, sum: 1 };
        paint(&mut digest);
        digest.sum
    }

    fn add(&mut self, Point { x, y }: Point) {
        let mixed =
            (self.sum ^ u64::from(x.to_bits()) << 32 ^ u64::from(y.to_bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.sum = mixed ^ mixed >> 29;
    }

    fn add_ink(&mut self, ink: Ink, size: f32) {
        self.add_bytes(ink.role.name.as_bytes(), ink.opacity);
        self.add(point(size, 0.0));
    }

    fn add_bytes(&mut self, bytes: &[u8], with: f32) {
        for &byte in bytes {
            self.add(point(byte.into(), with));
        }
    }
}

impl Painter for Digest {
    fn view(&self) -> View {
        self.view
    }

    fn fill(&mut self, path: &Path, ink: Ink) {
        self.stroke(path, ink, 0.0);
    }

    fn stroke(&mut self, path: &Path, ink: Ink, width: f32) {
        for segment in &path.0 {
            if let Some((one, other)) = segment.bounds() {
                self.add(one);
                self.add(other);
            }
        }
        self.add_ink(ink, width);
    }

    fn text(&mut self, text: &str, at: Point, lettering: Lettering) {
        self.add(at);
        self.add_bytes(text.as_bytes(), (lettering.anchor as u8).into());
        self.add_ink(lettering.ink, lettering.size);
        self.add_ink(lettering.halo.unwrap_or(lettering.ink), 0.0);
    }

    fn cells(&mut self, raster: &Raster) {
        self.add(raster.area.corner);
        self.add(raster.area.size);
        self.add_bytes(&raster.shades, raster.columns as f32);
        raster.inks.iter().for_each(|&ink| self.add_ink(ink, 0.0));
    }
}
