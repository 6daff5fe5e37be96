//! Compresses a wasm for the scripts that embed it.

use std::io::{self, Write};

use lzma_rust2::{CheckType, XzOptions, XzWriter};

/// The decoder allocates the whole dictionary, so it is only a little larger than a wasm.
const DICTIONARY_BYTES: u32 = 1 << 20;

/// Returns `wasm` in the xz format. `level` runs from 0, the fastest, to 9.
pub fn to_xz(wasm: &[u8], level: u32) -> io::Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(level);
    options.set_check_sum_type(CheckType::Crc32);
    options.lzma_options.dict_size = DICTIONARY_BYTES;
    // Instructions differ in length, so a byte's offset says nothing about it.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(wasm)?;
    writer.finish()
}
