//! The stages that take a chunk of walkers, all of one group, through a substep.

use glam::Vec2;

use super::barriers::{Barriers, Tangents};
use super::model::{self, Sums};
use super::neighbors::{Crowd, Neighborhood, Viewpoint};
use super::yielding::{RightOfWay, Signs, is_stalled};
use super::{MAX_STRIDE, State, scattered_direction};
use crate::flock::Lure;
use crate::flock::batch::Batch;
use crate::flock::noise::smooth_noise;
use crate::flock::path_following::Progress;
use crate::flock::stages::{BATCHES_PER_CHUNK, Band, Chunk, StepContext};
use crate::flock::walls::part_of;
use crate::scene::MAX_GROUPS;
use crate::support::DT;
use crate::support::lanes::{LANES, Vec2x4, f32x4, set_lanes, splat};

/// A walker stands still if the sum of all that draws it is shorter than this.
const MIN_PULL: f32 = 1e-3;
/// A walker may barge into a small exit while a noise from -1 to 1 is above this.
const BARGING_THRESHOLD: f32 = 0.2;
/// It does so at this share of its full speed.
const BARGING_SPEED: f32 = 0.6;
/// A pinched walker tries one way out for this many steps, and then perhaps the other.
const STEPS_PER_ESCAPE: u32 = 600;

/// What the bands read during one substep of walkers.
pub(in crate::flock) struct Substep<'a> {
    /// It is this one of `count`, from 0.
    pub number: usize,
    pub count: usize,
    /// The states before it, by sorted slot.
    pub states: &'a [State],
    pub is_anyone_retreating: bool,
    pub lure: Option<Lure>,
    /// The speed of the fastest group.
    pub top_speed: f32,
}

/// What a [`Batch`] does not hold of its four walkers.
#[derive(Clone, Copy, Default)]
struct WalkerBatch {
    /// As they were before the substep.
    viewpoint: Viewpoint,
    /// Their velocities over the step, as far as the earlier substeps have added up to them.
    velocity: Vec2x4,
    new_heading: Vec2x4,
    /// As shares of full speed, if they were fully eager.
    speed: f32x4,
    urge: f32x4,
    /// A mask.
    has_own_heading: f32x4,
    /// How strongly they are drawn the desired way, from 0 to 1.
    eagerness: f32x4,
    sums: Sums,
}

