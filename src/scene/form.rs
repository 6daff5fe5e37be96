//! Values that are more than a number, a name or a flag: colours, texts, lists and objects.
//!
//! A list's item and an object's member are [`Field`]s again, so one check serves at every depth.

use super::value::excerpt;
use super::{Code, Error, Field, Kind, Value};

/// What a field accepts besides its [`Kind`], which is then a choice among no names or a few.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Form {
    /// `"#rrggbb"`, kept in lower case.
    Color,
    /// A string of up to this many code points, and as many loose accents.
    Text(usize),
    /// An array.
    List {
        /// What each item is.
        item: &'static Field,
        /// The fewest items.
        least: usize,
        /// The most items.
        most: usize,
    },
    /// An object with these members.
    Object(&'static [Field]),
    /// An object whose `type` is one of these names, and which has that name's members.
    Typed(&'static [(&'static str, &'static [Field])]),
}

impl Field {
    /// The names that it accepts, if it is a choice.
    pub(super) fn names(&self) -> &'static [&'static str] {
        if let Kind::Choice(names) = self.kind { names } else { &[] }
    }

    /// The code with which a value is refused, and the limits that its sentence names.
    fn rule(&self) -> (Code, Vec<(&'static str, Value)>) {
        let (plain, choices) = self.kind.rule();
        let count = |name, count: usize| (name, Value::from(count as f64));
        let has_names = !self.names().is_empty();
        match self.form {
            None => (plain, choices),
            Some(Form::Color) if has_names => (Code::CHOICE_OR_COLOR, choices),
            Some(Form::Color) => (Code::COLOR, Vec::new()),
            Some(Form::Text(most)) => (Code::TEXT, vec![count("most", most)]),
            Some(Form::List { most, .. }) if has_names => {
                (Code::CHOICE_OR_LIST, [choices, vec![count("most", most)]].concat())
            }
            Some(Form::List { least, most, .. }) if least == most => {
                (Code::NUMBERS, vec![count("count", most)])
            }
            Some(Form::List { least, most, .. }) => {
                (Code::LIST, vec![count("least", least), count("most", most)])
            }
            Some(Form::Object(_) | Form::Typed(_)) => (Code::OBJECT, Vec::new()),
        }
    }

    /// What is allowed, in words that follow "must be".
    pub fn describe(&self) -> String {
        let (code, limits) = self.rule();
        code.allowed(&limits)
    }

    /// The value in its usual form, or an error that names `path` or the part of it at fault.
    pub(crate) fn check(&self, path: &str, value: &Value) -> Result<Value, Error> {
        let Some(form) = self.form.filter(|_| value.position_among(self.names()).is_none()) else {
            return self.kind.check(path, value);
        };
        match (form, value) {
            (Form::Color, Value::Text(text)) if rgb(text).is_some() => {
                Ok(Value::Text(text.to_ascii_lowercase()))
            }
            (Form::Text(most), Value::Text(text)) if is_short(text, most) => Ok(value.clone()),
            (Form::List { item, least, most }, Value::List(items))
                if (least..=most).contains(&items.len()) =>
            {
                let mut checked = Vec::new();
                for (index, value) in items.iter().enumerate() {
                    checked.push(item.check(&format!("{path}[{index}]"), value)?);
                }
                Ok(Value::List(checked))
            }
            (Form::Object(members), Value::Map(_)) => check_members(members, path, value, None),
            (Form::Typed(types), Value::Map(_)) => check_typed(types, path, value),
            _ => {
                let (code, limits) = self.rule();
                Err(code.refuse(path, value, &limits))
            }
        }
    }
}

impl Form {
    /// The place among `types` of a checked object's `type`.
    pub(super) fn type_of(types: &[(&str, &[Field])], checked: &Value) -> usize {
        let is_named = |name: &str| checked.get("type") == Some(&name.into());
        types.iter().position(|it| is_named(it.0)).unwrap_or_default()
    }
}

/// Some systems save é as e and an accent, and が as か and a mark. Such a text is no longer.
fn is_short(text: &str, most: usize) -> bool {
    let is_accent = |it: &char| matches!(it, '\u{300}'..='\u{36f}' | '\u{3099}' | '\u{309a}');
    let accents = text.chars().filter(is_accent).count();
    accents <= most && text.chars().count() - accents <= most
}

/// `#rrggbb` as a number.
pub(super) fn rgb(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    digits.chars().try_fold(0, |color, digit| Some(color << 4 | digit.to_digit(16)?))
}

fn check_typed(types: &[(&str, &[Field])], path: &str, value: &Value) -> Result<Value, Error> {
    let names: Vec<_> = types.iter().map(|it| it.0).collect();
    let name = value.get("type").unwrap_or(&Value::Other("missing"));
    let Some(at) = name.position_among(&names) else {
        return Err(Code::CHOICE.refuse(&format!("{path}.type"), name, &[choices(&names)]));
    };
    check_members(types[at].1, path, value, Some(name))
}

/// Puts the members in their declared order, after any `type`, with the defaults filled in.
fn check_members(
    members: &[Field],
    path: &str,
    value: &Value,
    type_name: Option<&Value>,
) -> Result<Value, Error> {
    let (mut known, mut checked) = (Vec::new(), Vec::new());
    if let Some(name) = type_name {
        known.push("type");
        checked.push(("type".to_string(), name.clone()));
    }
    members.iter().for_each(|it| known.push(it.path));
    let given = if let Value::Map(given) = value { &given[..] } else { &[] };
    if let Some((unknown, _)) = given.iter().find(|it| !known.contains(&it.0.as_str())) {
        return Err(unknown_field(&format!("{path}.{}", excerpt(unknown)), &known));
    }
    for member in members {
        let given = value.get(member.path).filter(|it| **it != Value::Null).cloned();
        let given = given.or(member.default_value());
        if given.is_some() || member.derived.is_empty() {
            let given = given.unwrap_or(Value::Other("missing"));
            let path = format!("{path}.{}", member.path);
            checked.push((member.path.into(), member.check(&path, &given)?));
        }
    }
    Ok(Value::Map(checked))
}

/// Like `join`, in a tenth of the code.
pub(super) fn joined(names: &[&str], between: &str) -> String {
    let mut text = String::new();
    for name in names {
        text += if text.is_empty() { "" } else { between };
        text += name;
    }
    text
}

/// The `choices` that a refusal lists.
pub(super) fn choices(names: &[&str]) -> (&'static str, Value) {
    ("choices", Value::Text(format!("\"{}\"", joined(names, "\", \""))))
}

pub(super) fn unknown_field(path: &str, known: &[&str]) -> Error {
    let values = [("field", path.into()), ("choices", Value::Text(joined(known, ", ")))];
    Code::UNKNOWN_FIELD.error(path, &values)
}
