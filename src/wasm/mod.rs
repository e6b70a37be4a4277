//! The only code that knows JavaScript.

#![allow(clippy::needless_pass_by_value)] // wasm-bindgen hands over owned values.

#[cfg(feature = "studio")]
mod api;
mod canvas;
pub mod convert;
#[cfg(feature = "studio")]
mod judge;
#[cfg(feature = "studio")]
mod lots;
mod message;
#[cfg(feature = "studio")]
mod sets;
mod stage;
#[cfg(feature = "studio")]
mod studio;

use wasm_bindgen::prelude::wasm_bindgen;

/// Smaller and faster than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// After a panic the next call gets a fresh instance, in which each element reopens its last good board.
#[wasm_bindgen(start, skip_typescript)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        wasm_bindgen::handler::schedule_reinit();
    }));
}

/// Gives the next call a fresh instance. It is for a trap that was no panic, such as running out of memory.
#[wasm_bindgen]
pub fn restart() {
    wasm_bindgen::handler::schedule_reinit();
}
