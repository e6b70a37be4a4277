//! Work on lists that is compiled once for all its callers, to keep the wasm light.

/// The list of `item(0)` to `item(count - 1)`.
#[inline(never)]
pub fn listed<T>(count: usize, item: &dyn Fn(usize) -> T) -> Vec<T> {
    let mut list = Vec::new();
    for position in 0..count {
        list.push(item(position));
    }
    list
}

/// How many of some rising numbers are at most `limit`.
#[inline(never)]
pub fn count_up_to(rising: &[u32], limit: u32) -> usize {
    rising.partition_point(|&number| number <= limit)
}
