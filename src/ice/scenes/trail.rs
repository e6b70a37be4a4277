//! A run of slides laid out in time: where the piece is, and the line that it leaves.

use crate::ice::picture::centre;
use crate::ice::{Cell, Count, Direction, Landing, Room, Slide, Tile};
use crate::paint::{
    ACCENT, BACKGROUND, DANGER, Ink, Painter, Path, Picture, Piece, Point, arch, badge, cross_out, ease, paint_cells,
    point,
};
use crate::session::{Action, Report, Style, Time};
use crate::{Phrase, say};
use std::rc::Rc;

const SECONDS_A_CELL: f32 = 0.1;
/// The bump, or the fall, after a slide.
const SECONDS_A_STOP: f32 = 0.2;
/// Longer routes go without lanes and move numbers.
const MOST_NUMBERED: usize = 200;
/// A longer route is shown by tinting its cells, with a line for only so many of the slides last made.
const MOST_LINED: usize = 20_000;
/// So many slides are remembered, so that one that is made again is not drawn again.
const REMEMBERED: usize = 1021;

pub struct Trail {
    pub room: Rc<Room>,
    start: Cell,
    pub slides: Vec<Slide>,
    /// The cells travelled before each slide, and after the last.
    travelled: Vec<u32>,
    /// For a route too long to draw as a line, whether it crosses each cell.
    crossed: Vec<bool>,
}

pub fn heading(direction: Direction) -> Point {
    let (down, right) = direction.offset();
    point(right as f32, down as f32)
}

pub fn direction_name(direction: Direction) -> Phrase {
    say!(["ice.up", "ice.down", "ice.left", "ice.right"][direction as usize])
}

pub fn amount(count: Count, number: u32) -> Phrase {
    say!(["ice.cells", "ice.moves"][count as usize], number)
}

pub const ARROWS: [&str; 4] =
    ["M12 19V5M6 11l6-6 6 6", "M12 5v14M6 13l6 6 6-6", "M19 12H5M11 6l-6 6 6 6", "M5 12h14M13 6l6 6-6 6"];

impl Trail {
    pub fn new(room: Rc<Room>, start: Cell, slides: &[Slide]) -> Self {
        let mut trail = Self { room, start, slides: Vec::new(), travelled: vec![0], crossed: Vec::new() };
        trail.extend(slides);
        trail
    }

    pub fn extend(&mut self, slides: &[Slide]) {
        if slides.len() > MOST_LINED {
            self.crossed = vec![false; self.room.tiles().len()];
            for &Slide { direction, to, cells } in slides {
                (0..cells as i32).for_each(|back| self.crossed[self.room.index(to.toward(direction, -back))] = true);
            }
        }
        self.slides.reserve(slides.len());
        self.travelled.reserve(slides.len());
        for &slide in slides {
            self.travelled.push(self.travelled[self.slides.len()] + slide.cells);
            self.slides.push(slide);
        }
    }

