//! The ways of looking at a ghost leg: drawing it, its lines followed, a lottery, and its swaps.

mod descent;
mod edit;
mod play;
mod search;
pub mod watch;

use super::GhostLeg;
use crate::session::{Scene, Scenes};
use std::rc::Rc;

impl Scenes for GhostLeg {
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
