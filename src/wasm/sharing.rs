//! The exports that both the API and the playground use: links and pictures.

use super::convert::{options, with_text};
use crate::{Result, api};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::JsString;

#[wasm_bindgen]
pub fn encode(source: &JsString, pairs: Vec<String>) -> Result<String> {
    with_text(source, |text| api::encode(text, options(&pairs)))
}

#[wasm_bindgen]
pub fn decode(link: &JsString) -> Result<String> {
    with_text(link, api::decode)
}

#[wasm_bindgen(js_name = toSvg)]
pub fn to_svg(source: &JsString, pairs: Vec<String>) -> Result<String> {
    with_text(source, |text| api::to_svg(text, options(&pairs)))
}
