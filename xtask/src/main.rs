//! Runs wasm-bindgen on a compiled wasm, and writes an ES module, its types and its wasm.
//!
//! ```text
//! xtask <input.wasm> <output folder> [--keep-panics]
//! ```
//!
//! It also replaces some function bodies (see [`rewrite`]), and lists those in `rewrites.txt`.

mod rewrite;

use std::error::Error;
use std::fs;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: xtask <input.wasm> <output folder> [--keep-panics]";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (input, output, keeps_panics) = match arguments.as_slice() {
        [input, output] => (input, output, false),
        [input, output, flag] if flag == "--keep-panics" => (input, output, true),
        _ => return Err(USAGE.into()),
    };
    let mut bindings = Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;

    let mut report = rewrite::use_float_instructions(bindings.wasm_mut());
    if !keeps_panics {
        report.extend(rewrite::trap_on_panic(bindings.wasm_mut()));
    }
    bindings.emit(output)?;
    fs::write(Path::new(output).join("rewrites.txt"), report.join("\n"))?;
    Ok(())
}
