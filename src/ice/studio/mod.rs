//! The designer's tools for rooms.

mod analysis;
mod check;
mod depth;
mod generate;
mod grow;
mod handout;
mod hardest;
mod judge;
mod series;
mod settings;
mod survey;

pub use analysis::IceAnalysis;

use super::{Room, Tile};
use crate::studio::attempt::{CELLS, MOVES};
use crate::studio::check::Checked;
use crate::studio::paper::Handout;
use crate::studio::{self, Field, Options, Studio, Study, Workshop};
use crate::{Board, Puzzle, Result};
use settings::{RoomSolving, Settings};
use std::rc::Rc;

pub static WORKSHOP: Workshop = Workshop {
    kind: &super::KIND,
    gallery: include_str!("gallery.txt"),
    generators: &[generate::GENERATOR, hardest::GENERATOR],
    solving: Some(Field::all::<RoomSolving>),
    studying: None,
    paper: handout::PAPER,
    examine: studio::judge::examine::<Room>,
    open: studio::open::<Room>,
};

impl Studio for Room {
    fn unit(&self) -> Option<&'static str> {
        Some(if self.rules().count == super::Count::Cells { CELLS } else { MOVES })
    }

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

    fn handout(&self) -> Handout {
        handout::handout(self)
    }

    fn settings(&self) -> Vec<Field> {
        Field::filled(&Settings::of(self))
    }

    fn with_setting(&self, name: &str, value: &str, whole: &Board) -> Result<Rc<dyn Puzzle>> {
        Field::changed(&Settings::of(self), name, value)?.applied_to(whole.get().unwrap_or(self))
    }

    fn content(&self) -> usize {
        let markers = [self.start(), self.exit()].into_iter().flatten();
        let on_ice = markers.filter(|&cell| self.tile(cell) == Tile::Ice).count();
        on_ice + self.tiles().iter().filter(|&&tile| tile != Tile::Ice as u8).count()
    }
}
