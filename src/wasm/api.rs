//! The exports behind `load()`.

use super::convert::{to_js, with_text};
use crate::studio::check::Verdict;
use crate::studio::trace::Trace;
use crate::studio::{Analysis, Given, Options};
use crate::{Result, Solution, api, error};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, ArrayBuffer, Date, JSON, JsString, Object};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn string(value: &JsValue) -> String;

    #[wasm_bindgen(typescript_type = "object | undefined")]
    pub type Named;
}

/// Options from an object whose values are texts, numbers, booleans, or lists of those.
pub fn options(named: &Named) -> Result<Options> {
    let mut options = Options::default();
    if named.is_undefined() {
        return Ok(options);
    }
    if !named.is_object() {
        return Err(error!(Option, "options must be an object"));
    }
    for entry in Object::entries(named.unchecked_ref::<Object>()) {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (string(&entry.get(0)), entry.get(1));
        let typed = |item: JsValue| {
            if item.is_object() || item.is_null() || item.is_undefined() {
                let shown = JSON::stringify(&item).map_or_else(|_| string(&item), |json| string(&json));
                return Err(error!(Option, "{0} cannot be {1}", &*name, shown));
            }
            Ok(string(&item))
        };
        if Array::is_array(&value) || ArrayBuffer::is_view(&value) {
            options =
                options.with_given(&name, Given::List(Array::from(&value).iter().map(typed).collect::<Result<_>>()?));
        } else if !value.is_undefined() {
            options = options.with_given(&name, Given::One(typed(value)?));
        }
    }
    Ok(options)
}

#[wasm_bindgen]
pub fn solve(source: &JsString, named: &Named) -> Result<Ts<Solution>> {
    Ok(to_js(&with_text(source, |text| api::solve(text, options(named)?))?))
}

#[wasm_bindgen]
pub fn check(source: &JsString, attempt: &JsString, named: &Named) -> Result<Ts<Verdict>> {
    Ok(to_js(&with_text(source, |text| with_text(attempt, |attempt| api::check(text, attempt, options(named)?)))?))
}

#[wasm_bindgen]
pub fn analyze(source: &JsString, named: &Named) -> Result<Ts<Analysis>> {
    Ok(to_js(&with_text(source, |text| api::analyze(text, options(named)?))?))
}

#[wasm_bindgen]
pub fn trace(source: &JsString, named: &Named) -> Result<Ts<Trace>> {
    Ok(to_js(&with_text(source, |text| api::trace(text, options(named)?))?))
}

#[wasm_bindgen]
pub fn generate(generator: &str, named: &Named) -> Result<String> {
    let start = Date::now();
    api::generate(generator, options(named)?, || (Date::now() - start) / 1000.0)
}

#[wasm_bindgen]
pub fn boards(source: &JsString, named: &Named) -> Result<Vec<String>> {
    with_text(source, |text| api::boards(text, options(named)?))
}

#[wasm_bindgen]
pub fn encode(source: &JsString, named: &Named) -> Result<String> {
    with_text(source, |text| api::encode(text, options(named)?))
}

#[wasm_bindgen]
pub fn decode(link: &JsString) -> Result<String> {
    with_text(link, api::decode)
}

#[wasm_bindgen(js_name = toSvg)]
pub fn to_svg(source: &JsString, named: &Named) -> Result<String> {
    with_text(source, |text| api::to_svg(text, options(named)?))
}
