//! The only code that knows JavaScript.

#![allow(clippy::needless_pass_by_value)] // wasm-bindgen hands over owned values.

#[cfg(feature = "playground")]
mod api;
mod canvas;
mod convert;
mod stage;
#[cfg(feature = "playground")]
mod studio;

use wasm_bindgen::prelude::wasm_bindgen;

/// Smaller than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        // The next call gets a fresh instance, in which each element reopens its last good board.
        wasm_bindgen::handler::schedule_reinit();
    }));
}
