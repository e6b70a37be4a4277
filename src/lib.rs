//! Three path puzzles: the ice dungeon, ghost legs, and snakes and ladders.
//!
//! [`api`] takes and gives text, as the JavaScript API and the command line do. Each puzzle's module has its own
//! board type and solver.

#[cfg(feature = "playground")]
pub mod api;
mod bytes;
#[cfg(feature = "playground")]
pub mod check;
#[cfg(feature = "playground")]
pub mod design;
mod error;
#[cfg(feature = "playground")]
mod export;
pub mod link;
mod lists;
mod numbers;
#[cfg(feature = "playground")]
mod options;
pub mod paint;
mod puzzle;
pub mod session;
mod strings;
pub mod text;
mod values;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Code, Error, Problem, Result};
pub(crate) use error::{EXPLAINS, error};
pub(crate) use lists::{count_up_to, listed};
pub use numbers::Numbers;
#[cfg(feature = "playground")]
pub use options::Options;
pub use puzzle::{Board, Kind, Puzzle, Solve};
pub(crate) use strings::{digits, joined};

pub mod ice;
pub mod legs;
pub mod snakes;

macro_rules! register {
    ($($module:ident: $solution:ident, $analysis:ident;)*) => {
        pub static KINDS: &[&Kind] = &[$(&$module::KIND),*];
        pub static KIND_NAMES: &[&str] = &[$(stringify!($module)),*];

        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(untagged)]
        pub enum Solution { $($solution($module::$solution)),* }

        #[cfg(feature = "api")]
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(untagged)]
        pub enum Analysis { $($analysis($module::analysis::$analysis)),* }

        impl Solution {
            /// The answer as the exercise's judge expects it, ending with a line break.
            pub fn for_judge(&self) -> String {
                match self { $(Self::$solution(solution) => solution.for_judge()),* }
            }
        }
    };
}

// Links store a kind as its position here, so a new one goes last.
register! {
    ice: IceSolution, IceAnalysis;
    legs: LegsSolution, LegsAnalysis;
    snakes: SnakesSolution, SnakesAnalysis;
}
