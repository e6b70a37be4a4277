//! The ice dungeon: slide from the start to the exit over the fewest cells.

mod answer;
mod board;
mod code;
mod graph;
mod grid;
mod lists;
mod notation;
mod picture;
pub mod scenes;
mod solve;
mod stops;
#[cfg(feature = "studio")]
pub mod studio;

pub use answer::*;
pub use board::*;
pub use solve::*;

use crate::graph::Graph;
use crate::{Kind, Puzzle};
use std::rc::Rc;

pub static KIND: Kind = Kind {
    name: "ice",
    blank: "7 9 IIIIIIIII IAIIIIIII IIIIIIIII IIIIIIIII IIIIIIIII IIIIIIIBI IIIIIIIII",
    reader: notation::READER,
    unpack: code::unpack,
};

impl Puzzle for Room {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn copy(&self) -> Rc<dyn Puzzle> {
        Rc::new(self.clone())
    }

    fn graph(&self) -> Option<&dyn Graph> {
        Some(self)
    }
}
