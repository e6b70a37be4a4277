//! Ghost legs (amidakuji): follow each line down, crossing every rung.

#[cfg(feature = "playground")]
pub mod analysis;
mod answer;
mod board;
#[cfg(feature = "playground")]
mod check;
mod code;
mod descent;
mod edit;
#[cfg(feature = "playground")]
mod generate;
mod labels;
mod notation;
mod picture;
mod play;
mod rungs;
mod search;
mod solve;
mod watch;

pub use answer::*;
pub use board::*;
pub use labels::read_list;
pub use solve::*;

use crate::session::{Scene, Scenes};
use crate::{Kind, Puzzle};
use std::rc::Rc;

pub static KIND: Kind = Kind {
    name: "legs",
    blank: "A B C D\n| | | |\n| | | |\n| | | |\n| | | |\n| | | |\n| | | |\n1 2 3 4",
    reader: notation::READER,
    unpack: code::unpack,
    #[cfg(feature = "playground")]
    generators: &[generate::GENERATOR],
    #[cfg(feature = "playground")]
    gallery: include_str!("gallery.txt"),
};

impl Puzzle for Ladder {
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
    fn study(self: Rc<Self>, _options: &mut crate::Options) -> crate::Result<Box<dyn crate::design::Study>> {
        Ok(Box::new(analysis::LadderStudy::new(&self)))
    }
}

impl Scenes for Ladder {
    fn watch(self: Rc<Self>) -> Box<dyn Scene> {
        Box::new(watch::Watch::new(self, None))
    }

    fn play(self: Rc<Self>) -> Box<dyn Scene> {
        Box::new(play::Lottery::new(self))
    }

    fn search(self: Rc<Self>, _algorithm: &str) -> Box<dyn Scene> {
        Box::new(search::Lesson::new(self))
    }
}
