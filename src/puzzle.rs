//! What every puzzle provides.

use crate::{KINDS, Options, Result, Solution, link, paint, session, text};
use std::any::Any;
use std::rc::Rc;

/// One kind of puzzle: its name and the ways to make a board of it.
pub struct Kind {
    pub name: &'static str,
    /// The text of a board to start drawing on.
    pub blank: &'static str,
    pub reader: text::Reader,
    pub unpack: fn(&mut link::Coder) -> Result<Rc<dyn Puzzle>>,
    #[cfg(feature = "playground")]
    pub generators: &'static [crate::design::Generator],
    /// Examples: each is a line on what it shows and then its text, and a blank line follows it.
    #[cfg(feature = "playground")]
    pub gallery: &'static str,
}

/// A board of any kind. Each part is implemented in one file of the puzzle's folder.
pub trait Puzzle:
    Any + text::Notation + link::Pack + Solve + paint::Picture + session::Editable + session::Scenes
{
    fn kind(&self) -> &'static Kind;

    fn copy(&self) -> Rc<dyn Puzzle>;

    /// Checks someone's answer. A wrong one is a verdict; only an unfinished board is an error.
    #[cfg(feature = "playground")]
    fn check(self: Rc<Self>, attempt: &str) -> Result<crate::check::Checked>;

    /// Starts to explain the board, taking this puzzle's own options.
    #[cfg(feature = "playground")]
    fn study(self: Rc<Self>, options: &mut Options) -> Result<Box<dyn crate::design::Study>>;
}

pub trait Solve {
    /// Solves the board, taking this puzzle's own options and passing on the reader's notes.
    fn solution(&self, options: &mut Options, notes: &[text::Note]) -> Result<Solution>;
}

/// A puzzle with its title, which is empty if it has none.
#[derive(Clone)]
pub struct Board {
    pub title: String,
    pub puzzle: Rc<dyn Puzzle>,
}

impl Board {
    /// The most characters in a title or a label.
    pub const MAX_NAME: usize = 200;

    pub fn untitled(puzzle: impl Puzzle) -> Self {
        Self { title: String::new(), puzzle: Rc::new(puzzle) }
    }

    /// The puzzle as its own type, if that is `P`.
    pub fn get<P: Puzzle>(&self) -> Option<&P> {
        (&*self.puzzle as &dyn Any).downcast_ref()
    }
}

impl Kind {
    pub fn named(name: &str) -> Result<&'static Self> {
        Ok(KINDS[crate::options::choice("kind", name, crate::KIND_NAMES)?])
    }
}
