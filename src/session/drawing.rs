//! Turns a gesture of the pointer or the keyboard into one undoable edit.

use super::history::Edit;
use super::{Drawn, Mode, Session};
use crate::paint::Point;

/// A gesture in progress, already applied to the board.
pub struct Stroke {
    tool: &'static str,
    pub points: Vec<Point>,
    pub drawn: Drawn,
    /// Whether it was left open for a second click.
    pub held: bool,
}

impl Session {
    /// Starts a gesture or carries it on.
    pub(super) fn stroke_to(&mut self, tool: &'static str, place: Point) {
        let fresh = || Stroke { tool, points: Vec::new(), drawn: Drawn::default(), held: false };
        let mut stroke = self.stroke.take().unwrap_or_else(fresh);
        stroke.points.push(place);
        let (was_painted, mut region, view) = (self.painted, self.touched, self.view());
        let puzzle = self.unstage().editable().editor_mut();
        let mut before = std::mem::take(&mut stroke.drawn).changes;
        before.revert(puzzle);
        before.widen(puzzle, view, &mut region);
        puzzle.draw(stroke.tool, &stroke.points, &mut stroke.drawn);
        // Undone and redone, the changes hold each of their two values in turn.
        for _ in 0..2 {
            stroke.drawn.changes.widen(puzzle, view, &mut region);
            stroke.drawn.changes.revert(puzzle);
        }
        self.remark = None;
        if let Some((phrase, place)) = stroke.drawn.refusal.take() {
            self.remark(phrase, Some(place), false);
        }
        self.stroke = Some(stroke);
        self.changed();
        (self.painted, self.touched) = (was_painted, region);
    }

    /// Ends a gesture, unless it was a first click that needs a second.
    pub(super) fn end_stroke(&mut self) {
        let Some(mut stroke) = self.stroke.take() else { return };
        if let Some(phrase) = stroke.drawn.holding.take().filter(|_| !stroke.held) {
            self.remark(phrase, None, false);
            self.stroke = Some(Stroke { held: true, ..stroke });
            return;
        }
        self.prompt = stroke.drawn.prompt;
        if !stroke.drawn.changes.is_empty() {
            self.history.record(Edit::Changes(stroke.drawn.changes));
            self.edits += 1;
        }
    }

    /// Takes back a gesture in progress.
    pub(super) fn cancel_stroke(&mut self) {
        (self.remark, self.prompt) = (None, None);
        if self.is_in(Mode::Edit)
            && let Some(mut stroke) = self.stroke.take()
        {
            stroke.drawn.changes.revert(self.unstage().editable().editor_mut());
            self.changed();
        }
    }
}
