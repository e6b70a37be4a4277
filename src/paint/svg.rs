//! The painter that writes SVG.

use super::{Anchor, Ink, Lettering, Painter, Path, Point, Raster, Segment, View, css};
use std::fmt::{self, Write};

/// Coordinates are written as whole numbers of this many to the unit, which is exact enough, and short.
const PRECISION: f32 = 200.0;

pub struct Svg {
    pub view: View,
    pub dark: bool,
    pub markup: String,
}

pub fn whole(length: f32) -> i32 {
    (length * PRECISION).round() as i32
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", whole(self.x), whole(self.y))
    }
}

/// Users' text as XML text.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        match letter {
            '&' | '<' | '>' | '"' => _ = write!(safe, "&#{};", letter as u32),
            // XML has no way to write these two.
            '\u{fffe}' | '\u{ffff}' => {}
            _ => safe.push(letter),
        }
    }
    safe
}

impl Svg {
    pub fn add(&mut self, markup: fmt::Arguments) {
        _ = self.markup.write_fmt(markup);
    }

    /// Writes an ink as the attribute `fill` or `stroke`.
    fn ink(&mut self, attribute: &str, ink: Ink) {
        self.add(format_args!(" {attribute}=\"{}\"", css(ink.colour(self.dark))));
        if ink.opacity < 1.0 {
            self.add(format_args!(" {attribute}-opacity=\".{:02}\"", (ink.opacity * 100.0) as u32));
        }
    }

    fn open_path(&mut self, path: &Path) {
        self.markup += "<path d=\"";
        for &segment in &path.0 {
            match segment {
                Segment::Move(to) => self.add(format_args!("M{to}")),
                Segment::Line(to) => self.add(format_args!("L{to}")),
                Segment::Curve(control, to) => self.add(format_args!("Q{control} {to}")),
                Segment::Circle(centre, radius) => {
                    let (r, d) = (whole(radius), 2 * whole(radius));
                    self.add(format_args!("M{centre}m-{r} 0a{r} {r} 0 1 1 {d} 0a{r} {r} 0 1 1-{d} 0z"));
                }
                Segment::Rect(area) => {
                    let (width, height) = (whole(area.size.x), whole(area.size.y));
                    self.add(format_args!("M{}h{width}v{height}h-{width}z", area.corner));
                }
                Segment::Close => self.markup.push('z'),
            }
        }
        self.markup.push('"');
    }
}

impl Painter for Svg {
    fn view(&self) -> View {
        self.view
    }

    fn fill(&mut self, path: &Path, ink: Ink) {
        if !path.0.is_empty() {
            self.open_path(path);
            self.ink("fill", ink);
            self.markup += "/>\n";
        }
    }

    fn stroke(&mut self, path: &Path, ink: Ink, width: f32) {
        if !path.0.is_empty() {
            self.open_path(path);
            self.ink("stroke", ink);
            self.add(format_args!(" stroke-width=\"{}\"/>\n", whole(width)));
        }
    }

    fn text(&mut self, text: &str, at: Point, Lettering { size, ink, anchor, halo }: Lettering) {
        let placing = match anchor {
            Anchor::Middle => "\"",
            Anchor::RisingFrom => " rotate(-45)\" text-anchor=\"start\"",
            Anchor::RisingTo => " rotate(-45)\" text-anchor=\"end\"",
        };
        let (drop, height) = (whole(size * Lettering::BASELINE), whole(size));
        self.add(format_args!("<text transform=\"translate({at}){placing} y=\"{drop}\" font-size=\"{height}\""));
        self.ink("fill", ink);
        if let Some(halo) = halo {
            self.ink("stroke", halo);
            self.add(format_args!(" stroke-width=\"{}\" paint-order=\"stroke\"", whole(size * Lettering::HALO)));
        }
        self.add(format_args!(">{}</text>\n", escaped(text)));
    }

    fn cells(&mut self, Raster { area, columns, shades, inks }: &Raster) {
        let (corner, size, rows) = (area.corner, area.size, shades.len() / columns);
        let (x, y, width, height) = (whole(corner.x), whole(corner.y), whole(size.x), whole(size.y));
        self.add(format_args!(
            "<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {columns} {rows}\" \
             preserveAspectRatio=\"none\" shape-rendering=\"crispEdges\">"
        ));
        // On opaque inks the first can be one sheet under the rest.
        let sheet = inks.iter().all(|ink| ink.opacity >= 1.0);
        for (shade, &ink) in (0..).zip(*inks).filter(|(_, ink)| ink.opacity > 0.0) {
            self.markup += "<path d=\"";
            if sheet && shade == 0 {
                self.add(format_args!("M0 0h{columns}v{rows}H0z"));
            } else {
                for (row, line) in shades.chunks(*columns).enumerate() {
                    let mut column = 0;
                    for run in line.chunk_by(u8::eq) {
                        if run[0] == shade {
                            self.add(format_args!("M{column} {row}h{}v1H{column}z", run.len()));
                        }
                        column += run.len();
                    }
                }
            }
            self.markup.push('"');
            self.ink("fill", ink);
            self.markup += "/>";
        }
        self.markup += "</svg>\n";
    }
}
