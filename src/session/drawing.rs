//! Turns a gesture of the pointer or the keyboard into one edit, and undoes it.

use super::history::{Edit, History};
use super::{Drawn, Mode, Session, Unfinished};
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
        std::mem::take(&mut stroke.drawn).changes.revert_within(puzzle, view, &mut region);
        puzzle.draw(stroke.tool, &stroke.points, &mut stroke.drawn);
        // Undone and redone, to learn where they are.
        stroke.drawn.changes.revert_within(puzzle, view, &mut region);
        stroke.drawn.changes.revert(puzzle);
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

    /// Undoes or redoes an edit.
    pub(super) fn travel(&mut self, go: fn(&mut History) -> Option<&mut Edit>) {
        let (mut painted, view) = (self.painted, self.view());
        let Some(edit) = go(&mut self.history) else { return };
        // The scene lets go of the board first, which saves a copy.
        self.scene = Box::new(Unfinished::default());
        match edit {
            Edit::Changes(changes) => {
                changes.revert_within(self.board.editable().editor_mut(), view, &mut self.touched);
            }
            Edit::Board(other) => {
                std::mem::swap(other, &mut self.board);
                painted = false;
            }
        }
        self.edits += 1;
        self.changed();
        self.painted = painted;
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
