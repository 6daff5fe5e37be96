//! What stands in the way of balls and boids: capsules, in grids that find those near a point.
//!
//! Positions are relative to the world's centre. The capsules that turn with the drum are stored in
//! the drum's rotating frame, where they stand still, so no grid is rebuilt while a scene runs.

mod capsule;
mod capsule_grid;
mod chain;
mod joints;
mod layer;

use glam::{DVec2, Vec2};

use crate::support::memory::OutOfMemory;
use crate::support::{DT, positive_part};
pub(crate) use capsule::{Capsule, inverse_rotate};
pub(crate) use chain::append_chain;
pub(crate) use layer::Layer;

/// The capsules from which [`Walls`] are built.
#[derive(Clone, Default)]
pub(crate) struct Capsules {
    /// Those that turn with the drum, as they lie while its angle is 0.
    pub turning: Vec<Capsule>,
    pub still: Vec<Capsule>,
}

/// The capsules of a scene, ready to be searched.
#[derive(Clone)]
pub(crate) struct Walls {
    pub turning: Layer,
    pub still: Layer,
}

/// Names one of the two layers of [`Walls`].
#[derive(Clone, Copy)]
pub(crate) enum LayerKind {
    Turning,
    Still,
}

/// A rotation about the world's centre during some interval, such as a step.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// The cosine and sine of the angle at the start of the interval.
    pub start: Vec2,
    /// The cosine and sine of the angle at its end.
    pub end: Vec2,
    /// In radians a second.
    pub angular_velocity: f32,
}

impl Turn {
    pub const NONE: Self = Self { start: Vec2::X, end: Vec2::X, angular_velocity: 0.0 };

    /// A single moment of a rotation.
    pub fn at(rotation: Vec2, angular_velocity: f32) -> Self {
        Self { start: rotation, end: rotation, angular_velocity }
    }

    /// The rotation from one angle to another in one step.
    pub fn in_one_step(from_angle: f64, to_angle: f64) -> Self {
        Self {
            start: DVec2::from_angle(from_angle).as_vec2(),
            end: DVec2::from_angle(to_angle).as_vec2(),
            angular_velocity: (to_angle - from_angle) as f32 / DT,
        }
    }
}

/// The centre of a ball or a boid, as the walls see it.
#[derive(Clone, Copy)]
pub(crate) struct Particle {
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Walls {
    /// Builds the grids for searches with a radius of about `reach`, which stay within `extent` of
    /// the world's centre.
    pub fn new(capsules: Capsules, reach: f32, extent: f32) -> Result<Self, OutOfMemory> {
        Ok(Self {
            turning: Layer::new(capsules.turning, reach, extent)?,
            still: Layer::new(capsules.still, reach, extent)?,
        })
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.turning.is_empty() && self.still.is_empty()
    }

    /// The layers that are not empty, each with its motion while the drum makes `drum_turn`.
    #[inline(always)]
    pub fn layers(&self, drum_turn: Turn) -> impl Iterator<Item = (LayerKind, &Layer, Turn)> {
        [LayerKind::Turning, LayerKind::Still]
            .iter()
            .map(move |&kind| match kind {
                LayerKind::Turning => (kind, &self.turning, drum_turn),
                LayerKind::Still => (kind, &self.still, Turn::NONE),
            })
            .filter(|(_, layer, _)| !layer.is_empty())
    }

    /// The layers that are not empty, each with its rotation while the drum stands at `rotation`.
    pub fn layers_at(&self, rotation: Vec2) -> impl Iterator<Item = (&Layer, Vec2)> {
        let drum_turn = Turn::at(rotation, 0.0);
        self.layers(drum_turn).map(|(_, layer, turn)| (layer, turn.start))
    }

    /// Whether no capsule is within `reach` of `point` while the drum stands at `rotation`.
    pub fn are_clear_of(&self, point: Vec2, reach: f32, rotation: Vec2) -> bool {
        self.turning.nearest(inverse_rotate(rotation, point), reach).is_none()
            && self.still.nearest(point, reach).is_none()
    }

    /// How many capsules a search around `point` would test. Its radius is `reach`, plus the
    /// distance that the turning layer covers there in `seconds`.
    pub fn count_candidates(
        &self,
        drum_turn: Turn,
        seconds: f32,
        point: Vec2,
        reach: f32,
    ) -> usize {
        let mut count = 0;
        for (_, layer, turn) in self.layers(drum_turn) {
            let reach = reach + turn.angular_velocity.abs() * seconds * point.length();
            for row in layer.candidates_by_row(inverse_rotate(turn.start, point), reach) {
                count += row.len();
            }
        }
        count
    }

    /// Undoes a move from `from` to `particle.position` if it takes the centre into or through a
    /// capsule. The particle then stays where it was relative to that capsule, and bounces off it.
    /// Returns whether the move was blocked.
    ///
    /// Contacts and steering can fail to keep a body out of a wall, and this is the guarantee
    /// behind them. Where a turning capsule presses a particle against a still one, the still one
    /// wins.
    #[inline(never)]
    pub fn block_crossing(
        &self,
        drum_turn: Turn,
        from: Vec2,
        particle: &mut Particle,
        restitution: f32,
    ) -> bool {
        let mut is_blocked = false;
        for (_, layer, turn) in self.layers(drum_turn) {
            let local_from = inverse_rotate(turn.start, from);
            let local_to = inverse_rotate(turn.end, particle.position);
            let Some(local_normal) = layer.blocking_normal(local_from, local_to) else { continue };

            let normal = turn.end.rotate(local_normal);
            particle.position = turn.end.rotate(local_from);
            let wall_velocity = turn.angular_velocity * particle.position.perp();
            let closing_speed = positive_part((wall_velocity - particle.velocity).dot(normal));
            particle.velocity += (1.0 + restitution) * closing_speed * normal;
            is_blocked = true;
        }
        is_blocked
    }

    pub fn byte_size(&self) -> usize {
        self.turning.byte_size() + self.still.byte_size()
    }
}
