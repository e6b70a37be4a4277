//! A board as a game of chance: the squares that play can reach, and where each throw from them leads.

use crate::snakes::Course;
use crate::{Result, error};

/// The analysis grows faster than the board.
pub const MOST_SQUARES: u32 = 10_000;

/// The states are the squares that can be reached and can still finish, in rising order. Two more follow them.
pub struct Graph {
    pub squares: Vec<u32>,
    pub faces: usize,
    /// For each state in turn, the state that each face leads to.
    targets: Box<[u16]>,
    pub start: usize,
    /// The squares that can be reached, and from which nobody finishes.
    pub stuck: Vec<u32>,
}

impl Graph {
    pub fn new(course: &Course) -> Result<Self> {
        let (rules, moves) = (course.rules(), course.moves());
        if rules.squares() > MOST_SQUARES {
            return Err(error!(Limit, "the board is past the analysis limit of 10,000 squares"));
        }
        let count = rules.last as usize + 1;
        // Each throw is also kept in a list of those that end on the same square.
        let (mut throws, mut latest) = (vec![(0, 0)], vec![0; count]);
        let reached = flood(count, rules.start, |from, next| {
            for roll in 1..if from == rules.last { 0 } else { rules.die + 1 } {
                let to = moves.throw(from, roll);
                throws.push((from, std::mem::replace(&mut latest[to as usize], throws.len() as u32)));
                next.push(to);
            }
        });
        let finishing = flood(count, rules.last, |to, next| {
            let mut throw = latest[to as usize];
            while throw != 0 {
                next.push(throws[throw as usize].0);
                throw = throws[throw as usize].1;
            }
        });
        let (mut squares, mut stuck) = (Vec::new(), Vec::new());
        for square in (0..rules.last).filter(|&square| reached[square as usize]) {
            if finishing[square as usize] { &mut squares } else { &mut stuck }.push(square);
        }
        let mut states = vec![squares.len() as u16 + 1; count];
        states[rules.last as usize] = squares.len() as u16;
        for (state, &square) in squares.iter().enumerate() {
            states[square as usize] = state as u16;
        }
        let mut targets = Vec::with_capacity(squares.len() * rules.die as usize);
        for &square in &squares {
            (1..=rules.die).for_each(|roll| targets.push(states[moves.throw(square, roll) as usize]));
        }
        Ok(Self {
            squares,
            faces: rules.die as usize,
            targets: targets.into(),
            start: states[rules.start as usize].into(),
            stuck,
        })
    }

    /// The number of states, which is also the one for having won. The next is for being stuck.
    pub fn won(&self) -> usize {
        self.squares.len()
    }

    pub fn targets(&self, state: usize) -> &[u16] {
        &self.targets[state * self.faces..][..self.faces]
    }
}

/// Which of `count` squares can be reached from `first`, where `onward` adds the squares next to one.
fn flood(count: usize, first: u32, mut onward: impl FnMut(u32, &mut Vec<u32>)) -> Vec<bool> {
    let (mut reached, mut next) = (vec![false; count], vec![first]);
    while let Some(square) = next.pop() {
        if !std::mem::replace(&mut reached[square as usize], true) {
            onward(square, &mut next);
        }
    }
    reached
}
