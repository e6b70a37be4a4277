//! The ice dungeon: slide from the start to the exit over the fewest cells.

#[cfg(feature = "playground")]
pub mod analysis;
mod answer;
mod board;
#[cfg(feature = "playground")]
mod check;
mod code;
mod costs;
#[cfg(feature = "playground")]
mod depth;
mod doorway;
mod edit;
#[cfg(feature = "playground")]
mod generate;
mod grid;
#[cfg(feature = "playground")]
mod hardest;
mod notation;
mod picture;
mod play;
mod queue;
mod search;
mod solve;
mod stops;
#[cfg(feature = "playground")]
mod survey;
mod trace;
mod trail;
mod watch;

pub use answer::*;
pub use board::*;
pub use solve::*;

use crate::session::{Scene, Scenes};
use crate::{Kind, Puzzle};
use std::rc::Rc;

pub static KIND: Kind = Kind {
    name: "ice",
    blank: "7 9 IIIIIIIII IAIIIIIII IIIIIIIII IIIIIIIII IIIIIIIII IIIIIIIBI IIIIIIIII",
    reader: notation::READER,
    unpack: code::unpack,
    #[cfg(feature = "playground")]
    generators: &[generate::GENERATOR, hardest::GENERATOR],
    #[cfg(feature = "playground")]
    gallery: include_str!("gallery.txt"),
};

impl Puzzle for Room {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn copy(&self) -> Rc<dyn Puzzle> {
        Rc::new(self.clone())
    }

    #[cfg(feature = "playground")]
    fn check(self: Rc<Self>, attempt: &str) -> crate::Result<crate::check::Checked> {
        check::check(&self, attempt)
    }

    #[cfg(feature = "playground")]
    fn study(self: Rc<Self>, _options: &mut crate::Options) -> crate::Result<Box<dyn crate::design::Study>> {
        Ok(Box::new(analysis::RoomStudy::new(self)?))
    }
}

impl Room {
    fn scene(self: Rc<Self>, make: &dyn Fn(Rc<Self>, Cell, Cell) -> Box<dyn Scene>) -> Box<dyn Scene> {
        let lack = match (self.start(), self.exit()) {
            (Some(start), Some(exit)) => return make(self, start, exit),
            (None, Some(_)) => "ice.needsStart",
            (Some(_), None) => "ice.needsExit",
            (None, None) => "ice.needsBoth",
        };
        Box::new(crate::session::Unfinished(crate::session::Phrase::new(lack)))
    }
}

impl Scenes for Room {
    fn watch(self: Rc<Self>) -> Box<dyn Scene> {
        self.scene(&|room, start, exit| Box::new(watch::Watch::solving(room, start, exit)))
    }

    fn play(self: Rc<Self>) -> Box<dyn Scene> {
        self.scene(&|room, start, exit| Box::new(play::Game::new(room, start, exit)))
    }

    fn search(self: Rc<Self>, algorithm: &str) -> Box<dyn Scene> {
        self.scene(&|room, start, exit| Box::new(search::Lesson::new(room, start, exit, algorithm)))
    }
}
