//! What a field accepts, and the check that a value is acceptable.

use super::form::choices;
use super::{Code, Error, Value};

/// The most obstacles that a scene may hold.
pub const MAX_OBSTACLES: usize = 256;

/// The members of an obstacle, in the order in which they are stored.
pub(super) const OBSTACLE: [(&str, Range); 3] = [
    ("x", Range::new(0.0, 100_000.0)),
    ("y", Range::new(0.0, 100_000.0)),
    ("radius", Range::new(1.0, 10_000.0)),
];

/// The numbers that are allowed, both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// The least.
    pub min: f64,
    /// The greatest.
    pub max: f64,
    /// Only integers.
    pub whole: bool,
    /// Zero too, although it lies below `min`.
    pub or_zero: bool,
    /// The part of the range that is worth a slider's length.
    pub slider: [f64; 2],
    /// A slider should multiply, not add.
    pub logarithmic: bool,
}

impl Range {
    pub(crate) const fn new(min: f64, max: f64) -> Self {
        Self { min, max, whole: false, or_zero: false, slider: [min, max], logarithmic: false }
    }

    pub(crate) const fn whole(self) -> Self {
        Self { whole: true, ..self }
    }

    pub(super) const fn whole_or_zero(self) -> Self {
        Self { or_zero: true, ..self.whole() }
    }

    pub(super) const fn slider(self, from: f64, to: f64) -> Self {
        Self { slider: [from, to], ..self }
    }

    pub(super) const fn logarithmic(self) -> Self {
        Self { logarithmic: true, ..self }
    }

    /// The number in `value`, or an error that names `field`.
    pub(crate) fn check(&self, field: &str, value: &Value) -> Result<f64, Error> {
        self.accept(value).ok_or_else(|| Kind::Number(*self).refuse(field, value))
    }

    fn accept(&self, value: &Value) -> Option<f64> {
        // Adding zero turns -0 into 0, so that equal scenes have equal bits.
        let number = value.as_number()? + 0.0;
        let within = (self.min..=self.max).contains(&number) || (self.or_zero && number == 0.0);
        (within && !(self.whole && number.fract() != 0.0)).then_some(number)
    }
}

/// The type of a field. One with a [`Form`](super::Form) accepts more.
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

impl Kind {
    /// The code with which a value is refused, and the limits that its sentence names.
    pub(super) fn rule(&self) -> (Code, Vec<(&'static str, Value)>) {
        let ends = |range: &Range| vec![("min", range.min.into()), ("max", range.max.into())];
        match self {
            Self::Number(range) if range.or_zero => (Code::ZERO_OR_INTEGER, ends(range)),
            Self::Number(range) if range.whole => (Code::INTEGER, ends(range)),
            Self::Number(range) => (Code::NUMBER, ends(range)),
            Self::Interval(range) => (Code::INTERVAL, ends(range)),
            Self::Choice(names) => (Code::CHOICE, vec![choices(names)]),
            Self::Flag => (Code::FLAG, Vec::new()),
            Self::Obstacles => (Code::OBSTACLES, vec![("most", (MAX_OBSTACLES as f64).into())]),
        }
    }

    /// What is allowed, in words that follow "must be".
    pub fn describe(&self) -> String {
        let (code, limits) = self.rule();
        code.allowed(&limits)
    }

    fn refuse(&self, field: &str, found: &Value) -> Error {
        let (code, limits) = self.rule();
        code.refuse(field, found, &limits)
    }

    /// The value in its usual form, or an error that names `field`.
    pub(super) fn check(&self, field: &str, value: &Value) -> Result<Value, Error> {
        let accepted = match (self, value) {
            (Self::Number(range), _) => range.accept(value).map(Value::Number),
            (Self::Interval(range), Value::List(ends)) if ends.len() == 2 => {
                let ends = range.accept(&ends[0]).zip(range.accept(&ends[1]));
                ends.filter(|(low, high)| low <= high).map(|(low, high)| [low, high].into())
            }
            (Self::Interval(range), _) => range.accept(value).map(|both| [both, both].into()),
            (Self::Choice(choices), _) => value.position_among(choices).map(|_| value.clone()),
            (Self::Flag, Value::Flag(_)) => Some(value.clone()),
            (Self::Obstacles, Value::List(items)) if items.len() <= MAX_OBSTACLES => {
                let mut obstacles = Vec::new();
                for (index, item) in items.iter().enumerate() {
                    obstacles.push(check_obstacle(&format!("{field}[{index}]"), item)?);
                }
                Some(Value::List(obstacles))
            }
            _ => None,
        };
        accepted.ok_or_else(|| self.refuse(field, value))
    }
}

fn check_obstacle(field: &str, value: &Value) -> Result<Value, Error> {
    if !matches!(value, Value::Map(members) if members.len() == OBSTACLE.len()) {
        return Err(Code::OBSTACLE.refuse(field, value, &[]));
    }
    let mut members = Vec::new();
    for (name, range) in &OBSTACLE {
        let member = value.get(name).unwrap_or(&Value::Other("missing"));
        members.push((name.to_string(), range.check(&format!("{field}.{name}"), member)?.into()));
    }
    Ok(Value::Map(members))
}
