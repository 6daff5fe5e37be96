//! The numbers that a field or an argument accepts.

use super::Value;

/// The numbers that are allowed, both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// The smallest number.
    pub min: f64,
    /// The largest number.
    pub max: f64,
    /// Whether only integers are allowed.
    pub whole: bool,
    /// Whether zero is allowed too, although it lies below `min`.
    pub or_zero: bool,
    /// The ends of a slider for this field, which covers only the useful part of the range.
    pub slider: [f64; 2],
    /// Whether a slider should have a logarithmic scale.
    pub logarithmic: bool,
}

impl Range {
    pub(crate) const fn new(min: f64, max: f64) -> Self {
        Self { min, max, whole: false, or_zero: false, slider: [min, max], logarithmic: false }
    }

    pub(crate) const fn integers_only(self) -> Self {
        Self { whole: true, ..self }
    }

    pub(super) const fn integers_or_zero(self) -> Self {
        Self { or_zero: true, ..self.integers_only() }
    }

    pub(super) const fn slider(self, min: f64, max: f64) -> Self {
        Self { slider: [min, max], ..self }
    }

    pub(super) const fn logarithmic(self) -> Self {
        Self { logarithmic: true, ..self }
    }

    /// Returns the number in `value`, if it is one that this range allows.
    #[inline(never)]
    pub(super) fn accept(&self, value: &Value) -> Option<f64> {
        // Adding zero turns -0 into 0, so that equal scenes have equal bits.
        let number = value.as_number()? + 0.0;
        let is_within = (self.min..=self.max).contains(&number) || (self.or_zero && number == 0.0);
        let has_forbidden_fraction = self.whole && number.fract() != 0.0;
        (is_within && !has_forbidden_fraction).then_some(number)
    }

    /// Returns `[smallest, largest]`, if `value` is such a pair of allowed numbers, or is one
    /// number that stands for both.
    pub(super) fn accept_interval(&self, value: &Value) -> Option<[f64; 2]> {
        let [smallest, largest] = value.items() else {
            return self.accept(value).map(|number| [number, number]);
        };
        let smallest = self.accept(smallest)?;
        let largest = self.accept(largest)?;
        (smallest <= largest).then_some([smallest, largest])
    }
}
