//! The designer's tools for ghost legs.

mod analysis;
mod check;
mod generate;
mod handout;
mod judge;
pub mod lots;
mod settings;

pub use analysis::LegsAnalysis;

use super::GhostLeg;
use crate::studio::check::Checked;
use crate::studio::paper::Handout;
use crate::studio::{self, Field, Options, Studio, Study, Workshop};
use crate::{Board, Puzzle, Result};
use settings::Settings;
use std::rc::Rc;

pub static WORKSHOP: Workshop = Workshop {
    kind: &super::KIND,
    gallery: include_str!("gallery.txt"),
    generators: &[generate::GENERATOR],
    solving: None,
    studying: None,
    paper: handout::PAPER,
    examine: studio::judge::examine::<GhostLeg>,
    open: studio::open::<GhostLeg>,
};

impl Studio for GhostLeg {
    fn check(self: Rc<Self>, attempt: &str) -> Result<Checked> {
        Ok(check::check(&self, attempt))
    }

    fn unit(&self) -> Option<&'static str> {
        None
    }

    fn study(self: Rc<Self>, _options: &mut Options) -> Result<Box<dyn Study>> {
        Ok(Box::new(analysis::GhostLegStudy::new(self)))
    }

    fn handout(&self) -> Handout {
        handout::handout(self)
    }

    fn settings(&self) -> Vec<Field> {
        Field::filled(&Settings::of(self))
    }

    fn with_setting(&self, name: &str, value: &str, whole: &Board) -> Result<Rc<dyn Puzzle>> {
        Field::changed(&Settings::of(self), name, value)?.applied_to(self, whole.get().unwrap_or(self))
    }

    fn content(&self) -> usize {
        (0..self.rows()).flat_map(|row| self.row(row)).map(|word| word.count_ones() as usize).sum()
    }
}
