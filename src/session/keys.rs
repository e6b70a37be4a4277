//! The keyboard.

use super::{ERASE, Input, Mode, Session};
use crate::paint::Point;

impl Session {
    /// Takes a key by its DOM name in lower case, and says whether it meant anything.
    pub fn key(&mut self, key: &str, shift: bool, random: u32) -> bool {
        let (playing, editing) = (self.is_in(Mode::Play), self.is_in(Mode::Edit));
        let arrow = match (key, playing) {
            ("arrowup", _) | ("w", true) => Some((0, -1)),
            ("arrowdown", _) | ("s", true) => Some((0, 1)),
            ("arrowleft", _) | ("a", true) => Some((-1, 0)),
            ("arrowright", _) | ("d", true) => Some((1, 0)),
            _ => None,
        };
        let digit = if let &[digit @ b'1'..=b'9'] = key.as_bytes() { Some(u32::from(digit - b'0')) } else { None };
        let action = match (key, arrow, digit) {
            ("+" | "=", ..) => "zoom.in",
            ("-", ..) => "zoom.out",
            ("0", ..) => "zoom.fit",

            (_, Some((right, down)), _) if playing => return self.give(Input::Arrow(right, down), random),
            (_, _, Some(digit)) if playing => return self.give(Input::Digit(digit), random),
            (" " | "enter", ..) if playing => return self.give(Input::Confirm, random),
            ("z" | "u" | "backspace", ..) if playing => "undo",
            ("r", ..) if playing => "restart",
            ("h", ..) if playing => "hint",
            _ if playing => return false,

            (_, Some(offset), _) if editing => return self.move_cursor(offset, shift),
            (_, _, Some(digit)) if editing => return self.pick_tool(digit - 1),
            (" " | "enter", ..) if editing => return self.click_cursor(self.tool),
            ("delete" | "backspace", ..) if editing => {
                self.cancel_stroke();
                return self.click_cursor(ERASE);
            }
            ("escape", ..) if editing && self.stroke.is_some() => {
                self.cancel_stroke();
                return true;
            }

            (" " | "enter" | "p", ..) => "toggle",
            ("arrowleft" | ",", ..) => "back",
            ("arrowright" | ".", ..) => "forward",
            ("home", ..) => "first",
            ("end", ..) => "last",
            _ => return false,
        };
        self.press(action, 0, random)
    }

    /// Ends a stroke drawn with Shift held.
    pub fn release_shift(&mut self) {
        if self.is_in(Mode::Edit) && self.cursor.is_some() && self.stroke.as_ref().is_some_and(|stroke| !stroke.held) {
            self.end_stroke();
        }
    }

    /// Shows or hides the cursor, as the keyboard's focus comes and goes.
    pub fn focus(&mut self, focused: bool) {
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
        let grid = self.layout.grid;
        let (column, row) = *self.cursor.get_or_insert(grid.nearest(self.viewport.view().visible.corner));
        grid.rect(column, row).centre()
    }

    fn move_cursor(&mut self, (right, down): (i32, i32), dragging: bool) -> bool {
        let (from, grid) = (self.cursor_place(), self.layout.grid);
        self.cursor = Some(grid.nearest(from + Point { x: right as f32 * grid.cell.x, y: down as f32 * grid.cell.y }));
        self.remark = None;
        if dragging {
            if self.stroke.is_none() {
                self.stroke_to(self.tool, from);
            }
            let to = self.cursor_place();
            self.stroke_to(self.tool, to);
        }
        self.follow_cursor();
        self.describe_cursor();
        true
    }

    pub(super) fn follow_cursor(&mut self) {
        if self.cursor.is_some() {
            let place = self.cursor_place();
            self.painted &= !self.viewport.follow(place);
        }
    }

    fn click_cursor(&mut self, tool: &'static str) -> bool {
        let place = self.cursor_place();
        self.stroke_to(tool, place);
        self.end_stroke();
        self.describe_cursor();
        true
    }

    fn pick_tool(&mut self, number: u32) -> bool {
        let Some(tool) = self.tools().get(number as usize).filter(|tool| !tool.command) else {
            return false;
        };
        self.press("tool", number, 0);
        self.remark(super::Phrase::new(tool.name), None, true);
        true
    }

    fn describe_cursor(&mut self) {
        if let (true, None, Some((column, row))) = (self.is_in(Mode::Edit), &self.remark, self.cursor) {
            self.remark(self.board.puzzle.editor().describe(column, row), None, true);
        }
    }
}
