//! A snakes and ladders answer, as the API and the command line give it.

use super::Course;
use crate::puzzle::numbers;
use crate::{Numbers, Result, Solution, Solve};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SnakesSolution {
    #[tsify(type = "'snakes'")]
    pub kind: &'static str,
    /// The fewest throws. `null` with no route.
    pub steps: Option<u32>,
    #[serde(serialize_with = "numbers")]
    pub rolls: Numbers<u32>,
    /// The squares rested on, from the start.
    #[serde(serialize_with = "numbers")]
    pub path: Numbers<u32>,
    /// What the reader assumed.
    pub notes: Vec<String>,
}

impl SnakesSolution {
    pub fn for_judge(&self) -> String {
        format!("{}\n", self.steps.map_or(-1, i64::from))
    }
}

impl Solve for Course {
    fn solution(&self, notes: Vec<String>) -> Result<Solution> {
        let route = super::solve(self);
        let (throws, start) = (route.as_deref().unwrap_or_default(), route.as_ref().map(|_| self.rules().start));
        Ok(Solution::Snakes(SnakesSolution {
            kind: super::KIND.name,
            steps: route.as_ref().map(|route| route.len() as u32),
            rolls: throws.iter().map(|throw| throw.roll).collect(),
            path: start.into_iter().chain(throws.iter().map(|throw| throw.to)).collect(),
            notes,
        }))
    }
}
