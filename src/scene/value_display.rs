//! Shows a [`Value`] in an error message.

use std::fmt;

use super::Value;

/// A text is cut off after this many characters.
const MAX_SHOWN_CHARACTERS: usize = 40;
/// A list with more items than this is not shown.
const MAX_SHOWN_ITEMS: usize = 4;
/// A number whose magnitude is outside this range is shown with an exponent.
const RANGE_WITHOUT_EXPONENT: std::ops::Range<f64> = 1e-6..1e15;
const BILLION: u64 = 1_000_000_000;

/// Returns the start of a text, so that a message never repeats a megabyte of input.
pub(super) fn excerpt(text: &str) -> String {
    let mut start: String = text.chars().take(MAX_SHOWN_CHARACTERS).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}

/// Shows the value as a JavaScript programmer would write it, but shortened.
///
/// `{}` may describe it in English, as in `a long list`. `{:#}` uses only symbols, as in `[…]`, and
/// so suits a message in any language.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let uses_symbols = formatter.alternate();
        match self {
            Self::Null => formatter.write_str("null"),
            Self::Flag(flag) => write!(formatter, "{flag}"),
            Self::Number(number) => write_number(formatter, *number),
            Self::Text(text) => write!(formatter, "\"{}\"", excerpt(text)),
            Self::List(items) if items.len() <= MAX_SHOWN_ITEMS => write_list(formatter, items),
            Self::List(_) if uses_symbols => formatter.write_str("[…]"),
            Self::List(_) => formatter.write_str("a long list"),
            Self::Map(_) if uses_symbols => formatter.write_str("{…}"),
            Self::Map(_) => formatter.write_str("an object"),
            Self::Other("missing" | "undefined") if uses_symbols => {
                formatter.write_str("undefined")
            }
            Self::Other(_) if uses_symbols => formatter.write_str("…"),
            Self::Other(description) => formatter.write_str(description),
        }
    }
}

fn write_list(formatter: &mut fmt::Formatter<'_>, items: &[Value]) -> fmt::Result {
    formatter.write_str("[")?;
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            formatter.write_str(", ")?;
        }
        fmt::Display::fmt(item, formatter)?;
    }
    formatter.write_str("]")
}

/// Writes a number with up to nine decimals. The standard library's float formatter would add 10 kB
/// to every embed.
fn write_number(formatter: &mut fmt::Formatter<'_>, number: f64) -> fmt::Result {
    if number.is_nan() {
        return formatter.write_str("NaN");
    }
    if number < 0.0 {
        formatter.write_str("-")?;
    }
    let magnitude = number.abs();
    if magnitude.is_infinite() {
        formatter.write_str("Infinity")
    } else if magnitude == 0.0 || RANGE_WITHOUT_EXPONENT.contains(&magnitude) {
        write_decimal(formatter, magnitude)
    } else {
        write_with_exponent(formatter, magnitude)
    }
}

/// Writes a positive, finite number in scientific notation, such as `1.5e300`.
fn write_with_exponent(formatter: &mut fmt::Formatter<'_>, magnitude: f64) -> fmt::Result {
    let mut mantissa = magnitude;
    let mut exponent = 0;
    while mantissa >= 10.0 {
        mantissa /= 10.0;
        exponent += 1;
    }
    while mantissa < 1.0 {
        mantissa *= 10.0;
        exponent -= 1;
    }
    write_decimal(formatter, mantissa)?;
    write!(formatter, "e{exponent}")
}

/// Writes a number that is not negative, rounded to nine decimals and without trailing zeros.
fn write_decimal(formatter: &mut fmt::Formatter<'_>, magnitude: f64) -> fmt::Result {
    let billionths = (magnitude.fract() * BILLION as f64).round() as u64;
    // The fraction may have been rounded up to 1.
    let whole_part = magnitude as u64 + billionths / BILLION;
    let decimals = format!(".{:09}", billionths % BILLION);
    write!(formatter, "{whole_part}{}", decimals.trim_end_matches(['0', '.']))
}
