//! Converts Rust's ordinary types to a [`Value`].
//!
//! Where only one `From` fits a value whose type is partly unknown, such as a literal, the compiler
//! takes the type from it. A second one would break programs that rely on that. So `i32`, `f64`,
//! `[f64; 2]` and `&str` stay the only integer, float, array and reference with a `From`, and the
//! other number types convert through [`IntoValue`].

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
    #[inline(never)]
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
    #[inline(never)]
    fn from([first, second]: [f64; 2]) -> Self {
        Self::List(vec![first.into(), second.into()])
    }
}

/// Gives a list.
impl<Item: Into<Value>> From<Vec<Item>> for Value {
    #[inline(never)]
    fn from(items: Vec<Item>) -> Self {
        Self::List(items.into_iter().map(Item::into).collect())
    }
}

/// A value for [`Settings::with`](super::Settings::with): a number of any type, a pair or a `Vec`
/// of numbers, or anything else that converts into a [`Value`].
pub trait IntoValue {
    /// Converts it.
    fn into_value(self) -> Value;
}

impl<T: Into<Value>> IntoValue for T {
    fn into_value(self) -> Value {
        self.into()
    }
}

/// Gives the shortest decimal that stands for this `f32`, so `0.3_f32` becomes 0.3.
///
/// Widening it would give 0.30000001192…, which makes a link longer, and could put a number that
/// was written as a field's limit just outside that limit.
impl IntoValue for f32 {
    // The engine uses `f64::from` instead. Formatting and parsing floats would add tens of
    // kilobytes to the wasm.
    fn into_value(self) -> Value {
        match self.to_string().parse::<f64>() {
            // The engine must get the same `f32` back. Rounding twice breaks that for
            // ±7.038531e-26.
            Ok(decimal) if decimal as f32 == self => Value::Number(decimal),
            _ => Value::Number(f64::from(self)),
        }
    }
}

macro_rules! impl_for_integers {
    ($($integer:ty),*) => {$(
        /// This is exact up to 2⁵³, which is far beyond the range of any field.
        impl IntoValue for $integer {
            fn into_value(self) -> Value {
                Value::Number(self as f64)
            }
        }
        impl_for_lists!([$integer; 2], Vec<$integer>);
    )*};
}

macro_rules! impl_for_lists {
    ($($list:ty),*) => {$(
        impl IntoValue for $list {
            fn into_value(self) -> Value {
                Value::List(self.into_iter().map(IntoValue::into_value).collect())
            }
        }
    )*};
}

impl_for_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i64, i128, isize);
impl_for_lists!([i32; 2], [f32; 2], Vec<f32>);
