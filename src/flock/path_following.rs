//! The `path` goal. Each boid remembers the segment that it is on, and goes on to the next one when
//! it reaches the end. So it takes the points in order, also where the path crosses itself.
//!
//! A boid that is far from the path remembers nothing, and heads for the nearest segment.
//!
//! In most steps no boid of a batch joins the path, leaves it or comes to the end of its segment.
//! So a few short loops first steer every batch as if that were so, and the others are then redone.

use wide::u32x4;

use super::batch::Batch;
use super::goals::Followers;
use super::path::{MAX_SEGMENTS, Path, Projection, SegmentIndices};
use super::stages::BATCHES_PER_CHUNK;
use crate::support::lanes::{Vec2x4, f32x4, splat, store};
use crate::support::{DT, clamp};

/// The index of the segment that a boid is on, or [`OFF_PATH`].
pub(super) type Progress = u16;
/// It is the bit above those of a segment's index, so one number can hold both.
pub(super) const OFF_PATH: Progress = MAX_SEGMENTS as Progress;

/// One bit for each batch of a chunk.
type BatchSet = u32;
const _: () = assert!(BATCHES_PER_CHUNK <= BatchSet::BITS as usize);

/// A boid looks ahead for this share of the time that it needs to stop. A share of 0.5 would reach
/// exactly its braking distance.
const LOOK_AHEAD_SHARE: f32 = 0.6;
const MAX_LOOK_AHEAD_SECONDS: f32 = 10.0;
/// A boid's deceleration is used as a divisor, so it is kept between these limits.
const MIN_DECELERATION: f32 = 1e-3;
const MAX_DECELERATION: f32 = 1e9;
/// A boid that is about to be one radius from the path heads back this many times as fast as it
/// heads along the path. The ratio grows with the square of that distance.
const RETURN_RATIO: f32 = 2.0;
/// A boid may stray this many radii from its segment without leaving the path.
const MAX_STRAY_RADII: f32 = 4.0;
/// A boid that joins the path tries every segment. Where a whole flock could make more tests than
/// this in one step, its batches take turns to join.
const MAX_JOINING_TESTS: usize = 32_000_000;

/// How the boids follow one path during a step.
pub(super) struct PathFollowing<'a> {
    path: &'a Path,
    /// Each boid's progress before the step, by the slot that it had before the sort.
    progress: &'a [Progress],
    radius: f32,
    look_ahead_seconds_per_speed: f32,
    /// A boid that is about to be further than this from its segment is off the path.
    max_stray: f32,
    /// A batch may join the path once in this many steps.
    joining_period: usize,
    step: u32,
}

/// What four boids aim for.
#[derive(Clone, Copy, Default)]
pub(super) struct Aim {
    /// Where each boid is about to be.
    future_position: Vec2x4,
    /// Each boid's segment. For a boid that is off the path, [`OFF_PATH`] is added to it.
    segments: SegmentIndices,
}

impl Aim {
    /// A mask of the boids that were on the path before the step.
    #[inline(always)]
    fn was_on_path(&self) -> f32x4 {
        f32x4::from_bits((self.segments & u32x4::splat(OFF_PATH.into())).simd_eq(u32x4::ZERO))
    }
}

impl<'a> PathFollowing<'a> {
    pub fn new(
        Followers { config, flock_size, step, .. }: Followers,
        weight: f32,
        path: &'a Path,
        radius: f32,
        progress: &'a [Progress],
    ) -> Self {
        // A boid looks as far ahead as it needs to stop, so it brakes for a bend that it cannot
        // take.
        let max_force = if config.walks() { config.max_speed } else { config.max_force };
        let braking_force = clamp(max_force, 0.0, config.max_speed);
        let deceleration = clamp(weight * braking_force, MIN_DECELERATION, MAX_DECELERATION);
        let look_ahead_seconds_per_speed = LOOK_AHEAD_SHARE / deceleration;

        // Neither a sharp turn nor a push from its neighbours must take a boid off the path.
        let seconds = (config.max_speed * look_ahead_seconds_per_speed).min(MAX_LOOK_AHEAD_SECONDS);
        let turning_room = 2.0 * config.max_speed * (seconds + DT);
        let max_stray = MAX_STRAY_RADII * radius + turning_room + 2.0 * config.separation_radius;
        let joining_period = 1 + flock_size * path.segment_count() / MAX_JOINING_TESTS;
        Self {
            path,
            progress,
            radius,
            look_ahead_seconds_per_speed,
            max_stray,
            joining_period,
            step,
        }
    }

    /// Sets each batch's `desired_velocity` to the way that its boids want to fly, at any length.
    /// The two slices begin at the first batch's slot.
    #[inline(always)]
    pub fn steer(&self, batches: &mut [Batch], old_slots: &[u32], new_progress: &mut [Progress]) {
        self.look_ahead(batches, old_slots, new_progress);
        self.find_nearest_segments(batches);
        let mut changing = self.follow_segments(batches);
        while changing != 0 {
            let batch = &mut batches[changing.trailing_zeros() as usize];
            changing &= changing - 1;
            let progress = self.update_progress(batch).to_array();
            let by_lane = &mut new_progress[batch.offset..][..batch.boid_count];
            for (new, progress) in by_lane.iter_mut().zip(progress) {
                *new = progress as Progress;
            }
        }
    }

