//! The signature, the version, the length and the checksum around a tape's body.

use crate::scene::{Code, Error, IntoValue};
use crate::support::checksum::fnv1a;

const SIGNATURE: &[u8; 4] = b"GRPT";
const VERSION: u8 = 1;
/// The signature, the version, and the whole tape's length in four bytes.
const HEADER_BYTES: usize = 9;
const CHECKSUM_BYTES: usize = 4;

/// No tape has more bytes than this, and none takes more memory when it is read.
pub const MAX_BYTES: usize = 20_000_000;

/// Wraps a body in its header and checksum. It is public so that a fuzzer can get past them.
pub fn seal(body: &[u8]) -> Vec<u8> {
    let length = HEADER_BYTES + body.len() + CHECKSUM_BYTES;
    let mut bytes = [SIGNATURE, &[VERSION][..], &(length as u32).to_le_bytes(), body].concat();
    let checksum = fnv1a(&bytes);
    bytes.extend_from_slice(&checksum.to_le_bytes());
    bytes
}

/// Returns a tape's body, if its header and its checksum are right.
pub(super) fn unseal(bytes: &[u8]) -> Result<&[u8], Error> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let refuse = |code: Code| Err(code.error("", &[]));
    let starts_like_tape = bytes.iter().zip(SIGNATURE).all(|(byte, expected)| byte == expected);
    if bytes.is_empty() || !starts_like_tape {
        return refuse(Code::NOT_A_TAPE);
    }
    let Some(&[_, _, _, _, version, ref length @ ..]) = bytes.first_chunk::<HEADER_BYTES>() else {
        return refuse(Code::TAPE_CUT_OFF);
    };
    // A later version may have another checksum, so the version is looked at first.
    if version > VERSION {
        return refuse(Code::TAPE_NEWER);
    }
    let (content, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
    let is_intact = fnv1a(content).to_le_bytes() == checksum;
    match content.get(HEADER_BYTES..) {
        Some(body) if is_intact => Ok(body),
        _ if bytes.len() < u32::from_le_bytes(*length) as usize => refuse(Code::TAPE_CUT_OFF),
        _ => refuse(Code::TAPE_ALTERED),
    }
}

pub(super) fn too_large() -> Error {
    Code::TAPE_TOO_LARGE.error("", &[("limit", (MAX_BYTES / 1_000_000).into_value())])
}
