//! What a row of the table in `fields.rs` is made of, and the macro that reads the table.

use glam::Vec2;

use super::{Disc, FIELDS, Kind, Range, Value};

/// One setting.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// What a link calls it, and its place in [`FIELDS`].
    pub id: usize,
    /// Its place in a scene: `width`, `drum.sides`.
    pub path: &'static str,
    /// What it does, in Markdown.
    pub meaning: &'static str,
    /// What it accepts.
    pub kind: Kind,
    /// `None` where the default is random or depends on other fields.
    pub default: Option<Literal>,
    /// What the default then is, in words.
    pub derived: &'static str,
    /// Empty for a plain number.
    pub unit: &'static str,
}

impl Field {
    /// `("drum", "sides")` for `drum.sides`, and `("", "width")` for `width`.
    pub fn section_and_name(&self) -> (&'static str, &'static str) {
        self.path.split_once('.').unwrap_or(("", self.path))
    }
}

/// How the engine names a field: `DRUM.sides`. A mistyped one does not compile.
#[derive(Clone, Copy)]
pub(super) struct Key(pub usize);

impl Key {
    pub fn field(self) -> &'static Field {
        &FIELDS[self.0]
    }
}

/// A value that can stand in a constant.
#[derive(Clone, Copy, Debug)]
pub enum Literal {
    /// A number.
    Number(f64),
    /// Two numbers.
    Pair(f64, f64),
    /// One of a field's choices.
    Text(&'static str),
    /// On or off.
    Flag(bool),
    /// An empty list.
    Empty,
}

impl From<Literal> for Value {
    fn from(literal: Literal) -> Self {
        match literal {
            Literal::Number(number) => number.into(),
            Literal::Pair(low, high) => [low, high].into(),
            Literal::Text(text) => text.into(),
            Literal::Flag(flag) => flag.into(),
            Literal::Empty => Value::List(Vec::new()),
        }
    }
}

/// The right side of a row: what the field accepts, and how an accepted value becomes its type.
pub(super) struct Row<Type> {
    pub field: Field,
    pub read: fn(&Value) -> Type,
}

impl<Type> Row<Type> {
    pub const fn new(
        kind: Kind,
        default: Literal,
        unit: &'static str,
        read: fn(&Value) -> Type,
    ) -> Self {
        let (id, path, meaning, default, derived) = (0, "", "", Some(default), "");
        Self { field: Field { id, path, meaning, kind, default, derived, unit }, read }
    }

    #[inline(always)]
    pub fn plain(&self) -> Type {
        (self.read)(&self.field.default.map_or(Value::Null, Value::from))
    }

    /// `how` describes a default that `Scene::new` works out.
    const fn derived(
        kind: Kind,
        how: &'static str,
        unit: &'static str,
        read: fn(&Value) -> Type,
    ) -> Self {
        let field = Self::new(kind, Literal::Empty, unit, read).field;
        Self { field: Field { default: None, derived: how, ..field }, read }
    }
}

/// A type that a number field may have.
pub(super) trait Number {
    fn read(value: &Value) -> Self;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Number for $type {
            fn read(value: &Value) -> Self {
                value.as_number().unwrap_or_default() as Self
            }
        }
    )*};
}
numbers!(f32, f64, u32, usize);

pub(super) fn pair<Type: Number>(value: &Value) -> [Type; 2] {
    [0, 1].map(|end| Type::read(value.items().get(end).unwrap_or(&Value::Null)))
}

pub(super) const fn number<Type: Number>(
    default: f64,
    range: Range,
    unit: &'static str,
) -> Row<Type> {
    Row::new(Kind::Number(range), Literal::Number(default), unit, Type::read)
}

pub(super) const fn derived<Type: Number>(
    how: &'static str,
    range: Range,
    unit: &'static str,
) -> Row<Type> {
    Row::derived(Kind::Number(range), how, unit, Type::read)
}

pub(super) const fn interval(how: &'static str, range: Range, unit: &'static str) -> Row<[f32; 2]> {
    Row::derived(Kind::Interval(range), how, unit, pair)
}

pub(super) const fn flag() -> Row<bool> {
    Row::new(Kind::Flag, Literal::Flag(false), "", |value| *value == Value::Flag(true))
}

pub(super) const fn obstacles() -> Row<Vec<Disc>> {
    fn disc(value: &Value) -> Disc {
        let Value::Map(members) = value else { unreachable!("the obstacle was checked") };
        let [x, y, radius] = [0, 1, 2].map(|at| f32::read(&members[at].1));
        Disc { centre: Vec2::new(x, y), radius }
    }
    Row::new(Kind::Obstacles, Literal::Empty, "px", |value| {
        value.items().iter().map(disc).collect()
    })
}

/// `choice!["name" => value, …]`. The first is the default.
macro_rules! choice {
    ($($name:literal => $value:expr),+) => {{
        const NAMES: &[&str] = &[$($name),+];
        let read = |value: &Value| [$($value),+][value.position_among(NAMES).unwrap_or_default()];
        Row::new(Kind::Choice(NAMES), Literal::Text(NAMES[0]), "", read)
    }};
}

/// Orders the fields by id. An id that is used twice, or skipped, does not compile.
pub(super) const fn by_id<const COUNT: usize>(mut fields: [Field; COUNT]) -> [Field; COUNT] {
    let mut at = 0;
    while at < COUNT {
        let id = fields[at].id;
        assert!(
            id < COUNT && (id == at || fields[id].id != id),
            "give a new field the next free id"
        );
        fields.swap(at, id);
        at += (id == at) as usize;
    }
    fields
}

/// Makes [`FIELDS`] and, for each struct, its members, its `read`, its default and a constant of its [`Key`]s.
macro_rules! fields {
    ($(
        $(#[$attribute:meta])*
        $name:ident, $keys:ident: $keys_type:ident {$(
            $(#[doc = $meaning:literal])+
            $id:literal $path:literal $member:ident: $type:ty = $row:expr;
        )+}
    )+) => {
        $(
            $(#[$attribute])*
            pub struct $name {
                $($(#[doc = $meaning])+ pub $member: $type,)+
            }

            impl $name {
                pub(super) fn read(filled: &Settings) -> Self {
                    Self { $($member: (const { $row.read })(filled.value($keys.$member)),)+ }
                }
            }

            /// Each field at its fixed default, or at zero where that would be derived.
            impl Default for $name {
                fn default() -> Self {
                    Self { $($member: const { $row }.plain(),)+ }
                }
            }

            pub(super) struct $keys_type { $(pub $member: Key,)+ }
            pub(super) const $keys: $keys_type = $keys_type { $($member: Key($id),)+ };
        )+

        /// Every field, in the order of their ids.
        pub static FIELDS: [Field; [$($($id,)+)+].len()] = by_id([$($(const {
            let row: Row<$type> = $row;
            Field { id: $id, path: $path, meaning: concat!($($meaning),+).trim_ascii(), ..row.field }
        },)+)+]);
    };
}

pub(super) use {choice, fields};
