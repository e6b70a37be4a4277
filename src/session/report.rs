//! What the interface says and offers, as data, so that the front end need know no puzzle.

use super::Action;
use crate::paint::{ACCENT, Ink, css};
use crate::{Phrase, say};
use serde::Serialize;
use tsify::Tsify;

/// A button, or one entry of a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Item {
    pub label: Phrase,
    /// Nothing for a plain entry.
    pub action: Option<Action>,
    /// Whether it is the chosen or current one, where its group has such a thing.
    pub on: Option<bool>,
    pub disabled: bool,
    /// SVG path data in a square of 24.
    pub icon: &'static str,
    /// A CSS colour, or empty.
    pub colour: String,
}

/// How a group is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Buttons above the board.
    Toolbar,
    /// Icons on a corner of the board. The other styles go beside it.
    Overlay,
    Buttons,
    Chips,
    List,
    Code,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Group {
    /// The key of its name.
    pub name: &'static str,
    pub style: Style,
    pub items: Vec<Item>,
    /// Where its items are a part of a longer list: the position of the first, and the length of that list.
    pub window: Option<(usize, usize)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Report {
    /// The answer, or what stands in for it.
    pub headline: Phrase,
    pub lines: Vec<Phrase>,
    pub groups: Vec<Group>,
    /// The entry from which the reader wants a long list shown.
    #[serde(skip)]
    pub page: Option<usize>,
    /// Whether the reader is to guess what a search takes next.
    #[serde(skip)]
    pub is_quiz: bool,
    /// Whether a page has set the game up for others, who need only the buttons that play it.
    #[serde(skip)]
    pub is_guarded: bool,
}

impl Report {
    pub fn line(&mut self, line: Phrase) {
        self.lines.push(line);
    }

    /// Starts a group, which takes the items added next.
    pub fn group(&mut self, name: &'static str, style: Style) {
        self.groups.push(Group { name, style, items: Vec::new(), window: None });
    }

    /// Adds a plain entry to the last group.
    ///
    /// # Panics
    /// If no group was started.
    pub fn entry(&mut self, label: Phrase) -> &mut Item {
        let items = &mut self.groups.last_mut().expect("a group").items;
        items.push(Item { label, ..Item::default() });
        items.last_mut().expect("the new item")
    }

    pub fn button(&mut self, label: Phrase, action: Action) -> &mut Item {
        let item = self.entry(label);
        item.action = Some(action);
        item
    }

    /// Starts the group of buttons that every game has.
    pub fn game_commands(&mut self, moved: bool) {
        self.group("play.commands", Style::Buttons);
        self.button(say!("undo"), Action::Undo).enable(moved);
        self.button(say!("restart"), Action::Restart).enable(moved);
    }

    /// Adds the buttons of a game that has a best count to match.
    pub fn advice_commands(&mut self, can_hint: bool, shows_best: bool) {
        self.button(say!("hint"), Action::Hint).enable(can_hint);
        self.button(say!(if shows_best { "best.hide" } else { "best" }), Action::ShowBest);
    }

    /// Pseudocode. Of the lines that a step runs, the first is marked and the others are tinted.
    pub fn code(&mut self, lines: &[&'static str], run: &[&str]) {
        self.group("search.code", Style::Code);
        for line in lines {
            let item = self.entry(say!(line)).mark(run.first() == Some(line));
            if run.iter().skip(1).any(|other| other == line) {
                item.tint(ACCENT);
            }
        }
    }

    /// Lists `count` things, or a window of `most` of them that holds the `current` one.
    pub fn window(&mut self, count: usize, current: usize, most: usize, mut add: impl FnMut(&mut Self, usize)) {
        let first =
            self.page.filter(|&page| page < count).unwrap_or(current.min(count.saturating_sub(1)) / most * most);
        if let Some(group) = self.groups.last_mut() {
            group.window = Some((first, count));
        }
        (first..count.min(first + most)).for_each(|position| add(self, position));
    }
}

impl Item {
    pub fn mark(&mut self, on: bool) -> &mut Self {
        self.on = Some(on);
        self
    }

    pub fn enable(&mut self, possible: bool) -> &mut Self {
        self.disabled = !possible;
        self
    }

    pub fn tint(&mut self, ink: Ink) -> &mut Self {
        let role = ink.role;
        self.colour = format!("var(--pathplay-{},light-dark({},{}))", role.name, css(role.light), css(role.dark));
        self
    }
}
