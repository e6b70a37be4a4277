//! The painter that only sums a picture up, to tell whether it has changed.

use super::{Ink, Lettering, Painter, Path, Point, Raster, View, point};

pub struct Digest {
    view: View,
    sum: u64,
}

impl Digest {
    /// A number that is the same for the same picture, and otherwise as good as never.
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
        self.add_bytes(ink.role.name.as_bytes(), ink.opacity + 2.0 * width);
    }

    fn text(&mut self, text: &str, at: Point, lettering: Lettering) {
        self.add(at);
        self.add_bytes(text.as_bytes(), lettering.size);
        self.fill(&Path::new(), lettering.ink);
    }

    fn cells(&mut self, raster: &Raster) {
        self.add_bytes(&raster.shades, raster.inks.len() as f32);
    }
}
