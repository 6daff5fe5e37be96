//! A scene as a short URL fragment of letters, digits and one dot.
//!
//! ```text
//! v1.  LL  engine sections (field value)*  CCCCCC
//! ```
//!
//! `LL` is the length of the body and `CCCCCC` its checksum, both in base 62. The length tells a
//! link that was cut off from one that was altered. The body is a row of integers, each written in
//! base 31, lowest digit first, with the upper half of the alphabet marking "more digits follow".

use std::fmt;

use super::fields::WORLD;
use super::form::rgb;
use super::kind::OBSTACLE;
use super::{ALL_FIELDS, Code, Error, Field, Form, Kind, MAX_OBSTACLES, Scene, Settings, Value};

/// Rises with every release that moves bodies differently, so that a page can say so.
pub const ENGINE_VERSION: u32 = 3;

/// No valid link is longer.
pub const MAX_LENGTH: usize = 4096;

const PREFIX: &str = "v1.";
const ALPHABET: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LENGTH_DIGITS: usize = 2;
const CHECKSUM_DIGITS: usize = 6;
/// The most that the length's digits can say.
const MAX_BODY: usize = 62 * 62 - 1;
/// A number is an integer over one of these. One that is not follows as its 64 bits.
const SCALES: [f64; 7] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6];
const RAW: u64 = SCALES.len() as u64;

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    /// It does not start as a link does.
    NotALink,
    /// It is longer than [`MAX_LENGTH`].
    TooLong,
    /// Its end is missing.
    CutOff,
    /// Some of it was changed.
    Altered,
    /// It has a format, a field or a value that this release does not know.
    Newer,
}

impl From<LinkError> for Error {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::NotALink => Code::NOT_A_LINK.error("", &[("prefix", PREFIX.into())]),
            LinkError::TooLong => Code::TOO_LONG.error("", &[("most", (MAX_LENGTH as f64).into())]),
            LinkError::CutOff => Code::CUT_OFF.error("", &[]),
            LinkError::Altered => Code::ALTERED.error("", &[]),
            LinkError::Newer => Code::NEWER.error("", &[]),
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(*self).fmt(f)
    }
}

impl std::error::Error for LinkError {}

/// What a link holds.
#[derive(Debug)]
pub struct Link {
    /// The whole scene, seed included.
    pub scene: Scene,
    /// The [`ENGINE_VERSION`] that made it.
    pub engine: u32,
}

/// The fragment for `scene`, without `#`. Empty if it has none: [`try_encode`] says why.
pub fn encode(scene: &Scene) -> String {
    try_encode(scene).unwrap_or_default()
}

/// The fragment for `scene`, unless its walls, paths and labels are more than a link holds.
pub fn try_encode(scene: &Scene) -> Result<String, Error> {
    let settings = scene.filled();
    let mut body = Writer(String::new());
    body.integer(ENGINE_VERSION.into());
    body.integer(u64::from(settings.drum) + 2 * u64::from(settings.flock));
    for (field, value) in ALL_FIELDS.iter().zip(&settings.values) {
        let Some(value) = value else { continue };
        if field.default_value().as_ref() == Some(value) {
            continue;
        }
        body.integer(field.id as u64);
        body.value(field, value);
    }
    if body.0.len() > MAX_BODY {
        let most = PREFIX.len() + LENGTH_DIGITS + MAX_BODY + CHECKSUM_DIGITS;
        return Err(Code::TOO_LONG.error("", &[("most", (most as f64).into())]));
    }
    Ok(seal(&body.0))
}

/// Wraps a body in its prefix, length and checksum. Public so that a fuzzer can get past them.
pub fn seal(body: &str) -> String {
    let length = base_62(body.len() as u32, LENGTH_DIGITS);
    format!("{PREFIX}{length}{body}{}", checksum(body.as_bytes()))
}

/// Reads a fragment, with or without `#`, and with or without punctuation after it.
pub fn decode(fragment: &str) -> Result<Link, LinkError> {
    let mut body = Reader(unseal(fragment.strip_prefix('#').unwrap_or(fragment))?);
    // The checksum holds, so whatever is not understood from here on was written on purpose.
    body.link().ok_or(LinkError::Newer)
}

