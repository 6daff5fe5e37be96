//! A fixed-timestep accumulator: turns the irregular time between frames into whole steps of 1/60
//! s.

const STEP_MS: f64 = 1000.0 / 60.0;
/// A longer time, even an infinite one, counts as this long.
const MAX_ELAPSED_MS: f64 = 1e9;
/// Sixty ticks of 1000/60 ms must make sixty steps, however they round.
const ROUNDING_TOLERANCE: f64 = 1e-6;

/// The most steps that one tick runs. After a longer pause, time is dropped instead of caught up.
pub const MAX_STEPS_A_TICK: u32 = 15;

#[derive(Clone, Default)]
pub(crate) struct Clock {
    /// The fraction of a step that has passed since the last one.
    remainder: f64,
    /// Whether a picture interpolates between the last two steps, or shows the latest as it is.
    interpolates: bool,
}

impl Clock {
    /// Adds some time, and returns how many steps are due, up to `limit`. NaN and negative times
    /// count as zero.
    pub fn advance(&mut self, elapsed_ms: f64, limit: u32) -> u32 {
        let elapsed_steps =
            if elapsed_ms > 0.0 { elapsed_ms.min(MAX_ELAPSED_MS) / STEP_MS } else { 0.0 };
        let total = self.remainder + elapsed_steps;
        let due = (total + ROUNDING_TOLERANCE).floor();
        self.remainder = total - due;
        self.interpolates = true;
        (due as u32).min(limit)
    }

    /// Where a picture should stand between the last two steps, from 0 to 1.
    pub fn blend(&self) -> f32 {
        if self.interpolates { self.remainder.max(0.0) as f32 } else { 1.0 }
    }

    /// Makes pictures follow real time, as they do after [`Clock::advance`].
    pub fn interpolate(&mut self) {
        self.interpolates = true;
    }

    /// Makes pictures show the latest state as it is, until the next [`Clock::advance`].
    pub fn show_latest_step(&mut self) {
        self.interpolates = false;
    }
}
