//! Values on their way across the boundary.

use crate::{Code, Error, Phrase, Span, error};
use serde::{Serialize, Serializer};
use simdutf8::basic::from_utf8;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{self, JsString, Object};

#[wasm_bindgen(typescript_custom_section)]
const NUMBERS: &str = "
/** An array, or a typed array once it is longer than 256. */
export type Numbers<T> = T[] | Uint32Array | Float64Array;";
const LONGEST_ARRAY: usize = 256;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> usize;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;

    /// An array that takes plain numbers. Through serde, each would first be made into a handle.
    #[wasm_bindgen(js_name = Array)]
    type List;
    #[wasm_bindgen(constructor, js_class = Array)]
    fn new() -> List;
    #[wasm_bindgen(method, js_class = Array)]
    fn push(this: &List, number: f64);
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// Lends `read` a copy of a board's text, made in one call. The generated bindings copy a character at a time, which
/// takes longer than reading and solving together.
pub fn with_text<T>(source: &JsString, read: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
    read(from_utf8(&encoded(source)?).map_err(|_| error!(Unreadable, "the text is not Unicode"))?)
}

fn encoded(source: &JsString) -> Result<Vec<u8>, Error> {
    let length = source.length() as usize;
    crate::text::check_length(length)?;
    let mut capacity = length;
    loop {
        let mut bytes = vec![0; capacity];
        let encoded = ENCODER.with(|encoder| encoder.encode_into(source, &mut bytes));
        let unread = length - encoded.read();
        if unread == 0 {
            bytes.truncate(encoded.written());
            return Ok(bytes);
        }
        crate::text::check_length(encoded.written() + unread)?;
        // No character takes more than three bytes for each of its UTF-16 units.
        capacity = encoded.written() + unread * 3;
    }
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    const SERIALIZER: serde_wasm_bindgen::Serializer =
        serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ts::new_unchecked(value.serialize(&SERIALIZER).unwrap_or_else(JsValue::from))
}

/// The properties of an error that the core throws.
#[derive(Serialize, Tsify)]
struct Problem {
    code: Code,
    /// In English, with the line and column.
    message: String,
    phrase: Phrase,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<Span>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let crate::Fault { code, phrase, span, .. } = *error.0;
        let (line, column) = span.map(|span| (span.line, span.column)).unzip();
        let problem = to_js(&Problem { code, message, phrase, line, column, span });
        Object::assign(&js_sys::Error::new(""), problem.js_value().unchecked_ref::<Object>()).into()
    }
}

pub trait Number: Copy + Into<f64> {
    fn typed_array(list: &[Self]) -> JsValue;
}

impl Number for u32 {
    fn typed_array(list: &[Self]) -> JsValue {
        js_sys::Uint32Array::from(list).into()
    }
}

impl Number for f64 {
    fn typed_array(list: &[Self]) -> JsValue {
        js_sys::Float64Array::from(list).into()
    }
}

/// A short list as an array, and a long one as a typed array, which is copied in one call.
pub fn numbers<T: Number, S: Serializer>(numbers: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    let list = if numbers.len() > LONGEST_ARRAY {
        T::typed_array(numbers)
    } else {
        let list = List::new();
        for &number in numbers {
            list.push(number.into());
        }
        list.into()
    };
    serde_wasm_bindgen::preserve::serialize(&list, serializer)
}
