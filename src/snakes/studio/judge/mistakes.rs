//! What learners get wrong in snakes and ladders, each as the answers that it gives.

use super::{Jump, LAST, Listing, is_ladder};
use crate::say;
use crate::studio::judge::exercise::{Mistake, NO_ROUTE, is_count};

pub const MISTAKES: &[Mistake<Listing>] = &[
    Mistake {
        sentence: || say!("It is one throw too high, as if it counted the squares of the route and not its throws."),
        allows: |board, words| is_count(board.throws().map(|throws| throws + 1), words),
    },
    Mistake {
        sentence: || say!("It is one throw too low. The throw that reaches 100 counts too."),
        allows: |board, words| is_count(board.throws().map(|throws| throws - 1), words),
    },
    Mistake {
        sentence: || say!("It starts off the board, on 0. The piece starts on square 1."),
        allows: |board, words| Game { start: 0, ..Game::of(board) }.gives(words),
    },
    Mistake {
        sentence: || say!("It finishes on square 99. The last square is 100."),
        allows: |board, words| {
            let short = Game { last: LAST - 1, ..Game::with(board, |(from, to)| (from, to.min(LAST - 1))) };
            short.gives(words) || Game { last: LAST - 1, ..Game::of(board) }.gives(words)
        },
    },
    Mistake {
        sentence: || say!("It puts each snake and ladder one square too far on. The input numbers the squares from 1."),
        allows: |board, words| Game::with(board, |(from, to)| (from + 1, (to + 1).min(LAST))).gives(words),
    },
    Mistake {
        sentence: || say!("It never throws a 6. The die goes from 1 to 6."),
        allows: |board, words| Game { faces: (1, 5), ..Game::of(board) }.gives(words),
    },
    Mistake {
        sentence: || say!("It never throws a 1. The die goes from 1 to 6."),
        allows: |board, words| Game { faces: (2, 6), ..Game::of(board) }.gives(words),
    },
    Mistake {
        sentence: || say!("It can throw a 7. The die goes from 1 to 6."),
        allows: |board, words| Game { faces: (1, 7), ..Game::of(board) }.gives(words),
    },
    Mistake {
        sentence: || say!("It ignores the snakes. A piece that lands on a snake's head must go down it."),
        allows: |board, words| Game::with(board, |(from, to)| (from, to.max(from))).gives(words),
    },
    Mistake {
        sentence: || say!("It ignores the ladders."),
        allows: |board, words| Game::with(board, |(from, to)| (from, to.min(from))).gives(words),
    },
    Mistake {
        sentence: || {
            say!(
                "It never goes down a snake. Sometimes the best route does, to reach a longer ladder, and one pass over the squares misses that."
            )
        },
        allows: |board, words| Game::with(board, |jump| if is_ladder(jump) { jump } else { (jump.0, 1) }).gives(words),
    },
    Mistake {
        sentence: || {
            say!("It lets the piece stay where a snake or a ladder starts. A piece that lands there must take it.")
        },
        allows: |board, words| Game { may_stay: true, ..Game::of(board) }.gives(words),
    },
    Mistake {
        sentence: || {
            say!("It counts a snake or a ladder as a throw of its own. It is part of the throw that lands on it.")
        },
        allows: |board, words| {
            [false, true].iter().any(|&may_stay| Game { jumps_cost: true, may_stay, ..Game::of(board) }.gives(words))
        },
    },
    Mistake {
        sentence: || say!("It reads each pair backwards. The first number is where a snake or a ladder starts."),
        allows: |board, words| Game::with(board, |(from, to)| (to, from)).gives(words),
    },
    Mistake {
        sentence: || {
            say!(
                "It is greedy: it always makes the throw that gets furthest. A shorter throw can lead to a better ladder."
            )
        },
        allows: |board, words| is_count(Game::of(board).greedy(), words),
    },
    Mistake {
        sentence: || say!("It takes each snake and ladder in both directions. They lead only from their first square."),
        allows: |board, words| {
            Game::of(&Listing(board.0.iter().flat_map(|&(from, to)| [(from, to), (to, from)]).collect())).gives(words)
        },
    },
    Mistake {
        sentence: || say!("It does not print -1 when there is no route."),
        allows: |board, words| is_count(board.throws(), words) && words != [NO_ROUTE],
    },
];

/// The game as a program understands it.
struct Game {
    /// By square, where a piece that lands there ends up.
    ends: [u32; LAST as usize + 1],
    start: u32,
    last: u32,
    faces: (u32, u32),
    may_stay: bool,
    jumps_cost: bool,
}

impl Game {
    fn of(board: &Listing) -> Self {
        Self::with(board, |jump| jump)
    }

    fn with(board: &Listing, read: impl Fn(Jump) -> Jump) -> Self {
        let mut ends = std::array::from_fn(|square| square as u32);
        board.0.iter().map(|&jump| read(jump)).for_each(|(from, to)| ends[from as usize] = to);
        Self { ends, start: 1, last: LAST, faces: (1, 6), may_stay: false, jumps_cost: false }
    }

    fn gives(&self, words: &[&str]) -> bool {
        is_count(self.fewest(), words)
    }

    /// Keeps the squares that can be reached in so many throws as the bits of one number.
    fn fewest(&self) -> Option<u32> {
        let jumps: Vec<_> =
            (0..=self.last).map(|from| (from, self.ends[from as usize])).filter(|it| it.0 != it.1).collect();
        let starts = jumps.iter().fold(0, |starts, (from, _)| starts | 1_u128 << from);
        let jumped = |squares: u128| jumps.iter().fold(0, |ends, (from, to)| ends | (squares >> from & 1) << to);
        let resting = |squares: u128| if self.may_stay { squares } else { squares & !starts };
        let mut reached = 1_u128 << self.start;
        for throws in 1..=LAST {
            let thrown = if self.jumps_cost { resting(reached) } else { reached };
            let landed = (self.faces.0..=self.faces.1).fold(0, |landed, roll| landed | thrown << roll);
            let landed = landed & ((2 << self.last) - 1);
            reached |= if self.jumps_cost { landed | jumped(reached) } else { resting(landed) | jumped(landed) };
            if reached >> self.last & 1 == 1 {
                return Some(throws);
            }
        }
        None
    }

    fn greedy(&self) -> Option<u32> {
        let furthest = |&square: &u32| (square + 1..=LAST.min(square + 6)).map(|next| self.ends[next as usize]).max();
        let mut squares = std::iter::successors(Some(1), furthest).take(LAST as usize);
        squares.position(|square| square == LAST).map(|throws| throws as u32)
    }
}
