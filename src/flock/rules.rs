//! Reynolds' three rules: separation, alignment and cohesion.
//!
//! Each candidate for a neighbour is tested against all four boids of a batch at once. Every lane
//! keeps its own sums, so nothing is ever added across lanes, and the steering that follows also
//! handles four boids at once.

use std::ops::Range;

use super::boids::Boid;
use super::perception::Perception;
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
    /// The number of neighbours.
    pub count: f32x4,
}

impl NeighborSums {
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
    pub candidate_count: usize,
}

impl<'a> NeighborAccumulator<'a> {
    #[inline(always)]
    pub fn new(sorted_boids: &'a [Boid], perception: &'a Perception, position: Vec2x4) -> Self {
        let sums = NeighborSums::default();
        Self { sorted_boids, perception, position, sums, candidate_count: 0 }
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

            // The offset over the squared distance equals the unit vector over the distance, and
            // needs no square root.
            let inverse_square = f32x4::ONE / offset.length_squared();
            let weight = inverse_square & self.perception.is_too_close(offset);
            sums.separation = sums.separation - offset * weight;

            let is_neighbor = self.perception.is_neighbor(offset);
            let one_if_neighbor = f32x4::ONE & is_neighbor;
            let velocity = Vec2x4 { x: splat(*vx), y: splat(*vy) };
            sums.alignment = sums.alignment + velocity * one_if_neighbor;
            sums.cohesion = sums.cohesion + (offset & is_neighbor);
            sums.count += one_if_neighbor;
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
