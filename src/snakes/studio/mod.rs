//! The designer's tools for snakes and ladders.

mod analysis;
mod check;
mod generate;
mod graph;
mod handout;
mod judge;
mod lengths;
mod mean;
mod settings;

pub use analysis::SnakesAnalysis;

use super::Course;
use crate::studio::check::Checked;
use crate::studio::paper::Handout;
use crate::studio::{self, Field, Options, Studio, Study, Workshop};
use crate::{Board, Puzzle, Result};
use analysis::{CourseStudy, CourseStudying};
use settings::Settings;
use std::rc::Rc;

pub static WORKSHOP: Workshop = Workshop {
    kind: &super::KIND,
    gallery: include_str!("gallery.txt"),
    generators: &[generate::GENERATOR],
    solving: None,
    studying: Some(Field::all::<CourseStudying>),
    paper: handout::PAPER,
    examine: studio::judge::examine::<judge::Listing>,
    open: studio::open::<Course>,
};

impl Studio for Course {
    fn check(self: Rc<Self>, attempt: &str) -> Result<Checked> {
        Ok(check::check(&self, attempt))
    }

    fn study(self: Rc<Self>, options: &mut Options) -> Result<Box<dyn Study>> {
        Ok(Box::new(CourseStudy::new(self, options.take()?)?))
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
        self.jumps().count() + self.look.words().len()
    }
}
