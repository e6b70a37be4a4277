//! Writes the JavaScript bindings of a wasm file: `bindings INPUT FOLDER NAME`.
//!
//! This builds far sooner than wasm-bindgen's own command, and the lock file keeps its version in step.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [input, folder, name] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindings INPUT FOLDER NAME".into());
    };
    let mut bindings = Bindgen::new();
    bindings.input_path(input).out_name(name).typescript(true).omit_default_module_path(true);
    Ok(bindings.web(true)?.generate(folder)?)
}