impl StepContext<'_> {
    /// Moves a gathered chunk, and writes its walkers' states to the band. `slots` has the slot of
    /// each lane of each batch. Returns the number of distance tests.
    #[inline(never)]
    pub(in crate::flock) fn walk_chunk(
        &self,
        substep: &Substep,
        chunk: &mut Chunk,
        slots: &[usize],
        path_progress: &mut [&mut [Progress]],
        band: &mut Band,
    ) -> u64 {
        let mut walkers = [WalkerBatch::default(); BATCHES_PER_CHUNK];
        let walkers = &mut walkers[..chunk.batch_count];
        for (number, walker) in walkers.iter_mut().enumerate() {
            let batch = &mut chunk.batches[number];
            walker.load(substep, batch, &slots[chunk.locations[number].slots.clone()]);
            // The goals that look ahead take a walker to be going at full speed.
            batch.velocity = walker.viewpoint.heading * splat(self.config.max_speed);
        }

        self.apply_goals_and_forces(chunk, path_progress, 0);
        for (walker, batch) in walkers.iter_mut().zip(&chunk.batches) {
            let lure_pull = substep.lure.map_or(Vec2x4::ZERO, |lure| lure.pull(batch.position));
            walker.choose_direction(batch.force * splat(1.0 / self.config.max_force) + lure_pull);
        }
        let crowd = Crowd {
            boids: &self.search.sorted_boids.slots,
            states: substep.states,
            perception: self.perception,
            body_radius: self.config.body_radius,
        };
        let tests = self.sense_neighbors(&crowd, chunk, walkers);
        self.move_walkers(substep, &mut chunk.batches[..walkers.len()], walkers);
        self.give_way(substep, &crowd, chunk, walkers);

        for (walker, location) in walkers.iter().zip(&chunk.locations) {
            for (lane, &slot) in slots[location.slots.clone()].iter().enumerate() {
                band.walker_states[slot - band.slots.start] = walker.state(lane);
            }
        }
        tests
    }

    /// Fills in each batch's sums over its neighbours. Returns the number of distance tests.
    #[inline(never)]
    fn sense_neighbors(
        &self,
        crowd: &Crowd,
        chunk: &mut Chunk,
        walkers: &mut [WalkerBatch],
    ) -> u64 {
        let mut neighborhood = Neighborhood::new(crowd);
        let mut tests = 0;
        for (number, walker) in walkers.iter_mut().enumerate() {
            let location = &chunk.locations[number];
            neighborhood.begin_batch(walker.viewpoint);
            self.search.visit_candidates_indirectly(location, &mut neighborhood);
            walker.sums = neighborhood.finish_batch();
            chunk.sums[number].count = walker.sums.count;
            // A walker's test against itself is not counted.
            tests += location.slots.len() as u64 * (neighborhood.candidate_count as u64 - 1);
        }
        tests
    }

    /// Updates each walker's urge to give way.
    #[inline(never)]
    fn give_way(
        &self,
        substep: &Substep,
        crowd: &Crowd,
        chunk: &Chunk,
        walkers: &mut [WalkerBatch],
    ) {
        let time = f64::from(self.step) * f64::from(substep.top_speed * DT / crowd.body_radius);
        let streams = &self.surroundings.streams;
        let right_of_way = RightOfWay::new(streams[usize::from(self.group)], time);
        let has_other_streams = *streams != [0; MAX_GROUPS];
        for (walker, location) in walkers.iter_mut().zip(&chunk.locations) {
            let mut signs = Signs::new(crowd, &walker.viewpoint, right_of_way);
            // Otherwise no sign could have an effect.
            if substep.is_anyone_retreating || (has_other_streams && is_stalled(walker.speed).any())
            {
                self.search.visit_candidates_indirectly(location, &mut signs);
            }
            walker.urge = signs.next_urge(walker.urge, walker.speed, self.stride(substep));
        }
    }

    /// How many body radii a walker goes in a substep at full speed.
    fn stride(&self, substep: &Substep) -> f32 {
        let config = self.config;
        MAX_STRIDE.min(config.max_speed * DT / (substep.count as f32 * config.body_radius))
    }

    #[inline(never)]
    fn move_walkers(&self, substep: &Substep, batches: &mut [Batch], walkers: &mut [WalkerBatch]) {
        let config = self.config;
        let share_of_step = 1.0 / substep.count as f32;
        let stride = self.stride(substep);
        let times = [0, 1].map(|later| (substep.number + later) as f32 * share_of_step);
        let turn = part_of(self.surroundings.drum_turn, times);
        let barriers = Barriers::new(config, self.surroundings, turn);

        let mut tangents = [Tangents::default(); LANES];
        for (batch, walker) in batches.iter_mut().zip(walkers.iter_mut()) {
            let Viewpoint { position: start, heading, desired } = walker.viewpoint;
            let may_touch = barriers.may_be_near(start);
            let barges = self.barges_into_exit(batch);
            let mut aim = select(barges, desired, walker.sums.aim(desired));
            for lane in set_lanes(may_touch) {
                tangents[lane] = barriers.tangents_at(start.lane(lane));
                aim.set_lane(lane, tangents[lane].deflect(aim.lane(lane)));
            }

            walker.speed = barges.select(splat(BARGING_SPEED), walker.sums.speed(aim, heading));
            let separation = walker.sums.separation(self.shake_direction(batch, &walker.sums));
            let wanted = heading * (walker.speed * walker.eagerness * splat(stride)) + separation;
            batch.position = start + wanted * splat(config.body_radius);
            for lane in set_lanes(may_touch) {
                let wanted = match tangents[lane].along_pinch() {
                    Some(along) => stride * self.way_out_of_pinch(batch, lane, along),
                    None => wanted.lane(lane),
                };
                let end = barriers.end_of_move(start.lane(lane), wanted, &tangents[lane]);
                batch.position.set_lane(lane, end);
            }
            walker.velocity = walker.velocity + (batch.position - start) * splat(1.0 / DT);

            let turned = model::turn(heading, aim, desired, stride);
            walker.new_heading = select(walker.eagerness.simd_gt(f32x4::ZERO), turned, heading);
        }

        self.surroundings.keep_within_bounds(config, batches);
        // Being pushed may move a walker faster than it can walk, but that is no speed of its own.
        let is_last = substep.number + 1 == substep.count;
        let max_speed = if is_last { config.max_speed } else { f32::MAX };
        for (batch, walker) in batches.iter_mut().zip(walkers) {
            batch.velocity = walker.velocity.clamp_length(splat(max_speed));
        }
    }

    /// A mask of the walkers who ignore their neighbours, to get into an exit that is hardly larger
    /// than a body. A crowd would otherwise form a ring round it, and wait there for ever. They
    /// take random turns, because a ring in which everyone pushed would hold too.
    #[inline(always)]
    fn barges_into_exit(&self, batch: &Batch) -> f32x4 {
        let Some(exits) = &self.surroundings.exits else { return f32x4::ZERO };
        let is_near = exits.is_near_small_exit(self.group.into(), batch.position);
        is_near & smooth_noise(batch.indices, 0, self.step).simd_gt(splat(BARGING_THRESHOLD))
    }

    /// Either `along` or its opposite. A wall that is drawn over a walker may pinch it against
    /// another, where the two push it alike and no way leads to an exit.
    fn way_out_of_pinch(&self, batch: &Batch, lane: usize, along: Vec2) -> Vec2 {
        let number = batch.indices.as_array()[lane].wrapping_add(self.step / STEPS_PER_ESCAPE);
        along * along.dot(scattered_direction(number)).signum()
    }

    /// A direction of its own for each walker that is crushed, and zero for the others.
    #[inline(always)]
    fn shake_direction(&self, batch: &Batch, sums: &Sums) -> Vec2x4 {
        let mut directions = Vec2x4::ZERO;
        for lane in set_lanes(sums.is_crushed()) {
            // It changes from step to step, because in a corner some directions lead nowhere.
            let number = batch.indices.as_array()[lane].wrapping_add(self.step);
            directions.set_lane(lane, scattered_direction(number));
        }
        directions
    }
}

