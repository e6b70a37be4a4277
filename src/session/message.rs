//! All that a page can tell a session.

use crate::paint::Layers;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::EnumString;
use tsify::Tsify;

/// Pixels are CSS pixels from the board's top left corner.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, EnumString)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Message {
    Press(Action),
    /// A puzzle that lacks the algorithm uses its own.
    Mode {
        mode: Mode,
        algorithm: String,
    },
    Pointer {
        id: i32,
        phase: Phase,
        x: f32,
        y: f32,
    },
    /// Zooms around a pixel.
    Wheel {
        x: f32,
        y: f32,
        factor: f32,
    },
    /// The name is the DOM's, in lower case.
    Key {
        name: String,
        shift: bool,
    },
    /// Fences the steps that can be reached, and names the layers to draw. With none named, the mode draws its own.
    Figure {
        from: u32,
        to: u32,
        layers: Option<String>,
        /// Whether a search asks the reader for each place that it takes.
        quiz: bool,
        /// Whether a game's hints and best route have to be asked for twice, and labels are kept from editing.
        guarded: bool,
        /// Whether the board stays large enough to read, and is panned.
        legible: bool,
    },
    /// Gives one of the board's labels another text, as an edit, and brings it into view.
    Rename {
        slot: u32,
        text: String,
    },
    /// The names of those who roll dice, as a list is typed.
    Names(String),
    /// Lights the place of that name, or with no such name, none.
    Point(String),
    ReleaseShift,
    Focus(bool),
    /// Carries on a game, from what [`super::Session::game`] gave.
    Game(Vec<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, Serialize, Deserialize, JsonSchema, Tsify, EnumString)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Mode {
    #[default]
    Watch,
    Edit,
    Play,
    Search,
}

impl Mode {
    /// What it draws unless told otherwise.
    pub fn layers(self) -> Layers {
        if self == Self::Search { Layers::SEARCH } else { Layers::ROUTE }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify, EnumString)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Phase {
    Down(Button),
    #[default]
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify, EnumString)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Button {
    #[default]
    Main,
    /// Pans.
    Middle,
    /// Erases: the right button, or the back of a pen.
    Other,
}

/// What a button does. The core lists its buttons with their actions, and the page sends one back when it is pressed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify, EnumString)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Action {
    Play,
    #[default]
    Pause,
    Toggle,
    First,
    Back,
    Forward,
    Last,
    Seek(u32),
    /// In per cent.
    Speed(u32),

    /// Lists a long group from this entry on.
    Page(u32),

    ZoomIn,
    ZoomOut,
    ZoomFit,
    TogglePan,

    /// Of an edit, or in a game of a move.
    Undo,
    Redo,
    /// By its position in the toolbar.
    Tool(usize),
    /// What the prompt's field now holds.
    Type(String),
    /// Closes a prompt, keeping what was typed.
    Accept,
    /// Closes a prompt unanswered.
    Dismiss,

    Restart,
    Hint,
    ShowBest,
    /// One of the things that a scene offers, such as a direction, a throw or a line.
    Choose(u32),
    /// Makes the next move that needs no choice, such as rolling a die.
    Proceed,
    /// Makes all the moves that are left.
    Finish,
    Players(u32),

    /// For the page to carry out, since the algorithm is an attribute.
    Algorithm(String),
    /// For the page to carry out, since only it can reach the clipboard.
    Copy,
}
