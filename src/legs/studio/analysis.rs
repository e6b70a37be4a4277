//! Explains a ghost leg: how few rungs would do, and how unfair random rungs are.

use crate::legs::labels::numbered;
use crate::legs::{Arrival, GhostLeg, KIND, solve};
use crate::paint::Painter;
use crate::puzzle::numbers;
use crate::studio::{Analysis, Chart, Findings, Study};
use crate::{Numbers, Puzzle, Result, say};
use serde::{Serialize, Serializer};
use std::rc::Rc;
use tsify::Tsify;

/// A heat map of more lines than this has cells too small to read.
const MOST_CHARTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct LegsAnalysis {
    #[tsify(type = "'legs'")]
    pub kind: &'static str,
    pub rungs: u32,
    /// The fewest rungs that give the same pairing.
    pub fewest_rungs: u32,
    /// For each top line, the bottom line that it leads to, from 0.
    #[serde(serialize_with = "numbers")]
    pub ends: Numbers<u32>,
    /// `chances[top][bottom]`, had this many rungs been dropped one below another in uniformly random gaps.
    #[serde(serialize_with = "rows")]
    pub chances: Vec<Numbers<f64>>,
}

fn rows<S: Serializer>(rows: &[Vec<f64>], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Row<'a>(#[serde(serialize_with = "numbers")] &'a [f64]);
    serializer.collect_seq(rows.iter().map(|row| Row(row)))
}

/// A walker who cannot step off the edge lines is a walker on a ring of twice the lines, folded in half. On a ring
/// every start is alike, so one row of chances stands for the whole table, and rungs are added by squaring it.
pub struct GhostLegStudy {
    leg: Rc<GhostLeg>,
    ends: Vec<Arrival>,
    rungs: u32,
    /// The chance of each shift around the ring, after the rungs that the bits of `rungs` above `bit` count.
    shifts: Vec<f64>,
    bit: u32,
}

impl GhostLegStudy {
    pub fn new(leg: Rc<GhostLeg>) -> Self {
        let ends = solve(&leg);
        let rungs = ends.iter().map(|end| end.crossings).sum::<u32>() / 2;
        let mut shifts = vec![0.0; 2 * ends.len()];
        shifts[0] = 1.0;
        Self { leg, ends, rungs, shifts, bit: rungs.bit_width() }
    }

    /// Follows the shifts so far with others.
    fn combine(&mut self, others: &[f64]) {
        let ring = self.shifts.len();
        let twice = self.shifts.repeat(2);
        self.shifts.fill(0.0);
        // Smaller chances would only slow the arithmetic down.
        for (shift, &chance) in others.iter().enumerate().filter(|(_, chance)| **chance > 1e-150) {
            for (sum, before) in self.shifts.iter_mut().zip(&twice[ring - shift..]) {
                *sum += chance * before;
            }
        }
        // Squaring would double any rounding error in the total.
        let total: f64 = self.shifts.iter().sum();
        self.shifts.iter_mut().for_each(|chance| *chance = if *chance > 1e-150 { *chance / total } else { 0.0 });
    }

    fn one_rung(&self) -> Vec<f64> {
        let (mut shifts, gaps) = (vec![0.0; self.shifts.len()], self.ends.len() as f64 - 1.0);
        match &mut shifts[..] {
            // Between two lines, every rung is crossed.
            [_, _, across, _] => *across = 1.0,
            [still, right, .., left] => (*still, *right, *left) = ((gaps - 2.0) / gaps, 1.0 / gaps, 1.0 / gaps),
            _ => {}
        }
        shifts
    }

    fn chance(&self, top: usize, bottom: usize) -> f64 {
        self.shifts[top.abs_diff(bottom)] + self.shifts[top + bottom + 1]
    }

    /// Each pair of lines that ends in the other order must cross once, and that is enough.
    fn fewest(&self) -> u32 {
        let crossed = |(top, end): (usize, &Arrival)| self.ends[..top].iter().filter(|it| it.line > end.line).count();
        self.ends.iter().enumerate().map(crossed).sum::<usize>() as u32
    }
}

impl Study for GhostLegStudy {
    fn advance(&mut self) -> Result<bool> {
        if self.bit > 0 {
            self.bit -= 1;
            self.combine(&self.shifts.clone());
            if self.rungs >> self.bit & 1 == 1 {
                self.combine(&self.one_rung());
            }
        }
        Ok(self.bit == 0)
    }

    fn analysis(&self) -> Analysis {
        Analysis::Legs(LegsAnalysis {
            kind: KIND.name,
            rungs: self.rungs,
            fewest_rungs: self.fewest(),
            ends: self.ends.iter().map(|end| end.line as u32).collect(),
            chances: (0..self.ends.len())
                .map(|top| (0..self.ends.len()).map(|end| self.chance(top, end)).collect())
                .collect(),
        })
    }

    fn findings(&self) -> Findings {
        let (lines, fewest) = (self.ends.len(), self.fewest());
        let (mut findings, percent) = (Findings::default(), |chance: f64| say!("percent", chance * 100.0));
        findings.fact("legs.rungs", say!("text", self.rungs));
        findings.fact("legs.fewest", say!("text", fewest));
        findings.fact("legs.fair", percent(1.0 / lines as f64));
        findings.fact("legs.below", percent(self.chance(0, 0)));
        findings.fact("legs.across", percent(self.chance(0, lines - 1)));
        if (2..=MOST_CHARTED).contains(&lines) {
            let values = (0..lines * lines).map(|cell| self.chance(cell / lines, cell % lines)).collect();
            let labels = numbered(lines);
            findings.charts = vec![Chart { title: say!("legs.bias", self.rungs), labels, values }];
        }
        findings.remedy = (fewest < self.rungs).then_some("legs.simplify");
        findings
    }

    fn paint(&self, _painter: &mut dyn Painter, _overlay: &str) -> bool {
        false
    }

    fn remedied(&self) -> Result<Option<Rc<dyn Puzzle>>> {
        Ok(Some(Rc::new(super::generate::simplified(&self.leg)?)))
    }
}
