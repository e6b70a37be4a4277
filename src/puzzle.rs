//! What every puzzle provides.

use crate::{KINDS, Result, Solution, link, paint, session, text};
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
pub trait Puzzle: Any + text::Notation + link::Pack + Solve + paint::Picture + session::Modes {
    fn kind(&self) -> &'static Kind;

    fn copy(&self) -> Rc<dyn Puzzle>;

    /// Checks someone's answer. A wrong one is a verdict; only an unfinished board is an error.
    #[cfg(feature = "playground")]
    fn check(self: Rc<Self>, attempt: &str) -> Result<crate::check::Checked>;

    /// Starts to explain the board, taking this puzzle's own options.
    #[cfg(feature = "playground")]
    fn study(self: Rc<Self>, options: &mut crate::Options) -> Result<Box<dyn crate::design::Study>>;
}

pub trait Solve {
    /// Solves the board, passing on what its reader assumed.
    fn solution(&self, notes: Vec<String>) -> Result<Solution>;

    /// Takes this puzzle's own options for solving.
    #[cfg(feature = "api")]
    fn adjust(&mut self, _options: &mut crate::Options) -> Result<()> {
        Ok(())
    }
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

    /// The puzzle, to change in place. It is copied only if something else shares it.
    pub fn editable(&mut self) -> &mut dyn Puzzle {
        if Rc::get_mut(&mut self.puzzle).is_none() {
            self.puzzle = self.puzzle.copy();
        }
        #[allow(clippy::missing_panics_doc)]
        Rc::get_mut(&mut self.puzzle).expect("a fresh copy")
    }

    /// The puzzle as its own type, if that is `P`.
    pub fn get<P: Puzzle>(&self) -> Option<&P> {
        (&*self.puzzle as &dyn Any).downcast_ref()
    }
}

impl Kind {
    pub fn named(name: &str) -> Result<&'static Self> {
        Ok(KINDS[crate::values::choice("kind", name, crate::KIND_NAMES)?])
    }
}
