//! The field that the `flow` goal follows. It is a formula that depends on the seed, so no grid of
//! vectors is stored.
//!
//! It is the sum of three plane waves that cross. Each wave flows along its own crests, so the sum
//! has no divergence. That means it has eddies but no sinks, in which a flock would pile up.

use glam::{DVec2, Vec2};

use crate::support::lanes::{Vec2x4, splat};
use crate::support::random::{Random, Stream};

/// The angle from each wave to the next, in radians. It is about a third of a turn.
const ANGLE_STEP: f32 = 2.1;
/// A random angle of up to this many radians is added to each wave's direction.
const ANGLE_SPREAD: f32 = 0.4;
/// A wave has this many cycles in a unit of length, plus a random share of [`FREQUENCY_SPREAD`]. An
/// eddy is half a wavelength across, so that makes it about one unit.
const MIN_FREQUENCY: f32 = 0.38;
const FREQUENCY_SPREAD: f32 = 0.2;

#[derive(Clone)]
pub(super) struct FlowField {
    waves: [Wave; 3],
}

impl FlowField {
    pub fn new(seed: u32) -> Self {
        let mut random = Random::new(seed, Stream::FlowField);
        let base_direction = random.direction();
        let waves = std::array::from_fn(|wave_number| {
            let angle = ANGLE_STEP * wave_number as f32 + ANGLE_SPREAD * random.fraction();
            let direction = base_direction.rotate(DVec2::from_angle(angle.into()).as_vec2());
            let frequency = MIN_FREQUENCY + FREQUENCY_SPREAD * random.fraction();
            let phase = random.fraction();
            Wave { wave_vector: direction * frequency, phase }
        });
        Self { waves }
    }

    /// The direction of the flow, which is not a unit vector. `points` are in units of the width of
    /// an eddy.
    #[inline(always)]
    pub fn direction_at(&self, points: Vec2x4) -> Vec2x4 {
        let [a, b, c] = &self.waves;
        a.flow_at(points) + b.flow_at(points) + c.flow_at(points)
    }
}

#[derive(Clone)]
struct Wave {
    /// It points across the crests, and its length is the number of cycles in a unit of length.
    wave_vector: Vec2,
    /// The phase at the origin, in cycles.
    phase: f32,
}

impl Wave {
    #[inline(always)]
    fn flow_at(&self, points: Vec2x4) -> Vec2x4 {
        let phase = points.dot(Vec2x4::splat(self.wave_vector)) + splat(self.phase);
        let from_mid_cycle = phase - phase.floor() - splat(0.5);
        // Two parabolas have nearly the shape of a sine, and are much cheaper.
        let amplitude = from_mid_cycle * (splat(0.5) - from_mid_cycle.abs());
        Vec2x4::splat(self.wave_vector.perp()) * amplitude
    }
}
