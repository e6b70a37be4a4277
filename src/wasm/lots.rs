//! The steps of a draw, for its page. A ghost leg goes in and out as its link code.

use super::convert::to_js;
use crate::legs::GhostLeg;
use crate::legs::studio::lots::{self, Lot};
use crate::studio::Random;
use crate::{Board, Result, error, link};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn opened(code: &str) -> Result<GhostLeg> {
    link::decode(code)?.get().cloned().ok_or_else(|| error!(Unreadable, "this link holds a board that is no ghost leg"))
}

fn code_of(leg: GhostLeg) -> String {
    link::encode(&Board::untitled(leg))
}

#[wasm_bindgen(js_name = lotItems)]
pub fn items(typed: &str) -> Result<Vec<String>> {
    lots::items(typed)
}

#[wasm_bindgen(js_name = drawLines)]
pub fn lines(count: usize) -> Result<String> {
    lots::lines(count, &mut Random::unpredictable()).map(code_of)
}

#[wasm_bindgen(js_name = nameLines)]
pub fn name_lines(code: &str, names: Vec<String>) -> Result<String> {
    let leg = opened(code)?;
    lots::labelled(&leg, &names, leg.bottom().to_vec()).map(code_of)
}

#[wasm_bindgen(js_name = dealResults)]
pub fn deal(code: &str, results: Vec<String>, blank: &str) -> Result<String> {
    lots::deal(&opened(code)?, &results, blank, &mut Random::unpredictable()).map(code_of)
}

#[wasm_bindgen(js_name = lotsOf)]
pub fn lots_of(code: &str) -> Result<Vec<Ts<Lot>>> {
    Ok(lots::lots(&opened(code)?).iter().map(to_js).collect())
}