fn unseal(fragment: &str) -> Result<&[u8], LinkError> {
    if fragment.len() > MAX_LENGTH {
        return Err(LinkError::TooLong);
    }
    let Some(rest) = fragment.strip_prefix(PREFIX).map(str::as_bytes) else {
        let version = fragment.strip_prefix('v').and_then(|rest| rest.split_once(['.']));
        return Err(match version.map(|(digits, _)| digits.parse::<u32>()) {
            Some(Ok(2..)) => LinkError::Newer,
            _ if !fragment.is_empty() && PREFIX.starts_with(fragment) => LinkError::CutOff,
            _ => LinkError::NotALink,
        });
    };
    let (length, rest) = rest.split_at_checked(LENGTH_DIGITS).ok_or(LinkError::CutOff)?;
    let (low, high) = digit(length[0]).zip(digit(length[1])).ok_or(LinkError::Altered)?;
    let declared = (low + 62 * high) as usize;
    // A chat program takes the full stop or the bracket after a link for a part of it.
    let is_tail = |tail: &[u8]| !tail.first().is_some_and(u8::is_ascii_alphanumeric);
    let whole = rest.split_at_checked(declared + CHECKSUM_DIGITS).filter(|it| is_tail(it.1));
    let rest = whole.map_or(rest, |it| it.0);
    let (body, sum) = rest.split_at(rest.len().saturating_sub(CHECKSUM_DIGITS));
    match checksum(body).as_bytes() == sum {
        true if declared == body.len() => Ok(body),
        false if declared > body.len() => Err(LinkError::CutOff),
        _ => Err(LinkError::Altered),
    }
}

/// 32-bit FNV-1a. Each round is one-to-one, so any change of one character changes the result.
fn checksum(body: &[u8]) -> String {
    let round = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    base_62(body.iter().fold(2_166_136_261, round), CHECKSUM_DIGITS)
}

/// Lowest digit first.
fn base_62(number: u32, digits: usize) -> String {
    (0..digits as u32).map(|at| ALPHABET[(number / 62u32.pow(at) % 62) as usize] as char).collect()
}

fn digit(character: u8) -> Option<u64> {
    ALPHABET.iter().position(|&known| known == character).map(|value| value as u64)
}

struct Writer(String);

impl Writer {
    fn integer(&mut self, mut value: u64) {
        while value >= 31 {
            self.0.push(ALPHABET[(31 + value % 31) as usize] as char);
            value /= 31;
        }
        self.0.push(ALPHABET[value as usize] as char);
    }

    /// One integer holds the digits, then a bit for the sign and three for the scale.
    fn number(&mut self, number: f64) {
        let size = number.abs();
        match SCALES.iter().position(|scale| (size * scale).round() / scale == size) {
            Some(at) => {
                let digits = (size * SCALES[at]).round() as u64;
                self.integer(digits << 4 | u64::from(number < 0.0) << 3 | at as u64);
            }
            None => {
                self.integer(RAW);
                self.integer(number.to_bits());
            }
        }
    }

    /// A choice is its place. The place after the last, if there is any, says that a form follows.
    fn value(&mut self, field: &Field, value: &Value) {
        match field.kind {
            Kind::Choice(names) => {
                let place = value.position_among(names);
                if !names.is_empty() {
                    self.integer(place.unwrap_or(names.len()) as u64);
                }
                if let (None, Some(form)) = (place, field.form) {
                    self.form(form, value);
                }
            }
            Kind::Flag => self.integer(u64::from(*value == Value::Flag(true))),
            Kind::Number(_) | Kind::Interval(_) => self.numbers(value),
            Kind::Obstacles => {
                self.integer(value.items().len() as u64);
                self.numbers(value);
            }
        }
    }

    fn form(&mut self, form: Form, value: &Value) {
        let text = if let Value::Text(text) = value { text } else { "" };
        match form {
            Form::Color => self.integer(rgb(text).unwrap_or_default().into()),
            Form::Text(_) => {
                self.integer(text.chars().count() as u64);
                text.chars().for_each(|letter| self.integer(letter.into()));
            }
            Form::List { item, least, most } => {
                if least < most {
                    self.integer(value.items().len() as u64);
                }
                value.items().iter().for_each(|value| self.value(item, value));
            }
            Form::Object(members) => self.members(members, value),
            Form::Typed(types) => {
                let place = Form::type_of(types, value);
                self.integer(place as u64);
                self.members(types[place].1, value);
            }
        }
    }

