//! A ghost leg's answer, as the API and the command line give it.

use super::{Arrival, Ladder};
use crate::{Numbers, Result, Solution, Solve, listed};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LegsSolution {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'legs'"))]
    pub kind: &'static str,
    /// Each top label with the bottom label that it leads to, in top order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string][]"))]
    pub pairs: Pairs,
    /// The rungs that each line crosses.
    pub crossings: Numbers<u32>,
    /// What the reader assumed.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pairs {
    labels: Rc<[Vec<String>; 2]>,
    ends: Vec<Arrival>,
}

impl Pairs {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let [top, bottom] = &*self.labels;
        top.iter().zip(&self.ends).map(|(label, end)| (&**label, &*bottom[end.line]))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl serde::Serialize for Pairs {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl LegsSolution {
    pub fn for_judge(&self) -> String {
        let is_long = |label: &str| label.chars().nth(1).is_some();
        let separator = if self.pairs.iter().any(|(top, bottom)| is_long(top) || is_long(bottom)) { "\t" } else { "" };
        self.pairs.iter().flat_map(|(top, bottom)| [top, separator, bottom, "\n"]).collect()
    }
}

impl Solve for Ladder {
    fn solution(&self, notes: Vec<String>) -> Result<Solution> {
        let ends = super::solve(self);
        Ok(Solution::LegsSolution(LegsSolution {
            kind: super::KIND.name,
            crossings: Numbers(listed(ends.len(), &|line| ends[line].crossings)),
            pairs: Pairs { labels: self.labels.clone(), ends },
            notes,
        }))
    }
}
