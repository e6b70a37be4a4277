//! A ghost leg's size and labels, as a form.

use crate::legs::labels::{read_list, write_list};
use crate::legs::{GhostLeg, MAX_LINES, MAX_ROWS};
use crate::{Puzzle, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Settings {
    #[schemars(range(min = 1, max = MAX_LINES))]
    lines: usize,
    #[schemars(range(min = 1, max = MAX_ROWS))]
    rows: usize,
    top: String,
    bottom: String,
}

impl Settings {
    pub fn of(leg: &GhostLeg) -> Self {
        Self { lines: leg.lines(), rows: leg.rows(), top: write_list(leg.top()), bottom: write_list(leg.bottom()) }
    }

    /// A list of another length changes the number of lines.
    pub fn applied_to(self, leg: &GhostLeg) -> Result<Rc<dyn Puzzle>> {
        let (top, bottom) = (read_list(&self.top)?, read_list(&self.bottom)?);
        let lines = [top.len(), bottom.len()].into_iter().find(|&labels| labels != leg.lines());
        leg.rebuilt([&top, &bottom], lines.unwrap_or(self.lines), self.rows)
    }
}
