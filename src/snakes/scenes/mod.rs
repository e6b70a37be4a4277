//! The ways of looking at a board: drawing it, its route, a game on it, and its search.

pub(super) mod edit;
mod play;
mod search;
pub mod turn;
pub mod watch;

use super::Course;
use crate::session::{Scene, Scenes};
use std::rc::Rc;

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
