//! The only code that knows JavaScript.

#![allow(clippy::needless_pass_by_value)] // wasm-bindgen hands over owned values.

#[cfg(feature = "api")]
mod api;
#[cfg(feature = "stage")]
mod canvas;
mod convert;
mod panics;
#[cfg(feature = "playground")]
mod sharing;
#[cfg(feature = "stage")]
mod stage;
#[cfg(all(feature = "stage", feature = "playground"))]
mod studio;

/// Smaller than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
