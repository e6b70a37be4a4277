//! Snakes and ladders: reach the last square in the fewest throws.

#[cfg(feature = "playground")]
pub mod analysis;
mod answer;
mod board;
#[cfg(feature = "playground")]
mod check;
mod code;
mod edit;
#[cfg(feature = "playground")]
mod generate;
#[cfg(feature = "playground")]
mod graph;
#[cfg(feature = "playground")]
mod lengths;
#[cfg(feature = "playground")]
mod mean;
mod notation;
mod pairs;
mod picture;
mod play;
mod search;
mod solve;
mod squares;
mod turn;
mod watch;

pub use answer::*;
pub use board::*;
pub use solve::*;

use crate::session::{Scene, Scenes};
use crate::{Kind, Puzzle};
use std::rc::Rc;

pub static KIND: Kind = Kind {
    name: "snakes",
    blank: "squares: 100\nladders:\nsnakes:",
    reader: notation::READER,
    unpack: code::unpack,
    #[cfg(feature = "playground")]
    generators: &[generate::GENERATOR],
    #[cfg(feature = "playground")]
    gallery: include_str!("gallery.txt"),
};

impl Puzzle for Course {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn copy(&self) -> Rc<dyn Puzzle> {
        Rc::new(self.clone())
    }

    #[cfg(feature = "playground")]
    fn check(self: Rc<Self>, attempt: &str) -> crate::Result<crate::check::Checked> {
        Ok(check::check(&self, attempt))
    }

    #[cfg(feature = "playground")]
    fn study(self: Rc<Self>, options: &mut crate::Options) -> crate::Result<Box<dyn crate::design::Study>> {
        Ok(Box::new(analysis::CourseStudy::new(self, options)?))
    }
}

impl Scenes for Course {
    fn watch(self: Rc<Self>) -> Box<dyn Scene> {
        Box::new(watch::Watch::solving(self))
    }

    fn play(self: Rc<Self>) -> Box<dyn Scene> {
        Box::new(play::Game::new(self))
    }

    fn search(self: Rc<Self>, _algorithm: &str) -> Box<dyn Scene> {
        Box::new(search::Lesson::new(self))
    }
}
