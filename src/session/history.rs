//! Undo and redo.

use super::Change;
use crate::Board;

/// Whole boards are kept only while their cells add up to less than this.
const MOST_CELLS: usize = 100_000_000;
const MOST_EDITS: usize = 1000;

/// What it takes to get back. Applying an edit turns it into its own inverse.
pub enum Edit {
    Changes(Vec<Change>),
    /// For what has no slots: a resize, a setting, a paste.
    Board(Board),
}

#[derive(Default)]
pub struct History {
    edits: Vec<Edit>,
    /// How many of the edits are in force.
    done: usize,
}

impl Edit {
    fn cells(&self) -> usize {
        let Self::Board(board) = self else { return 0 };
        let grid = board.puzzle.layout().grid;
        grid.columns * grid.rows
    }
}

impl History {
    pub fn record(&mut self, edit: Edit) {
        self.edits.truncate(self.done);
        let adds_board = matches!(edit, Edit::Board(_));
        self.edits.push(edit);
        while self.edits.len() > MOST_EDITS || adds_board && self.cells() > MOST_CELLS {
            self.edits.remove(0);
        }
        self.done = self.edits.len();
    }

    fn cells(&self) -> usize {
        self.edits.iter().map(Edit::cells).sum()
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.edits.len()
    }

    /// Steps back, and gives the edit to apply.
    pub fn undo(&mut self) -> Option<&mut Edit> {
        self.done = self.done.checked_sub(1)?;
        self.edits.get_mut(self.done)
    }

    pub fn redo(&mut self) -> Option<&mut Edit> {
        let edit = self.edits.get_mut(self.done)?;
        self.done += 1;
        Some(edit)
    }
}
