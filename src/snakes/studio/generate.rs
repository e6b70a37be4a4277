//! Makes a tidy board that lasts a wanted number of throws, by moving its jumps and keeping what helps.

use super::graph::{Graph, MOST_SQUARES};
use super::mean::Mean;
use crate::paint::Point;
use crate::snakes::picture::Plan;
use crate::snakes::{Course, Rules};
use crate::studio::{Field, Generator, Job, Options, Random};
use crate::{Board, Phrase, Result, error, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The search gives up after so much arithmetic. Time would make a seed's board depend on the machine.
const PATIENCE: u64 = 2_000_000_000;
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
}

fn start(options: &mut Options, mut random: Random) -> Result<Box<dyn Job>> {
    let CourseOrder { squares, ladders, snakes, expected: wanted } = options.take()?;
    let usual = (squares as usize / 14).min(50);
    let (ladders, snakes) = (ladders.unwrap_or(usual), snakes.unwrap_or(usual));
    if 2 * (ladders + snakes) + 2 > squares as usize {
        return Err(error!(Impossible, "{0} squares are too few to give each end of every jump its own", squares));
    }
    // No jump touches the first square, the last, or another jump.
    let ends = random.permutation(squares as usize - 2);
    let jump = |position: usize| {
        let (one, two) = (ends[2 * position] as u32 + 2, ends[2 * position + 1] as u32 + 2);
        if (one < two) == (position < ladders) { (one, two) } else { (two, one) }
    };
    let blank = Course::new(Rules { last: squares, ..Rules::default() })?;
    let (plan, jumps) = (Plan::of(&blank), (0..ladders + snakes).map(jump).collect());
    let mut maker =
        CourseMaker { random, blank, plan, wanted, jumps, mean: f64::INFINITY, work: 0, deadline: PATIENCE };
    for position in 0..maker.jumps.len() {
        maker.redraw(position, 0);
    }
    maker.mean = maker.measure();
    Ok(Box::new(maker))
}

impl CourseMaker {
    fn course(&self) -> Course {
        let mut course = self.blank.clone();
        self.jumps.iter().for_each(|&(from, to)| course.set_jump(from, to));
        course
    }

    fn measure(&mut self) -> f64 {
        let Ok(graph) = Graph::new(&self.course()) else { return f64::INFINITY };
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
        let (old, grid, last) = (self.jumps[position], self.plan.grid, self.blank.rules().last);
        let mut best: Option<Jump> = None;
        let gain = |(from, to): Jump| (to as i32 - from as i32) * lean;
        for _ in 0..=lean.unsigned_abs() {
            let kept = [old.0, old.1, 2 + self.random.below(last as usize - 2) as u32][self.random.below(4).min(2)];
            let (column, row) = grid.nearest(self.plan.centre(kept));
            let reach = 1 + self.random.below(grid.rows);
            let mut near =
                |middle: usize, reach: usize| (middle + self.random.below(2 * reach + 1)).wrapping_sub(reach);
            let (column, row) = (near(column, reach.min(3)), near(row, reach));
            let other = (column < grid.columns && row < grid.rows).then(|| self.plan.square(column, row)).flatten();
            let Some(other) = other.filter(|&other| other != kept && other != 1 && other != last) else { continue };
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

    fn try_change(&mut self) {
        let (before, miss, count) = (self.jumps.clone(), self.miss(self.mean), self.jumps.len());
        let position = self.random.below(count);
        let toward = if self.wanted.is_none_or(|wanted| self.mean > wanted) { 1 } else { -1 };
        let lean = if miss > 0.0 { toward * self.random.below(6) as i32 } else { 0 };
        self.redraw(position, lean);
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
        let end = if self.jumps.is_empty() { 0 } else { self.deadline.min(self.work + SLICE) };
        while self.work < end {
            self.try_change();
        }
        let is_right = self.miss(self.mean) == 0.0;
        if is_right {
            self.deadline = self.deadline.min(self.work + TIDYING);
        }
        let done = self.jumps.is_empty() || self.work >= self.deadline;
        if done && !is_right {
            return Err(error!(
                Impossible,
                "found no such board; the nearest lasts about {0} throws. Try other numbers of ladders and snakes",
                (self.mean + 0.5) as u32
            ));
        }
        Ok(done)
    }

    fn progress(&self) -> (f64, Phrase) {
        (self.work as f64 / self.deadline as f64, say!("snakes.throws", self.mean))
    }

    fn best(&self) -> Option<Board> {
        self.mean.is_finite().then(|| Board::untitled(self.course()))
    }
}
