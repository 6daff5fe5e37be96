//! The checksum of links and tapes.

const OFFSET_BASIS: u32 = 2_166_136_261;
const PRIME: u32 = 16_777_619;

/// The 32-bit FNV-1a hash. Each round is one-to-one, so any change of one byte changes it.
#[inline(never)]
pub(crate) fn fnv1a(bytes: &[u8]) -> u32 {
    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(PRIME);
    }
    hash
}
