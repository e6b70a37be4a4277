use super::Room;
use crate::text::{Notation, Reader};

pub const READER: Reader = Reader {};

impl Notation for Room {
    fn write(&self, _out: &mut String) {
        todo!()
    }
}
