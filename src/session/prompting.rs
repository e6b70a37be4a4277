//! Typing one of the board's texts, such as a label, into a field over the board.

use super::{Prompt, Session};
use crate::paint::Point;

impl Session {
    pub(super) fn ask(&mut self, slot: u32) {
        self.prompt = self.board().puzzle.prompt(slot);
    }

    /// Closes the prompt, and gives the board what was typed, if that is new.
    pub(super) fn accept(&mut self) {
        let Some(Prompt { slot, value, .. }) = self.prompt.take() else { return };
        if self.board().puzzle.prompt(slot).is_some_and(|old| old.value != value) {
            self.attempt(|board| Ok(board.with(board.puzzle.renamed(slot, value.trim())?)));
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
