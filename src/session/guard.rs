//! Keeps a game's answer from a stray press: a hint or the best route has to be asked for twice in a row.

use super::{Action, Input, Report};
use crate::say;

#[derive(Default)]
pub struct Guard {
    pub is_on: bool,
    /// What the last input asked for in vain.
    asked: Option<Action>,
    granted: Vec<Action>,
}

impl Guard {
    /// Whether an input may go on to the game.
    pub fn admits(&mut self, input: Input) -> bool {
        let before = self.asked.take();
        let Input::Press(action @ (Action::Hint | Action::ShowBest)) = input else { return true };
        if before.as_ref() == Some(action) {
            self.granted.push(action.clone());
        } else if self.is_on && !self.granted.contains(action) {
            self.asked = Some(action.clone());
        }
        self.asked.is_none()
    }

    pub fn report(&self, report: &mut Report) {
        let Some(action) = &self.asked else { return };
        report.lines = vec![say!("play.again")];
        for item in report.groups.iter_mut().flat_map(|group| &mut group.items) {
            if item.action.as_ref() == Some(action) {
                item.mark(true);
            }
        }
    }
}
