//! Reading the value of an option or a setting.

use crate::{Result, error};
use std::fmt;

/// Reads the value of `name` as a whole number within `range`.
#[cfg(feature = "playground")]
pub fn number(name: &str, value: &str, range: std::ops::RangeInclusive<u32>) -> Result<u32> {
    use crate::{Code, Error};
    let read = value.parse::<u32>().ok();
    read.filter(|number| range.contains(number)).ok_or_else(|| {
        let code = if read > Some(*range.end()) { Code::Limit } else { Code::Option };
        let (least, most) = range.into_inner();
        Error::new(code, format_args!("{name} must be a whole number from {least} to {most}, not \"{value}\""))
    })
}

/// The position of the value of `name` among `choices`, in any letter case.
pub fn choice(name: &str, value: &str, choices: &[&str]) -> Result<usize> {
    let position = choices.iter().position(|choice| choice.eq_ignore_ascii_case(value));
    position.ok_or_else(|| error!(Option, "{name} must be {}, not \"{value}\"", Either(choices)))
}

/// Lists words as "a, b or c".
pub struct Either<'a>(pub &'a [&'a str]);

impl fmt::Display for Either<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (position, word) in self.0.iter().enumerate() {
            if position > 0 {
                out.write_str(if position + 1 == self.0.len() { " or " } else { ", " })?;
            }
            out.write_str(word)?;
        }
        Ok(())
    }
}
