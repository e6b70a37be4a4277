//! Named options, as the API, the command line and the page all pass them.

use crate::text::around;
use crate::values::{Either, choice, number};
use crate::{Result, error};
use std::ops::RangeInclusive;

/// Options as text. Each reader takes its own, and [`Options::finish`] refuses what is left.
#[derive(Clone, Debug, Default)]
pub struct Options {
    given: Vec<(String, String)>,
    asked: Vec<&'static str>,
}

impl Options {
    /// Adds one value. A list is its name given again for each item.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.given.push((name.into(), value.into()));
        self
    }

    /// Adds none, one or several values.
    pub fn with_all(self, name: &str, values: impl IntoIterator<Item: AsRef<str>>) -> Self {
        values.into_iter().fold(self, |options, value| options.with(name, value.as_ref()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(given, _)| given == name)
    }

    pub fn list(&mut self, name: &'static str) -> Vec<String> {
        self.asked.push(name);
        let mut values = Vec::new();
        for (given, value) in &self.given {
            if given == name {
                values.push(value.clone());
            }
        }
        values
    }

    pub fn text(&mut self, name: &'static str) -> Result<Option<String>> {
        let mut values = self.list(name);
        if values.len() > 1 {
            return Err(error!(Option, "{name} takes one value, not a list"));
        }
        Ok(values.pop())
    }

    pub fn number(&mut self, name: &'static str, range: RangeInclusive<u32>) -> Result<Option<u32>> {
        self.text(name)?.map(|value| number(name, &value, range)).transpose()
    }

    /// A number above 0 that may have decimals. Rust's own reader of floats would outweigh a whole puzzle.
    pub fn decimal(&mut self, name: &'static str, most: u32) -> Result<Option<f64>> {
        let Some(value) = self.text(name)? else { return Ok(None) };
        let (whole, decimals) = around(&value, ".").unwrap_or((&value, "0"));
        let fraction =
            decimals.chars().rev().try_fold(0.0, |sum, digit| Some((sum + f64::from(digit.to_digit(10)?)) / 10.0));
        match whole.parse::<u32>().ok().zip(fraction).map(|(whole, fraction)| f64::from(whole) + fraction) {
            Some(number) if number > 0.0 && number <= f64::from(most) => Ok(Some(number)),
            _ => Err(error!(Option, "{name} must be a number above 0, up to {most}, not \"{value}\"")),
        }
    }

    /// The position of the option's value among `choices`.
    pub fn choice(&mut self, name: &'static str, choices: &[&str]) -> Result<Option<usize>> {
        self.text(name)?.map(|value| choice(name, &value, choices)).transpose()
    }

    pub fn flag(&mut self, name: &'static str) -> Result<Option<bool>> {
        Ok(self.choice(name, &["false", "true"])?.map(|position| position == 1))
    }

    /// Fails if an option was given that nobody asked for.
    pub fn finish(&self) -> Result<()> {
        let Some((name, _)) = self.given.iter().find(|(name, _)| !self.asked.contains(&name.as_str())) else {
            return Ok(());
        };
        Err(error!(Option, "unknown option \"{name}\"; expected {}", Either(&self.asked)))
    }
}
