//! Reads a link's body. Each method has a counterpart of the same name in `writer.rs`, which
//! describes the layout.
//!
//! The body is untrusted. Everything here returns `None` for input that it does not understand, and
//! every length is checked against its limit before any item is read.

use super::format::{
    DECIMALS_MASK, DIGITS_SHIFT, DRUM_BIT, FLOCK_BIT, LAST_MEMBER_FOLLOWS, POWERS_OF_TEN,
    RAW_BITS_FOLLOW, SIGN_BIT, VARINT_BASE, decode_digit,
};
use crate::scene::field::Key;
use crate::scene::fields::WORLD;
use crate::scene::obstacle::OBSTACLE_MEMBERS;
use crate::scene::{ALL_FIELDS, Config, Field, Form, Kind, MAX_OBSTACLES, Settings, Value};

/// Returns the scene and the engine version that a body holds, if that is a valid scene with a seed.
pub(super) fn read_body(body: &[u8]) -> Option<(Config, u32)> {
    let mut reader = Reader { unread: body };
    let engine = u32::try_from(reader.integer()?).ok()?;

    let sections = reader.integer().filter(|&bits| bits <= (DRUM_BIT | FLOCK_BIT))?;
    let mut settings = Settings::empty();
    settings.has_drum = sections & DRUM_BIT != 0;
    settings.has_flock = sections & FLOCK_BIT != 0;

    while !reader.unread.is_empty() {
        let key = Key { id: reader.index(ALL_FIELDS.len())? };
        let field = key.field();
        let value = reader.value(field)?;
        settings.set(key, field.check(field.path, &value).ok()?);
    }
    if !settings.has(WORLD.seed) {
        return None;
    }
    Some((Config::new(&settings).ok()?, engine))
}

struct Reader<'a> {
    unread: &'a [u8],
}

impl Reader<'_> {
    #[inline(never)]
    fn integer(&mut self) -> Option<u64> {
        let mut integer: u64 = 0;
        let mut place_value: u64 = 1;
        loop {
            let digit = decode_digit(*self.unread.split_off_first()?)?;
            integer = integer.checked_add((digit % VARINT_BASE).checked_mul(place_value)?)?;
            let is_last_digit = digit < VARINT_BASE;
            if is_last_digit {
                return Some(integer);
            }
            place_value = place_value.checked_mul(VARINT_BASE)?;
        }
    }

    /// Reads an integer that is below `count`.
    fn index(&mut self, count: usize) -> Option<usize> {
        let index = usize::try_from(self.integer()?).ok()?;
        (index < count).then_some(index)
    }

    /// Reads an integer that is at most `max_length`.
    fn length(&mut self, max_length: usize) -> Option<usize> {
        self.index(max_length + 1)
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.index(2)? == 1)
    }

    fn number(&mut self) -> Option<Value> {
        let packed = self.integer()?;
        let magnitude = match packed & DECIMALS_MASK {
            RAW_BITS_FOLLOW => f64::from_bits(self.integer()?),
            decimals => (packed >> DIGITS_SHIFT) as f64 / POWERS_OF_TEN[decimals as usize],
        };
        let is_negative = packed & SIGN_BIT != 0;
        Some(Value::Number(if is_negative { -magnitude } else { magnitude }))
    }

    fn value(&mut self, field: &Field) -> Option<Value> {
        match field.kind {
            Kind::Number(_) => self.number(),
            Kind::Interval(_) => Some(Value::List(vec![self.number()?, self.number()?])),
            Kind::Choice(names) => self.choice(names, field.form),
            Kind::Flag => self.flag().map(Value::Flag),
            Kind::Obstacles => self.obstacles(),
        }
    }

    fn choice(&mut self, names: &[&str], form: Option<Form>) -> Option<Value> {
        if !names.is_empty() {
            // The index after the last name says that a value of the form follows.
            let index = self.index(names.len() + 1)?;
            if let Some(&name) = names.get(index) {
                return Some(name.into());
            }
        }
        self.form(form?)
    }

    fn obstacles(&mut self) -> Option<Value> {
        let length = self.length(MAX_OBSTACLES)?;
        let mut obstacles = Vec::new();
        for _ in 0..length {
            obstacles.push(Value::Map(self.members(OBSTACLE_MEMBERS)?));
        }
        Some(Value::List(obstacles))
    }

    fn form(&mut self, form: Form) -> Option<Value> {
        match form {
            Form::Color => Some(Value::Text(format!("#{:06x}", self.integer()?))),
            // A text may have as many combining marks as letters.
            Form::Text(max_letters) => self.text(2 * max_letters),
            Form::List { item, least: min, most: max } => {
                let length = if min < max { self.length(max)? } else { max };
                let mut items = Vec::new();
                for _ in 0..length {
                    items.push(self.value(item)?);
                }
                Some(Value::List(items))
            }
            Form::Object(members) => self.members(members).map(Value::Map),
            Form::Typed(types) => self.typed_object(types),
        }
    }

    fn typed_object(&mut self, types: &[(&str, &[Field])]) -> Option<Value> {
        let index = self.index(2 * LAST_MEMBER_FOLLOWS)?;
        let &(type_name, members) = types.get(index % LAST_MEMBER_FOLLOWS)?;
        let (last_member, other_members) = members.split_last()?;
        let mut object = vec![("type".to_string(), type_name.into())];
        object.extend(self.members(other_members)?);
        if index >= LAST_MEMBER_FOLLOWS {
            object.push((last_member.path.to_string(), self.value(last_member)?));
        }
        Some(Value::Map(object))
    }

    fn text(&mut self, max_code_points: usize) -> Option<Value> {
        let length = self.length(max_code_points)?;
        let mut text = String::new();
        for _ in 0..length {
            let code_point = u32::try_from(self.integer()?).ok()?;
            text.push(char::from_u32(code_point)?);
        }
        Some(Value::Text(text))
    }

    fn members(&mut self, members: &[Field]) -> Option<Vec<(String, Value)>> {
        let mut object = Vec::new();
        for member in members {
            let is_present = if member.is_optional() { self.flag()? } else { true };
            if is_present {
                object.push((member.path.to_string(), self.value(member)?));
            }
        }
        Some(object)
    }
}
