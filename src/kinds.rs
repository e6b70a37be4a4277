//! The list of puzzles. Beside `studio/kinds.rs`, this is the only shared file that names them.

use crate::{Kind, ice, legs, snakes};
use serde::Serialize;
use tsify::Tsify;

/// Links store a kind as its position here, so a new one goes last.
pub static KINDS: &[&Kind] = &[&ice::KIND, &legs::KIND, &snakes::KIND];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Solution {
    Ice(ice::IceSolution),
    Legs(legs::LegsSolution),
    Snakes(snakes::SnakesSolution),
}

impl Solution {
    /// The answer as the exercise's judge expects it, ending with a line break.
    pub fn for_judge(&self) -> String {
        match self {
            Self::Ice(solution) => solution.for_judge(),
            Self::Legs(solution) => solution.for_judge(),
            Self::Snakes(solution) => solution.for_judge(),
        }
    }
}
