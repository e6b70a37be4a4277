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
pub mod generate;
mod notation;
mod pairs;
mod picture;
mod play;
mod search;
mod solve;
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
    generate: generate::start,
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
    fn analyze(&self, options: &mut crate::Options) -> crate::Result<crate::Analysis> {
        analysis::analyze(self, options).map(crate::Analysis::SnakesAnalysis)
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
