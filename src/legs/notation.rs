use super::Ladder;
use crate::text::{Notation, Reader};

pub const READER: Reader = Reader {};

impl Notation for Ladder {
    fn write(&self, _out: &mut String) {
        todo!()
    }
}