    fn members(&mut self, members: &[Field], value: &Value) {
        for member in members {
            let given = value.get(member.path);
            if !member.derived.is_empty() {
                self.integer(given.is_some().into());
            }
            given.inspect(|value| self.value(member, value));
        }
    }

    /// Every number in `value`, in order.
    fn numbers(&mut self, value: &Value) {
        match value {
            Value::Number(number) => self.number(*number),
            Value::Map(members) => members.iter().for_each(|(_, member)| self.numbers(member)),
            _ => value.items().iter().for_each(|item| self.numbers(item)),
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn integer(&mut self) -> Option<u64> {
        let (mut value, mut place) = (0u64, 1u64);
        loop {
            let digit = digit(*self.0.split_off_first()?)?;
            value = value.checked_add((digit % 31).checked_mul(place)?)?;
            if digit < 31 {
                return Some(value);
            }
            place = place.checked_mul(31)?;
        }
    }

    fn index(&mut self, limit: usize) -> Option<usize> {
        self.integer().filter(|&index| index < limit as u64).map(|index| index as usize)
    }

    fn number(&mut self) -> Option<Value> {
        let code = self.integer()?;
        let size = match code & 7 {
            RAW => f64::from_bits(self.integer()?),
            at => (code >> 4) as f64 / SCALES[at as usize],
        };
        Some(Value::Number(if code & 8 == 0 { size } else { -size }))
    }

    fn value(&mut self, field: &Field) -> Option<Value> {
        Some(match field.kind {
            Kind::Number(_) => self.number()?,
            Kind::Interval(_) => Value::List(vec![self.number()?, self.number()?]),
            Kind::Choice([]) => self.form(field.form?)?,
            Kind::Choice(names) => match names.get(self.index(names.len() + 1)?) {
                Some(&name) => name.into(),
                None => self.form(field.form?)?,
            },
            Kind::Flag => Value::Flag(self.index(2)? == 1),
            Kind::Obstacles => {
                let mut obstacles = Vec::new();
                for _ in 0..self.index(MAX_OBSTACLES + 1)? {
                    let mut members = Vec::new();
                    for (name, _) in OBSTACLE {
                        members.push((name.to_string(), self.number()?));
                    }
                    obstacles.push(Value::Map(members));
                }
                Value::List(obstacles)
            }
        })
    }

    fn form(&mut self, form: Form) -> Option<Value> {
        Some(match form {
            Form::Color => Value::Text(format!("#{:06x}", self.integer()?)),
            Form::Text(most) => {
                let letters = 0..self.index(2 * most + 1)?;
                let letter = |_| char::from_u32(self.integer()?.try_into().ok()?);
                Value::Text(letters.map(letter).collect::<Option<_>>()?)
            }
            Form::List { item, least, most } => {
                let mut items = Vec::new();
                for _ in 0..if least < most { self.index(most + 1)? } else { most } {
                    items.push(self.value(item)?);
                }
                Value::List(items)
            }
            Form::Object(members) => self.members(members, Vec::new())?,
            Form::Typed(types) => {
                let (name, members) = types[self.index(types.len())?];
                self.members(members, vec![("type".to_string(), name.into())])?
            }
        })
    }

    fn members(&mut self, members: &[Field], mut given: Vec<(String, Value)>) -> Option<Value> {
        for member in members {
            if member.derived.is_empty() || self.index(2)? == 1 {
                given.push((member.path.into(), self.value(member)?));
            }
        }
        Some(Value::Map(given))
    }

    fn link(&mut self) -> Option<Link> {
        let engine = self.integer()?.try_into().ok()?;
        let sections = self.index(4)?;
        let mut settings = Settings::empty();
        (settings.drum, settings.flock) = (sections & 1 != 0, sections & 2 != 0);
        while !self.0.is_empty() {
            let field = &ALL_FIELDS[self.index(ALL_FIELDS.len())?];
            let value = field.check(field.path, &self.value(field)?).ok()?;
            settings.enable(field.section_and_name().0, true);
            settings.values[field.id] = Some(value);
        }
        settings.value(WORLD.seed).as_number()?;
        Some(Link { scene: Scene::new(&settings).ok()?, engine })
    }
}
