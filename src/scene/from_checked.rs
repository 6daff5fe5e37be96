//! Converts values that have passed their field's check into the types that the engine reads.
//!
//! The basic conversions are never inlined, because dozens of fields would each get a copy.

use std::sync::Arc;

use glam::Vec2;

use super::{Field, Value};

/// A type that a row of `fields.rs` may name.
pub(super) trait FromChecked {
    /// Converts a value that has passed its field's check, so it cannot fail. `Null` stands for a
    /// field that is not given, and becomes zero, `false` or an empty list.
    fn from_checked(value: &Value) -> Self;
}

impl Value {
    /// Converts one member of a checked object.
    #[inline(never)]
    pub(super) fn read_member<Member: FromChecked>(&self, member: &Field) -> Member {
        Member::from_checked(self.get(member.path).unwrap_or(&Self::Null))
    }
}

impl FromChecked for Value {
    #[inline(never)]
    fn from_checked(value: &Value) -> Self {
        value.clone()
    }
}

impl FromChecked for bool {
    #[inline(never)]
    fn from_checked(value: &Value) -> Self {
        *value == Value::Flag(true)
    }
}

impl FromChecked for f64 {
    #[inline(never)]
    fn from_checked(value: &Value) -> Self {
        value.as_number().unwrap_or_default()
    }
}

impl FromChecked for f32 {
    #[inline(never)]
    fn from_checked(value: &Value) -> Self {
        f64::from_checked(value) as f32
    }
}

impl FromChecked for u8 {
    fn from_checked(value: &Value) -> Self {
        usize::from_checked(value) as u8
    }
}

impl FromChecked for u32 {
    fn from_checked(value: &Value) -> Self {
        f64::from_checked(value) as u32
    }
}

impl FromChecked for usize {
    #[inline(never)]
    fn from_checked(value: &Value) -> Self {
        f64::from_checked(value) as usize
    }
}

impl<Item: FromChecked> FromChecked for [Item; 2] {
    fn from_checked(value: &Value) -> Self {
        [0, 1].map(|index| Item::from_checked(value.items().get(index).unwrap_or(&Value::Null)))
    }
}

impl FromChecked for Vec2 {
    fn from_checked(value: &Value) -> Self {
        Self::from_array(FromChecked::from_checked(value))
    }
}

impl<Item: FromChecked> FromChecked for Option<Item> {
    fn from_checked(value: &Value) -> Self {
        (*value != Value::Null).then(|| Item::from_checked(value))
    }
}

impl<Item: FromChecked> FromChecked for Vec<Item> {
    #[inline(never)]
    fn from_checked(value: &Value) -> Self {
        value.items().iter().map(Item::from_checked).collect()
    }
}

impl<Item: FromChecked> FromChecked for Arc<[Item]> {
    fn from_checked(value: &Value) -> Self {
        value.items().iter().map(Item::from_checked).collect()
    }
}
