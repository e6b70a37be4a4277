//! Chances that learn from what has been coded so far.

use super::coder::{Coder, PRECISION};

/// How often a bit has been false and true.
#[derive(Clone, Copy, Default)]
pub struct Odds([u32; 2]);

impl Odds {
    pub fn code(&mut self, coder: &mut Coder, bit: bool) -> bool {
        // Each outcome starts with half a sighting.
        let (no, yes) = (2 * u64::from(self.0[0]) + 1, 2 * u64::from(self.0[1]) + 1);
        let bit = coder.bit(((no << PRECISION) / (no + yes)).max(1), bit);
        self.0[usize::from(bit)] += 1;
        bit
    }
}

/// Numbers below 2²⁴, cheapest when they repeat or keep to one size.
#[derive(Default)]
pub struct Sizes {
    pub previous: u32,
    same: Odds,
    longer: [Odds; 24],
}

impl Sizes {
    /// With a likely first value.
    pub fn after(previous: u32) -> Self {
        Self { previous, ..Self::default() }
    }

    pub fn code(&mut self, coder: &mut Coder, number: u32) -> u32 {
        if !self.same.code(coder, number == self.previous) {
            let mut length = 0;
            while length < 24 && self.longer[length].code(coder, (number + 1) >> length > 1) {
                length += 1;
            }
            let least = (1 << length) - 1;
            self.previous = least + coder.below(1 << length, number.wrapping_sub(least));
        }
        self.previous
    }
}

/// Short texts, as UTF-8.
pub struct Words {
    lengths: Sizes,
    /// By the bits of the byte so far, after a leading 1.
    bits: [Odds; 256],
}

impl Default for Words {
    fn default() -> Self {
        Self { lengths: Sizes::default(), bits: [Odds::default(); 256] }
    }
}

impl Words {
    /// What is read may be any text at all, for the caller to check.
    pub fn code(&mut self, coder: &mut Coder, text: &str) -> String {
        let mut bytes = text.as_bytes().to_vec();
        // One byte more than the longest name can have is enough to be refused.
        let length = self.lengths.code(coder, bytes.len() as u32) as usize;
        bytes.resize(length.min(4 * crate::Board::MAX_NAME + 1), 0);
        for byte in &mut bytes {
            let mut known = 1;
            for bit in (0..8).rev() {
                known = known << 1 | usize::from(self.bits[known].code(coder, *byte >> bit & 1 == 1));
            }
            *byte = known as u8;
        }
        String::from_utf8(bytes).unwrap_or_else(|_| char::REPLACEMENT_CHARACTER.into())
    }
}
