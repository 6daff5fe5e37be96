//! The digits and the bit layouts on which the writer and the reader of a link agree.

const ALPHABET: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The base of the length and the checksum, which have a fixed number of digits.
pub(super) const FIXED_WIDTH_BASE: u64 = ALPHABET.len() as u64;

/// The base of the body's integers. Adding it to a digit says that more digits follow.
pub(super) const VARINT_BASE: u64 = FIXED_WIDTH_BASE / 2;

// The bits of the integer that says which sections a scene has.
pub(super) const DRUM_BIT: u64 = 0b01;
pub(super) const FLOCK_BIT: u64 = 0b10;

// A number with up to six decimals is stored as one integer. From the highest bits to the lowest,
// that holds its digits without the decimal point, its sign, and how many decimals it has.
pub(super) const DIGITS_SHIFT: u32 = 4;
pub(super) const SIGN_BIT: u64 = 0b1000;
pub(super) const DECIMALS_MASK: u64 = 0b0111;

/// The divisor of the digits, for each number of decimals.
pub(super) const POWERS_OF_TEN: [f64; 7] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6];

/// In place of the number of decimals, this says that the next integer is the 64 bits of an `f64`.
pub(super) const RAW_BITS_FOLLOW: u64 = POWERS_OF_TEN.len() as u64;

/// The last member of a typed object is optional, and has no flag of its own. Instead this is added
/// to the type's index if that member follows. So a goal without a `group` is stored as it was
/// before there were groups. There can be at most this many types.
pub(super) const LAST_MEMBER_FOLLOWS: usize = 16;

/// The character for a digit from 0 to 61.
pub(super) fn encode_digit(digit: u64) -> char {
    char::from(ALPHABET[digit as usize])
}

/// The digit that a character stands for, if it is in the alphabet.
#[inline(never)]
pub(super) fn decode_digit(character: u8) -> Option<u64> {
    ALPHABET.iter().position(|&known| known == character).map(|digit| digit as u64)
}
