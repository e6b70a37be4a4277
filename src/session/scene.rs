//! A scene is one way of looking at a fixed board over time: its route, a game on it, or its search.

use super::{Action, Report};
use crate::graph::{Offer, Record};
use crate::paint::{Painter, Piece, Point};
use crate::{Phrase, say};
use std::rc::Rc;

/// The scenes that a puzzle offers. An unfinished board gives a scene that says what it lacks.
pub trait Scenes {
    fn watch(self: Rc<Self>) -> Box<dyn Scene>;
    fn play(self: Rc<Self>) -> Box<dyn Scene>;
    /// A puzzle with one search, or without this one, uses its own.
    fn search(self: Rc<Self>, algorithm: &str) -> Box<dyn Scene>;
}

/// A moment on the timeline: `share` of the way from `step` to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Time {
    pub step: u32,
    pub share: f32,
}

impl Time {
    pub fn at(step: u32) -> Self {
        Self { step, share: 0.0 }
    }

    /// How many steps have at least begun.
    pub fn begun(self) -> u32 {
        self.step + u32::from(self.share > 0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// A button of the scene's own report.
    Press(&'a Action),
    /// An arrow key or a swipe, as columns right and rows down.
    Arrow(i32, i32),
    Tap(Point),
    Digit(u32),
    /// Space or Enter.
    Confirm,
}

pub trait Scene {
    /// Does about a millisecond of any work that is pending, and says whether all is done.
    fn advance(&mut self) -> bool {
        true
    }

    /// The length of the timeline. A game's grows with each move.
    fn steps(&self) -> u32;

    /// How many seconds it takes from `step` to the next.
    fn pace(&self, step: u32) -> f32;

    /// Whether [`Scene::paint`] draws the board as well, to keep part of it secret.
    fn hides_board(&self) -> bool {
        false
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time);

    /// What moves. The view follows the first.
    fn pieces(&self, time: Time) -> Vec<Piece>;

    fn report(&self, step: u32, report: &mut Report);

    /// What counts up as the piece moves.
    fn counter(&self, _time: Time) -> Phrase {
        Phrase::default()
    }

    /// What a search of the board's graph held in its queue, once that is known.
    fn record(&self) -> Option<&Record> {
        None
    }

    /// The move that such a search considers at a step.
    fn offer(&self, _step: u32) -> Option<Offer> {
        None
    }

    /// A game's moves so far, as numbers of its own choosing.
    fn moves(&self) -> Vec<u32> {
        Vec::new()
    }

    /// Starts a game afresh and makes those moves, leaving out any that the board does not allow.
    fn replay(&mut self, _moves: &[u32]) {}

    /// Takes an input, and says whether it meant anything.
    fn take(&mut self, _input: Input) -> bool {
        false
    }

    /// What its `copy` button copies: rows of cells set apart by tabs.
    fn table(&self, _step: u32) -> String {
        String::new()
    }

    /// Takes the names of those who play.
    fn name_players(&mut self, _names: &[String]) {}

    /// Whether a group watches each move to its end. Such a game keeps its pace.
    fn is_watched(&self) -> bool {
        false
    }

    /// Whether a swipe would make a move now.
    fn takes_swipes(&self) -> bool {
        false
    }

    /// Whether the timeline ends in a win.
    fn won(&self) -> bool {
        false
    }
}

/// The scene of an unfinished board: the phrase says what it lacks.
#[derive(Default)]
pub struct Unfinished(pub Phrase);

impl Scene for Unfinished {
    fn steps(&self) -> u32 {
        0
    }

    fn pace(&self, _step: u32) -> f32 {
        1.0
    }

    fn paint(&self, _painter: &mut dyn Painter, _time: Time) {}

    fn pieces(&self, _time: Time) -> Vec<Piece> {
        Vec::new()
    }

    fn report(&self, _step: u32, report: &mut Report) {
        report.headline = say!("unfinished");
        report.line(self.0.clone());
    }
}
