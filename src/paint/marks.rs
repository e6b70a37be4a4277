//! Artwork that the puzzles share.

use super::{ACCENT, BACKGROUND, FRONTIER, Ink, Lettering, MUTED, Painter, Path, Point, Rect, SHADOW, TEXT, point};
use std::ops::Range;

/// A moving token.
#[derive(Clone)]
pub struct Piece {
    pub at: Point,
    pub radius: f32,
    pub ink: Ink,
    /// Written on it; a piece without one has a face.
    pub label: String,
}

impl Piece {
    /// A place for the view to follow, with nothing drawn on it.
    pub fn unseen(at: Point) -> Self {
        Self { at, radius: 0.0, ink: ACCENT, label: String::new() }
    }

    pub fn paint(&self, painter: &mut dyn Painter) {
        let view = painter.view();
        let radius = view.at_least(self.radius, self.radius * 18.0);
        if radius <= 0.0 || !view.visible.grown(radius).contains(self.at) {
            return;
        }
        // A crowd of tiny pieces shows best without shadows and rims.
        if radius * view.scale < 4.0 {
            return painter.fill(Path::new().circle(self.at, radius * 0.8), self.ink);
        }
        painter.fill(Path::new().circle(self.at + point(0.0, radius * 0.16), radius * 1.12), SHADOW.faded(0.22));
        badge(painter, self.at, radius, &self.label, self.ink);
        if self.label.is_empty() && radius * view.scale > 7.0 {
            let on_face = |x, y| self.at + point(x, y) * radius;
            let mut face = Path::new();
            face.line(on_face(-0.3, -0.28), on_face(-0.3, -0.08)).line(on_face(0.3, -0.28), on_face(0.3, -0.08));
            face.move_to(on_face(-0.28, 0.3)).curve_to(on_face(0.0, 0.56), on_face(0.28, 0.3));
            painter.stroke(&face, BACKGROUND, radius * 0.17);
        }
    }
}

/// A disc with a rim and a short text.
pub fn badge(painter: &mut dyn Painter, at: Point, radius: f32, text: &str, ink: Ink) {
    painter.fill(Path::new().circle(at, radius * 1.14), BACKGROUND);
    painter.fill(Path::new().circle(at, radius), ink);
    caption(painter, text, Rect::around(at, radius * 0.8), Lettering::new(radius * 1.25, BACKGROUND));
}

/// Centres text in an area, shrunk to its width, unless that makes it too small to read.
pub fn caption(painter: &mut dyn Painter, text: &str, area: Rect, lettering: Lettering) {
    let size = lettering.size.min(area.size.x / Lettering::width_of(text));
    if !text.is_empty() && size * painter.view().scale >= 5.5 {
        painter.text(text, area.centre(), Lettering { size, ..lettering });
    }
}

/// Writes words in a square as large as they fit, on up to three lines.
pub fn paint_paragraph(painter: &mut dyn Painter, words: &str, area: Rect) {
    let (whole, mut lines) = (Lettering::width_of(words), Vec::<String>::new());
    let longest = (whole * 2.4).sqrt().max(whole / 2.4).max(4.0);
    // Chinese and Japanese may break anywhere.
    for word in words.split_inclusive(|letter| matches!(letter, ' ' | '\u{3000}'..='\u{9fff}')) {
        let is_last = lines.len() == 3;
        match lines
            .last_mut()
            .filter(|line| is_last || Lettering::width_of(line) + Lettering::width_of(word.trim_end()) <= longest)
        {
            Some(line) => *line += word,
            None => lines.push(word.into()),
        }
    }
    let widest = lines.iter().fold(0.0, |widest, line| Lettering::width_of(line.trim_end()).max(widest));
    let size = (area.size.x / widest).min(area.size.y * 0.72 / lines.len() as f32).min(area.size.y * 0.3);
    for (number, line) in lines.iter().enumerate() {
        let down = (number as f32 + 0.5 - lines.len() as f32 / 2.0) * size * 1.08;
        painter.text(line.trim_end(), area.centre() + point(0.0, down), Lettering::haloed(size));
    }
}

/// Names rows or columns that lie `pitch` apart, or as many of them as there is room for. `label` gives a name and
/// where it stands, which is moved into view.
pub fn paint_ruler(
    painter: &mut dyn Painter,
    lines: Range<usize>,
    pitch: f32,
    label: &dyn Fn(usize) -> (String, Point),
) {
    let view = painter.view();
    let size = view.at_least(0.28, 11.0);
    let width = Lettering::width_of(&label(lines.end.saturating_sub(1)).0) * size;
    let every = (((width.max(size) + size * 0.2) / pitch).ceil() as usize).max(1);
    for line in (lines.start.div_ceil(every) * every..lines.end).step_by(every) {
        let (name, at) = label(line);
        let within = view.visible.grown(-(width / 2.0).max(size * 0.6)).nearest(at);
        painter.text(&name, within, Lettering { ink: MUTED, ..Lettering::haloed(size) });
    }
}

/// The tints of a place that a search has settled, and of one that waits in its queue.
pub const SETTLED_TINT: Ink = ACCENT.faded(0.2);
pub const WAITING_TINT: Ink = FRONTIER.faded(0.3);

/// A search's cost on a place: round once it is settled, square while it waits.
pub fn cost_mark(painter: &mut dyn Painter, at: Point, radius: f32, cost: u32, settled: bool) {
    let text = cost.to_string();
    if settled {
        return badge(painter, at, radius, &text, ACCENT);
    }
    let mut square = Path::new();
    square.rounded(Rect::around(at, radius), radius * 0.3);
    painter.fill(&square, BACKGROUND);
    painter.stroke(&square, FRONTIER, radius * 0.22);
    caption(painter, &text, Rect::around(at, radius * 0.8), Lettering::new(radius * 1.25, TEXT));
}

pub fn outline(painter: &mut dyn Painter, area: Rect, ink: Ink) {
    let width = painter.view().at_least(0.06, 2.0);
    let mut path = Path::new();
    path.rounded(area, 0.14);
    painter.stroke(&path, BACKGROUND.faded(ink.opacity), width * 1.8);
    painter.stroke(&path, ink, width);
}

/// Marks something refused or lost.
pub fn cross_out(painter: &mut dyn Painter, at: Point, ink: Ink) {
    let size = painter.view().at_least(0.16, 4.0);
    let arm = point(size, size);
    let mut path = Path::new();
    path.line(at - arm, at + arm).line(at - arm.across(), at + arm.across());
    painter.stroke(&path, BACKGROUND, size);
    painter.stroke(&path, ink, size * 0.5);
}
