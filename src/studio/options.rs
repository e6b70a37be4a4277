//! Named options, as the API, the command line and the page all pass them.

use super::fields::checked;
use super::{Control, Field, Fields};
use crate::{Phrase, Result, error};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Options as text. Each reader takes the struct of its own, and [`Options::finish`] refuses what is left.
#[derive(Clone, Debug, Default)]
pub struct Options {
    given: Vec<(String, Given)>,
    taken: Vec<Fields>,
}

#[derive(Clone, Debug)]
pub enum Given {
    One(String),
    List(Vec<String>),
}

impl Options {
    pub fn with(self, name: &str, value: &str) -> Self {
        self.with_given(name, Given::One(value.into()))
    }

    pub fn with_list(self, name: &str, items: impl IntoIterator<Item: Into<String>>) -> Self {
        self.with_given(name, Given::List(items.into_iter().map(Into::into).collect()))
    }

    pub fn with_given(mut self, name: &str, value: Given) -> Self {
        self.given.push((name.into(), value));
        self
    }

    /// Where an option is a pair, as `[5, 20]` or `5,20`, gives its second value another name.
    pub fn split_pair(&mut self, name: &str, second: &str) {
        let pair = match self.get(name) {
            Some(Given::List(items)) => items.clone(),
            Some(Given::One(typed)) => typed.split(',').map(|item| item.trim().into()).collect(),
            None => return,
        };
        if let Ok(values) = <[String; 2]>::try_from(pair) {
            self.given.extend([name.into(), second.into()].into_iter().zip(values.map(Given::One)));
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    fn get(&self, name: &str) -> Option<&Given> {
        self.given.iter().rev().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    /// The options that are fields of `T`. The others keep their defaults.
    pub fn take<T: Default + JsonSchema + DeserializeOwned + 'static>(&mut self) -> Result<T> {
        self.taken.push(Field::all::<T>);
        if self.given.is_empty() {
            return Ok(T::default());
        }
        Ok(checked(self.values(&Field::all::<T>())?))
    }

    fn values(&self, fields: &[Field]) -> Result<Value> {
        let mut values = serde_json::Map::new();
        for Field { name, control, .. } in fields {
            let value = match (self.get(name), control) {
                (None, _) => continue,
                (Some(Given::One(typed)), _) => control.read(name, typed)?,
                (Some(Given::List(items)), Control::List(control)) => {
                    let each = format!("each of {name}");
                    items.iter().map(|item| control.read(&each, item)).collect::<Result<_>>()?
                }
                (Some(Given::List(items)), _) => {
                    return Err(error!(Option, "{0} cannot be {1}", &**name, Value::from(items.clone()).to_string()));
                }
            };
            values.insert(name.clone(), value);
        }
        Ok(values.into())
    }

    /// Fails if an option was given that nobody took.
    pub fn finish(&self) -> Result<()> {
        if self.given.is_empty() {
            return Ok(());
        }
        let taken: Vec<_> = self.taken.iter().map(|fields| fields()).collect();
        let known = || taken.iter().flat_map(|fields| fields.iter()).map(|field| &*field.name);
        match self.given.iter().find(|(name, _)| !known().any(|known| known == name)) {
            Some((name, _)) => {
                Err(error!(Option, "unknown option \"{0}\"; expected {1}", &**name, Phrase::either(known())))
            }
            None => Ok(()),
        }
    }
}
