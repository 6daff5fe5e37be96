//! Writes a link's body. Each method has a counterpart of the same name in `reader.rs`.

use super::ENGINE_VERSION;
use super::format::{
    DIGITS_SHIFT, DRUM_BIT, FLOCK_BIT, LAST_MEMBER_FOLLOWS, POWERS_OF_TEN, RAW_BITS_FOLLOW,
    SIGN_BIT, VARINT_BASE, encode_digit,
};
use crate::scene::check::parse_color;
use crate::scene::obstacle::OBSTACLE_MEMBERS;
use crate::scene::{Field, Form, Kind, Settings, Value};

/// Returns the body for settings whose defaults are filled in.
pub(super) fn write_body(filled: &Settings) -> String {
    let mut writer = Writer { body: String::new() };
    writer.integer(ENGINE_VERSION.into());

    let drum_bit = if filled.has_drum { DRUM_BIT } else { 0 };
    let flock_bit = if filled.has_flock { FLOCK_BIT } else { 0 };
    writer.integer(drum_bit | flock_bit);

    for (field, value) in filled.given_fields() {
        if !field.is_default(value) {
            writer.index(field.id);
            writer.value(field, value);
        }
    }
    writer.body
}

/// Every value that it is given has passed its field's check.
struct Writer {
    body: String,
}

impl Writer {
    fn integer(&mut self, mut integer: u64) {
        while integer >= VARINT_BASE {
            self.body.push(encode_digit(VARINT_BASE + integer % VARINT_BASE));
            integer /= VARINT_BASE;
        }
        self.body.push(encode_digit(integer));
    }

    fn index(&mut self, index: usize) {
        self.integer(index as u64);
    }

    fn length(&mut self, length: usize) {
        self.integer(length as u64);
    }

    fn flag(&mut self, flag: bool) {
        self.integer(flag.into());
    }

    /// Writes a number with the fewest decimals that give it back exactly, or else as its bits.
    fn number(&mut self, value: &Value) {
        let number = value.as_number().unwrap_or_default();
        let magnitude = number.abs();
        let sign_bit = if number < 0.0 { SIGN_BIT } else { 0 };
        for (decimals, scale) in POWERS_OF_TEN.into_iter().enumerate() {
            let digits = (magnitude * scale).round();
            if digits / scale == magnitude {
                self.integer((digits as u64) << DIGITS_SHIFT | sign_bit | decimals as u64);
                return;
            }
        }
        self.integer(RAW_BITS_FOLLOW);
        self.integer(number.to_bits());
    }

    fn value(&mut self, field: &Field, value: &Value) {
        match field.kind {
            Kind::Number(_) => self.number(value),
            Kind::Interval(_) => {
                for end in value.items() {
                    self.number(end);
                }
            }
            Kind::Choice(names) => self.choice(names, field.form, value),
            Kind::Flag => self.flag(*value == Value::Flag(true)),
            Kind::Obstacles => self.obstacles(value.items()),
        }
    }

    /// Writes a name as its index. The index after the last name says that a value of the field's
    /// form follows. A field without names needs no index.
    fn choice(&mut self, names: &[&str], form: Option<Form>, value: &Value) {
        if let Some(index) = value.index_among(names) {
            self.index(index);
            return;
        }
        if !names.is_empty() {
            self.index(names.len());
        }
        if let Some(form) = form {
            self.form(form, value);
        }
    }

    fn obstacles(&mut self, obstacles: &[Value]) {
        self.length(obstacles.len());
        for obstacle in obstacles {
            self.members(OBSTACLE_MEMBERS, obstacle);
        }
    }

    fn form(&mut self, form: Form, value: &Value) {
        match form {
            Form::Color => {
                let color = value.as_text().and_then(parse_color).unwrap_or_default();
                self.integer(color.into());
            }
            Form::Text(_) => self.text(value.as_text().unwrap_or_default()),
            Form::List { item, least: min, most: max } => {
                // A list of a fixed length does not store it.
                if min < max {
                    self.length(value.items().len());
                }
                for item_value in value.items() {
                    self.value(item, item_value);
                }
            }
            Form::Object(members) => self.members(members, value),
            Form::Typed(types) => self.typed_object(types, value),
        }
    }

    /// Writes the index of the object's type, and then its members.
    fn typed_object(&mut self, types: &[(&str, &[Field])], object: &Value) {
        let index = object.type_index(types).unwrap_or_default();
        let (_, members) = types[index];
        let (last_member, other_members) = members.split_last().expect("a type has members");
        let last_value = object.get(last_member.path);
        self.index(if last_value.is_some() { index + LAST_MEMBER_FOLLOWS } else { index });
        self.members(other_members, object);
        if let Some(value) = last_value {
            self.value(last_member, value);
        }
    }

    /// Writes the number of code points, and then each of them.
    fn text(&mut self, text: &str) {
        self.length(text.chars().count());
        for character in text.chars() {
            self.integer(character.into());
        }
    }

    /// Writes an object's members in order, without their names. A flag before an optional member
    /// says whether it is there.
    fn members(&mut self, members: &[Field], object: &Value) {
        for member in members {
            let value = object.get(member.path);
            if member.is_optional() {
                self.flag(value.is_some());
            }
            if let Some(value) = value {
                self.value(member, value);
            }
        }
    }
}
