//! Sets as plain data, for the pages that edit, play and print them.

use super::api::{Named, options};
use super::convert::{to_js, with_text};
use crate::studio::paper::Handout;
use crate::text::{self, Name};
use crate::{Board, Result, Set, api, link};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::JsString;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Entry {
    /// The board's own link code.
    code: String,
    note: String,
    kind: String,
    title: String,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Contents {
    name: String,
    entries: Vec<Entry>,
}

impl Contents {
    pub fn of(set: &Set) -> Result<Self> {
        let Set { name, boards } = Set::of(set.name.clone().unwrap_or_default(), set.boards.clone())?;
        let entry = |board: Board| Entry {
            code: link::encode(&board),
            kind: board.puzzle.kind().name.into(),
            title: board.title,
            note: board.caption,
        };
        Ok(Self { name: name.unwrap_or_default(), entries: boards.into_iter().map(entry).collect() })
    }
}

/// What the link of a set holds. Nothing for the link of one board.
#[wasm_bindgen(js_name = unpackSet)]
pub fn unpack_set(code: &JsString) -> Result<Option<Ts<Contents>>> {
    with_text(code, |code| {
        // Version 1 has no sets, and a large board takes long to read.
        let set = (!code.starts_with('1')).then(|| link::decode_set(code)).transpose()?;
        set.filter(|set| set.lone().is_none()).map(|set| Ok(to_js(&Contents::of(&set)?))).transpose()
    })
}

#[wasm_bindgen(js_name = packSet)]
pub fn pack_set(contents: &Ts<Contents>) -> Result<String> {
    let Contents { name, entries } = contents.to_rust().map_err(|_| link::damaged())?;
    let tidy = |what, typed: &str| if typed.trim().is_empty() { Ok(String::new()) } else { text::name(what, typed) };
    let board = |entry: &Entry| Ok(Board { caption: tidy(Name::Note, &entry.note)?, ..link::decode(&entry.code)? });
    link::encode_set(&Set::of(tidy(Name::Title, &name)?, entries.iter().map(board).collect::<Result<Vec<_>>>()?)?)
}

/// What a worksheet says about the board of a code.
#[wasm_bindgen]
pub fn handout(code: &JsString) -> Result<Ts<Handout>> {
    Ok(to_js(&with_text(code, link::decode)?.studio().handout()))
}

/// The picture of a code's board, or of its set's first, without its title. A large board has none.
#[wasm_bindgen(js_name = smallPicture)]
pub fn small_picture(code: &JsString, named: &Named) -> Result<Option<String>> {
    const MOST_CELLS: usize = 10_000;
    let puzzle = with_text(code, link::decode_set)?.boards.swap_remove(0).puzzle;
    let grid = puzzle.layout().grid;
    let is_small = grid.columns * grid.rows <= MOST_CELLS;
    is_small.then(|| api::picture(&Board::new(String::new(), puzzle), options(named)?)).transpose()
}
