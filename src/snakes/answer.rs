//! A snakes and ladders answer, as the API and the command line give it.

use super::Course;
use crate::text::Note;
use crate::{Numbers, Options, Result, Solution, Solve};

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
    fn solution(&self, options: &mut Options, notes: &[Note]) -> Result<Solution> {
        options.finish()?;
        let route = super::solve(self);
        let throws = route.as_deref().unwrap_or_default();
        let mut path = Vec::with_capacity(throws.len() + 1);
        path.extend(route.as_ref().map(|_| self.rules().start));
        path.extend(throws.iter().map(|throw| throw.to));
        Ok(Solution::SnakesSolution(SnakesSolution {
            kind: super::KIND.name,
            steps: route.as_ref().map(|route| route.len() as u32),
            rolls: throws.iter().map(|throw| throw.roll).collect(),
            path: Numbers(path),
            notes: notes.iter().map(|note| note.text.clone()).collect(),
        }))
    }
}
