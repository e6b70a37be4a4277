use super::Ladder;
use crate::link::{Decoder, Encoder, Pack};
use crate::{Puzzle, Result};
use std::rc::Rc;

impl Pack for Ladder {
    fn pack(&self, _encoder: &mut Encoder) {
        todo!()
    }
}

pub fn unpack(_decoder: &mut Decoder) -> Result<Rc<dyn Puzzle>> {
    todo!()
}
