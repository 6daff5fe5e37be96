//! All that the draw's wasm exports.

mod lottery;
mod machine;
