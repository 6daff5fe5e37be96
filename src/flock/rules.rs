//! Reynolds' three rules: separation, alignment and cohesion.
//!
//! Each candidate for a neighbour is tested against all four boids of a batch at once. Every lane
//! keeps its own sums, so nothing is ever added across lanes, and the steering that follows also
//! handles four boids at once.

use std::ops::Range;

use super::boids::Boid;
use super::perception::{FieldOfView, Perception};
use super::search::CandidateVisitor;
use super::steering::steer_along;
use crate::scene::FlockConfig;
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// Sums over the neighbours of four boids. The rules use only the direction of each sum, so there
/// is no need to divide it by the count.
#[derive(Clone, Copy, Default)]
pub(super) struct NeighborSums {
    /// The sum of the directions away from the boids that are too close, each divided by its
    /// distance.
    separation: Vec2x4,
    /// The sum of the neighbours' velocities.
    alignment: Vec2x4,
    /// The sum of the offsets to the neighbours, which points at their centre of mass.
    cohesion: Vec2x4,
    /// The number of neighbours, of any group.
    pub count: f32x4,
}

impl NeighborSums {
    /// Adds a candidate to the separation of the boids in the mask `is_too_close`.
    #[inline(always)]
    fn add_to_separation(&mut self, offset: Vec2x4, is_too_close: f32x4) {
        // The offset over the squared distance equals the unit vector over the distance, and needs
        // no square root.
        let inverse_square = f32x4::ONE / offset.length_squared();
        self.separation = self.separation - offset * (inverse_square & is_too_close);
    }

    /// Adds a candidate to the alignment and the cohesion of the boids in the mask `is_neighbor`.
    #[inline(always)]
    fn add_to_alignment_and_cohesion(
        &mut self,
        offset: Vec2x4,
        velocity: Vec2x4,
        is_neighbor: f32x4,
    ) {
        self.alignment = self.alignment + velocity * (f32x4::ONE & is_neighbor);
        self.cohesion = self.cohesion + (offset & is_neighbor);
    }

    /// The weighted sum of the three rules' steering forces.
    #[inline(always)]
    pub fn steering_force(&self, config: &FlockConfig, velocity: Vec2x4) -> Vec2x4 {
        steer_along(config, self.separation, velocity, config.separation)
            + steer_along(config, self.alignment, velocity, config.alignment)
            + steer_along(config, self.cohesion, velocity, config.cohesion)
    }
}

/// Builds the [`NeighborSums`] of one batch from the candidates that a search finds.
pub(super) struct NeighborAccumulator<'a> {
    sorted_boids: &'a [Boid],
    perception: &'a Perception,
    /// The positions of the batch's own boids.
    position: Vec2x4,
    pub sums: NeighborSums,
    /// How many boids each boid of the batch was tested against, itself included.
    candidate_count: usize,
}

impl<'a> NeighborAccumulator<'a> {
    #[inline(always)]
    pub fn new(sorted_boids: &'a [Boid], perception: &'a Perception, position: Vec2x4) -> Self {
        let sums = NeighborSums::default();
        Self { sorted_boids, perception, position, sums, candidate_count: 0 }
    }

    /// The number of distance tests that a batch of `boid_count` boids has made. A boid's test
    /// against itself is not counted.
    #[inline(always)]
    pub fn test_count(&self, boid_count: usize) -> u64 {
        boid_count as u64 * (self.candidate_count as u64 - 1)
    }

    /// The flock's hottest loop. It is compiled twice, so that the many boids that are far from the
    /// world's edges do not pay for looking across the seam.
    #[inline(always)]
    fn add_candidates<const ACROSS_SEAM: bool>(&mut self, slots: Range<usize>) {
        let candidates = &self.sorted_boids[slots];
        let sums = &mut self.sums;
        self.candidate_count += candidates.len();
        for [x, y, vx, vy] in candidates {
            let mut offset = Vec2x4 { x: splat(*x), y: splat(*y) } - self.position;
            if ACROSS_SEAM {
                offset = self.perception.shortest_offset(offset);
            }

            sums.add_to_separation(offset, self.perception.is_too_close(offset));

            let is_neighbor = self.perception.is_neighbor(offset);
            let velocity = Vec2x4 { x: splat(*vx), y: splat(*vy) };
            sums.add_to_alignment_and_cohesion(offset, velocity, is_neighbor);
            sums.count += f32x4::ONE & is_neighbor;
        }
    }
}

impl CandidateVisitor for NeighborAccumulator<'_> {
    #[inline(always)]
    fn visit(&mut self, slots: Range<usize>) {
        self.add_candidates::<false>(slots);
    }

    #[inline(always)]
    fn visit_across_seam(&mut self, slots: Range<usize>) {
        self.add_candidates::<true>(slots);
    }
}

/// Builds the [`NeighborSums`] of a batch of one group. Its boids ignore what is outside their field
/// of view, and line up and stay only with their own group.
pub(super) struct SelectiveAccumulator<'a> {
    pub totals: NeighborAccumulator<'a>,
    pub field_of_view: FieldOfView,
    /// The group of each sorted boid.
    pub groups: &'a [u8],
    pub own_group: u8,
}

impl CandidateVisitor for SelectiveAccumulator<'_> {
    /// Looking across the seam is never wrong, and a second copy of the loop is not worth its size.
    fn visit(&mut self, slots: Range<usize>) {
        self.visit_across_seam(slots);
    }

    #[inline(never)]
    fn visit_across_seam(&mut self, slots: Range<usize>) {
        let NeighborAccumulator { sorted_boids, perception, position, mut sums, .. } = self.totals;
        self.totals.candidate_count += slots.len();
        for ([x, y, vx, vy], &group) in sorted_boids[slots.clone()].iter().zip(&self.groups[slots])
        {
            let offset = Vec2x4 { x: splat(*x), y: splat(*y) } - position;
            let offset = perception.shortest_offset(offset);
            let is_in_view = self.field_of_view.contains(offset);
            sums.add_to_separation(offset, perception.is_too_close(offset) & is_in_view);

            let is_neighbor = perception.is_neighbor(offset) & is_in_view;
            let is_own_group = splat(group.into()).simd_eq(splat(self.own_group.into()));
            let velocity = Vec2x4 { x: splat(*vx), y: splat(*vy) };
            sums.add_to_alignment_and_cohesion(offset, velocity, is_neighbor & is_own_group);
            sums.count += f32x4::ONE & is_neighbor;
        }
        self.totals.sums = sums;
    }
}
