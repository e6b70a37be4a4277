//! The ways of looking at a room: drawing it, its route, a game in it, and its search.

mod edit;
mod play;
mod search;
mod trace;
pub mod trail;
pub mod watch;

use super::{Cell, Room};
use crate::say;
use crate::session::{Scene, Scenes, Unfinished};
use std::rc::Rc;

impl Room {
    /// What `make` makes of the room with its start and its exit, or else a scene that says which is missing.
    fn scene<S: Scene + 'static>(self: Rc<Self>, make: impl FnOnce(Rc<Self>, Cell, Cell) -> S) -> Box<dyn Scene> {
        let lack = match (self.start(), self.exit()) {
            (Some(start), Some(exit)) => return Box::new(make(self, start, exit)),
            (None, Some(_)) => "ice.needsStart",
            (Some(_), None) => "ice.needsExit",
            (None, None) => "ice.needsBoth",
        };
        Box::new(Unfinished(say!(lack)))
    }
}

impl Scenes for Room {
    fn watch(self: Rc<Self>) -> Box<dyn Scene> {
        self.scene(watch::Watch::solving)
    }

    fn play(self: Rc<Self>) -> Box<dyn Scene> {
        self.scene(play::Game::new)
    }

    fn search(self: Rc<Self>, algorithm: &str) -> Box<dyn Scene> {
        self.scene(|room, start, exit| search::Lesson::new(room, start, exit, algorithm))
    }
}
