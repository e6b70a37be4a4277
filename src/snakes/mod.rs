//! Snakes and ladders: reach the last square in the fewest throws.

mod answer;
mod board;
mod code;
mod graph;
mod look;
mod notation;
mod picture;
pub mod scenes;
mod solve;
mod squares;
#[cfg(feature = "studio")]
pub mod studio;

pub use answer::*;
pub use board::*;
pub use look::*;
pub use solve::*;

use crate::graph::Graph;
use crate::{Kind, Puzzle};
use std::rc::Rc;

pub static KIND: Kind =
    Kind { name: "snakes", blank: "squares: 100\nladders:\nsnakes:", reader: notation::READER, unpack: code::unpack };

impl Puzzle for Course {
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
