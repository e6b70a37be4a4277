//! The keyboard.

use super::{Action, ERASE, Input, Mode, Remark, Session};
use crate::paint::{Point, point};
use crate::say;

/// Columns right and rows down.
fn arrow(key: &str) -> Option<(i32, i32)> {
    match key {
        "arrowup" => Some((0, -1)),
        "arrowdown" => Some((0, 1)),
        "arrowleft" => Some((-1, 0)),
        "arrowright" => Some((1, 0)),
        _ => None,
    }
}

fn digit(key: &str) -> Option<u32> {
    key.parse().ok().filter(|digit| (1..=9).contains(digit))
}

fn game_input(key: &str) -> Option<Input<'static>> {
    Some(match key {
        "w" => Input::Arrow(0, -1),
        "s" => Input::Arrow(0, 1),
        "a" => Input::Arrow(-1, 0),
        "d" => Input::Arrow(1, 0),
        " " | "enter" => Input::Confirm,
        "z" | "u" | "backspace" => Input::Press(&Action::Undo),
        "r" => Input::Press(&Action::Restart),
        "h" => Input::Press(&Action::Hint),
        _ => return arrow(key).map(|(right, down)| Input::Arrow(right, down)).or(digit(key).map(Input::Digit)),
    })
}

fn playback_action(key: &str) -> Option<Action> {
    match key {
        " " | "enter" | "p" => Some(Action::Toggle),
        "arrowleft" | "," => Some(Action::Back),
        "arrowright" | "." => Some(Action::Forward),
        "home" => Some(Action::First),
        "end" => Some(Action::Last),
        _ => None,
    }
}

impl Session {
    /// Takes a key by its DOM name in lower case, and says whether it meant anything.
    pub(super) fn key(&mut self, key: &str, shift: bool) -> bool {
        match (key, self.player.mode()) {
            ("+" | "=", _) => self.press(&Action::ZoomIn),
            ("-", _) => self.press(&Action::ZoomOut),
            ("0", _) => self.press(&Action::ZoomFit),
            (_, Mode::Play) => {
                let is_taken = game_input(key).is_some_and(|input| self.player.give(input));
                if is_taken {
                    self.follow_piece();
                }
                is_taken
            }
            (_, Mode::Edit) if self.editing_key(key, shift) => true,
            _ => playback_action(key).is_some_and(|action| self.press(&action)),
        }
    }

    fn editing_key(&mut self, key: &str, shift: bool) -> bool {
        match (key, arrow(key), digit(key)) {
            (_, Some(offset), _) => self.move_cursor(offset, shift),
            (_, _, Some(digit)) => return self.pick_tool(digit as usize - 1),
            (" " | "enter", ..) => self.click_cursor(self.editor.tool),
            ("delete" | "backspace", ..) => {
                self.cancel_stroke();
                self.click_cursor(ERASE);
            }
            ("escape", ..) if self.editor.stroke().is_some() => self.cancel_stroke(),
            _ => return false,
        }
        true
    }

    /// Ends a stroke drawn with Shift held.
    pub(super) fn release_shift(&mut self) {
        if self.cursor.is_some() && self.editor.stroke().is_some_and(|stroke| !stroke.held) {
            self.end_stroke();
        }
    }

    /// Shows or hides the cursor, as the keyboard's focus comes and goes.
    pub(super) fn focus(&mut self, focused: bool) {
        self.release_shift();
        if focused {
            self.cursor_place();
            self.describe_cursor();
        } else {
            self.cursor = None;
        }
    }

    /// The middle of the cursor's cell. A hidden cursor appears in the view's first cell.
    fn cursor_place(&mut self) -> Point {
        let grid = self.viewport.grid();
        let (column, row) = *self.cursor.get_or_insert(grid.nearest(self.viewport.view().visible.corner));
        grid.rect(column, row).centre()
    }

    fn move_cursor(&mut self, (right, down): (i32, i32), dragging: bool) {
        let (from, grid) = (self.cursor_place(), self.viewport.grid());
        self.cursor = Some(grid.nearest(from + point(right as f32 * grid.cell.x, down as f32 * grid.cell.y)));
        self.remark = None;
        if dragging {
            if self.editor.stroke().is_none() {
                self.stroke_to(self.editor.tool, from);
            }
            let to = self.cursor_place();
            self.stroke_to(self.editor.tool, to);
        }
        self.follow_cursor();
        self.describe_cursor();
    }

    pub(super) fn follow_cursor(&mut self) {
        if self.cursor.is_some() {
            let place = self.cursor_place();
            self.viewport.follow(place);
        }
    }

    fn click_cursor(&mut self, tool: &'static str) {
        let place = self.cursor_place();
        self.stroke_to(tool, place);
        self.end_stroke();
        self.describe_cursor();
    }

    fn pick_tool(&mut self, number: usize) -> bool {
        let Some(tool) = self.board().puzzle.tools().get(number).filter(|tool| !tool.command) else { return false };
        self.press(&Action::Tool(number));
        self.remark = Some(Remark::Spoken(say!(tool.name)));
        true
    }

    fn describe_cursor(&mut self) {
        if let (true, None, Some((column, row))) = (self.is_editing(), &self.remark, self.cursor) {
            self.remark = Some(Remark::Spoken(self.board().puzzle.describe(column, row)));
        }
    }
}
