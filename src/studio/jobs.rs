//! What the designer's tools share: studies that explain a board, and jobs that make one.
//!
//! Both work in slices of a few milliseconds, so that a page stays alive and can cancel them.

use super::{Analysis, Field, Fields, Options, Random};
use crate::paint::Painter;
use crate::{Board, Phrase, Puzzle, Result, Set, say};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

pub trait Study {
    /// Does a slice of the work, and says whether all is done. The other methods are for after that.
    fn advance(&mut self) -> Result<bool>;
    fn analysis(&self) -> Analysis;
    fn findings(&self) -> Findings;
    /// Draws one of the findings' overlays, and says whether the route would get in its way.
    fn paint(&self, painter: &mut dyn Painter, overlay: &str) -> bool;

    /// The board with the findings' remedy applied.
    fn remedied(&self) -> Result<Option<Rc<dyn Puzzle>>> {
        Ok(None)
    }
}

/// A study as the page shows it.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Findings {
    /// Each a name and a value.
    pub facts: Vec<(Phrase, Phrase)>,
    pub charts: Vec<Chart>,
    /// The keys of what it can draw on the board.
    pub overlays: Vec<&'static str>,
    /// The study's options.
    pub form: Vec<Field>,
    /// The key of a change that would improve the board.
    pub remedy: Option<&'static str>,
}

impl Findings {
    pub fn fact(&mut self, name: &'static str, value: Phrase) {
        self.facts.push((say!(name), value));
    }
}

/// Bars, or with more than one row a heat map.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Chart {
    pub title: Phrase,
    /// One for each column, and in a heat map for each row.
    pub labels: Vec<String>,
    /// Chances, row by row.
    pub values: Vec<f64>,
}

#[derive(Default, Serialize, Tsify)]
pub struct Progress {
    /// Of the time allowed.
    pub share: f64,
    /// The best board so far, in words, and each way in which it differs from the order.
    pub best: Phrase,
    pub shortfalls: Vec<Phrase>,
}

pub trait Job {
    /// Does a slice of the work, `seconds` after the start, and says whether all is done.
    fn advance(&mut self, seconds: f64) -> Result<bool>;
    fn progress(&self) -> Progress;
    /// The best board so far, if it is worth having. A finished job has one.
    fn best(&self) -> Option<Board>;

    /// All that it has made so far.
    fn set(&self) -> Option<Set> {
        self.best().map(Set::from)
    }
}

pub struct Generator {
    /// `generate` for a kind's usual one.
    pub name: &'static str,
    pub fields: Fields,
    /// Its options, with values that suit the open board, which is of its kind.
    pub form: fn(&Board) -> Vec<Field>,
    pub start: Start,
}

/// Starts a job. Where a board is given, the new one is to be played by its rules.
type Start = fn(&mut Options, Random, Option<&Board>) -> Result<Box<dyn Job>>;

/// A job that needed no time.
impl Job for Board {
    fn advance(&mut self, _seconds: f64) -> Result<bool> {
        Ok(true)
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn best(&self) -> Option<Board> {
        Some(self.clone())
    }
}