    /// Starts each batch's aim from what its boids remember, and copies that to `new_progress`.
    #[inline(never)]
    fn look_ahead(&self, batches: &mut [Batch], old_slots: &[u32], new_progress: &mut [Progress]) {
        for batch in batches {
            let speed = batch.velocity.length_squared().sqrt();
            let seconds = (speed * splat(self.look_ahead_seconds_per_speed))
                .fast_min(splat(MAX_LOOK_AHEAD_SECONDS));
            batch.aim.future_position = batch.position + batch.velocity * seconds;

            let &[a, b, c, d] = old_slots[batch.offset..].first_chunk().expect("spare slots");
            let at = |old_slot: u32| self.progress[old_slot as usize];
            let progress = [at(a), at(b), at(c), at(d)];
            batch.aim.segments = progress.map(u32::from).into();
            // The next batch overwrites the lanes that are not in use.
            store(&mut new_progress[batch.offset..], progress);
        }
    }

    /// Aims the boids that are off the path at their nearest segments.
    #[inline(never)]
    fn find_nearest_segments(&self, batches: &mut [Batch]) {
        for Batch { aim, .. } in batches {
            let was_on_path = aim.was_on_path();
            if !was_on_path.all() {
                let nearest = self.path.nearest_segments(aim.future_position);
                aim.segments |= nearest & !was_on_path.to_bits();
            }
        }
    }

    /// Steers each boid along its present segment. Returns the batches whose progress may change.
    #[inline(never)]
    fn follow_segments(&self, batches: &mut [Batch]) -> BatchSet {
        let mut changing = 0;
        for batch in batches.iter_mut().rev() {
            let aim = &batch.aim;
            let target = self.path.project(&aim.segments, aim.future_position);
            let was_on_path = aim.was_on_path();
            let joins_or_leaves = self.is_near(&target) ^ was_on_path;
            let may_change = joins_or_leaves | (target.is_past_segment & was_on_path);
            changing = changing << 1 | BatchSet::from(may_change.any());
            batch.desired_velocity = self.direction(&target, f32x4::ZERO);
        }
        changing
    }

    /// Steers a batch whose progress may change, and returns its progress after the step.
    #[inline(never)]
    fn update_progress(&self, batch: &mut Batch) -> u32x4 {
        let Aim { future_position, segments } = batch.aim;
        let off_path = u32x4::splat(OFF_PATH.into());
        let was_on_path = batch.aim.was_on_path();
        let mut segments = segments & !off_path;
        let mut target = self.path.project(&segments, future_position);

        let lane_numbers = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let is_in_use = lane_numbers.simd_lt(splat(batch.boid_count as f32));
        let turn = self.step.wrapping_add(batch.indices.as_array()[0]) as usize;
        let may_join =
            if turn.is_multiple_of(self.joining_period) { is_in_use } else { f32x4::ZERO };
        let joins = self.is_near(&target) & !was_on_path & may_join;
        if joins.any() {
            // A boid that is already within the radius may be at a crossing, so its heading counts.
            let (matches, has_match) =
                self.path.best_matches(batch.kinematics(), joins, self.radius);
            segments = has_match.to_bits().select(matches, segments);
            target = self.path.project(&segments, future_position);
        }
        let is_following = (was_on_path | joins) & is_in_use;

        // The segments may be so short that a boid passes several in one step.
        let mut is_waiting = f32x4::ZERO;
        for _ in 0..self.path.segment_count() {
            // After a corner that turns back, the next segment leads away from the corner. So a
            // boid stays on its own segment until it is there.
            let distance_left = (target.point - batch.position).dot(target.direction);
            let is_short_of_corner = distance_left.simd_gt(splat(self.radius));
            let is_at_corner = target.is_past_segment & !target.is_past_path & is_following;
            is_waiting = is_at_corner & target.turns_back & is_short_of_corner;
            let goes_on = is_at_corner & !is_waiting;
            if !goes_on.any() {
                break;
            }
            segments = goes_on.to_bits().select(self.path.segments_after(segments), segments);
            target = self.path.project(&segments, future_position);
        }

        batch.desired_velocity = self.direction(&target, is_waiting);
        (self.is_near(&target) & is_following).to_bits().select(segments, off_path)
    }

    /// A mask of the boids that are near enough to their segment to be on the path.
    #[inline(always)]
    fn is_near(&self, target: &Projection) -> f32x4 {
        target.offset.length_squared().simd_le(splat(self.max_stray * self.max_stray))
    }

    /// A boid flies along its segment. The further from it the boid is about to stray, the more it
    /// turns back towards it. Past the end of an open path, the direction is zero.
    ///
    /// The boids in the mask `is_waiting` only head for their target, and not along the segment.
    #[inline(always)]
    fn direction(&self, target: &Projection, is_waiting: f32x4) -> Vec2x4 {
        let distance = target.offset.length_squared().sqrt();
        let return_weight = distance * splat(RETURN_RATIO / (self.radius * self.radius));
        ((target.direction & !is_waiting) + target.offset * return_weight) & !target.is_past_path
    }
}
