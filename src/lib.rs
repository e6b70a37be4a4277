//! Three path puzzles: the ice dungeon, ghost legs, and snakes and ladders.
//!
//! Start from [`api`], which takes and gives text as the JavaScript API and the command line do, or from
//! [`session::Session`], which is what a page shows. Each puzzle's module has its own board type and solver.

mod error;
pub mod graph;
mod kinds;
pub mod link;
pub mod paint;
mod phrase;
mod puzzle;
pub mod session;
mod set;
pub mod text;

pub mod ice;
pub mod legs;
pub mod snakes;

#[cfg(feature = "studio")]
pub mod api;
#[cfg(feature = "studio")]
pub mod studio;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub(crate) use error::error;
pub use error::{Code, Error, Fault, Result, Span};
pub use kinds::{KINDS, Solution};
pub(crate) use phrase::say;
pub use phrase::{Blank, Phrase};
pub use puzzle::{Board, Kind, Numbers, Puzzle, Solve};
pub use set::Set;
