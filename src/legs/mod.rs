//! Ghost legs (amidakuji): follow each line down, crossing every rung.

mod answer;
mod board;
mod code;
mod labels;
mod notation;
mod picture;
mod rungs;
pub mod scenes;
mod solve;
#[cfg(feature = "studio")]
pub mod studio;

pub use answer::*;
pub use board::*;
pub use solve::*;

use crate::{Kind, Puzzle};
use std::rc::Rc;

pub static KIND: Kind = Kind {
    name: "legs",
    blank: "A B C D\n| | | |\n| | | |\n| | | |\n| | | |\n| | | |\n| | | |\n1 2 3 4",
    reader: notation::READER,
    unpack: code::unpack,
};

impl Puzzle for GhostLeg {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn copy(&self) -> Rc<dyn Puzzle> {
        Rc::new(self.clone())
    }
}
