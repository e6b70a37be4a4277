//! The ice dungeon: slide from the start to the exit over the fewest cells.

#[cfg(feature = "playground")]
pub mod analysis;
mod answer;
mod board;
mod code;
mod costs;
#[cfg(feature = "playground")]
pub mod generate;
#[cfg(feature = "playground")]
pub mod hardest;
mod notation;
mod queue;
mod solve;
mod stops;

pub use answer::*;
pub use board::*;
pub use solve::*;

use crate::{Kind, Puzzle};

pub static KIND: Kind = Kind {
    name: "ice",
    reader: notation::READER,
    unpack: code::unpack,
    #[cfg(feature = "playground")]
    generate: generate::start,
};

impl Puzzle for Room {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    #[cfg(feature = "playground")]
    fn analyze(&self, options: &mut crate::Options) -> crate::Result<crate::Analysis> {
        analysis::analyze(self, options).map(crate::Analysis::IceAnalysis)
    }
}
