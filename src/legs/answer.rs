//! A ghost leg's answer, as the API and the command line give it.

use super::GhostLeg;
use crate::puzzle::numbers;
use crate::{Numbers, Result, Solution, Solve};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LegsSolution {
    #[tsify(type = "'legs'")]
    pub kind: &'static str,
    /// Each top label with the bottom label that it leads to, in top order.
    pub pairs: Vec<(String, String)>,
    /// The rungs that each line crosses.
    #[serde(serialize_with = "numbers")]
    pub crossings: Numbers<u32>,
    /// What the reader assumed.
    pub notes: Vec<String>,
}

impl LegsSolution {
    pub fn for_judge(&self) -> String {
        let is_long = |label: &str| label.chars().nth(1).is_some();
        let separator = if self.pairs.iter().any(|(top, bottom)| is_long(top) || is_long(bottom)) { "\t" } else { "" };
        self.pairs.iter().flat_map(|(top, bottom)| [top, separator, bottom, "\n"]).collect()
    }
}

impl Solve for GhostLeg {
    fn solution(&self, notes: Vec<String>) -> Result<Solution> {
        let ends = super::solve(self);
        Ok(Solution::Legs(LegsSolution {
            kind: super::KIND.name,
            crossings: ends.iter().map(|end| end.crossings).collect(),
            pairs: self.top().iter().cloned().zip(ends.iter().map(|end| self.bottom()[end.line].clone())).collect(),
            notes,
        }))
    }
}
