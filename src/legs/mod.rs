//! Ghost legs (amidakuji): follow each line down, crossing every rung.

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
    name: "legs",
    reader: notation::READER,
    unpack: code::unpack,
    #[cfg(feature = "playground")]
    generate: generate::start,
};

impl Puzzle for Ladder {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    #[cfg(feature = "playground")]
    fn analyze(&self, options: &mut crate::Options) -> crate::Result<crate::Analysis> {
        analysis::analyze(self, options).map(crate::Analysis::LegsAnalysis)
    }
}
