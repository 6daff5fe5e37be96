//! Compresses a wasm for the scripts that embed it.

use std::io::{self, Write};

use lzma_rust2::{LzmaOptions, LzmaWriter};

/// The decoder allocates the whole dictionary, so it is only a little larger than a wasm.
const DICTIONARY_BYTES: u32 = 1 << 20;

/// Returns `wasm` in the `.lzma` format. `level` runs from 0, the fastest, to 9.
pub fn to_lzma(wasm: &[u8], level: u32) -> io::Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(level);
    options.dict_size = DICTIONARY_BYTES;
    // Instructions differ in length, so a byte's offset says nothing about it.
    options.pb = 0;
    // In split streams, the byte before says little too. One bit of it compresses best.
    options.lc = 1;
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    writer.finish()
}
