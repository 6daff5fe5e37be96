//! Reads a count as people type it: `5`, `５本`, `×5`, `5名様`, `1,000`, `5.0`, `1E+03` or `五`.

use super::normalize;
use super::words::WordList;
use crate::draw::lottery::is_digits;

/// The units that may follow the number. Where one ends with another, the longer comes first.
const UNITS: WordList = WordList(
    "名様 組様 名分 人分 セット 本 個 名 人 枚 点 口 組 台 玉 球 袋 箱 冊 件 つ コ ケ ヶ \
     pcs. pcs pc pieces piece balls ball tickets ticket winners winner units x ×",
);
const TIMES_SIGNS: [char; 3] = ['×', 'x', '✕'];
const THOUSANDS_SEPARATORS: [char; 5] = [',', '.', ' ', '\'', '’'];
/// A thousands separator is followed by this many digits.
pub const DIGITS_PER_GROUP: usize = 3;

/// The kanji for powers of ten, from the largest down.
const KANJI_POWERS: [(char, f64); 4] = [('万', 1e4), ('千', 1e3), ('百', 1e2), ('十', 1e1)];
/// The kanji for each digit. A zero is not written.
const KANJI_DIGITS: [&str; 10] = ["", "一", "二", "三", "四", "五", "六", "七", "八", "九"];

#[derive(Debug, PartialEq, Eq)]
pub enum CountError {
    /// The text could be two numbers: `1.000` is one in London and a thousand in Berlin.
    Ambiguous,
    NotACount,
}

/// Reads a whole number of 0 or more. One that is too large for a `u32` gives `u32::MAX`.
pub fn parse(cell: &str) -> Result<u32, CountError> {
    let normalized = normalize(cell);
    let with_unit = normalized.trim().trim_start_matches(TIMES_SIGNS);
    let number = UNITS.strip_from_end(with_unit).unwrap_or(with_unit).trim();
    let has_kanji_power = KANJI_POWERS.iter().any(|&(kanji, _)| number.contains(kanji));
    let value = if has_kanji_power || !number.contains(char::is_numeric) {
        parse_kanji(number).ok_or(CountError::NotACount)?
    } else {
        parse_decimal(number)?
    };
    if value.fract() == 0.0 { Ok(value as u32) } else { Err(CountError::NotACount) }
}

/// Whether the cell is a count, even an ambiguous one.
pub fn is_count(cell: &str) -> bool {
    parse(cell) != Err(CountError::NotACount)
}

/// Whether the cell is a count that has digits in it. A lone `一` or `千` is as likely to be a
/// name.
pub fn is_count_in_digits(cell: &str) -> bool {
    cell.contains(char::is_numeric) && is_count(cell)
}

/// Whether the cell is a count with a unit, such as `5本`.
pub fn is_count_with_unit(cell: &str) -> bool {
    is_count(cell) && UNITS.strip_from_end(&normalize(cell)).is_some()
}

/// Whether the cell begins with a zero and another digit, as `007` does.
pub fn has_leading_zero(cell: &str) -> bool {
    cell.starts_with(['0', '０']) && cell.chars().nth(1).is_some_and(char::is_numeric)
}

/// Reads a number in ASCII digits, with either a point or a comma as its decimal mark.
fn parse_decimal(text: &str) -> Result<f64, CountError> {
    let is_scientific = text.contains("e+") && text.starts_with(|c: char| c.is_ascii_digit());
    let plain = if is_scientific {
        text.replace(',', ".")
    } else {
        remove_thousands_separators(strip_zero_fraction(text)?)?
    };
    plain.parse().map_err(|_| CountError::NotACount)
}

/// Removes a fraction that is all zeros, as in `5.0` or `5,00`, but not a group of thousands.
fn strip_zero_fraction(text: &str) -> Result<&str, CountError> {
    let Some((before, after)) = text.rsplit_once(['.', ',']) else { return Ok(text) };
    if is_digit_group(after) {
        let follows_point = text[before.len()..].starts_with('.');
        if follows_point && before.len() <= DIGITS_PER_GROUP && is_digits(before) {
            return Err(CountError::Ambiguous);
        }
        // Three digits are a group of thousands in `1,000` and `1.000.000`, but not in `1,000.000`.
        let is_fraction = follows_point && !before.contains('.');
        if !is_fraction {
            return Ok(text);
        }
    }
    let is_zero = after.bytes().all(|digit| digit == b'0');
    Ok(if is_zero { before } else { text })
}

/// Returns the digits of a whole number. It fails if a separator is not where thousands are
/// divided.
fn remove_thousands_separators(text: &str) -> Result<String, CountError> {
    let mut groups = text.split(THOUSANDS_SEPARATORS);
    let first = groups.next().unwrap_or("");
    let may_follow_first = |group: &str| first.len() <= DIGITS_PER_GROUP && is_digit_group(group);
    if !is_digits(first) || !groups.all(may_follow_first) {
        return Err(CountError::NotACount);
    }
    Ok(text.replace(THOUSANDS_SEPARATORS, ""))
}

fn is_digit_group(text: &str) -> bool {
    text.len() == DIGITS_PER_GROUP && is_digits(text)
}

/// Reads a number above 0 such as `五`, `二十五` or `1万2千`. It refuses `二三`, which means "two
/// or three".
fn parse_kanji(text: &str) -> Option<f64> {
    parse_with_powers(text, &KANJI_POWERS).filter(|&value| value > 0.0)
}

/// Splits the text at the largest of `powers`, and reads both sides with the smaller ones.
fn parse_with_powers(text: &str, powers: &[(char, f64)]) -> Option<f64> {
    let Some((&(kanji, power), smaller_powers)) = powers.split_first() else {
        return match KANJI_DIGITS.iter().position(|&digit| digit == text) {
            Some(digit) => Some(digit as f64),
            None => parse_decimal(text).ok(),
        };
    };
    let Some((before, after)) = text.split_once(kanji) else {
        return parse_with_powers(text, smaller_powers);
    };
    let multiple = if before.is_empty() { 1.0 } else { parse_with_powers(before, smaller_powers)? };
    Some(multiple * power + parse_with_powers(after, smaller_powers)?)
}
