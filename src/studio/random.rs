//! Random numbers that a seed makes the same on every platform.

use crate::{Result, error};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

#[derive(Clone)]
pub struct Random(Pcg64);

impl Random {
    /// From a whole number of any length, in digits.
    pub fn seeded(seed: &str) -> Result<Self> {
        if seed.is_empty() || !seed.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(error!(Option, "seed must be a whole number from 0 up, not \"{0}\"", seed));
        }
        let number =
            seed.bytes().fold(0_u128, |number, digit| number.wrapping_mul(10).wrapping_add((digit - b'0').into()));
        Ok(Self::from_number(number))
    }

    /// From the system's secure source.
    ///
    /// # Panics
    /// If the system has none.
    pub fn unpredictable() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("a secure random source");
        Self::from_number(u128::from_le_bytes(bytes))
    }

    fn from_number(number: u128) -> Self {
        // Spread out, so that neighbouring seeds have nothing in common.
        let state = number.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        Self(Pcg64::new(state ^ state >> 64, 1))
    }

    /// Other numbers, which this seed also fixes.
    pub fn fork(&mut self) -> Self {
        Self::from_number(u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64()))
    }

    /// A number below `count`. Its bias is under `count` in 2⁶⁴.
    pub fn below(&mut self, count: usize) -> usize {
        let bits = self.0.next_u64();
        let count = count as u64;
        (((bits >> 32) * count + (((bits & 0xffff_ffff) * count) >> 32)) >> 32) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn shuffled<T: Clone>(&mut self, items: &[T]) -> Vec<T> {
        self.permutation(items.len()).into_iter().map(|position| items[position].clone()).collect()
    }

    /// The numbers below `count`, in an order as likely as any other.
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        for last in 1..count {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}
