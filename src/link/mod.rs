//! The link code: a whole board in letters and digits.

use crate::{Board, Result};

pub struct Encoder {}
pub struct Decoder {}

pub trait Pack {
    fn pack(&self, encoder: &mut Encoder);
}

pub fn encode(_board: &Board) -> String {
    todo!()
}

/// Reads a code, or a whole link that ends in `#` and a code.
pub fn decode(_link: &str) -> Result<Board> {
    todo!()
}
