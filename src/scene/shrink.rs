//! Turns requested settings into effective ones, by shrinking the sizes that do not fit.
//!
//! The sizes are the radii of the drum, the axle and the balls. A pinned size is never shrunk, so
//! the scene is refused if that size does not fit.

use super::field::Key;
use super::fields::DRUM;
use super::fit::{derive_sizes, has_flock_around_drum, max_drum_radius};
use super::room::round_down;
use super::{Config, Error, Settings, Value};

/// An axle that is too thick shrinks to this share of the distance from the centre to the shell.
const SHRUNK_AXLE_SHARE: f64 = 1.0 / 8.0;

impl Config {
    /// Whether the drum is larger than its world, which is allowed if there is no flock.
    pub(crate) fn drum_overflows_world(&self) -> bool {
        self.drum.as_ref().is_some_and(|drum| drum.radius > max_drum_radius(&self.filled))
    }
}

impl Settings {
    /// Like [`Settings::merged`], except that the sizes that `partial` does not name are shrunk to
    /// fit. With more balls, the balls get smaller, and a smaller world gets a smaller drum.
    pub fn adjusted(self, partial: &Value) -> Result<Self, Error> {
        let already_overflows = Config::new(&self).is_ok_and(|old| old.drum_overflows_world());
        let requested = self.without_derived_sizes().merged(partial)?;
        Ok(requested.shrunk_to_fit(partial, already_overflows))
    }

    /// Removes each size that equals its derived default, so that it follows the other fields
    /// again. Settings that come from a link have all their sizes filled in.
    pub(crate) fn without_derived_sizes(mut self) -> Self {
        for key in [DRUM.ball_radius, DRUM.radius] {
            let mut without_size = self.clone();
            without_size.unset(key);
            let derived = Config::new(&without_size);
            if derived.is_ok_and(|config| config.filled.value(key) == self.value(key)) {
                self = without_size;
            }
        }
        self
    }

    /// Shrinks each size that does not fit, unless the partial scene `pinned` names it.
    ///
    /// If `drum_may_overflow` is true, a drum without a flock does not have to fit the world.
    pub(crate) fn shrunk_to_fit(mut self, pinned: &Value, drum_may_overflow: bool) -> Self {
        if !self.has_drum {
            return self;
        }
        let mut filled = self.with_fixed_defaults();

        // The radii of the drum and of the balls shrink by going back to their derived defaults.
        let drum_must_fit = has_flock_around_drum(&filled) || !drum_may_overflow;
        let drum_is_too_large = filled.number(DRUM.radius) > max_drum_radius(&filled);
        if drum_must_fit && drum_is_too_large && !is_pinned(pinned, DRUM.radius) {
            self.unset(DRUM.radius);
            filled.unset(DRUM.radius);
        }

        let mut room = derive_sizes(&mut filled);
        if room.axle_radius > room.max_axle_radius() && !is_pinned(pinned, DRUM.pivot) {
            room.axle_radius = round_down(SHRUNK_AXLE_SHARE * room.inner_radius);
            self.set(DRUM.pivot, room.axle_radius);
        }

        if !is_pinned(pinned, DRUM.ball_radius) && !room.holds(self.interval(DRUM.ball_radius)) {
            self.unset(DRUM.ball_radius);
        }
        self
    }
}

fn is_pinned(pinned: &Value, key: Key) -> bool {
    let (section, name) = key.field().section_and_name();
    pinned.get(section).and_then(|section| section.get(name)).is_some()
}
