//! Untrusted input, in JSON's shapes. The browser does the parsing, so no parser is shipped.

use std::fmt;

/// Anything that a caller may hand over as a scene or as part of one.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Removes a section, or returns a field to its default.
    Null,
    /// `true` or `false`.
    Flag(bool),
    /// Any number, NaN and the infinities included.
    Number(f64),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// An object, in the order of its keys.
    Map(Vec<(String, Value)>),
    /// Something that no field accepts, described for the error message: "a function".
    Other(&'static str),
}

impl Value {
    /// The number, if this is one.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The items if this is a list, or none.
    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The member called `key`, if this is a map that has one.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let Self::Map(members) = self else { return None };
        members.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// `Null` if it is left out.
    pub(super) fn member(&self, member: &super::Field) -> &Value {
        self.get(member.path).unwrap_or(&Self::Null)
    }

    /// The two ends of an interval. What is missing is zero.
    pub(super) fn pair(&self) -> [f64; 2] {
        [0, 1].map(|end| self.items().get(end).and_then(Self::as_number).unwrap_or_default())
    }

    /// Which of `choices` this is.
    pub(super) fn position_among(&self, choices: &[&str]) -> Option<usize> {
        choices.iter().position(|choice| matches!(self, Self::Text(text) if text == choice))
    }

    /// A map of the given members.
    pub fn map(members: &[(&str, Value)]) -> Self {
        Self::Map(members.iter().map(|(key, value)| (key.to_string(), value.clone())).collect())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<[f64; 2]> for Value {
    fn from([low, high]: [f64; 2]) -> Self {
        Self::List(vec![low.into(), high.into()])
    }
}

/// The start of a text, so that a message never repeats a megabyte.
pub(super) fn excerpt(text: &str) -> String {
    let mut start: String = text.chars().take(40).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}

/// Shows the value as a JavaScript programmer would write it, shortened. `{:#}` uses no English.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Number(number) => write_number(f, *number),
            Self::Text(text) => write!(f, "\"{}\"", excerpt(text)),
            Self::List(items) if items.len() <= 4 => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    f.write_str(if index > 0 { ", " } else { "" })?;
                    item.fmt(f)?;
                }
                f.write_str("]")
            }
            Self::List(_) => f.write_str(if f.alternate() { "[…]" } else { "a long list" }),
            Self::Map(_) => f.write_str(if f.alternate() { "{…}" } else { "an object" }),
            Self::Other("missing" | "undefined") if f.alternate() => f.write_str("undefined"),
            Self::Other(what) => f.write_str(if f.alternate() { "…" } else { what }),
        }
    }
}

/// Writes up to nine decimals. The standard float formatter would add 10 kB to every embed.
fn write_number(f: &mut fmt::Formatter<'_>, number: f64) -> fmt::Result {
    if number.is_nan() {
        return f.write_str("NaN");
    }
    f.write_str(if number < 0.0 { "-" } else { "" })?;
    let (mut size, mut exponent) = (number.abs(), 0);
    if size.is_infinite() {
        return f.write_str("Infinity");
    }
    if size != 0.0 && !(1e-6..1e15).contains(&size) {
        while size >= 10.0 {
            (size, exponent) = (size / 10.0, exponent + 1);
        }
        while size < 1.0 {
            (size, exponent) = (size * 10.0, exponent - 1);
        }
    }
    let billionths = (size.fract() * 1e9).round() as u64;
    write!(f, "{}", size as u64 + billionths / 1_000_000_000)?;
    let decimals = format!(".{:09}", billionths % 1_000_000_000);
    f.write_str(decimals.trim_end_matches(['0', '.']))?;
    if exponent == 0 { Ok(()) } else { write!(f, "e{exponent}") }
}
