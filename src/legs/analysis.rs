//! Explains a ghost leg: how few rungs would do, and how unfair random rungs are.

use super::{Arrival, Ladder};
use crate::design::{Chart, Findings, Study};
use crate::paint::Painter;
use crate::session::say;
use crate::{Numbers, Result, listed};

/// A heat map of more lines than this has cells too small to read.
const MOST_CHARTED: usize = 40;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct LegsAnalysis {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'legs'"))]
    pub kind: &'static str,
    pub rungs: u32,
    /// The fewest rungs that give the same pairing.
    pub fewest_rungs: u32,
    /// For each top line, the bottom line that it leads to, from 0.
    pub ends: Numbers<u32>,
    /// `chances[top][bottom]`, had this many rungs been dropped one below another in uniformly random gaps.
    pub chances: Vec<Numbers<f64>>,
}

/// A walker who cannot step off the edge lines is a walker on a ring of twice the lines, folded in half. On a ring
/// every start is alike, so one row of chances stands for the whole table, and rungs are added by squaring it.
pub struct LadderStudy {
    ends: Vec<Arrival>,
    rungs: u32,
    /// The chance of each shift around the ring, after the rungs that the bits of `rungs` above `bit` count.
    shifts: Vec<f64>,
    bit: u32,
}

impl LadderStudy {
    pub fn new(ladder: &Ladder) -> Self {
        let ends = super::solve(ladder);
        let rungs = ends.iter().map(|end| end.crossings).sum::<u32>() / 2;
        let mut shifts = vec![0.0; 2 * ends.len()];
        shifts[0] = 1.0;
        Self { ends, rungs, shifts, bit: u32::BITS - rungs.leading_zeros() }
    }

    /// Follows the shifts so far with others.
    fn combine(&mut self, others: &[f64]) {
        let ring = self.shifts.len();
        let twice = listed(2 * ring, &|shift| self.shifts[shift % ring]);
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

impl Study for LadderStudy {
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

    #[cfg(feature = "api")]
    fn analysis(&self) -> crate::Analysis {
        crate::Analysis::LegsAnalysis(LegsAnalysis {
            kind: super::KIND.name,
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
            let values = listed(lines * lines, &|cell| self.chance(cell / lines, cell % lines));
            let labels = super::labels::numbered(lines);
            findings.charts = vec![Chart { title: say!("legs.bias", self.rungs), labels, values }];
        }
        if fewest < self.rungs {
            findings.commands = vec!["legs.simplify"];
        }
        findings
    }

    fn paint(&self, _painter: &mut dyn Painter, _overlay: &str) -> bool {
        false
    }
}
