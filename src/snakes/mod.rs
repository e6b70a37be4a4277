//! Snakes and ladders: reach the last square in the fewest throws.

#[cfg(feature = "playground")]
pub mod analysis;
mod answer;
mod board;
mod code;
#[cfg(feature = "playground")]
pub mod generate;
mod notation;
mod solve;

pub use answer::*;
pub use board::*;
pub use solve::*;

use crate::{Kind, Puzzle};

pub static KIND: Kind = Kind {
    name: "snakes",
    reader: notation::READER,
    unpack: code::unpack,
    #[cfg(feature = "playground")]
    generate: generate::start,
};

impl Puzzle for Course {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    #[cfg(feature = "playground")]
    fn analyze(&self, options: &mut crate::Options) -> crate::Result<crate::Analysis> {
        analysis::analyze(self, options).map(crate::Analysis::SnakesAnalysis)
    }
}
