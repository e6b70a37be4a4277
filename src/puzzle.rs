//! What every puzzle provides.

use crate::graph::Graph;
use crate::text::Note;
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
}

impl Kind {
    pub fn named(name: &str) -> Result<&'static Self> {
        Ok(KINDS[text::choice("kind", name, KINDS.iter().map(|kind| kind.name))?])
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A board of any kind. Each part is implemented in one file of the puzzle's folder.
pub trait Puzzle:
    Any + text::Notation + link::Pack + Solve + paint::Picture + session::Editable + session::Scenes
{
    fn kind(&self) -> &'static Kind;

    fn copy(&self) -> Rc<dyn Puzzle>;

    /// The board as places and moves, if it is solved by a search of those.
    fn graph(&self) -> Option<&dyn Graph> {
        None
    }
}

pub trait Solve {
    /// Solves the board, passing on what its reader assumed. Only an unfinished board is an error.
    fn solution(&self, notes: Vec<String>) -> Result<Solution>;
}

/// A list in a result. With `serialize_with = "numbers"`, a long one reaches JavaScript as a typed array.
pub type Numbers<T> = Vec<T>;

#[cfg(target_arch = "wasm32")]
pub(crate) use crate::wasm::convert::numbers;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn numbers<T: serde::Serialize, S: serde::Serializer>(
    list: &[T],
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(list)
}

/// A puzzle with its title. Copies share the puzzle until one of them is edited.
#[derive(Clone)]
pub struct Board {
    /// Empty if it has none.
    pub title: String,
    /// A line that a set shows with it. Empty if it has none.
    pub caption: String,
    pub puzzle: Rc<dyn Puzzle>,
    /// What the reader of its text assumed. An edit clears them.
    pub notes: Vec<Note>,
}

impl Board {
    /// The most characters in a title or a label.
    pub const MAX_NAME: usize = 200;

    pub fn new(title: String, puzzle: Rc<dyn Puzzle>) -> Self {
        Self { title, caption: String::new(), puzzle, notes: Vec::new() }
    }

    pub fn untitled(puzzle: impl Puzzle) -> Self {
        Self::new(String::new(), Rc::new(puzzle))
    }

    /// Another puzzle under this board's title.
    pub fn with(&self, puzzle: Rc<dyn Puzzle>) -> Self {
        Self::new(self.title.clone(), puzzle)
    }

    /// The answer, with the notes in English. Only an unfinished board is an error.
    pub fn solution(&self) -> Result<Solution> {
        self.puzzle.solution(self.notes.iter().map(|note| note.phrase.to_string()).collect())
    }

    /// The puzzle, to change in place. It is copied only if something else shares it.
    pub(crate) fn editable(&mut self) -> &mut dyn Puzzle {
        if Rc::get_mut(&mut self.puzzle).is_none() {
            self.puzzle = self.puzzle.copy();
        }
        Rc::get_mut(&mut self.puzzle).expect("a fresh copy")
    }

    /// The puzzle as its own type, if that is `P`.
    pub fn get<P: Puzzle>(&self) -> Option<&P> {
        (&*self.puzzle as &dyn Any).downcast_ref()
    }
}
