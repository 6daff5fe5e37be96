//! The description of one field: its path, what it accepts, and its default.
//!
//! The fields themselves are listed in `fields.rs`, and `check.rs` checks values against them.

use super::{ALL_FIELDS, Range, Value};

/// The description of one setting. A list's item and an object's member are described by a `Field`
/// too.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// The number that stands for it in a link, which is also its index in [`ALL_FIELDS`].
    pub id: usize,
    /// Where it is in a scene, such as `width` or `drum.sides`.
    pub path: &'static str,
    /// What it does, in Markdown.
    pub meaning: &'static str,
    /// What it accepts.
    pub kind: Kind,
    /// What it accepts besides the names of a [`Kind::Choice`].
    pub form: Option<Form>,
    /// Its fixed default. This is `None` where the default is random or depends on other fields.
    pub default: Option<Literal>,
    /// A description in words of a default that is not fixed. Otherwise it is empty.
    pub derived: &'static str,
    /// Its unit, such as `px`. This is empty for a plain number.
    pub unit: &'static str,
}

/// The start of [`ALL_FIELDS`], up to the first field that has a [`Form`].
///
/// A program that reads only [`Field::kind`] can offer a control for each of these. The length is
/// part of the type, so it never changes.
pub static FIELDS: [Field; 33] = *ALL_FIELDS.first_chunk().unwrap();

impl Field {
    /// Returns `("drum", "sides")` for `drum.sides`, and `("", "width")` for `width`.
    pub fn section_and_name(&self) -> (&'static str, &'static str) {
        split_path(self.path)
    }

    /// Returns its fixed default. For a list that may not be empty, that is a list of one item.
    #[inline(never)]
    pub fn default_value(&self) -> Option<Value> {
        let value = Value::from(self.default?);
        let is_nonempty_list = matches!(self.form, Some(Form::List { least: 1.., .. }));
        Some(if is_nonempty_list { Value::List(vec![value]) } else { value })
    }

    /// Whether `value` equals its fixed default.
    pub(super) fn is_default(&self, value: &Value) -> bool {
        self.default_value().as_ref() == Some(value)
    }

    /// The section that it belongs to, or `""`.
    pub(super) fn section(&self) -> &'static str {
        let (section, _) = self.section_and_name();
        section
    }

    /// The names that it accepts. There are none unless it is a choice.
    pub(super) const fn choices(&self) -> &'static [&'static str] {
        if let Kind::Choice(names) = self.kind { names } else { &[] }
    }

    /// Whether a checked object may lack this member. A member with a fixed default is always
    /// filled in.
    pub(super) fn is_optional(&self) -> bool {
        !self.derived.is_empty()
    }
}

/// Splits a path into its section, which may be `""`, and its name.
#[inline(never)]
pub(super) fn split_path(path: &str) -> (&str, &str) {
    path.split_once('.').unwrap_or(("", path))
}

/// The type of a field. A field that also has a [`Form`] accepts more.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// One number.
    Number(Range),
    /// `[smallest, largest]`, or one number for both.
    Interval(Range),
    /// One of these strings.
    Choice(&'static [&'static str]),
    /// `true` or `false`.
    Flag,
    /// A list of `{ x, y, radius }`.
    Obstacles,
}

/// A colour, a text, a list or an object that a field accepts.
///
/// The [`Kind`] of such a field is a choice among the names that it accepts as well, of which there
/// may be none.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Form {
    /// `"#rrggbb"`, which is stored in lower case.
    Color,
    /// A string of up to this many code points, plus up to as many combining accents.
    Text(usize),
    /// An array.
    List {
        /// What each item is.
        item: &'static Field,
        /// The minimum number of items.
        least: usize,
        /// The maximum number of items.
        most: usize,
    },
    /// An object with these members.
    Object(&'static [Field]),
    /// A tagged union: an object whose `type` is one of these names, and which has the members that
    /// are listed for that name.
    Typed(&'static [(&'static str, &'static [Field])]),
}

/// A [`Value`] that can be written in a constant, such as a default.
#[derive(Clone, Copy, Debug)]
pub enum Literal {
    /// A number.
    Number(f64),
    /// Two numbers.
    Pair(f64, f64),
    /// One of a field's choices.
    Text(&'static str),
    /// `true` or `false`.
    Flag(bool),
    /// An empty list.
    Empty,
}

impl From<Literal> for Value {
    fn from(literal: Literal) -> Self {
        match literal {
            Literal::Number(number) => number.into(),
            Literal::Pair(first, second) => [first, second].into(),
            Literal::Text(text) => text.into(),
            Literal::Flag(flag) => flag.into(),
            Literal::Empty => Value::List(Vec::new()),
        }
    }
}

/// Names a field in the engine's code, as in `DRUM.sides`. Unlike a path, a mistyped key does not
/// compile.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub id: usize,
}

impl Key {
    pub fn field(self) -> &'static Field {
        &ALL_FIELDS[self.id]
    }

    pub fn path(self) -> &'static str {
        self.field().path
    }
}
