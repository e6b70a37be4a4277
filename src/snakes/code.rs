use super::Course;
use crate::link::{Decoder, Encoder, Pack};
use crate::{Puzzle, Result};
use std::rc::Rc;

impl Pack for Course {
    fn pack(&self, _encoder: &mut Encoder) {
        todo!()
    }
}

pub fn unpack(_decoder: &mut Decoder) -> Result<Rc<dyn Puzzle>> {
    todo!()
}
