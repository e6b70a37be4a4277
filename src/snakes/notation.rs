use super::Course;
use crate::text::{Notation, Reader};

pub const READER: Reader = Reader {};

impl Notation for Course {
    fn write(&self, _out: &mut String) {
        todo!()
    }
}
