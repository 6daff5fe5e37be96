//! Turns the irregular time between frames into whole steps of 1/60 s.

const STEP_MS: f64 = 1000.0 / 60.0;

/// After a longer pause, time is dropped instead of caught up.
pub const MAX_STEPS_A_TICK: u32 = 15;

#[derive(Default)]
pub(crate) struct Clock {
    /// The part of a step that has passed since the last one.
    remainder: f64,
    /// Whether pictures follow real time, or show the newest state as it is.
    running: bool,
}

impl Clock {
    /// The steps that are due, at most `limit`. NaN and negative times count as none.
    pub fn advance(&mut self, elapsed_ms: f64, limit: u32) -> u32 {
        let passed = if elapsed_ms > 0.0 { elapsed_ms.min(1e9) / STEP_MS } else { 0.0 };
        let total = self.remainder + passed;
        // Sixty ticks of 1000/60 ms must make sixty steps, however they round.
        let due = (total + 1e-6).floor();
        (self.remainder, self.running) = (total - due, true);
        (due as u32).min(limit)
    }

    /// Where a picture should stand between the last two steps, from 0 to 1.
    pub fn blend(&self) -> f32 {
        if self.running { self.remainder.max(0.0) as f32 } else { 1.0 }
    }

    /// Undoes [`Clock::hold`].
    pub fn resume(&mut self) {
        self.running = true;
    }

    /// Shows the newest state until the next [`Clock::advance`].
    pub fn hold(&mut self) {
        self.running = false;
    }
}
