//! Converts Rust's ordinary types to a [`Value`].
//!
//! A new conversion can break the type inference of existing programs. If only one conversion fits a
//! value whose type is partly unknown, the compiler takes the type from that conversion.
//!
//! - `&str` is the only reference that converts, so `settings.with(path, name.as_ref())` compiles.
//! - `i32` is the only integer and `f64` the only float, so a variable that holds a literal gets its
//!   type from being passed to `with`.
//! - `[f64; 2]` is the only array, so `[low.into(), high.into()]` compiles.

use super::Value;

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Value {
    fn from(integer: i32) -> Self {
        Self::Number(integer.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_string())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// Gives a list. An interval and a point are lists of two numbers.
impl From<[f64; 2]> for Value {
    fn from([first, second]: [f64; 2]) -> Self {
        Self::List(vec![first.into(), second.into()])
    }
}

/// Gives a list.
impl<Item: Into<Value>> From<Vec<Item>> for Value {
    fn from(items: Vec<Item>) -> Self {
        Self::List(items.into_iter().map(Item::into).collect())
    }
}
