//! A named, ordered list of boards of any kind.

use crate::{Board, Result, error};

/// What a text or a link holds.
#[derive(Clone)]
pub struct Set {
    /// Nothing for boards that were not given as a set. A set's name may be empty.
    pub name: Option<String>,
    /// At least one.
    pub boards: Vec<Board>,
}

impl Set {
    pub const MAX_BOARDS: usize = 1000;
    const MAX_CELLS: usize = 20_000_000;

    /// The one board, unless this is a set or holds several.
    pub fn lone(&self) -> Option<&Board> {
        self.boards.first().filter(|_| self.name.is_none() && self.boards.len() == 1)
    }

    pub(crate) fn past_limit() -> crate::Error {
        error!(Limit, "a set is limited to 1,000 boards, with 20,000,000 cells in all")
    }

    /// Adds a board, unless that passes a limit. `cells` counts those of the boards so far.
    pub fn add(&mut self, board: Board, cells: &mut usize) -> Result<()> {
        let grid = board.puzzle.layout().grid;
        *cells += grid.columns * grid.rows;
        if self.boards.len() == Self::MAX_BOARDS || *cells > Self::MAX_CELLS {
            return Err(Self::past_limit());
        }
        self.boards.push(board);
        Ok(())
    }

    /// A set of these boards, unless they pass a limit.
    pub fn of(name: String, boards: impl IntoIterator<Item = Board>) -> Result<Self> {
        let (mut set, mut cells) = (Self { name: Some(name), boards: Vec::new() }, 0);
        boards.into_iter().try_for_each(|board| set.add(board, &mut cells)).map(|()| set)
    }
}

impl From<Board> for Set {
    fn from(board: Board) -> Self {
        Self { name: None, boards: vec![board] }
    }
}
