//! A ghost leg's size and labels, as a form.

use crate::legs::labels::BLANK;
use crate::legs::labels::numbered;
use crate::legs::{GhostLeg, MAX_LINES, MAX_ROWS};
use crate::text::{self, Name};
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
    top: Vec<String>,
    bottom: Vec<String>,
}

impl Settings {
    pub fn of(leg: &GhostLeg) -> Self {
        Self { lines: leg.lines(), rows: leg.rows(), top: leg.top().to_vec(), bottom: leg.bottom().to_vec() }
    }

    /// These settings of `leg`, with the rungs of `whole` that fit.
    ///
    /// A longer list adds lines. Fewer results leave blanks, and fewer names take away only lines with no result.
    pub fn applied_to(self, leg: &GhostLeg, whole: &GhostLeg) -> Result<Rc<dyn Puzzle>> {
        let label = |typed: &String| text::name(Name::Label, if typed.is_empty() { BLANK } else { typed });
        let mut top = self.top.iter().filter(|name| !name.is_empty()).map(label).collect::<Result<Vec<_>>>()?;
        let mut bottom = self.bottom.iter().map(label).collect::<Result<Vec<_>>>()?;
        let is_numbered = bottom == numbered(bottom.len()) && bottom.len() >= leg.lines();
        let results = bottom.iter().rposition(|result| result != BLANK && !is_numbered).map_or(0, |last| last + 1);
        let lines = if top != leg.top() {
            top.len().max(results)
        } else if bottom != leg.bottom() {
            top.len().max(bottom.len())
        } else {
            top.extend(whole.top().iter().skip(top.len()).cloned());
            bottom.extend(whole.bottom().iter().skip(bottom.len()).cloned());
            self.lines
        };
        if !is_numbered {
            bottom.resize(lines, BLANK.into());
        }
        whole.rebuilt([&top, &bottom], lines, self.rows)
    }
}
