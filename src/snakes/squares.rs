//! A set of squares, one bit each, so that all those in reach of a throw are seen at once.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares(Vec<u64>);

impl Squares {
    /// An empty set, with room for any throw from before `last`.
    pub fn up_to(last: u32) -> Self {
        Self(vec![0; last as usize / 64 + 3])
    }

    pub fn has(&self, square: u32) -> bool {
        self.from(square) & 1 == 1
    }

    /// Puts a square in or takes it out, and says whether it was in.
    pub fn set(&mut self, square: u32, present: bool) -> bool {
        let (word, bit) = (&mut self.0[square as usize / 64], square % 64);
        std::mem::replace(word, *word & !(1 << bit) | u64::from(present) << bit) >> bit & 1 == 1
    }

    /// The 64 squares from `first` on.
    pub fn from(&self, first: u32) -> u64 {
        let (word, bit) = (first as usize / 64, first % 64);
        self.0[word + 1] << 1 << (63 - bit) | self.0[word] >> bit
    }

    /// Adds some of the 64 squares from `first` on.
    pub fn add(&mut self, first: u32, squares: u64) {
        let (word, bit) = (first as usize / 64, first % 64);
        self.0[word + 1] |= squares >> 1 >> (63 - bit);
        self.0[word] |= squares << bit;
    }
}
