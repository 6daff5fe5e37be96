//! The functions that describe what a field accepts, for the right side of a row in `fields.rs`.
//!
//! They leave the id, the path and the meaning blank. The table's macro fills those in, and
//! [`Field::named`] names a member of an object.

use super::{Field, Form, Kind, Literal, Range};

/// `true` or `false`, and `false` by default.
pub(super) const FLAG: Field = unnamed(Kind::Flag, Some(Literal::Flag(false)), "");

/// A list of obstacles, which is empty by default.
pub(super) const OBSTACLES: Field = unnamed(Kind::Obstacles, Some(Literal::Empty), "px");

/// A number with a fixed default.
pub(crate) const fn number(default: f64, range: Range, unit: &'static str) -> Field {
    unnamed(Kind::Number(range), Some(Literal::Number(default)), unit)
}

/// A number without a default, which an object or a list must have.
pub(crate) const fn required_number(range: Range, unit: &'static str) -> Field {
    unnamed(Kind::Number(range), None, unit)
}

/// A field whose default the engine works out. `description` says in words what that default is.
pub(crate) const fn derived(description: &'static str, kind: Kind, unit: &'static str) -> Field {
    Field { derived: description, ..unnamed(kind, None, unit) }
}

/// One of `names`. The first is the default.
pub(super) const fn choice(names: &'static [&'static str]) -> Field {
    unnamed(Kind::Choice(names), Some(Literal::Text(names[0])), "")
}

/// One of `names`, or a value of the given form. The first name is the default.
pub(super) const fn choice_or(names: &'static [&'static str], form: Form) -> Field {
    Field { form: Some(form), ..choice(names) }
}

/// A value of the given form, without a default.
pub(crate) const fn with_form(form: Form) -> Field {
    Field { form: Some(form), ..unnamed(Kind::Choice(&[]), None, "") }
}

/// A list. If it may be empty, that is its default.
pub(crate) const fn list(item: &'static Field, min_length: usize, max_length: usize) -> Field {
    let default = if min_length == 0 { Some(Literal::Empty) } else { None };
    Field { default, ..with_form(Form::List { item, least: min_length, most: max_length }) }
}

const fn unnamed(kind: Kind, default: Option<Literal>, unit: &'static str) -> Field {
    Field { id: 0, path: "", meaning: "", kind, form: None, default, derived: "", unit }
}

impl Field {
    /// This field as the member `name` of an object.
    pub(crate) const fn named(self, name: &'static str) -> Self {
        Self { path: name, ..self }
    }

    /// This field with another default.
    pub(super) const fn with_default(self, default: Literal) -> Self {
        Self { default: Some(default), ..self }
    }
}
