//! The designer's tools for rooms.

mod analysis;
mod check;
mod depth;
mod generate;
mod hardest;
mod settings;
mod survey;

pub use analysis::IceAnalysis;

use super::Room;
use crate::studio::check::Checked;
use crate::studio::{self, Field, Options, Studio, Study, Workshop};
use crate::{Puzzle, Result};
use settings::{RoomSolving, Settings};
use std::rc::Rc;

pub static WORKSHOP: Workshop = Workshop {
    kind: &super::KIND,
    gallery: include_str!("gallery.txt"),
    generators: &[generate::GENERATOR, hardest::GENERATOR],
    solving: Some(Field::all::<RoomSolving>),
    studying: None,
    open: studio::open::<Room>,
};

impl Studio for Room {
    fn check(self: Rc<Self>, attempt: &str) -> Result<Checked> {
        check::check(&self, attempt)
    }

    fn study(self: Rc<Self>, _options: &mut Options) -> Result<Box<dyn Study>> {
        Ok(Box::new(analysis::RoomStudy::new(self)?))
    }

    fn adjusted(&self, options: &mut Options) -> Result<Option<Rc<dyn Puzzle>>> {
        let count = options.take::<RoomSolving>()?.count.filter(|&count| count != self.rules().count);
        count.map(|count| Settings { count, ..Settings::of(self) }.applied_to(self)).transpose()
    }

    fn settings(&self) -> Vec<Field> {
        Field::filled(&Settings::of(self))
    }

    fn with_setting(&self, name: &str, value: &str) -> Result<Rc<dyn Puzzle>> {
        Field::changed(&Settings::of(self), name, value)?.applied_to(self)
    }
}
