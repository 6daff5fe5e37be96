//! Keeps boids inside the world, and outside the obstacles, the drum and its stand. Steering can
//! fail to do that, and these corrections are the guarantee behind it.

use glam::Vec2;

use super::Surroundings;
use super::batch::{Batch, Kinematics};
use crate::scene::{Disc, FlockConfig};
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// A boid is pushed out to this multiple of a disc's radius, so that rounding leaves it outside.
const PUSH_OUT_SCALE: f32 = 1.001;
/// Rounding errors grow with the coordinates, so this share of those is added to that distance.
const RELATIVE_ROUNDING_ERROR: f32 = 1e-6;
/// A boid whose squared distance from a disc's centre is below this has no outward direction.
const MIN_SQUARED_DISTANCE: f32 = 1e-12;

impl Surroundings {
    /// Moves each boid to a place where it may be. The drum comes last, so no boid is ever left in
    /// it.
    #[inline(never)]
    pub(super) fn contain(&self, config: &FlockConfig, batches: &mut [Batch]) {
        if !self.obstacles.is_empty() {
            for batch in batches.iter_mut() {
                self.push_out_of_obstacles(batch);
            }
        }
        self.keep_within_bounds(config, batches);
    }

    /// Pushes the boids out of one obstacle after another, in the scene's order.
    #[inline(always)]
    fn push_out_of_obstacles(&self, batch: &mut Batch) {
        let mut first_untested = 0;
        // A push may take a boid near other obstacles, so each one is followed by a new lookup.
        while let Some(pusher) = self.obstacles.near(batch.position).find(|&index| {
            index >= first_untested && push_out_of_disc(&self.obstacles.discs[index], batch)
        }) {
            first_untested = pusher + 1;
        }
    }

    /// Moves each boid into the sky, and out of the drum and its stand. Unlike an obstacle, these
    /// bounds hold even against a wall.
    #[inline(never)]
    pub(super) fn keep_within_bounds(&self, config: &FlockConfig, batches: &mut [Batch]) {
        self.keep_within_edges(config, batches);
        for disc in self.stand.iter().chain(&self.drum) {
            for batch in batches.iter_mut() {
                push_out_of_disc(disc, batch);
            }
        }
    }

    /// What [`Surroundings::contain`] makes of four boids.
    pub(super) fn contained(&self, config: &FlockConfig, boids: Kinematics) -> Kinematics {
        let mut batches = [Batch::new(boids)];
        self.contain(config, &mut batches);
        batches[0].kinematics()
    }

    /// The same, as if there were no obstacles.
    pub(super) fn bounded(&self, config: &FlockConfig, boids: Kinematics) -> Kinematics {
        let mut batches = [Batch::new(boids)];
        self.keep_within_bounds(config, &mut batches);
        batches[0].kinematics()
    }

    /// Where [`Surroundings::contain`] would put a boid that is at `point`.
    #[inline(never)]
    pub(super) fn contained_point(&self, config: &FlockConfig, point: Vec2) -> Vec2 {
        self.contained(config, Kinematics::at_rest(point)).position.lane(0)
    }

    /// Whether [`Surroundings::contain`] would leave a boid at `point`.
    pub(super) fn allows(&self, config: &FlockConfig, point: Vec2) -> bool {
        self.contained_point(config, point) == point
    }

    /// Whether it would if there were no obstacles.
    pub(super) fn is_within_bounds(&self, config: &FlockConfig, point: Vec2) -> bool {
        self.bounded(config, Kinematics::at_rest(point)).position.lane(0) == point
    }

    /// Wraps a point into the world, along the axes on which that wraps.
    pub(super) fn wrapped(&self, config: &FlockConfig, point: Vec2) -> Vec2 {
        let size = Vec2x4::splat(self.size);
        let wrapped = Vec2x4 { x: wrap(splat(point.x), size.x), y: wrap(splat(point.y), size.y) };
        Vec2::select(self.wrapping_axes(config).into(), wrapped.lane(0), point)
    }

    /// Whether the world wraps along x, and along y.
    #[inline(always)]
    pub(super) fn wrapping_axes(&self, config: &FlockConfig) -> [bool; 2] {
        [config.wraps(), config.wraps() && !self.has_ground()]
    }

    #[inline(always)]
    fn keep_within_edges(&self, config: &FlockConfig, batches: &mut [Batch]) {
        let size = Vec2x4::splat(self.sky_size());
        let [wraps_x, wraps_y] = self.wrapping_axes(config);
        for Batch { position, velocity, .. } in batches {
            if !(is_outside(position.x, size.x) | is_outside(position.y, size.y)).any() {
                continue;
            }
            if wraps_x {
                position.x = wrap(position.x, size.x);
            } else {
                bounce(&mut position.x, &mut velocity.x, size.x);
            }
            if wraps_y {
                position.y = wrap(position.y, size.y);
            } else {
                bounce(&mut position.y, &mut velocity.y, size.y);
            }
        }
    }
}

/// Moves the boids that are inside a disc to its rim, and takes away their inward speed. Returns
/// whether there were any.
#[inline(always)]
fn push_out_of_disc(disc: &Disc, Batch { position, velocity, .. }: &mut Batch) -> bool {
    let rounding_error = RELATIVE_ROUNDING_ERROR * disc.centre.max_element();
    let radius = splat(PUSH_OUT_SCALE * disc.radius + rounding_error);
    let centre = Vec2x4::splat(disc.centre);
    let mut offset = *position - centre;
    let is_inside = offset.length_squared().simd_lt(radius * radius);
    if !is_inside.any() {
        return false;
    }
    // A boid on the very centre leaves to the right.
    let is_on_centre = offset.length_squared().simd_lt(splat(MIN_SQUARED_DISTANCE));
    offset.x += f32x4::ONE & is_on_centre;
    let (outward, _) = offset.normalize_and_length();
    let on_rim = centre + outward * radius;
    *position = (on_rim & is_inside) + (*position & !is_inside);
    let normal_speed = velocity.dot(outward).fast_min(f32x4::ZERO);
    *velocity = *velocity - outward * (normal_speed & is_inside);
    true
}

/// A mask of the coordinates that are not in `0..size`.
#[inline(always)]
fn is_outside(coordinate: f32x4, size: f32x4) -> f32x4 {
    coordinate.simd_lt(f32x4::ZERO) | coordinate.simd_ge(size)
}

/// Wraps coordinates into `0..size`, however far outside they are.
pub(super) fn wrap(coordinate: f32x4, size: f32x4) -> f32x4 {
    let wrapped = coordinate - (coordinate / size).floor() * size;
    // Rounding can leave a result just out of range, and the masks turn that into 0.
    wrapped & wrapped.simd_ge(f32x4::ZERO) & wrapped.simd_lt(size)
}

/// Clamps coordinates to `0..=size`. Where that moves one, its velocity is made to point inwards.
#[inline(always)]
fn bounce(coordinate: &mut f32x4, velocity: &mut f32x4, size: f32x4) {
    let clamped = coordinate.fast_max(f32x4::ZERO).fast_min(size);
    let inward_velocity = velocity.copysign(clamped - *coordinate);
    *velocity = clamped.simd_eq(*coordinate).select(*velocity, inward_velocity);
    *coordinate = clamped;
}
