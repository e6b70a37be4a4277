//! One throw laid out in time: the token hops square by square, then climbs or slithers.

use crate::graph::Graph;
use crate::paint::{
    BACKGROUND, Ink, Lettering, Painter, Path, Piece, Point, Rect, TEXT, arch, badge, caption, ease, point,
};
use crate::session::Time;
use crate::snakes::picture::{LEAST_SCALE, Plan};
use crate::snakes::{Course, Finish, Throw};
use crate::{Phrase, say};

/// The die shows for a moment before the token sets off.
const SECONDS_TO_READ: f32 = 0.35;
const SECONDS_A_JUMP: f32 = 0.9;
/// Of a longer chain, only so many jumps are shown before the token arrives.
const MOST_JUMPS: usize = 16;
/// Longer routes are drawn as straight lines.
const MOST_DETAILED: usize = 300;

/// For each face, its pips as bits of a 3 × 3 grid.
const PIPS: [u16; 6] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];

#[derive(Clone, Copy)]
pub struct Turn {
    pub from: u32,
    pub roll: u32,
    pub to: u32,
}

/// The turns of a route that sets out from `from`.
pub fn turns(mut from: u32, route: &[Throw]) -> Vec<Turn> {
    route.iter().map(|&Throw { roll, to }| Turn { from: std::mem::replace(&mut from, to), roll, to }).collect()
}

impl Turn {
    /// The squares passed, from the one thrown from, and how many of the moves between them are hops.
    fn squares(&self, course: &Course) -> (Vec<u32>, usize) {
        let (rules, mut squares) = (course.rules(), vec![self.from]);
        let Some(mut square) = rules.landing(self.from, self.roll) else { return (squares, 0) };
        let hops = if rules.finish == Finish::Overshoot { square - self.from } else { self.roll };
        squares.extend((1..=hops).filter_map(|hop| rules.landing(self.from, hop)));
        while square != self.to {
            square = if squares.len() < hops as usize + MOST_JUMPS { course.jump(square) } else { self.to };
            squares.push(square);
        }
        (squares, hops as usize)
    }

    fn seconds_a_hop(&self) -> f32 {
        (2.0 / self.roll as f32).min(0.17)
    }

    pub fn seconds(&self, course: &Course) -> f32 {
        let (squares, hops) = self.squares(course);
        SECONDS_TO_READ + hops as f32 * self.seconds_a_hop() + (squares.len() - 1 - hops) as f32 * SECONDS_A_JUMP + 0.1
    }

    /// Where the token is after `share` of the turn. Its way so far is added to `line`.
    pub fn walk(&self, course: &Course, share: f32, line: &mut Path) -> Point {
        let (plan, (squares, hops)) = (Plan::of(course), self.squares(course));
        let (mut left, mut at) = (share * self.seconds(course) - SECONDS_TO_READ, plan.centre(self.from));
        line.move_to(at);
        for (position, pair) in squares.windows(2).enumerate() {
            let seconds = if position < hops { self.seconds_a_hop() } else { SECONDS_A_JUMP };
            let share = (left / seconds).min(1.0);
            if share <= 0.0 {
                break;
            }
            if position < hops {
                // Each hop leaves its own arc, so a throw can be counted off the picture.
                let (from, to) = (plan.centre(pair[0]), plan.centre(pair[1]));
                let bow = if (to - from).x.abs() > 0.5 { point(0.0, -0.22) } else { (to - from).across() * 0.22 };
                at = from.toward(to, share) + bow * arch(share);
                line.curve_to(from.toward(from.toward(to, 0.5) + bow * 2.0, share), at);
            } else {
                // A ladder is straight, and needs only the last sample.
                for sample in if pair[1] > pair[0] { 24 } else { 1 }..25 {
                    at = plan.along(pair[0], pair[1], ease(share) * sample as f32 / 24.0);
                    line.line_to(at);
                }
            }
            left -= seconds;
        }
        at
    }

    /// Says what was thrown, and what came of it.
    pub fn story(&self, course: &Course) -> Phrase {
        say!("snakes.story", self.roll, self.way(course))
    }

