//! What a puzzle provides so that it can be drawn on.

use crate::paint::{Ink, Point};
use crate::{Phrase, Puzzle, Result, error};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// The tool behind the Delete key and the right button. Every puzzle understands it.
pub const ERASE: &str = "erase";

pub trait Editable {
    /// The first is in hand when a board opens.
    fn tools(&self) -> &'static [Tool];

    /// What a whole gesture with a tool would do to the board. `points` is never empty.
    fn draw(&self, tool: &str, points: &[Point]) -> Drawn;

    /// Puts a value in one of the board's slots, and returns the old one. This is all that undo needs to know.
    fn swap(&mut self, slot: u32, value: u32) -> u32;

    /// The board after one of its commands, with the tool `held` in hand.
    fn after(&self, command: &str, held: &str) -> Result<Rc<dyn Puzzle>>;

    /// What asks for one of the board's texts.
    fn prompt(&self, _slot: u32) -> Option<Prompt> {
        None
    }

    /// The board after the answer to one of its prompts.
    fn renamed(&self, _slot: u32, _text: &str) -> Result<Rc<dyn Puzzle>> {
        Err(no_such_label())
    }

    /// What is in a cell of the cursor's grid.
    fn describe(&self, column: usize, row: usize) -> Phrase;
}

pub fn no_such_label() -> crate::Error {
    error!(Option, "the board has no such label")
}

pub struct Tool {
    /// Also the key of its label.
    pub name: &'static str,
    /// SVG path data in a square of 24.
    pub icon: &'static str,
    pub ink: Option<Ink>,
    /// Acts once, when pressed, instead of being taken in hand.
    pub command: bool,
}

impl Tool {
    pub const ERASER: Self = Self::brush(ERASE, "M8 20h12M8 20l-5-5L14 4l7 7-9 9M8 10l7 7", None);
    pub const CLEAR: Self = Self::command("clear", "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");

    pub const fn brush(name: &'static str, icon: &'static str, ink: Option<Ink>) -> Self {
        Self { name, icon, ink, command: false }
    }

    pub const fn command(name: &'static str, icon: &'static str) -> Self {
        Self { name, icon, ink: None, command: true }
    }
}

/// A new value for one slot. Each puzzle numbers its own slots, such as its cells, and their values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub slot: u32,
    pub value: u32,
}

/// What a gesture would do.
#[derive(Default)]
pub struct Drawn {
    pub changes: Vec<Change>,
    /// Why something was not drawn, and where.
    pub refusal: Option<(Phrase, Point)>,
    /// Set where the gesture needs a second place, so that two clicks can stand in for a drag.
    pub holding: Option<Phrase>,
    /// Set where the gesture asks for a text: the slot of its prompt.
    pub asks: Option<u32>,
}

impl Drawn {
    pub fn set(&mut self, slot: u32, value: u32) {
        self.changes.push(Change { slot, value });
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Prompt {
    pub label: Phrase,
    /// Which of the board's texts it is.
    pub slot: u32,
    pub value: String,
    pub x: f32,
    pub y: f32,
}
