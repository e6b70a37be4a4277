//! A ghost leg's answer, as the API and the command line give it.

use super::Ladder;
use crate::{Numbers, Result, Solution, Solve, listed};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LegsSolution {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'legs'"))]
    pub kind: &'static str,
    /// Each top label with the bottom label that it leads to, in top order.
    pub pairs: Vec<(String, String)>,
    /// The rungs that each line crosses.
    pub crossings: Numbers<u32>,
    /// What the reader assumed.
    pub notes: Vec<String>,
}

impl LegsSolution {
    pub fn for_judge(&self) -> String {
        let is_long = |label: &String| label.chars().nth(1).is_some();
        let separator = if self.pairs.iter().any(|(top, bottom)| is_long(top) || is_long(bottom)) { "\t" } else { "" };
        self.pairs.iter().flat_map(|(top, bottom)| [top, separator, bottom, "\n"]).collect()
    }
}

impl Solve for Ladder {
    fn solution(&self, notes: Vec<String>) -> Result<Solution> {
        let ends = super::solve(self);
        Ok(Solution::LegsSolution(LegsSolution {
            kind: super::KIND.name,
            pairs: listed(ends.len(), &|line| (self.top()[line].clone(), self.bottom()[ends[line].line].clone())),
            crossings: Numbers(listed(ends.len(), &|line| ends[line].crossings)),
            notes,
        }))
    }
}
