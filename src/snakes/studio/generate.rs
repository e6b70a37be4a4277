//! Makes a tidy board that lasts a wanted number of throws, by moving its jumps and keeping what helps.

use super::graph::{Graph, MOST_SQUARES};
use super::mean::Mean;
use crate::paint::Point;
use crate::snakes::picture::Plan;
use crate::snakes::{Course, Rules};
use crate::studio::{Field, Generator, Job, Options, Progress, Random};
use crate::{Board, Error, Result, error, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The search gives up after so much arithmetic. Time would make a seed's board depend on the machine.
const PATIENCE: u64 = 2_000_000_000;
/// It has stalled when so much arithmetic, and so many changes, have brought it hardly any nearer.
const STALL: (u64, u32) = (50_000_000, 300);
const SLICE: u64 = 1_500_000;
/// Once the mean is right, so much more goes to tidying.
const TIDYING: u64 = 60_000_000;
/// The mean may be this share off.
const TOLERANCE: f64 = 0.015;

pub const GENERATOR: Generator = Generator {
    name: "generate",
    fields: Field::all::<CourseOrder>,
    form: |_| {
        Field::filled(&CourseOrder {
            ladders: Some(7),
            snakes: Some(7),
            expected: Some(20.0),
            ..CourseOrder::default()
        })
    },
    start,
};

#[derive(Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(default)]
struct CourseOrder {
    #[schemars(range(min = 2, max = MOST_SQUARES))]
    squares: u32,
    #[schemars(range(max = 1000))]
    ladders: Option<usize>,
    #[schemars(range(max = 1000))]
    snakes: Option<usize>,
    /// The mean number of throws, which is met within 2%
    #[schemars(range(max = 1_000_000_000))]
    expected: Option<f64>,
}

impl Default for CourseOrder {
    fn default() -> Self {
        Self { squares: 100, ladders: None, snakes: None, expected: None }
    }
}

type Jump = (u32, u32);

#[derive(Clone)]
struct CourseMaker {
    random: Random,
    blank: Course,
    plan: Plan,
    wanted: Option<f64>,
    jumps: Vec<Jump>,
    /// Infinite while the board cannot always be finished.
    mean: f64,
    work: u64,
    deadline: u64,
    /// The jumps and the mean that have come nearest to the order.
    best: (Vec<Jump>, f64),
    /// The work and the changes since that last came clearly nearer.
    idle: (u64, u32),
    /// After a stall, the search for the other end of the range of means.
    opposite: Option<Box<Self>>,
}

fn start(options: &mut Options, mut random: Random, like: Option<&Board>) -> Result<Box<dyn Job>> {
    let CourseOrder { squares, ladders, snakes, expected: wanted } = options.take()?;
    let usual = (squares as usize / 14).min(50);
    let (ladders, snakes) = (ladders.unwrap_or(usual), snakes.unwrap_or(usual));
    if 2 * (ladders + snakes) + 2 > squares as usize {
        return Err(error!(Impossible, "{0} squares are too few to give each end of every jump its own", squares));
    }
    let house = like.and_then(Board::get).map_or_default(Course::rules);
    let last = house.first + squares - 1;
    let mut blank =
        Course::new(Rules { last, start: if house.start < last { house.start } else { house.first }, ..house })?;
    if let Some(like) = like.and_then(Board::get::<Course>) {
        blank.look = like.look.moved(|square| (square <= last).then_some(square));
    }
    // No jump touches the first square, the last, or another jump.
    let ends = random.permutation(squares as usize - 2);
    let jump = |position: usize| {
        let [one, two] = [2 * position, 2 * position + 1].map(|end| ends[end] as u32 + house.first + 1);
        if (one < two) == (position < ladders) { (one, two) } else { (two, one) }
    };
    let (plan, jumps) = (Plan::of(&blank), (0..ladders + snakes).map(jump).collect());
    let mut maker = CourseMaker {
        random,
        blank,
        plan,
        wanted,
        jumps,
        mean: f64::INFINITY,
        work: 0,
        deadline: PATIENCE,
        best: (Vec::new(), f64::INFINITY),
        idle: (0, 0),
        opposite: None,
    };
    for position in 0..maker.jumps.len() {
        maker.redraw(position, 0);
    }
    maker.mean = maker.measure();
    maker.best = (maker.jumps.clone(), maker.mean);
    Ok(Box::new(maker))
}

impl CourseMaker {
    fn course(&self, jumps: &[Jump]) -> Course {
        let mut course = self.blank.clone();
        for &(from, to) in jumps {
            course.set_jump(from, to);
        }
        course
    }

    fn measure(&mut self) -> f64 {
        let Ok(graph) = Graph::new(&self.course(&self.jumps)) else { return f64::INFINITY };
        let mut mean = Mean::new(&graph);
        let finite = mean.advance(&graph, usize::MAX).is_ok();
        self.work += 2 * mean.work as u64 + 1000;
        mean.throws(&graph).filter(|_| finite).unwrap_or(f64::INFINITY)
    }

    /// By how many times a mean misses, beyond the tolerance.
    fn miss(&self, mean: f64) -> f64 {
        let wanted = self.wanted.unwrap_or(if mean.is_finite() { mean } else { 1.0 });
        ((mean / wanted).max(wanted / mean) - 1.0 - TOLERANCE).max(0.0)
    }

    /// How much a jump in place of the one at `position` would spoil the picture.
    fn clutter(&mut self, position: usize, (from, to): Jump) -> f32 {
        let (head, tail) = (self.plan.centre(from), self.plan.centre(to));
        let Point { x, y } = tail - head;
        let side = |a: Point, b: Point, c: Point| (b - a).x * (c - a).y - (b - a).y * (c - a).x;
        let mut clutter = (x.abs() - y.abs()).max(0.0) + if y == 0.0 { 4.0 } else { 0.0 };
        clutter += if y.abs() < 2.0 { 0.5 } else { (y.abs() / self.plan.grid.rows as f32 - 0.5).max(0.0) * 4.0 };
        for (_, &(from, to)) in self.jumps.iter().enumerate().filter(|(other, _)| *other != position) {
            let (one, two) = (self.plan.centre(from), self.plan.centre(to));
            if side(head, tail, one) * side(head, tail, two) <= 0.0
                && side(one, two, head) * side(one, two, tail) <= 0.0
            {
                clutter += 2.0;
            }
            let distance = (head.toward(tail, 0.5) - one.toward(two, 0.5)).length();
            clutter += (2.0 - distance).max(0.0);
        }
        self.work += 30 * self.jumps.len() as u64;
        clutter
    }

    /// Puts one jump somewhere else that is free. A positive `lean` favours places that shorten the game, and a
    /// negative one those that lengthen it.
    fn redraw(&mut self, position: usize, lean: i32) {
        let (old, grid, Rules { first, last, .. }) = (self.jumps[position], self.plan.grid, self.blank.rules());
        let mut best: Option<Jump> = None;
        let gain = |(from, to): Jump| (to as i32 - from as i32) * lean;
        for _ in 0..=lean.unsigned_abs() {
            let kept = [old.0, old.1, first + 1 + self.random.below((last - first) as usize - 1) as u32]
                [self.random.below(4).min(2)];
            let (column, row) = grid.nearest(self.plan.centre(kept));
            let reach = 1 + self.random.below(grid.rows);
            let mut near =
                |middle: usize, reach: usize| (middle + self.random.below(2 * reach + 1)).wrapping_sub(reach);
            let (column, row) = (near(column, reach.min(3)), near(row, reach));
            let other = (column < grid.columns && row < grid.rows).then(|| self.plan.square(column, row)).flatten();
            let Some(other) = other.filter(|&other| other != kept && other != first && other != last) else { continue };
            let jump = if (kept < other) == (old.0 < old.1) { (kept, other) } else { (other, kept) };
            let touches =
                |&(from, to): &Jump| (from, to) != old && [from, to].iter().any(|end| [kept, other].contains(end));
            if best.is_none_or(|best| gain(jump) > gain(best)) && !self.jumps.iter().any(touches) {
                best = Some(jump);
            }
        }
        self.work += 100 + 4 * self.jumps.len() as u64;
        self.jumps[position] = best.unwrap_or(old);
    }

    /// Has two jumps exchange an end each, which is the only way to move on a board with no free square.
    fn exchange(&mut self, one: usize) {
        let two = self.random.below(self.jumps.len());
        let mut ends = [self.jumps[one], self.jumps[two]].map(|(from, to)| [from, to]);
        let (mine, theirs) = (self.random.below(2), self.random.below(2));
        (ends[0][mine], ends[1][theirs]) = (ends[1][theirs], ends[0][mine]);
        for (position, [from, to]) in [one, two].into_iter().zip(ends).filter(|_| one != two) {
            let climbs = self.jumps[position].0 < self.jumps[position].1;
            self.jumps[position] = if (from < to) == climbs { (from, to) } else { (to, from) };
        }
    }

    fn has_stalled(&self) -> bool {
        self.jumps.is_empty() || self.idle.0 > STALL.0 && self.idle.1 > STALL.1 || self.work >= PATIENCE
    }

    /// Makes one change, and notes whether the search is getting anywhere.
    fn step(&mut self) {
        let work = self.work;
        self.try_change();
        let (now, best) = (self.miss(self.mean), self.miss(self.best.1));
        self.idle =
            if now < best * 0.99 || now == 0.0 { (0, 0) } else { (self.idle.0 + self.work - work, self.idle.1 + 1) };
        if now <= best {
            self.best = (self.jumps.clone(), self.mean);
        }
    }

    fn run_slice(&mut self) {
        let end = self.deadline.min(self.work + SLICE);
        while self.work < end && !self.has_stalled() {
            self.step();
        }
    }

    /// Says what range of means the search has found, which the order lies outside.
    fn refusal(&self, other_end: f64) -> Error {
        let (low, high) = (other_end.min(self.best.1).round(), other_end.max(self.best.1).round());
        let range = match (low, high) {
            (1e9.., _) => say!("its games hardly ever end"),
            (_, 1e9..) => say!("its games last {0} {0|throw|throws} or more", low),
            _ if high - low < 0.5 => say!("its games last about {0} {0|throw|throws}", low),
            _ => say!("its games last from {0} to {1} throws", low, high),
        };
        error!(
            Impossible,
            "found no such board; as far as could be found with these squares, ladders and snakes, {0}", range
        )
    }

    fn try_change(&mut self) {
        let (before, miss, count) = (self.jumps.clone(), self.miss(self.mean), self.jumps.len());
        let position = self.random.below(count);
        let toward = if self.wanted.is_none_or(|wanted| self.mean > wanted) { 1 } else { -1 };
        let lean = if miss > 0.0 { toward * self.random.below(6) as i32 } else { 0 };
        self.redraw(position, lean);
        if self.jumps == before && miss > 0.0 && self.idle.1 > STALL.1 / 3 {
            self.exchange(position);
        }
        // Far from the mark, many jumps move at once.
        for _ in 0..self.random.below(1 + (miss.min(1.0) * count as f64 / 3.0) as usize) {
            let position = self.random.below(count);
            self.redraw(position, lean);
        }
        let is_tidier =
            miss > 0.0 || self.clutter(position, self.jumps[position]) <= self.clutter(position, before[position]);
        if is_tidier && self.jumps != before {
            let mean = self.measure();
            // A small step backwards now and then gets the search out of a dead end.
            if self.miss(mean) <= miss * if self.random.percent(3) { 1.3 } else { 1.0 } {
                return self.mean = mean;
            }
        }
        self.jumps = before;
    }
}

impl Job for CourseMaker {
    fn advance(&mut self, _seconds: f64) -> Result<bool> {
        if let Some(opposite) = &mut self.opposite {
            opposite.run_slice();
            let other_end = (opposite.has_stalled() || opposite.work >= opposite.deadline).then_some(opposite.best.1);
            return other_end.map_or(Ok(false), |other_end| Err(self.refusal(other_end)));
        }
        self.run_slice();
        if self.miss(self.mean) == 0.0 {
            self.deadline = self.deadline.min(self.work + TIDYING);
            return Ok(self.jumps.is_empty() || self.work >= self.deadline);
        }
        if self.has_stalled() {
            let wanted = Some(if self.wanted.is_none_or(|wanted| self.best.1 > wanted) { 1e12 } else { 1e-3 });
            self.opposite = Some(Box::new(Self { wanted, work: 0, deadline: STALL.0, idle: (0, 0), ..self.clone() }));
        }
        Ok(false)
    }

    fn progress(&self) -> Progress {
        let (mean, wanted) = (self.best.1, self.wanted.unwrap_or_default());
        Progress {
            share: self.work as f64 / self.deadline as f64,
            best: if mean.is_finite() { say!("snakes.throws", mean) } else { say!("snakes.endless") },
            shortfalls: (self.miss(mean) > 0.0).then(|| say!("snakes.short", wanted)).into_iter().collect(),
        }
    }

    fn best(&self) -> Option<Board> {
        self.best.1.is_finite().then(|| Board::untitled(self.course(&self.best.0)))
    }
}
