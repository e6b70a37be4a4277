//! Values on their way across the boundary.

use crate::{EXPLAINS, Error, Numbers, error};
use serde::{Serialize, Serializer};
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
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// Copies a board's text in one call. The generated bindings copy a character at a time, which takes longer than
/// reading and solving together.
pub fn text(source: &JsString) -> Result<String, Error> {
    let length = source.length() as usize;
    crate::text::check_length(length)?;
    // An embed puts weight first.
    if !cfg!(feature = "playground") {
        return Ok(source.into());
    }
    let mut capacity = length;
    loop {
        let mut bytes = vec![0; capacity];
        let encoded = ENCODER.with(|encoder| encoder.encode_into(source, &mut bytes));
        let unread = length - encoded.read();
        if unread == 0 {
            bytes.truncate(encoded.written());
            return String::from_utf8(bytes).map_err(|_| error!(Unreadable, "the text is not Unicode"));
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
                if self.len() <= LONGEST_ARRAY {
                    return self.0.serialize(serializer);
                }
                serde_wasm_bindgen::preserve::serialize(&js_sys::$array::from(&self[..]), serializer)
            }
        }
    )*};
}

typed_arrays!(u32 => Uint32Array, f64 => Float64Array);
