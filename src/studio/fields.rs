//! An option is declared once, as a field of a struct. Its form control, its flag and its checks all come from there.
//!
//! The struct derives `JsonSchema`, which is how this module learns its fields, their ranges and their comments.

use crate::{Code, Result, error, say, text};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::any::TypeId;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Field {
    /// Also the key of its label.
    pub name: String,
    pub control: Control,
    /// As it would be typed. A list has one item a line.
    pub value: String,
    /// The field's comment, for the command line's help.
    #[serde(skip)]
    pub help: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    Tick,
    Text,
    Number {
        least: u32,
        most: u32,
    },
    /// A number above 0 that may have decimals.
    Amount {
        most: u32,
    },
    Choice(Vec<String>),
    List(Box<Control>),
}

/// Always [`Field::all`] of some struct.
pub type Fields = fn() -> Rc<[Field]>;

impl Field {
    pub fn new(name: &str, control: Control, value: String) -> Self {
        Self { name: name.into(), control, value, help: String::new() }
    }

    /// The fields of a struct, without values.
    pub fn all<T: JsonSchema + 'static>() -> Rc<[Self]> {
        thread_local! {
            /// Making a schema takes longer than solving a small board.
            static KNOWN: RefCell<HashMap<TypeId, Rc<[Field]>>> = RefCell::default();
        }
        let describe = || {
            let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
            Self::of_schema(settings.into_generator().into_root_schema_for::<T>().as_value())
        };
        KNOWN.with_borrow_mut(|known| known.entry(TypeId::of::<T>()).or_insert_with(describe).clone())
    }

    fn of_schema(schema: &Value) -> Rc<[Self]> {
        let field = |(name, schema): (&String, &Value)| Self {
            help: schema["description"].as_str().unwrap_or_default().into(),
            ..Self::new(name, Control::of_schema(schema), String::new())
        };
        schema["properties"].as_object().into_iter().flatten().map(field).collect()
    }

    /// A form that holds the values of a struct. It leaves out the fields that are `None`.
    pub fn filled<T: JsonSchema + Serialize + 'static>(values: &T) -> Vec<Self> {
        let values = serde_json::to_value(values).unwrap_or_default();
        let fill = |field: &Self| Some(Self { value: typed(&values[&field.name])?, ..field.clone() });
        Self::all::<T>().iter().filter_map(fill).collect()
    }

    /// A struct with one field changed to what was typed into its control.
    pub fn changed<T: JsonSchema + Serialize + DeserializeOwned + 'static>(
        values: &T,
        name: &str,
        typed: &str,
    ) -> Result<T> {
        let fields = Self::all::<T>();
        let field = fields.iter().find(|field| field.name == name);
        let field = field.ok_or_else(|| error!(Option, "this puzzle has no setting \"{0}\"", name))?;
        let mut values = serde_json::to_value(values).unwrap_or_default();
        values[name] = match &field.control {
            Control::List(_) => text::typed_list(typed)?.into(),
            control => control.read(name, typed.trim())?,
        };
        Ok(checked(values))
    }
}

/// The struct for values that their controls have accepted.
pub(super) fn checked<T: DeserializeOwned>(values: Value) -> T {
    serde_json::from_value(values).expect("values that fit the struct's own schema")
}

fn typed(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        Value::Array(items) => Some(text::list_as_typed(&items.iter().filter_map(typed).collect::<Vec<_>>())),
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        other => Some(other.to_string()),
    }
}

impl Control {
    fn of_schema(schema: &Value) -> Self {
        if let Some(choices) = schema["enum"].as_array() {
            return Self::Choice(choices.iter().filter_map(typed).collect());
        }
        let bound = |name: &str, otherwise| schema[name].as_u64().map_or(otherwise, |bound| bound as u32);
        // An optional field lists its type before "null".
        match schema["type"].as_str().or(schema["type"][0].as_str()) {
            Some("boolean") => Self::Tick,
            Some("integer") => Self::Number { least: bound("minimum", 0), most: bound("maximum", u32::MAX) },
            Some("number") => Self::Amount { most: bound("maximum", u32::MAX) },
            Some("array") => Self::List(Box::new(Self::of_schema(&schema["items"]))),
            _ => Self::Text,
        }
    }

    /// Reads one value of the option `name`, or says what it must be.
    pub(super) fn read(&self, name: &str, typed: &str) -> Result<Value> {
        match *self {
            Self::Tick => Ok((text::choice(name, typed, ["false", "true"])? == 1).into()),
            Self::Text => Ok(typed.into()),
            Self::Choice(ref choices) => {
                Ok(choices[text::choice(name, typed, choices.iter().map(String::as_str))?].clone().into())
            }
            Self::Number { least, most } => match typed.parse::<u32>() {
                Ok(number) if (least..=most).contains(&number) => Ok(number.into()),
                number => Err(crate::Error::new(
                    if number.is_ok_and(|number| number > most) { Code::Limit } else { Code::Option },
                    say!("{0} must be a whole number from {1} to {2}, not \"{3}\"", name, least, most, typed),
                )),
            },
            Self::Amount { most } => match typed.parse::<f64>() {
                Ok(number) if number > 0.0 && number <= f64::from(most) => Ok(number.into()),
                _ => Err(error!(Option, "{0} must be a number above 0, up to {1}, not \"{2}\"", name, most, typed)),
            },
            Self::List(_) => Err(error!(Option, "{0} must be an array", name)),
        }
    }
}
