//! Values on their way across the boundary.

use crate::{EXPLAINS, Error, Numbers, error};
use serde::{Serialize, Serializer};
use serde_wasm_bindgen::preserve;
#[cfg(feature = "api")]
use simdutf8::basic::from_utf8;
#[cfg(not(feature = "api"))]
use std::str::from_utf8;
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

    /// An array that takes plain values. Through serde, each would first be made into a handle.
    #[wasm_bindgen(js_name = Array)]
    type List;
    #[wasm_bindgen(constructor, js_class = Array)]
    fn new() -> List;
    #[wasm_bindgen(method, js_class = Array, js_name = push)]
    fn push_number(this: &List, number: f64);
    #[wasm_bindgen(method, js_class = Array, js_name = push)]
    fn push(this: &List, item: List);
    #[wasm_bindgen(constructor, js_class = Array)]
    fn pair(first: &str, second: &str) -> List;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// Lends `read` a copy of a board's text, made in one call. The generated bindings copy a character at a time, which
/// takes longer than reading and solving together.
pub fn with_text<T>(source: &JsString, read: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
    // An embed puts weight first.
    if !cfg!(feature = "playground") {
        crate::text::check_length(source.length() as usize)?;
        return read(&String::from(source));
    }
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

/// Options from their names and values in turn.
#[cfg(feature = "playground")]
pub fn options(pairs: &[String]) -> crate::Options {
    pairs.as_chunks().0.iter().fold(crate::Options::default(), |options, [name, value]| options.with(name, value))
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    const SERIALIZER: serde_wasm_bindgen::Serializer =
        serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ts::new_unchecked(value.serialize(&SERIALIZER).unwrap_or_else(JsValue::from))
}

impl From<Error> for JsValue {
    fn from(mut error: Error) -> Self {
        if !EXPLAINS {
            return Self::NULL;
        }
        error.message = format!("{error}");
        let details = serde_wasm_bindgen::to_value(&*error);
        Object::assign(&js_sys::Error::new(""), details.unwrap_or_default().unchecked_ref::<Object>()).into()
    }
}

macro_rules! typed_arrays {
    ($($number:ty => $array:ident),*) => {$(
        impl Serialize for Numbers<$number> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if self.len() > LONGEST_ARRAY {
                    return preserve::serialize(&JsValue::from(js_sys::$array::from(&self[..])), serializer);
                }
                let list = List::new();
                self.iter().for_each(|&number| list.push_number(number.into()));
                preserve::serialize(&JsValue::from(list), serializer)
            }
        }
    )*};
}

typed_arrays!(u32 => Uint32Array, f64 => Float64Array);

impl Serialize for crate::legs::Pairs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = List::new();
        self.iter().for_each(|(top, bottom)| list.push(List::pair(top, bottom)));
        preserve::serialize(&JsValue::from(list), serializer)
    }
}
