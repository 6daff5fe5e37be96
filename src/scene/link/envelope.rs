//! The prefix, the length and the checksum around a link's body.

use super::format::{FIXED_WIDTH_BASE, decode_digit, encode_digit};
use super::{LinkError, MAX_LENGTH};
use crate::support::checksum::fnv1a;

/// The start of every link. It names the version of the format.
pub(super) const PREFIX: &str = "v1.";
const LENGTH_DIGITS: usize = 2;
const CHECKSUM_DIGITS: usize = 6;

/// The largest length that the length's digits can express.
pub(super) const MAX_BODY_LENGTH: usize = FIXED_WIDTH_BASE.pow(LENGTH_DIGITS as u32) as usize - 1;
/// The length of the link that has the longest body.
pub(super) const MAX_SEALED_LENGTH: usize =
    PREFIX.len() + LENGTH_DIGITS + MAX_BODY_LENGTH + CHECKSUM_DIGITS;

/// Wraps a body in its prefix, length and checksum. It is public so that a fuzzer can get past
/// them.
pub fn seal(body: &str) -> String {
    let length = to_fixed_width(body.len() as u64, LENGTH_DIGITS);
    let checksum = checksum(body.as_bytes());
    format!("{PREFIX}{length}{body}{checksum}")
}

/// Returns a fragment's body, if its prefix, length and checksum are right.
pub(super) fn unseal(fragment: &str) -> Result<&[u8], LinkError> {
    if fragment.len() > MAX_LENGTH {
        return Err(LinkError::TooLong);
    }
    let after_prefix = fragment.strip_prefix(PREFIX).ok_or_else(|| wrong_prefix_error(fragment))?;
    let (length_digits, after_length) =
        after_prefix.as_bytes().split_at_checked(LENGTH_DIGITS).ok_or(LinkError::CutOff)?;
    let declared_length = from_fixed_width(length_digits).ok_or(LinkError::Altered)? as usize;

    let content = without_trailing_punctuation(after_length, declared_length + CHECKSUM_DIGITS);
    let (body, stored_checksum) = content.split_at(content.len().saturating_sub(CHECKSUM_DIGITS));
    let checksum_matches = checksum(body).as_bytes() == stored_checksum;
    if checksum_matches && body.len() == declared_length {
        Ok(body)
    } else if !checksum_matches && body.len() < declared_length {
        Err(LinkError::CutOff)
    } else {
        Err(LinkError::Altered)
    }
}

/// The error for a fragment that does not start with [`PREFIX`].
fn wrong_prefix_error(fragment: &str) -> LinkError {
    if format_version(fragment).is_some_and(|version| version > 1) {
        LinkError::Newer
    } else if !fragment.is_empty() && PREFIX.starts_with(fragment) {
        LinkError::CutOff
    } else {
        LinkError::NotALink
    }
}

/// The number in a prefix such as `v2.`.
fn format_version(fragment: &str) -> Option<u32> {
    let (digits, _) = fragment.strip_prefix('v')?.split_once('.')?;
    digits.parse().ok()
}

/// Cuts `text` to `length` if the next character is neither a letter nor a digit. A chat program
/// may take the full stop or the bracket after a link for a part of it.
fn without_trailing_punctuation(text: &[u8], length: usize) -> &[u8] {
    match text.get(length) {
        Some(next) if !next.is_ascii_alphanumeric() => &text[..length],
        _ => text,
    }
}

fn checksum(body: &[u8]) -> String {
    to_fixed_width(fnv1a(body).into(), CHECKSUM_DIGITS)
}

/// Writes `width` digits in base 62, lowest digit first.
#[inline(never)]
fn to_fixed_width(mut number: u64, width: usize) -> String {
    let mut digits = String::new();
    for _ in 0..width {
        digits.push(encode_digit(number % FIXED_WIDTH_BASE));
        number /= FIXED_WIDTH_BASE;
    }
    digits
}

/// Reads digits in base 62, lowest digit first.
fn from_fixed_width(digits: &[u8]) -> Option<u64> {
    let mut number = 0;
    for &character in digits.iter().rev() {
        number = number * FIXED_WIDTH_BASE + decode_digit(character)?;
    }
    Some(number)
}