    /// Says where the piece went: to a square, back from the end or nowhere, and along each jump.
    pub fn way(&self, course: &Course) -> Phrase {
        let (rules, (squares, hops)) = (course.rules(), self.squares(course));
        let [from, landing] = [self.from, squares[hops]].map(|square| course.mention(square));
        let walk = match rules.finish {
            Finish::Exact if hops == 0 => say!("snakes.lost", from),
            Finish::Bounce if self.from + self.roll > rules.last => say!("snakes.bounce", from, landing),
            _ => say!("snakes.walk", from, landing),
        };
        let jump = |way, &[from, to]: &[u32; 2]| {
            say!(if to > from { "snakes.climbs" } else { "snakes.slides" }, way, course.mention(to))
        };
        squares[hops..].array_windows().fold(walk, jump)
    }

    /// Shows the die beside the square thrown from.
    pub fn paint_die(&self, painter: &mut dyn Painter, plan: Plan) {
        let view = painter.view();
        let size = view.at_least(0.32, 17.0);
        let from = plan.centre(self.from);
        let aside = point(0.0, if from.y < 1.0 { 2.2 } else { -2.2 }) * size;
        let face = Rect::around(view.visible.grown(-1.2 * size).nearest(from + aside), size);
        let mut shape = Path::new();
        shape.rounded(face, size * 0.4);
        painter.fill(&shape, BACKGROUND);
        painter.stroke(&shape, TEXT, size * 0.12);
        let Some(pips) = PIPS.get(self.roll as usize - 1) else {
            return caption(painter, &self.roll.to_string(), face.grown(-0.2 * size), Lettering::new(size * 1.2, TEXT));
        };
        let mut dots = Path::new();
        for pip in (0..9_u8).filter(|pip| pips >> pip & 1 == 1) {
            dots.circle(
                face.centre() + point(f32::from(pip % 3) - 1.0, f32::from(pip / 3) - 1.0) * (size * 0.5),
                size * 0.17,
            );
        }
        painter.fill(&dots, TEXT);
    }
}

/// Draws turns as far as `time`.
pub fn paint_way(painter: &mut dyn Painter, course: &Course, turns: &[Turn], time: Time, ink: Ink) {
    let (view, plan, mut line) = (painter.view(), Plan::of(course), Path::new());
    let (detailed, far_off, mut from) = (turns.len() <= MOST_DETAILED, view.scale < LEAST_SCALE, None);
    for (step, turn) in (0..=time.step).zip(turns) {
        if detailed && far_off && step < time.step {
            // Hops this small would only blur, and the jumps are drawn straight.
            let landing = course.rules().landing(turn.from, turn.roll).unwrap_or(turn.from);
            line.line_to(plan.centre(turn.from)).line_to(plan.centre(landing)).line_to(plan.centre(turn.to));
        } else if detailed {
            turn.walk(course, if step < time.step { 1.0 } else { time.share }, &mut line);
        } else if step < time.step {
            let (start, end) = (*from.get_or_insert(plan.centre(turn.from)), plan.centre(turn.to));
            // Zoomed out, many throws go into one stroke.
            if (end - start).length() * view.scale >= 40.0 || step + 1 == time.step {
                from = Some(end);
                if view.visible.meets(start, end) {
                    line.line(start, end);
                }
            }
        }
    }
    let width = view.at_least(0.055, if detailed { 2.0 } else { 1.0 });
    if detailed && !far_off {
        painter.stroke(&line, BACKGROUND.faded(0.6 * ink.opacity), width * 1.9);
    }
    painter.stroke(&line, ink, width);
}

/// Numbers the squares on which turns end.
pub fn paint_numbers(painter: &mut dyn Painter, plan: Plan, turns: &[Turn], ink: Ink) {
    if painter.view().scale >= 26.0 && turns.len() <= MOST_DETAILED {
        for (position, turn) in turns.iter().enumerate() {
            badge(painter, plan.centre(turn.to) + point(0.25, 0.25), 0.17, &(position + 1).to_string(), ink);
        }
    }
}

pub fn token(at: Point, ink: Ink, label: String) -> Piece {
    Piece { at, radius: 0.25, ink, label }
}
