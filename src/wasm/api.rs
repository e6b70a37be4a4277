//! The exports behind `load()`.

use super::convert::{options, to_js, with_text};
use crate::check::Verdict;
use crate::{Result, Solution, api};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Date, JsString};

#[wasm_bindgen]
pub fn solve(source: &JsString, pairs: Vec<String>) -> Result<Ts<Solution>> {
    Ok(to_js(&with_text(source, |text| api::solve(text, options(&pairs)))?))
}

#[wasm_bindgen]
pub fn check(source: &JsString, attempt: &JsString, pairs: Vec<String>) -> Result<Ts<Verdict>> {
    Ok(to_js(&with_text(source, |text| with_text(attempt, |attempt| api::check(text, attempt, options(&pairs))))?))
}

#[wasm_bindgen]
pub fn analyze(source: &JsString, pairs: Vec<String>) -> Result<Ts<crate::Analysis>> {
    Ok(to_js(&with_text(source, |text| api::analyze(text, options(&pairs)))?))
}

#[wasm_bindgen]
pub fn generate(generator: &str, pairs: Vec<String>) -> Result<String> {
    let start = Date::now();
    api::generate(generator, options(&pairs), &|| (Date::now() - start) / 1000.0)
}
