//! The parts of the build that are written in Rust.
//!
//! ```text
//! xtask bindings <input.wasm> <output folder> [--keep-panics]
//! xtask compress <input> <output.lzma> <level>
//! ```

mod compress;
mod rewrite;

use std::error::Error;
use std::fs;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: xtask bindings <input.wasm> <output folder> [--keep-panics]
       xtask compress <input> <output.lzma> <level>";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["bindings", input, output] => write_bindings(input, output, false),
        ["bindings", input, output, "--keep-panics"] => write_bindings(input, output, true),
        ["compress", input, output, level] => {
            Ok(fs::write(output, compress::to_lzma(&fs::read(input)?, level.parse()?)?)?)
        }
        _ => Err(USAGE.into()),
    }
}

/// Runs wasm-bindgen on a compiled wasm, and writes an ES module, its types and its wasm.
///
/// It also replaces some function bodies (see [`rewrite`]), and lists those in `rewrites.txt`.
fn write_bindings(input: &str, output: &str, keeps_panics: bool) -> Result<(), Box<dyn Error>> {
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
