//! Checks a value against a field, and says what the field allows.
//!
//! A list's item and an object's member are [`Field`]s too, so one check serves at every depth. A
//! check returns the value in its canonical form: an interval has both ends, a colour is in lower
//! case, and an object has its members in their declared order, with their defaults filled in.

use super::error::Parameter;
use super::obstacle::check_obstacle;
use super::value_display::excerpt;
use super::{Code, Error, Field, Form, IntoValue, Kind, MAX_OBSTACLES, Range, Value};

/// What a field allows: the error code for any other value, and the limits that its sentence names.
struct Rule {
    code: Code,
    limits: Vec<Parameter>,
}

impl Rule {
    fn new(code: Code, limits: &[Parameter]) -> Self {
        Self { code, limits: limits.to_vec() }
    }

    fn describe(&self) -> String {
        self.code.describe_allowed(&self.limits)
    }

    fn invalid_value(&self, path: &str, found: &Value) -> Error {
        self.code.invalid_value(path, found, &self.limits)
    }
}

impl Range {
    /// Returns the number in `value`, or an error that names `path`.
    pub(crate) fn check(&self, path: &str, value: &Value) -> Result<f64, Error> {
        self.accept(value).ok_or_else(|| Kind::Number(*self).rule().invalid_value(path, value))
    }
}

impl Kind {
    /// Says what is allowed, in words that follow "must be".
    pub fn describe(&self) -> String {
        self.rule().describe()
    }

    fn rule(&self) -> Rule {
        let ends = |range: &Range| [("min", range.min.into()), ("max", range.max.into())];
        match self {
            Self::Number(range) if range.or_zero => Rule::new(Code::ZERO_OR_INTEGER, &ends(range)),
            Self::Number(range) if range.whole => Rule::new(Code::INTEGER, &ends(range)),
            Self::Number(range) => Rule::new(Code::NUMBER, &ends(range)),
            Self::Interval(range) => Rule::new(Code::INTERVAL, &ends(range)),
            Self::Choice(names) => Rule::new(Code::CHOICE, &[quoted_choices(names)]),
            Self::Flag => Rule::new(Code::FLAG, &[]),
            Self::Obstacles => Rule::new(Code::OBSTACLES, &[("most", MAX_OBSTACLES.into_value())]),
        }
    }

    fn check(&self, path: &str, value: &Value) -> Result<Value, Error> {
        let accepted = match (self, value) {
            (Self::Number(range), _) => range.accept(value).map(Value::from),
            (Self::Interval(range), _) => range.accept_interval(value).map(Value::from),
            (Self::Choice(names), _) if value.index_among(names).is_some() => Some(value.clone()),
            (Self::Flag, Value::Flag(_)) => Some(value.clone()),
            (Self::Obstacles, Value::List(items)) if items.len() <= MAX_OBSTACLES => {
                Some(check_items(path, items, check_obstacle)?)
            }
            _ => None,
        };
        accepted.ok_or_else(|| self.rule().invalid_value(path, value))
    }
}

impl Field {
    /// Says what is allowed, in words that follow "must be".
    pub fn describe(&self) -> String {
        self.rule().describe()
    }

    fn rule(&self) -> Rule {
        let Some(form) = self.form else { return self.kind.rule() };
        let has_choices = !self.choices().is_empty();
        let choices = quoted_choices(self.choices());
        match form {
            Form::Color if has_choices => Rule::new(Code::CHOICE_OR_COLOR, &[choices]),
            Form::Color => Rule::new(Code::COLOR, &[]),
            Form::Text(max_length) => Rule::new(Code::TEXT, &[("most", max_length.into_value())]),
            Form::List { least: min, most: max, .. } => {
                if has_choices {
                    Rule::new(Code::CHOICE_OR_LIST, &[choices, ("most", max.into_value())])
                } else if min == max {
                    Rule::new(Code::NUMBERS, &[("count", max.into_value())])
                } else {
                    Rule::new(
                        Code::LIST,
                        &[("least", min.into_value()), ("most", max.into_value())],
                    )
                }
            }
            Form::Object(_) | Form::Typed(_) => Rule::new(Code::OBJECT, &[]),
        }
    }

