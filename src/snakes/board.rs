//! A snakes and ladders board, and the rule of one throw.

use super::Look;
use super::squares::Squares;
use crate::{Result, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use strum::{AsRefStr, VariantArray};

pub const MAX_SQUARES: u32 = 1_000_000;
pub const MAX_FACES: u32 = 100;

/// What becomes of a throw past the last square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, AsRefStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Finish {
    Exact,
    Bounce,
    Overshoot,
}

/// Whether a jump that ends on another takes that too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, AsRefStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Chain {
    No,
    Yes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// 0 or 1.
    pub first: u32,
    pub last: u32,
    /// 0 on a board from 1 is off the board.
    pub start: u32,
    pub die: u32,
    pub finish: Finish,
    pub chain: Chain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    rules: Rules,
    /// By square, from 0: where its jump ends, or the square itself.
    jumps: Vec<u32>,
    /// The squares that a jump leaves.
    jumping: Squares,
    /// Its words are on squares of the board.
    pub look: Look,
}

/// A course ready to be played on, with its chains followed to their ends.
pub struct Moves<'a> {
    pub rules: Rules,
    pub(super) jumping: &'a Squares,
    ends: Cow<'a, [u32]>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { first: 1, last: 100, start: 1, die: 6, finish: Finish::Exact, chain: Chain::No }
    }
}

impl Rules {
    pub fn squares(&self) -> u32 {
        self.last + 1 - self.first
    }

    /// Refuses rules that contradict each other or pass a limit.
    pub fn check(&self) -> Result<()> {
        let Self { first, last, start, die, .. } = *self;
        Err(if first > 1 || last < first {
            error!(Unreadable, "squares must run from 0 or 1 upwards")
        } else if last - first >= MAX_SQUARES {
            error!(Limit, "squares {0} to {1} are past the limit of 1,000,000 squares", first, last)
        } else if die > MAX_FACES {
            error!(Limit, "a die of {0} faces is past the limit of 100", die)
        } else if die == 0 {
            error!(Unreadable, "a die needs at least one face")
        } else if start > last {
            error!(Unreadable, "the start, {0}, is past the last square, {1}", start, last)
        } else if self.finish == Finish::Bounce && die > self.squares() {
            error!(Unreadable, "a die of {0} faces would bounce off a board of {1} squares", die, self.squares())
        } else {
            return Ok(());
        })
    }

    /// The square that a throw lands on, before any jump, or `None` if the throw is lost.
    pub fn landing(&self, from: u32, roll: u32) -> Option<u32> {
        let square = from + roll;
        match self.finish {
            _ if square <= self.last => Some(square),
            Finish::Exact => None,
            Finish::Bounce => Some(2 * self.last - square),
            Finish::Overshoot => Some(self.last),
        }
    }
}

impl Course {
    /// A board without jumps.
    pub fn new(rules: Rules) -> Result<Self> {
        rules.check()?;
        Ok(Self {
            rules,
            jumps: (0..=rules.last).collect(),
            jumping: Squares::up_to(rules.last),
            look: Look::default(),
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the jump on `square` ends, or `square` itself.
    pub fn jump(&self, square: u32) -> u32 {
        self.jumps[square as usize]
    }

    /// Every jump as its two ends, in the order of the squares that they leave.
    pub fn jumps(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(self.jumps.iter().copied()).filter(|(from, to)| from != to)
    }

    /// Sets the jump from a square; one onto itself removes it. Both squares must be on the board, and under
    /// `chain` the caller must rule out a loop with [`Course::find_loop`].
    pub fn set_jump(&mut self, from: u32, to: u32) {
        self.jumps[from as usize] = to;
        self.jumping.set(from, to != from);
    }

    /// A square on a loop of jumps, if the rules would follow it for ever.
    pub fn find_loop(&self) -> Option<u32> {
        self.ends().err()
    }

    pub fn moves(&self) -> Moves<'_> {
        Moves { rules: self.rules, jumping: &self.jumping, ends: self.ends().unwrap_or(Cow::Borrowed(&self.jumps)) }
    }

    /// Where a piece comes to rest after landing on each square, or a square on a loop.
    fn ends(&self) -> std::result::Result<Cow<'_, [u32]>, u32> {
        if self.rules.chain == Chain::No {
            return Ok(Cow::Borrowed(&self.jumps));
        }
        let mut ends = self.jumps.clone();
        for first in 0..ends.len() {
            let (mut end, mut hops) = (first, 0);
            while ends[end] as usize != end {
                end = ends[end] as usize;
                hops += 1;
                if hops > ends.len() {
                    return Err(end as u32);
                }
            }
            // Shortening the chain keeps the whole pass linear.
            let mut square = first;
            while square != end {
                square = std::mem::replace(&mut ends[square], end as u32) as usize;
            }
        }
        Ok(Cow::Owned(ends))
    }
}

impl Moves<'_> {
    /// Where a piece rests after landing on `square`.
    pub fn end(&self, square: u32) -> u32 {
        self.ends[square as usize]
    }

    /// Where a piece on `from`, which is not the last square, rests after throwing `roll`.
    pub fn throw(&self, from: u32, roll: u32) -> u32 {
        self.rules.landing(from, roll).map_or(from, |square| self.end(square))
    }
}
