//! Usage: `xtask <input.wasm> <output folder>`. Writes an ES module, its types and its wasm.

use std::error::Error;
use std::fs;
use std::path::Path;

use walrus::ir::{UnaryOp, Value};
use walrus::{ConstExpr, Data, DataKind, Export, ExportItem, FunctionKind, Import, Module};
use wasm_bindgen_cli_support::Bindgen;

/// Parts of the names of the functions in which a panic begins.
const PANICS: [&str; 11] = [
    "::panicking::",
    "slice_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
    "do_panic",
    "panic_already",
    "capacity_overflow",
    "unwrap_failed",
    "expect_failed",
    "raw_vec::handle_error",
    "handle_alloc_error",
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: xtask <input.wasm> <output folder>".into());
    };
    let mut bindings = Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trap_on_panic(bindings.wasm_mut());
    use_instructions(bindings.wasm_mut());
    blank_panic_places(bindings.wasm_mut());
    let mut renamed = shorten_imports(bindings.wasm_mut());
    renamed.extend(shorten_exports(bindings.wasm_mut()));
    bindings.emit(output)?;

    let path = Path::new(output).join("garapon.js");
    let script = fs::read_to_string(&path)?;
    fs::write(
        path,
        renamed.iter().fold(script, |script, (long, short)| script.replace(long, short)),
    )?;
    Ok(())
}

/// An import's name ends in a hash, which does not compress. Gives each old name with its new one.
fn shorten_imports(module: &mut Module) -> Vec<(String, String)> {
    let imports = module.imports.iter_mut().filter(|import| import.name.starts_with("__wb"));
    let rename = |(at, import): (usize, &mut Import)| {
        (std::mem::replace(&mut import.name, format!("i{at}")), format!("i{at}"))
    };
    imports.enumerate().map(rename).collect()
}

/// The same for the exports behind the methods, whose names the script has anyway, and its helpers.
fn shorten_exports(module: &mut Module) -> Vec<(String, String)> {
    const INNER: [&str; 4] = ["simulation_", "raster_", "__wbindgen_", "__externref_"];
    let exports = module.exports.iter_mut().filter(|export| {
        matches!(export.item, ExportItem::Function(_))
            && INNER.iter().any(|it| export.name.starts_with(it))
    });
    let rename = |(at, export): (usize, &mut Export)| {
        let short = format!("{}{at}", if export.name.starts_with('_') { '_' } else { 'e' });
        let long = std::mem::replace(&mut export.name, short.clone());
        // The script calls them, or passes them on.
        ['(', ',', ')'].map(|end| (format!("wasm.{long}{end}"), format!("wasm.{short}{end}")))
    };
    exports.enumerate().flat_map(rename).collect()
}

/// With the messages gone, nothing reads where a panic began. Each such place is four words: the
/// address and length of a `.rs` file's name, a line and a column. Zeros in their stead compress.
fn blank_panic_places(module: &mut Module) {
    for id in module.data.iter().map(Data::id).collect::<Vec<_>>() {
        let Data { kind, value, .. } = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = *kind else {
            continue;
        };
        let bytes = value.clone();
        let words: Vec<_> =
            bytes.as_chunks().0.iter().map(|it| u32::from_le_bytes(*it) as usize).collect();
        for (at, four) in words.windows(4).enumerate() {
            let &[address, length, line, column] = four else { continue };
            let start = address.wrapping_sub(base as usize);
            let name = start..start.saturating_add(length + 1);
            let is_source = bytes.get(name.clone()).is_some_and(|it| it.ends_with(b".rs\0"));
            if is_source && (1..100_000).contains(&line) && (1..200).contains(&column) {
                value[name].fill(0);
                value[4 * at..4 * at + 16].fill(0);
            }
        }
    }
}

/// A panic in wasm formats a message that nobody sees, and then traps. Trapping at once keeps
/// every check, and lets `wasm-opt` drop the formatting.
fn trap_on_panic(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        // Only a panic's message shows a `usize` that way.
        let is_message = name.contains("usize as core") && name.contains("::Debug>");
        let panics = is_message || PANICS.iter().any(|part| name.contains(part));
        if let (true, FunctionKind::Local(local)) = (panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// glam's `libm` feature, which makes angles the same everywhere, also rounds and takes square
/// roots in software. The instructions give the same bits.
fn use_instructions(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let instruction = match name.split("::h").next() {
            Some("libm::math::sqrt::sqrt") => UnaryOp::F64Sqrt,
            Some("libm::math::sqrt::sqrtf") => UnaryOp::F32Sqrt,
            Some("libm::math::floor::floorf") => UnaryOp::F32Floor,
            Some("libm::math::ceil::ceilf") => UnaryOp::F32Ceil,
            _ => continue,
        };
        if let FunctionKind::Local(local) = &mut function.kind {
            let number = local.args[0];
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.local_get(number).unop(instruction);
        }
    }
}