    /// Returns the value in its canonical form, or an error that names `path` or the part of it
    /// that is at fault.
    pub(crate) fn check(&self, path: &str, value: &Value) -> Result<Value, Error> {
        let Some(form) = self.form else { return self.kind.check(path, value) };
        if value.index_among(self.choices()).is_some() {
            return Ok(value.clone());
        }
        match (form, value) {
            (Form::Color, Value::Text(text)) if parse_color(text).is_some() => {
                Ok(text.to_ascii_lowercase().into())
            }
            (Form::Text(max_length), Value::Text(text)) if is_short_enough(text, max_length) => {
                Ok(value.clone())
            }
            (Form::List { item, least: min, most: max }, Value::List(items))
                if (min..=max).contains(&items.len()) =>
            {
                check_items(path, items, |path, value| item.check(path, value))
            }
            (Form::Object(members), Value::Map(_)) => check_object(path, value, members, None),
            (Form::Typed(types), Value::Map(_)) => check_typed_object(path, value, types),
            _ => Err(self.rule().invalid_value(path, value)),
        }
    }
}

/// Reads `#rrggbb` as the number `0xrrggbb`.
pub(super) fn parse_color(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#')?;
    // `from_str_radix` alone would also accept a sign.
    let is_valid = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    if is_valid { u32::from_str_radix(digits, 16).ok() } else { None }
}

/// Whether a text has at most `max_length` characters.
///
/// Some systems store é as e and a combining accent, and が as か and a combining mark. That must
/// not make a text count as longer, so the marks are counted separately.
fn is_short_enough(text: &str, max_length: usize) -> bool {
    let marks = text.chars().filter(|&character| is_combining_mark(character)).count();
    let letters = text.chars().count() - marks;
    letters <= max_length && marks <= max_length
}

/// Whether this is a combining accent, or one of the two combining voicing marks of Japanese.
fn is_combining_mark(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{3099}' | '\u{309a}')
}

fn check_items(
    path: &str,
    items: &[Value],
    check_item: impl Fn(&str, &Value) -> Result<Value, Error>,
) -> Result<Value, Error> {
    let mut checked = Vec::new();
    for (index, item) in items.iter().enumerate() {
        checked.push(check_item(&format!("{path}[{index}]"), item)?);
    }
    Ok(Value::List(checked))
}

/// Checks an object against the members of the type that it names.
fn check_typed_object(
    path: &str,
    object: &Value,
    types: &[(&str, &[Field])],
) -> Result<Value, Error> {
    let Some(index) = object.type_index(types) else {
        let found = object.get("type").unwrap_or(&Value::MISSING);
        let names: Vec<&str> = types.iter().map(|&(name, _)| name).collect();
        return Err(Code::CHOICE.invalid_value(
            &format!("{path}.type"),
            found,
            &[quoted_choices(&names)],
        ));
    };
    let (type_name, members) = types[index];
    check_object(path, object, members, Some(type_name))
}

/// Checks an object's members. If it has a `type_name`, that comes first in the result.
fn check_object(
    path: &str,
    object: &Value,
    members: &[Field],
    type_name: Option<&str>,
) -> Result<Value, Error> {
    let mut known_names = Vec::new();
    let mut checked = Vec::new();
    if let Some(type_name) = type_name {
        known_names.push("type");
        checked.push(("type".to_string(), type_name.into()));
    }
    known_names.extend(members.iter().map(|member| member.path));

    for (name, _) in object.members() {
        if !known_names.contains(&name.as_str()) {
            return Err(Error::unknown_field(&format!("{path}.{}", excerpt(name)), &known_names));
        }
    }
    for member in members {
        let given = object.get(member.path).filter(|&value| *value != Value::Null);
        let value = match given.cloned().or_else(|| member.default_value()) {
            Some(value) => value,
            None if member.is_optional() => continue,
            None => Value::MISSING,
        };
        let member_path = format!("{path}.{}", member.path);
        checked.push((member.path.to_string(), member.check(&member_path, &value)?));
    }
    Ok(Value::Map(checked))
}

/// The `{choices}` of an error's sentence, such as `"wrap", "turn"`.
fn quoted_choices(names: &[&str]) -> Parameter {
    ("choices", format!("\"{}\"", names.join("\", \"")).into())
}
