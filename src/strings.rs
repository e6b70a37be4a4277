//! Builds texts without `format!`, which the one-mode builds lack.

/// The parts as one text.
#[inline(never)]
pub fn joined(parts: &[&str]) -> String {
    let mut text = String::new();
    for part in parts {
        text += part;
    }
    text
}

/// A whole number in decimal.
#[inline(never)]
pub fn digits(number: usize) -> String {
    itoa::Buffer::new().format(number).into()
}
