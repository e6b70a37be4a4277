//! What an embed never calls: analysis, generators, checking, forms, exports and the judge. Only `kinds` names a puzzle.

pub mod attempt;
pub mod check;
pub mod export;
mod fields;
mod jobs;
pub mod judge;
mod kinds;
mod options;
pub mod paper;
mod random;
pub mod trace;

pub use fields::{Control, Field, Fields};
pub use jobs::*;
pub use kinds::{Analysis, WORKSHOPS};
pub use options::{Given, Options};
pub use random::Random;

use crate::text::{self, Name};
use crate::{Board, Kind, Puzzle, Result};
use check::Checked;
use serde::Serialize;
use std::any::Any;
use std::rc::Rc;
use tsify::Tsify;

/// What the studio does with a board of one kind.
pub trait Studio {
    /// Judges someone's answer. A wrong one is a verdict, not an error.
    fn check(self: Rc<Self>, attempt: &str) -> Result<Checked>;

    /// The names of what its answer counts, if that is a count, which an attempt may give in place of its moves.
    fn unit(&self) -> Option<&'static str> {
        Some(attempt::MOVES)
    }

    fn study(self: Rc<Self>, options: &mut Options) -> Result<Box<dyn Study>>;

    fn handout(&self) -> paper::Handout;

    /// Its size and rules, as a form.
    fn settings(&self) -> Vec<Field>;

    /// The board with one setting changed. Its content comes from `whole`, which differs from it only by settings.
    fn with_setting(&self, name: &str, value: &str, whole: &Board) -> Result<Rc<dyn Puzzle>>;

    /// How many things are drawn on it, to tell whether a setting has cut some off.
    fn content(&self) -> usize;

    /// The board as the options of `solve` change it, if they do.
    fn adjusted(&self, _options: &mut Options) -> Result<Option<Rc<dyn Puzzle>>> {
        Ok(None)
    }
}

/// What the studio knows about one kind of puzzle.
pub struct Workshop {
    pub kind: &'static Kind,
    /// Examples, each as a line on what it shows and then its text, with a blank line between them.
    pub gallery: &'static str,
    pub generators: &'static [Generator],
    /// The options that `solve` and `analyze` take for this kind alone.
    pub solving: Option<Fields>,
    pub studying: Option<Fields>,
    /// How its colours are printed.
    pub paper: paper::Treatments,
    /// Always [`judge::examine`] for the kind's exercise.
    pub examine: fn(Random, bool) -> Box<dyn judge::Examination>,
    /// Always [`open`] for the kind's own board type.
    pub open: fn(Rc<dyn Puzzle>) -> Rc<dyn Studio>,
}

/// # Panics
/// If the puzzle is not a `P`.
pub fn open<P: Puzzle + Studio>(puzzle: Rc<dyn Puzzle>) -> Rc<dyn Studio> {
    (puzzle as Rc<dyn Any>).downcast::<P>().expect("a puzzle of the workshop's kind")
}

#[derive(Serialize, Tsify)]
pub struct Example {
    /// The key of a line on what it shows.
    pub about: &'static str,
    pub text: &'static str,
}

impl Workshop {
    /// # Panics
    /// If the kind is missing from [`WORKSHOPS`].
    pub fn of(kind: &Kind) -> &'static Self {
        WORKSHOPS.iter().find(|workshop| workshop.kind == kind).expect("a workshop for every kind")
    }

    pub fn examples(&self) -> Vec<Example> {
        let examples = self.gallery.split("\n\n").filter_map(|example| example.split_once('\n'));
        examples.map(|(about, text)| Example { about, text }).collect()
    }
}

impl Board {
    pub fn studio(&self) -> Rc<dyn Studio> {
        (Workshop::of(self.puzzle.kind()).open)(self.puzzle.clone())
    }

    /// The title, and then the puzzle's own settings.
    pub fn settings(&self) -> Vec<Field> {
        let mut settings = vec![Field::new("title", Control::Text, self.title.clone())];
        settings.extend(self.studio().settings());
        settings
    }

    /// The board with one setting changed. `whole` is the board before a run of such changes, or else this one: what
    /// they have cut off comes back from there.
    pub fn with_setting(&self, name: &str, value: &str, whole: &Self) -> Result<Self> {
        if name != "title" {
            return Ok(self.with(self.studio().with_setting(name, value, whole)?));
        }
        let title = if value.trim().is_empty() { String::new() } else { text::name(Name::Title, value)? };
        Ok(Self::new(title, self.puzzle.clone()))
    }
}
