//! What a row of the table in `fields.rs` is made of, and the macro that reads the table.

use super::{ALL_FIELDS, Form, Kind, Range, Value};

/// One setting.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// What a link calls it, and its place in [`ALL_FIELDS`].
    pub id: usize,
    /// Its place in a scene: `width`, `drum.sides`.
    pub path: &'static str,
    /// What it does, in Markdown.
    pub meaning: &'static str,
    /// What it accepts.
    pub kind: Kind,
    /// What else it accepts.
    pub form: Option<Form>,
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
        self.path.split_once(['.']).unwrap_or(("", self.path))
    }

    /// Its default. That of a list which cannot be empty is one item.
    pub fn default_value(&self) -> Option<Value> {
        let value = self.default?.into();
        let is_item = matches!(self.form, Some(Form::List { least: 1.., .. }));
        Some(if is_item { Value::List(vec![value]) } else { value })
    }

    /// As a member of an object.
    pub(super) const fn named(self, path: &'static str) -> Self {
        Self { path, ..self }
    }
}

/// The start of [`ALL_FIELDS`], up to the first field that has a [`Form`]. A program that reads
/// only [`Field::kind`] can offer each of these. The length is part of the type, so it stays.
pub static FIELDS: [Field; 33] = *ALL_FIELDS.first_chunk().unwrap();

/// How the engine names a field: `DRUM.sides`. A mistyped one does not compile.
#[derive(Clone, Copy)]
pub(super) struct Key(pub usize);

impl Key {
    pub fn field(self) -> &'static Field {
        &ALL_FIELDS[self.0]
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

/// The right side of a row. The macro fills in the id, the path and the meaning.
const fn row(kind: Kind, default: Literal, unit: &'static str) -> Field {
    let default = Some(default);
    Field { id: 0, path: "", meaning: "", kind, form: None, default, derived: "", unit }
}

pub(super) const fn number(default: f64, range: Range, unit: &'static str) -> Field {
    row(Kind::Number(range), Literal::Number(default), unit)
}

/// `how` describes a default that `Scene::new` works out.
pub(super) const fn derived(how: &'static str, kind: Kind, unit: &'static str) -> Field {
    Field { default: None, derived: how, ..row(kind, Literal::Empty, unit) }
}

/// A number that an object or a list must have.
pub(crate) const fn required(range: Range, unit: &'static str) -> Field {
    derived("", Kind::Number(range), unit)
}

/// One of `names`, of which the first is the default, or a value of that form.
pub(super) const fn formed(names: &'static [&'static str], form: Form) -> Field {
    let default = match (names, form) {
        ([first, ..], _) => Some(Literal::Text(first)),
        (_, Form::List { least: 0, .. }) => Some(Literal::Empty),
        _ => None,
    };
    Field { form: Some(form), default, ..row(Kind::Choice(names), Literal::Empty, "") }
}

pub(crate) const fn list(item: &'static Field, least: usize, most: usize) -> Field {
    formed(&[], Form::List { item, least, most })
}

/// The first is the default.
pub(super) const fn choice(names: &'static [&'static str]) -> Field {
    row(Kind::Choice(names), Literal::Text(names[0]), "")
}

pub(super) const FLAG: Field = row(Kind::Flag, Literal::Flag(false), "");
pub(super) const OBSTACLES: Field = row(Kind::Obstacles, Literal::Empty, "px");

/// A checked value as the type that its row names. A choice's row lists what each name stands for.
macro_rules! typed {
    ($value:expr, $row:expr, $type:tt, $options:expr) => {{
        const NAMES: &[&str] = if let Kind::Choice(names) = $row.kind { names } else { &[] };
        let options: [$type; NAMES.len()] = $options;
        options[$value.position_among(NAMES).unwrap_or_default()]
    }};
    ($value:expr, $row:expr, bool) => {
        *$value == Value::Flag(true)
    };
    ($value:expr, $row:expr, [f32; 2]) => {
        $value.pair().map(|end| end as f32)
    };
    ($value:expr, $row:expr, Discs) => {
        $value.items().iter().map(Disc::of).collect()
    };
    ($value:expr, $row:expr, Goals) => {
        $value.items().iter().map(GoalConfig::read).collect()
    };
    ($value:expr, $row:expr, Walls) => {
        $value.items().iter().map(Wall::of).collect()
    };
    ($value:expr, $row:expr, Numbers) => {
        $value.items().iter().map(|it| it.as_number().unwrap_or_default()).collect()
    };
    ($value:expr, $row:expr, Value) => {
        Value::clone($value)
    };
    ($value:expr, $row:expr, $number:ty) => {
        $value.as_number().unwrap_or_default() as $number
    };
}

/// Orders the fields by id. An id that is used twice, or skipped, does not compile.
pub(super) const fn by_id<const COUNT: usize>(mut fields: [Field; COUNT]) -> [Field; COUNT] {
    let mut at = 0;
    while at < COUNT {
        let id = fields[at].id;
        assert!(id < COUNT && (id == at || fields[id].id != id), "take the next free id");
        fields.swap(at, id);
        at += (id == at) as usize;
    }
    fields
}

/// Makes [`ALL_FIELDS`], and each struct with its members, `read`, default and [`Key`]s.
macro_rules! fields {
    ($(
        $(#[$attribute:meta])*
        $name:ident, $keys:ident: $keys_type:ident {$(
            $(#[doc = $meaning:literal])+
            $id:literal $path:literal $member:ident: $type:tt = $row:expr $(=> $options:expr)?;
        )+}
    )+) => {
        $(
            $(#[$attribute])*
            pub(crate) struct $name {
                $($(#[doc = $meaning])+ pub $member: $type,)+
            }

            impl $name {
                pub(super) fn read(filled: &Settings) -> Self {
                    Self { $($member: typed!(filled.value($keys.$member), const { $row }, $type $(, $options)?),)+ }
                }
            }

            /// Each field at its fixed default, or at zero where that would be derived.
            impl Default for $name {
                fn default() -> Self {
                    let plain = |row: &Field| row.default_value().unwrap_or(Value::Null);
                    Self { $($member: typed!(&plain(&const { $row }), const { $row }, $type $(, $options)?),)+ }
                }
            }

            pub(super) struct $keys_type { $(pub $member: Key,)+ }
            pub(super) const $keys: $keys_type = $keys_type { $($member: Key($id),)+ };
        )+

        /// Every field, in the order of their ids.
        pub static ALL_FIELDS: [Field; [$($($id,)+)+].len()] = by_id([$($(
            Field { id: $id, path: $path, meaning: concat!($($meaning),+).trim_ascii(), ..$row },
        )+)+]);
    };
}

pub(super) use {fields, typed};
