//! A binary range coder that writes base 62 directly.
//!
//! One type does both directions. Each method takes the value to write and returns the value written or read, so a
//! format is stated once and its two directions cannot drift apart.

const UNIT: u64 = 62_u64.pow(9);
/// Chances are fractions of `1 << PRECISION`.
pub const PRECISION: u32 = 24;

#[derive(Clone)]
pub struct Coder {
    pub reading: bool,
    /// Of the link format.
    pub version: u8,
    digits: Vec<u8>,
    /// The width of the interval left, from `UNIT` to `62 * UNIT`.
    range: u64,
    /// Writing, the bottom of the interval. Reading, how far into it the code lies.
    value: u64,
    /// How many digits have left the interval.
    shifted: usize,
}

impl Coder {
    pub fn writing(version: u8) -> Self {
        Self { reading: false, version, digits: Vec::new(), range: 62 * UNIT, value: 0, shifted: 0 }
    }

    pub fn reading(version: u8, digits: Vec<u8>) -> Self {
        let value = (0..10).fold(0, |value, position| value * 62 + u64::from(*digits.get(position).unwrap_or(&0)));
        Self { reading: true, digits, value, ..Self::writing(version) }
    }

    /// Codes a bit that is false with the given chance, which is neither 0 nor certain.
    pub fn bit(&mut self, chance: u64, bit: bool) -> bool {
        let split = (self.range >> PRECISION) * chance;
        let bit = if self.reading { self.value >= split } else { bit };
        let skipped = if bit { split } else { 0 };
        self.range = if bit { self.range - split } else { split };
        self.value = if self.reading { self.value - skipped } else { self.value + skipped };
        if self.range < UNIT {
            self.widen();
        }
        bit
    }

    fn widen(&mut self) {
        while self.range < UNIT {
            if self.reading {
                self.value = self.value * 62 + u64::from(*self.digits.get(self.shifted + 10).unwrap_or(&0));
            } else {
                self.push(self.value / UNIT);
                self.value = self.value % UNIT * 62;
            }
            (self.range, self.shifted) = (self.range * 62, self.shifted + 1);
        }
    }

    /// Appends a digit, carrying what is too much into those before it.
    fn push(&mut self, mut carry: u64) {
        self.digits.push(0);
        for digit in self.digits.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            carry += u64::from(*digit);
            (*digit, carry) = ((carry % 62) as u8, carry / 62);
        }
    }

    pub fn flag(&mut self, flag: bool) -> bool {
        self.bit(1 << (PRECISION - 1), flag)
    }

    /// A flag that is set about one time in eight.
    pub fn rare(&mut self, flag: bool) -> bool {
        self.bit(7 << (PRECISION - 3), flag)
    }

    /// A number below `count`, all being equally likely.
    pub fn below(&mut self, count: u32, number: u32) -> u32 {
        let (mut low, mut high) = (0, count);
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            let chance = (u64::from(middle - low) << PRECISION) / u64::from(high - low);
            (low, high) = if self.bit(chance, number >= middle) { (middle, high) } else { (low, middle) };
        }
        low
    }

    /// Whether it has written less than another coder.
    pub fn is_shorter_than(&self, other: &Self) -> bool {
        (self.shifted, other.range) < (other.shifted, self.range)
    }

    /// Whether reading has gone past the end of the code.
    pub fn is_overrun(&self) -> bool {
        self.reading && self.shifted >= self.digits.len()
    }

    /// Whether reading has used exactly the digits that writing would have made.
    pub fn is_spent(&self) -> bool {
        self.shifted + 1 == self.digits.len() && self.value < UNIT
    }

    /// Ends with the one digit that, followed by zeros, lies within the interval.
    pub fn into_digits(mut self) -> Vec<u8> {
        self.push(self.value.div_ceil(UNIT));
        self.digits
    }
}
