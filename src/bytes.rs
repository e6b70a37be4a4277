//! Looks at 64 bytes at once.

use wide::u8x16;

/// One bit for each byte, set where it is `wanted`.
#[inline(always)]
pub fn find(wanted: u8, bytes: &[u8; 64]) -> u64 {
    let mut bits = 0;
    for &sixteen in bytes.as_chunks().0 {
        bits = bits >> 16 | (u8x16::new(sixteen).cmp_eq(u8x16::splat(wanted)).move_mask() as u64) << 48;
    }
    bits
}
