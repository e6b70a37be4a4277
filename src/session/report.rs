//! What the interface says and offers, as data: the front end knows no puzzle, and Rust knows no language.

use crate::paint::{Ink, css};
use serde::Serialize;

/// A key of the language table, and the values for its blanks. Boxed, since one word takes least code to pass on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Phrase(pub Box<(&'static str, Vec<Blank>)>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(untagged)]
pub enum Blank {
    Number(f64),
    Text(String),
    Phrase(Phrase),
}

/// Builds a [`Phrase`]: `say!("ice.place", row, column)`.
macro_rules! say {
    ($key:expr $(, $blank:expr)* $(,)?) => { $crate::session::Phrase::new($key)$(.with($blank))* };
}
pub(crate) use say;

impl Phrase {
    #[inline(never)]
    pub fn new(key: &'static str) -> Self {
        Self(Box::new((key, Vec::new())))
    }

    pub fn key(&self) -> &'static str {
        self.0.0
    }

    #[inline(never)]
    pub fn with(mut self, blank: impl Into<Blank>) -> Self {
        self.0.1.push(blank.into());
        self
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::new("")
    }
}

macro_rules! blanks {
    ($($source:ty => $make:expr;)*) => {$(
        impl From<$source> for Blank {
            fn from(value: $source) -> Self {
                $make(value)
            }
        }
    )*};
}

blanks! {
    f64 => Self::Number;
    u32 => |number| Self::Number(f64::from(number));
    usize => |number| Self::Number(number as f64);
    &str => |text| Self::Text(String::from(text));
    Phrase => Self::Phrase;
}

/// A button, or one entry of a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Item {
    pub label: Phrase,
    /// Sent back with `value` when it is pressed. Empty for a plain entry.
    pub action: &'static str,
    pub value: u32,
    /// Whether it is the chosen or current one, where its group has such a thing.
    pub on: Option<bool>,
    pub disabled: bool,
    /// SVG path data in a square of 24.
    pub icon: &'static str,
    /// A CSS colour, or empty.
    pub colour: String,
}

/// How a group is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Style(&'static str);

impl Style {
    /// Buttons above the board.
    pub const TOOLBAR: Self = Self("toolbar");
    /// Icons on a corner of the board. The other styles go beside it.
    pub const OVERLAY: Self = Self("overlay");
    pub const BUTTONS: Self = Self("buttons");
    pub const CHIPS: Self = Self("chips");
    pub const LIST: Self = Self("list");
    pub const CODE: Self = Self("code");
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Group {
    /// The key of its name.
    pub name: &'static str,
    pub style: Style,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Report {
    /// The answer, or what stands in for it.
    pub headline: Phrase,
    pub lines: Vec<Phrase>,
    /// Counts up as the piece moves.
    pub counter: Phrase,
    pub groups: Vec<Group>,
}

impl Report {
    pub fn line(&mut self, line: Phrase) {
        self.lines.push(line);
    }

    /// Starts a group, which takes the items added next.
    pub fn group(&mut self, name: &'static str, style: Style) {
        self.groups.push(Group { name, style, items: Vec::new() });
    }

    /// # Panics
    /// If no group was started.
    #[inline(never)]
    pub fn button(&mut self, label: Phrase, action: &'static str, value: u32) -> &mut Item {
        let items = &mut self.groups.last_mut().expect("a group").items;
        let position = items.len();
        items.push(Item { label, action, value, ..Item::default() });
        &mut items[position]
    }

    pub fn entry(&mut self, label: Phrase) -> &mut Item {
        self.button(label, "", 0)
    }

    /// A button whose action is also the key of its label.
    pub fn command(&mut self, action: &'static str) -> &mut Item {
        self.button(say!(action), action, 0)
    }

    /// The buttons that games share. A game with no best to match passes no `hint`.
    pub fn game_commands(&mut self, moved: bool, hint: Option<bool>, best_hidden: bool) {
        self.group("play.commands", Style::BUTTONS);
        self.command("undo").disabled = !moved;
        self.command("restart").disabled = !moved;
        if let Some(possible) = hint {
            self.command("hint").disabled = !possible;
            self.command("best").disabled = !best_hidden;
        }
    }

    /// Pseudocode, with one line marked.
    pub fn code(&mut self, lines: &[&'static str], current: usize) {
        self.group("search.code", Style::CODE);
        for (position, line) in lines.iter().enumerate() {
            self.entry(say!(line)).mark(position == current);
        }
    }

    /// Lists `count` things, or a window of `most` of them that holds the `current` one.
    pub fn window(&mut self, count: usize, current: usize, most: usize, add: &mut dyn FnMut(&mut Self, usize)) {
        let first = current.min(count.saturating_sub(1)) / most * most;
        let end = count.min(first + most);
        if first > 0 {
            self.entry(say!("more", first));
        }
        (first..end).for_each(|position| add(self, position));
        if end < count {
            self.entry(say!("more", count - end));
        }
    }
}

impl Item {
    pub fn mark(&mut self, on: bool) -> &mut Self {
        self.on = Some(on);
        self
    }

    pub fn tint(&mut self, ink: Ink) -> &mut Self {
        let role = ink.role;
        self.colour = crate::joined(&[
            "var(--pathplay-",
            role.name,
            ",light-dark(",
            &css(role.light),
            ",",
            &css(role.dark),
            "))",
        ]);
        self
    }
}
