//! Typing one of the board's texts, such as a label, into a field over the board.

use super::{Prompt, Session};
use crate::paint::{Point, point};

impl Session {
    pub(super) fn ask(&mut self, slot: u32) {
        if self.player.guard.is_on {
            self.pressed_label = (self.pressed_label.0 + 1, slot);
        } else {
            self.prompt = self.board().puzzle.prompt(slot);
        }
    }

    pub(super) fn rename(&mut self, slot: u32, text: &str) {
        self.attempt(|board| Ok(board.with(board.puzzle.renamed(slot, text.trim())?)));
        let visible = self.viewport.view().visible;
        let place = self.board().puzzle.prompt(slot).map(|prompt| point(prompt.x, prompt.y));
        if let Some(place) = place.filter(|&place| !visible.contains(place)) {
            self.viewport.follow(place);
        }
    }

    /// Closes the prompt, and gives the board what was typed, if that is new.
    pub(super) fn accept(&mut self) {
        let Some(Prompt { slot, value, .. }) = self.prompt.take() else { return };
        if self.board().puzzle.prompt(slot).is_some_and(|old| old.value != value) {
            self.rename(slot, &value);
        }
    }

    /// A press while a prompt is open accepts it and draws nothing. On another text, it opens that one's prompt.
    pub(super) fn leave_prompt(&mut self, place: Point) {
        // A longer label moves the lines, so the press is read first.
        let next = self.board().puzzle.draw(self.editor.tool, &[place]).asks;
        self.accept();
        if let Some(slot) = next {
            self.ask(slot);
        }
    }
}
