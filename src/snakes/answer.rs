//! A snakes and ladders answer, as the API and the command line give it.

use super::Course;
use crate::{Numbers, Result, Solution, Solve};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SnakesSolution {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'snakes'"))]
    pub kind: &'static str,
    /// The fewest throws. `null` with no route.
    pub steps: Option<u32>,
    pub rolls: Numbers<u32>,
    /// The squares rested on, from the start.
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
        let (mut steps, mut rolls, mut path) = (None, Vec::new(), Vec::new());
        if let Some(route) = super::solve(self) {
            (steps, rolls, path) = (Some(route.len() as u32), vec![0; route.len()], vec![0; route.len() + 1]);
            path[0] = self.rules().start;
            for (position, throw) in route.iter().enumerate() {
                (rolls[position], path[position + 1]) = (throw.roll, throw.to);
            }
        }
        let (kind, rolls, path) = (super::KIND.name, Numbers(rolls), Numbers(path));
        Ok(Solution::SnakesSolution(SnakesSolution { kind, steps, rolls, path, notes }))
    }
}
