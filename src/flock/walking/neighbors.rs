//! Picks out each walker's own neighbours from the candidates that its batch shares.
//!
//! Of those candidates, only about a quarter are within sight of any one walker, and what a
//! neighbour does to a walker takes long to work out. So a short loop first marks each walker's
//! neighbours in a bit set. Then each lane goes through its own set, and so all four work on real
//! neighbours.

use std::ops::Range;

use glam::Vec2;
use wide::u32x4;

use super::State;
use super::model::{SIGHT, Sums};
use crate::flock::batch::Kinematics;
use crate::flock::boids::Boid;
use crate::flock::perception::Perception;
use crate::flock::search::CandidateVisitor;
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// Candidates are collected in blocks of this many: one for each bit of a lane.
const BLOCK_LENGTH: usize = u32::BITS as usize;
/// A lane that has run out of neighbours works on this one, which is far out of sight.
const NOBODY: [f32; 4] = [1e9, 1e9, 0.0, 0.0];
/// Two walkers are on one point if they are less than this many body radii apart.
const SAME_POINT: f32 = 1e-5;

/// All the walkers as they were before the substep, by sorted slot.
pub(super) struct Crowd<'a> {
    pub boids: &'a [Boid],
    pub states: &'a [State],
    pub perception: Perception,
    pub body_radius: f32,
}

/// Four walkers, as their neighbours affect them.
#[derive(Clone, Copy, Default)]
pub(super) struct Viewpoint {
    pub position: Vec2x4,
    pub heading: Vec2x4,
    /// The unit vector of the way that each wants to go, or zero.
    pub desired: Vec2x4,
}

/// Receives the candidates of one batch after another.
pub(super) struct Neighborhood<'a> {
    crowd: &'a Crowd<'a>,
    viewpoint: Viewpoint,
    /// Each candidate's position and heading. The last item is always [`NOBODY`].
    block: [[f32; 4]; BLOCK_LENGTH + 1],
    block_length: usize,
    /// In each lane, bit `k` is set if candidate `k` of the block is that walker's neighbour.
    marks: u32x4,
    /// Whether a candidate of the block may be nearest across a seam.
    may_cross_seam: bool,
    sums: Sums,
    /// How many candidates the batch has had.
    pub candidate_count: usize,
}

impl<'a> Neighborhood<'a> {
    pub fn new(crowd: &'a Crowd) -> Self {
        Self {
            crowd,
            viewpoint: Viewpoint::default(),
            block: [NOBODY; BLOCK_LENGTH + 1],
            block_length: 0,
            marks: u32x4::ZERO,
            may_cross_seam: false,
            sums: Sums::new(),
            candidate_count: 0,
        }
    }

    #[inline(always)]
    pub fn begin_batch(&mut self, viewpoint: Viewpoint) {
        self.viewpoint = viewpoint;
        self.sums = Sums::new();
        self.may_cross_seam = false;
        self.candidate_count = 0;
    }

    #[inline(always)]
    pub fn finish_batch(&mut self) -> Sums {
        self.sum_block();
        self.sums
    }

    /// Appends candidates to the block, which must have room for them.
    #[inline(always)]
    fn mark(&mut self, slots: Range<usize>) {
        let Crowd { boids, states, perception, body_radius } = self.crowd;
        let squared_sight = splat((SIGHT * body_radius).powi(2));
        let squared_same_point = splat((SAME_POINT * body_radius).powi(2));
        let Self { viewpoint, may_cross_seam, mut marks, .. } = *self;
        let mut coincident = self.sums.coincident;
        let mut bit = u32x4::splat(1 << self.block_length);

        let copies = &mut self.block[self.block_length..][..slots.len()];
        self.block_length += slots.len();
        for ((boid, state), copy) in boids[slots.clone()].iter().zip(&states[slots]).zip(copies) {
            *copy = [boid[0], boid[1], state.heading.x, state.heading.y];
            let mut offset = Vec2x4::splat(Vec2::from_slice(boid)) - viewpoint.position;
            if may_cross_seam {
                offset = perception.shortest_offset(offset);
            }
            let squared_distance = offset.length_squared();
            let is_coincident = squared_distance.simd_lt(squared_same_point);
            let is_neighbor = squared_distance.simd_lt(squared_sight) ^ is_coincident;
            coincident += f32x4::ONE & is_coincident;
            marks |= is_neighbor.to_bits() & bit;
            bit = bit + bit;
        }
        self.marks = marks;
        self.sums.coincident = coincident;
    }

    /// Adds the marked candidates to the sums, and empties the block.
    #[inline(never)]
    fn sum_block(&mut self) {
        let Self { crowd, viewpoint, mut sums, may_cross_seam, .. } = *self;
        let radii_per_pixel = splat(1.0 / crowd.body_radius);
        let take_next = |marks: &mut u32| {
            let candidate = self.block[marks.trailing_zeros() as usize];
            // This clears the lowest bit that is set.
            *marks &= marks.wrapping_sub(1);
            candidate
        };
        let [mut a, mut b, mut c, mut d] = self.marks.to_array();
        while a | b | c | d != 0 {
            let others =
                [take_next(&mut a), take_next(&mut b), take_next(&mut c), take_next(&mut d)];
            let Kinematics { position, velocity: heading } = Kinematics::from_boids(&others);
            let mut offset = position - viewpoint.position;
            if may_cross_seam {
                offset = crowd.perception.shortest_offset(offset);
            }
            sums.add(&viewpoint, offset * radii_per_pixel, heading);
        }
        self.sums = sums;
        self.marks = u32x4::ZERO;
        self.block_length = 0;
    }
}

impl CandidateVisitor for Neighborhood<'_> {
    #[inline(never)]
    fn visit(&mut self, mut slots: Range<usize>) {
        self.candidate_count += slots.len();
        while !slots.is_empty() {
            if self.block_length == BLOCK_LENGTH {
                self.sum_block();
            }
            let end = slots.end.min(slots.start + BLOCK_LENGTH - self.block_length);
            self.mark(slots.start..end);
            slots.start = end;
        }
    }

    fn visit_across_seam(&mut self, slots: Range<usize>) {
        self.may_cross_seam = true;
        self.visit(slots);
    }
}
