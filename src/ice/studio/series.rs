//! Makes a set of rooms whose moves rise from the first to the last.

use super::generate::{RoomMaker, RoomOrder};
use crate::studio::{Job, Progress, Random};
use crate::{Board, Result, Set, error, say};

pub struct Series {
    /// The orders still to meet, the next one last.
    orders: Vec<RoomOrder>,
    maker: RoomMaker,
    set: Set,
    cells: usize,
    random: Random,
}

impl Series {
    pub fn new(order: RoomOrder, count: usize, mut random: Random) -> Result<Self> {
        let side = order.width.min(order.height) as u32;
        let least = order.moves.unwrap_or(side.min(order.most_moves.unwrap_or(side)).div_ceil(3));
        let most = order.most_moves.or(order.moves).unwrap_or(side);
        if most < least {
            return Err(error!(Option, "the last room cannot take fewer moves than the first"));
        }
        let steps = (count as u32 - 1).max(1);
        let moves = |position: u32| least + ((most - least) * position + steps / 2) / steps;
        // A set is there to be played, and earth makes it varied.
        let earth = order.earth.or(Some(order.width * order.height / 50));
        let mut orders: Vec<_> =
            (0..count as u32).rev().map(|it| RoomOrder { moves: Some(moves(it)), earth, ..order }).collect();
        // If the hardest room is out of the question, that is known at once.
        RoomMaker::new(orders[0], random.clone())?;
        let maker = RoomMaker::new(orders.pop().unwrap_or(order), random.fork())?;
        Ok(Self { orders, maker, set: Set::of(String::new(), [])?, cells: 0, random })
    }
}

impl Job for Series {
    fn advance(&mut self, seconds: f64) -> Result<bool> {
        if self.maker.advance(seconds)?
            && let Some(board) = self.maker.best()
        {
            self.set.add(board, &mut self.cells)?;
            let Some(order) = self.orders.pop() else { return Ok(true) };
            self.maker = RoomMaker::new(order, self.random.fork())?;
        }
        Ok(false)
    }

    fn progress(&self) -> Progress {
        let (made, left) = (self.set.boards.len(), self.orders.len());
        let shortfalls = (left > 0).then(|| say!("ice.short.rooms", made + 1 + left)).into_iter().collect();
        Progress { share: made as f64 / (made + 1 + left) as f64, best: say!("ice.rooms", made), shortfalls }
    }

    fn best(&self) -> Option<Board> {
        self.set.boards.last().cloned()
    }

    fn set(&self) -> Option<Set> {
        Some(self.set.clone()).filter(|set| !set.boards.is_empty())
    }
}