impl WalkerBatch {
    /// Reads the walkers in one to four `slots`. Unused lanes repeat the last of them.
    #[inline(always)]
    fn load(&mut self, substep: &Substep, batch: &Batch, slots: &[usize]) {
        let state = |lane: usize| &substep.states[slots[lane.min(slots.len() - 1)]];
        let states = [state(0), state(1), state(2), state(3)];
        let [x, y, urge, has_own_heading] = f32x4::transpose(states.map(|state| {
            [state.heading.x, state.heading.y, state.urge, state.has_own_heading.into()].into()
        }));
        self.viewpoint.position = batch.position;
        self.viewpoint.heading = Vec2x4 { x, y };
        self.urge = urge;
        self.has_own_heading = has_own_heading.simd_gt(f32x4::ZERO);
        if substep.number > 0 {
            self.velocity = batch.velocity;
        }
    }

    /// `pull` is the weighted sum of all that draws the walkers.
    #[inline(always)]
    fn choose_direction(&mut self, pull: Vec2x4) {
        let (direction, strength) = pull.normalize_and_length();
        let is_drawn = strength.simd_gt(splat(MIN_PULL));
        let forwards = self.urge.simd_gt(f32x4::ZERO).select(-f32x4::ONE, f32x4::ONE);
        let Viewpoint { heading, desired, .. } = &mut self.viewpoint;
        *desired = (direction * forwards) & is_drawn;
        self.eagerness = strength.fast_min(f32x4::ONE) & is_drawn;
        *heading = select(is_drawn & !self.has_own_heading, *desired, *heading);
        self.has_own_heading |= is_drawn;
    }

    #[inline(always)]
    fn state(&self, lane: usize) -> State {
        State {
            heading: self.new_heading.lane(lane),
            urge: self.urge.as_array()[lane],
            has_own_heading: self.has_own_heading.to_bitmask() >> lane & 1 == 1,
            // The next substep looks this up again.
            stream: 0,
        }
    }
}

#[inline(always)]
fn select(mask: f32x4, if_set: Vec2x4, otherwise: Vec2x4) -> Vec2x4 {
    Vec2x4 { x: mask.select(if_set.x, otherwise.x), y: mask.select(if_set.y, otherwise.y) }
}
