//! What a puzzle provides so that it can be drawn on.

use super::Phrase;
use crate::paint::{Ink, Point, Rect, View};
use crate::{Puzzle, Result, error};
use std::rc::Rc;

/// The tool behind the Delete key and the right button. Every puzzle understands it.
pub const ERASE: &str = "erase";

pub trait Editable {
    /// The first is in hand when a board opens.
    fn tools(&self) -> &'static [Tool];

    /// Applies a whole gesture so far. The session undoes it before each longer one, so no state is kept here.
    fn draw(&mut self, tool: &str, points: &[Point], drawn: &mut Drawn);

    /// Puts a value in one of the board's slots and returns the old one. All that undo needs to know.
    fn swap(&mut self, slot: u32, value: u32) -> u32;

    /// Gives `add` all that the slots draw on while they hold these values.
    fn regions(&self, slots: &[(u32, u32)], view: View, add: &mut dyn FnMut(Rect));

    /// The board after a command, whose value is the tool in hand, or after the answer to a prompt.
    fn after(&self, command: &str, value: &str) -> Result<Rc<dyn Puzzle>>;

    /// What is in a cell of the cursor's grid.
    fn describe(&self, column: usize, row: usize) -> Phrase;

    #[cfg(feature = "playground")]
    fn settings(&self) -> Vec<Setting>;

    /// The board with a setting changed. Any other name is a command.
    #[cfg(feature = "playground")]
    fn with(&self, name: &str, value: &str) -> Result<Rc<dyn Puzzle>>;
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

/// Slots with the values that they held before.
#[derive(Default)]
pub struct Changes(Vec<(u32, u32)>);

impl Changes {
    pub fn set(&mut self, board: &mut dyn Editable, slot: u32, value: u32) {
        let old = board.swap(slot, value);
        if old != value {
            self.0.push((slot, old));
        }
    }

    /// Undoes the changes, and becomes the changes that redo them.
    pub fn revert(&mut self, board: &mut dyn Editable) {
        self.0.reverse();
        for (slot, value) in &mut self.0 {
            *value = board.swap(*slot, *value);
        }
    }

    /// Reverts them, and widens `region` to all that the changed slots drew on before and after.
    pub fn revert_within(&mut self, board: &mut dyn Editable, view: View, region: &mut Option<Rect>) {
        let mut add = |drawn: Rect| drawn.add_to(region);
        if !self.is_empty() {
            board.regions(&self.0, view, &mut add);
            self.revert(board);
            board.regions(&self.0, view, &mut add);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The outcome of a gesture.
#[derive(Default)]
pub struct Drawn {
    pub changes: Changes,
    /// Why something was not drawn, and where.
    pub refusal: Option<(Phrase, Point)>,
    /// Set where the gesture needs a second place, so that two clicks can stand in for a drag.
    pub holding: Option<Phrase>,
    /// Set where the gesture asks for a text.
    pub prompt: Option<Prompt>,
}

#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Prompt {
    pub label: Phrase,
    /// The setting that takes the text.
    pub name: String,
    pub value: String,
    pub x: f32,
    pub y: f32,
}

/// One field of the settings form: a choice if it has `choices`, a number if it has a `range`, else a text.
#[cfg(feature = "playground")]
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Setting {
    pub name: &'static str,
    pub value: String,
    pub choices: Vec<String>,
    pub range: Option<(u32, u32)>,
    /// Whether its text is a list, one item a line.
    pub list: bool,
}

#[cfg(feature = "playground")]
impl Setting {
    pub fn text(name: &'static str, value: &str) -> Self {
        Self { name, value: value.into(), choices: Vec::new(), range: None, list: false }
    }

    pub fn number(name: &'static str, value: u32, least: u32, most: u32) -> Self {
        Self { range: Some((least, most)), ..Self::text(name, &value.to_string()) }
    }

    pub fn choice(name: &'static str, chosen: usize, choices: &[&'static str]) -> Self {
        let mut setting = Self::text(name, choices[chosen]);
        setting.choices = crate::listed(choices.len(), &|choice| choices[choice].into());
        setting
    }

    pub fn flag(name: &'static str, set: bool) -> Self {
        Self::choice(name, set.into(), &["false", "true"])
    }

    pub fn list(name: &'static str, items: &[String]) -> Self {
        let mut setting = Self { list: true, ..Self::text(name, "") };
        for item in items {
            setting.value += if setting.value.is_empty() { "" } else { "\n" };
            setting.value += item;
        }
        setting
    }
}

/// The error of [`Editable::after`] for a name that is not its own.
pub fn unknown_setting(name: &str) -> crate::Error {
    error!(Option, "this puzzle has no setting \"{name}\"")
}
