//! Replaces the bodies of some library functions, which are found by name.
//!
//! The wasm is correct without these rewrites, only slower and larger. So a Rust release that
//! renames a function does not break the build. Each rewrite reports what it matched, and
//! `tests/node/shipped.test.js` fails if that is nothing.

use walrus::ir::UnaryOp;
use walrus::{Function, FunctionKind, LocalFunction, Module};

/// Parts of the paths of the functions in which a panic begins.
const PANIC_ENTRY_POINTS: [&str; 11] = [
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

/// Makes every panic trap at once, and returns a line for each function that it replaced.
///
/// A panic in wasm formats a message that nobody sees, and then traps. Trapping at once keeps
/// every check, and lets `wasm-opt` drop the code that formats the message.
pub fn trap_on_panic(module: &mut Module) -> Vec<String> {
    let mut report = Vec::new();
    for (path, function) in module.funcs.iter_mut().filter_map(path_and_code) {
        if PANIC_ENTRY_POINTS.iter().any(|part| path.contains(part)) {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
            report.push(format!("trap {path}"));
        }
    }
    report
}

/// Replaces libm's square roots with wasm's own instructions, and returns a line for
/// each function that it replaced.
///
/// glam's `libm` feature makes sines and cosines the same on every platform, but it also takes
/// square roots in software. The instructions give the same bits, much faster.
pub fn use_float_instructions(module: &mut Module) -> Vec<String> {
    let mut report = Vec::new();
    for (path, function) in module.funcs.iter_mut().filter_map(path_and_code) {
        let instruction = match path.as_str() {
            "libm::math::sqrt::sqrt" => UnaryOp::F64Sqrt,
            "libm::math::sqrt::sqrtf" => UnaryOp::F32Sqrt,
            _ => continue,
        };
        let argument = function.args[0];
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        body.local_get(argument).unop(instruction);
        report.push(format!("instruction {path}"));
    }
    report
}

/// The path and the code of a function, unless it is imported or has no name.
fn path_and_code(function: &mut Function) -> Option<(String, &mut LocalFunction)> {
    let path = without_hashes(function.name.as_deref()?);
    match &mut function.kind {
        FunctionKind::Local(code) => Some((path, code)),
        _ => None,
    }
}

/// Removes the hashes from a demangled name, so that both of Rust's manglings give the same path.
///
/// The legacy mangling ends a name with `::h` and 16 hexadecimal digits. The v0 mangling, which is
/// the default from Rust 1.97, puts a hash in brackets after each crate's name.
fn without_hashes(name: &str) -> String {
    let is_hash = |text: &str| text.len() >= 8 && text.chars().all(|c| c.is_ascii_hexdigit());
    let name = match name.rsplit_once("::h") {
        Some((path, suffix)) if is_hash(suffix) => path,
        _ => name,
    };
    let mut pieces = name.split('[');
    let mut path = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once(']') {
            Some((bracketed, rest)) if is_hash(bracketed) => path.push_str(rest),
            _ => path.push_str(&format!("[{piece}")),
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::without_hashes;

    #[test]
    fn both_manglings_give_the_same_path() {
        let legacy = "libm::math::sqrt::sqrtf::hbe064c122e58e3d5";
        let v0 = "libm[5f1b3c07a9d2e648]::math::sqrt::sqrtf";
        assert_eq!(without_hashes(legacy), "libm::math::sqrt::sqrtf");
        assert_eq!(without_hashes(v0), "libm::math::sqrt::sqrtf");
    }

    #[test]
    fn slices_and_names_that_start_with_h_stay() {
        let slice = "<[f32] as core[c5930c85a12de822]::fmt::Debug>::fmt";
        assert_eq!(without_hashes(slice), "<[f32] as core::fmt::Debug>::fmt");
        assert_eq!(without_hashes("alloc::raw_vec::handle_error"), "alloc::raw_vec::handle_error");
    }
}