    /// Makes a move from the end, into a hole if that is where it leads. False if a wall blocks it.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let from = self.end();
        let Some(Landing::Rests { at: to, .. } | Landing::Falls { into: to }) = self.room.slide(from, direction) else {
            return false;
        };
        self.extend(&[Slide { direction, to, cells: from.distance(to) }]);
        true
    }

    pub fn truncate(&mut self, moves: usize) {
        self.slides.truncate(moves);
        self.travelled.truncate(moves + 1);
    }

    /// Where the piece rests after so many moves.
    pub fn after(&self, moves: usize) -> Cell {
        moves.checked_sub(1).map_or(self.start, |last| self.slides[last].to)
    }

    pub fn end(&self) -> Cell {
        self.after(self.slides.len())
    }

    pub fn fell(&self) -> bool {
        self.room.tile(self.end()) == Tile::Hole
    }

    fn by_moves(&self) -> bool {
        self.room.rules().count == Count::Moves
    }

    /// The step reached after so many moves.
    pub fn step_after(&self, moves: usize) -> u32 {
        if self.by_moves() { moves as u32 } else { self.travelled[moves] }
    }

    pub fn steps(&self) -> u32 {
        self.step_after(self.slides.len())
    }

    /// The moves completed at a step, and the cells travelled.
    fn progress(&self, step: u32) -> (usize, u32) {
        let step = step.min(self.steps());
        if self.by_moves() {
            (step as usize, self.travelled[step as usize])
        } else {
            (self.travelled.partition_point(|&cells| cells <= step) - 1, step)
        }
    }

    /// The seconds that a step spends gliding, and then stopping.
    fn timing(&self, step: u32) -> (f32, f32) {
        let (now, next) = (self.progress(step), self.progress(step + 1));
        (((next.1 - now.1) as f32 * SECONDS_A_CELL).min(1.2), if next.0 > now.0 { SECONDS_A_STOP } else { 0.0 })
    }

    pub fn pace(&self, step: u32) -> f32 {
        let (gliding, stopping) = self.timing(step);
        gliding + stopping
    }

    /// The moves completed, the cells along the next, and how far through its stop the piece is.
    fn moment(&self, time: Time) -> (usize, f32, f32) {
        let (moves, cells) = self.progress(time.step);
        if moves == self.slides.len() {
            return (moves, 0.0, 0.0);
        }
        let (gliding, stopping) = self.timing(time.step);
        let seconds = time.share * (gliding + stopping);
        let glided = (self.progress(time.step + 1).1 - cells) as f32 * (seconds / gliding).min(1.0);
        (moves, (cells - self.travelled[moves]) as f32 + glided, (seconds - gliding).max(0.0) / SECONDS_A_STOP)
    }

    pub fn pieces(&self, time: Time) -> Vec<Piece> {
        let (moves, along, stopping) = self.moment(time);
        let mut piece = Piece { at: centre(self.after(moves)), radius: 0.3, ink: ACCENT, label: String::new() };
        if let Some(slide) = self.slides.get(moves) {
            let ground = self.room.tile(slide.to);
            let bump = if ground == Tile::Ice { 0.16 * arch(stopping) * (1.0 - stopping) } else { 0.0 };
            piece.at = piece.at + heading(slide.direction) * (along + bump);
            piece.radius *= if ground == Tile::Hole { 1.0 - ease(stopping) } else { 1.0 - bump * 0.6 };
        } else if self.fell() {
            piece.radius = 0.0;
        }
        vec![piece]
    }

    /// How far a slide is drawn from the middle of its cells, so that it does not hide another.
    fn lane(&self, position: usize) -> Point {
        let Some(slide) = self.slides.get(position).filter(|_| self.slides.len() <= MOST_NUMBERED) else {
            return Point::default();
        };
        let (from, along) = (centre(self.after(position)), heading(slide.direction));
        let measure = |cell: Cell, axis: Point| (centre(cell) - from).x * axis.x + (centre(cell) - from).y * axis.y;
        let overlaps = |other: usize| {
            let (start, end) = (self.after(other), self.slides[other].to);
            let (one, two) = (measure(start, along), measure(end, along));
            let in_line = measure(start, along.across()).abs() + measure(end, along.across()).abs() < 0.5;
            other != position && in_line && one.max(two) > 0.5 && one.min(two) < slide.cells as f32 - 0.5
        };
        along.across() * if (0..self.slides.len()).any(overlaps) { 0.16 } else { 0.0 }
    }

    /// Draws the line as far as `time`.
    pub fn paint_line(&self, painter: &mut dyn Painter, time: Time, ink: Ink, width: f32) {
        let view = painter.view();
        let (moves, along, _) = self.moment(time);
        let (mut line, mut arrows, near) = (Path::new(), Path::new(), view.visible.grown(1.0));
        let first = moves.saturating_sub(MOST_LINED);
        if !self.crossed.is_empty() && moves == self.slides.len() {
            let is_crossed = |column, row| u8::from(self.crossed[row * self.room.width() + column]);
            return paint_cells(painter, self.room.layout().grid, &[ink.faded(0.0), ink.faded(0.5)], is_crossed);
        }
        let (mut lane, mut joined, mut drawn) = (self.lane(0), false, [usize::MAX; REMEMBERED]);
        let mut from = centre(self.after(first)) + lane;
        for (position, slide) in self.slides.iter().enumerate().take(moves + usize::from(along > 0.0)).skip(first) {
            let (next_lane, heading) = (self.lane(position + 1), heading(slide.direction));
            let turns =
                self.slides.get(position + 1).is_some_and(|next| next.direction as u8 / 2 != slide.direction as u8 / 2);
            let cells = if position < moves { slide.cells as f32 } else { along };
            let mut to = centre(self.after(position)) + heading * cells + lane;
            if turns && position < moves {
                to = to + next_lane;
            }
            let onward = if turns || position + 1 >= self.slides.len() { to } else { to - lane + next_lane };
            lane = next_lane;
            // Far zoomed out, a route of a million slides is drawn with a point every pixel or two.
            if (to - from).length() * view.scale < 2.0 && position + 1 < moves {
                continue;
            }
            // A path that runs over itself thousands of times takes a browser seconds to draw.
            let name = self.room.index(self.after(position)) * 4 + slide.direction as usize;
            let is_new =
                self.slides.len() <= MOST_NUMBERED || std::mem::replace(&mut drawn[name % REMEMBERED], name) != name;
            let is_shown = is_new && near.meets(from, to);
            if is_shown {
                if !joined {
                    line.move_to(from);
                }
                line.line_to(to);
                if position < moves && onward != to {
                    line.line_to(onward);
                }
                if view.scale >= 14.0 && cells > slide.cells as f32 / 2.0 {
                    let middle = from + heading * (slide.cells as f32 / 2.0 + 0.07);
                    arrows.chevron(middle, heading, 0.13);
                }
            }
            (joined, from) = (is_shown, onward);
        }
        line.0.append(&mut arrows.0);
        let width = view.at_least(width, width * 22.0);
        painter.stroke(&line, BACKGROUND.faded(0.55 * ink.opacity), width * 1.7);
        painter.stroke(&line, ink, width);
    }

    /// Numbers the place where each of the first `moves` moves ends, except under a marker.
    pub fn paint_numbers(&self, painter: &mut dyn Painter, moves: usize, ink: Ink) {
        if painter.view().scale < 26.0 || self.slides.len() > MOST_NUMBERED {
            return;
        }
        for (position, slide) in self.slides.iter().enumerate().take(moves) {
            if Some(slide.to) != self.room.exit() && self.room.tile(slide.to) != Tile::Hole {
                badge(painter, centre(slide.to), 0.18, &(position + 1).to_string(), ink);
            }
        }
    }

    /// Draws what has been travelled by `time`.
    pub fn paint_travelled(&self, painter: &mut dyn Painter, time: Time) {
        self.paint_line(painter, time, ACCENT, 0.11);
        self.paint_numbers(painter, self.progress(time.step).0, ACCENT);
        if self.fell() && time.step >= self.steps() {
            cross_out(painter, centre(self.end()), DANGER);
        }
    }

    /// The cells and the moves so far. Where a step is a whole move, the cells still count up along it.
    pub fn counter(&self, time: Time) -> Phrase {
        let (moves, along, _) = self.moment(time);
        let (cells, begun) = (self.travelled[moves] + along as u32, moves + usize::from(along >= 1.0));
        say!("both", amount(Count::Cells, cells), amount(Count::Moves, begun as u32))
    }

    /// Adds the list of moves.
    pub fn report(&self, step: u32, report: &mut Report) {
        let (moves, cells) = self.progress(step);
        let begun = moves + usize::from(cells > self.travelled[moves]);
        report.group("ice.route", Style::Chips);
        report.window(self.slides.len(), begun.saturating_sub(1), 24, |report, position| {
            let Slide { direction, cells, .. } = self.slides[position];
            let label = say!("ice.slide", direction_name(direction), cells);
            report.button(label, Action::Seek(self.step_after(position + 1))).mark(position + 1 == begun).icon =
                ARROWS[direction as usize];
        });
    }
}
