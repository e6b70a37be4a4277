//! Reads a [`Message`] from the shape that its TypeScript type gives it. With serde, that would add a tenth to an
//! embed's weight, most of it to word errors that a typed caller cannot make.

use crate::session::{Action, Message, Phase};
use std::str::FromStr;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Object, Reflect, Uint32Array};

/// The variant that `"name"` or `{ name: content }` stands for, with its content yet to be filled in.
fn variant<T: FromStr>(value: &JsValue) -> Option<(T, JsValue)> {
    let entry: Array = if value.is_object() {
        Object::entries(value.unchecked_ref::<Object>()).get(0).unchecked_into()
    } else {
        Array::of1(value)
    };
    Some((entry.get(0).as_string()?.parse().ok()?, entry.get(1)))
}

fn action(value: &JsValue) -> Option<Action> {
    let (mut action, content) = variant(value)?;
    match &mut action {
        Action::Seek(number)
        | Action::Speed(number)
        | Action::Choose(number)
        | Action::Players(number)
        | Action::Page(number) => {
            *number = content.as_f64()? as u32;
        }
        Action::Tool(number) => *number = content.as_f64()? as usize,
        Action::Type(text) | Action::Algorithm(text) => *text = content.as_string()?,
        _ => {}
    }
    Some(action)
}

fn phase(value: &JsValue) -> Option<Phase> {
    match variant(value)? {
        (Phase::Down(_), button) => Some(Phase::Down(variant(&button)?.0)),
        (phase, _) => Some(phase),
    }
}

pub fn read(value: &JsValue) -> Option<Message> {
    let (message, content) = variant(value)?;
    let field = |name: &str| Reflect::get(&content, &name.into()).unwrap_or_default();
    let number = |name: &str| field(name).as_f64().map(|number| number as f32);
    Some(match message {
        Message::Press(_) => Message::Press(action(&content)?),
        Message::Mode { .. } => {
            Message::Mode { mode: variant(&field("mode"))?.0, algorithm: field("algorithm").as_string()? }
        }
        Message::Pointer { .. } => {
            let id = field("id").as_f64()? as i32;
            Message::Pointer { id, phase: phase(&field("phase"))?, x: number("x")?, y: number("y")? }
        }
        Message::Wheel { .. } => Message::Wheel { x: number("x")?, y: number("y")?, factor: number("factor")? },
        Message::Key { .. } => Message::Key { name: field("name").as_string()?, shift: field("shift").as_bool()? },
        Message::Figure { .. } => {
            let (from, to) = (field("from").as_f64()? as u32, field("to").as_f64()? as u32);
            Message::Figure {
                from,
                to,
                layers: field("layers").as_string(),
                quiz: field("quiz").as_bool()?,
                guarded: field("guarded").as_bool()?,
                legible: field("legible").as_bool()?,
            }
        }
        Message::Rename { .. } => {
            Message::Rename { slot: field("slot").as_f64()? as u32, text: field("text").as_string()? }
        }
        Message::Names(_) => Message::Names(content.as_string()?),
        Message::Point(_) => Message::Point(content.as_string()?),
        Message::ReleaseShift => Message::ReleaseShift,
        Message::Focus(_) => Message::Focus(content.as_bool()?),
        Message::Game(_) => Message::Game(Uint32Array::new(&content).to_vec()),
    })
}
