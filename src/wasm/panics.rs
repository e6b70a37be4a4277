//! After a panic the next call gets a fresh instance, in which each element reopens its last good board.

use wasm_bindgen::handler::schedule_reinit;
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(not(feature = "light"))]
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        schedule_reinit();
    }));
}

/// `tools/shrink.mjs` makes each panic a call of this, and then a trap.
#[cfg(feature = "light")]
#[wasm_bindgen(skip_typescript)]
pub fn fail() {
    schedule_reinit();
}
