//! How a walker chooses its speed and its heading.
//!
//! This extends the collision-free speed model of Tordeux, Chraibi and Seyfried (2016). In that
//! model a walker's speed depends only on the gap ahead of it, and its heading is its desired
//! direction plus a repulsion from its neighbours. Here the repulsion is a polynomial, which suits
//! SIMD. Walkers also slow down in a dense crowd, sidestep those who come towards them, and are
//! pushed apart where they overlap.
//!
//! Lengths are in body radii and speeds are shares of the walker's `max_speed`, so a crowd behaves
//! the same at any scale. The constants were fitted to the flow of people through doors, and to
//! their speed in corridors. `tests/core/crowd_measures.rs` checks both.

use super::neighbors::Viewpoint;
use crate::support::lanes::{Vec2x4, f32x4, saturate, splat};

/// A walker reacts to the others whose centres are within this distance.
pub(super) const SIGHT: f32 = 6.0;
/// The distance between the centres of two walkers who touch.
const CONTACT: f32 = 2.0;

/// A neighbour is in the way if its centre is less than this far to the side of the heading.
const LANE_HALF_WIDTH: f32 = 1.5;
/// A walker needs a gap of this length to go at full speed.
const FULL_SPEED_GAP: f32 = 2.5;
/// The gap to an oncoming neighbour counts as this much longer. Two who meet head on can then still
/// creep past each other.
const ONCOMING_GAP_BONUS: f32 = 0.4;
/// How much the crowd ahead slows a walker, even if there is a gap in it.
const DENSITY_SLOWING: f32 = 0.75;

/// The repulsion is 1 at contact, and fades to zero at this distance.
const REPULSION_REACH: f32 = 4.0;
/// The weight of a neighbour's repulsion if it is beside the walker. It is more by the second
/// number ahead of the walker, and less by that behind it.
const REPULSION_BESIDE: f32 = 0.65;
const REPULSION_AHEAD: f32 = 0.35;
/// A neighbour on the right repels this much more. Without that, two who reach a narrow door side
/// by side would both wait.
const REPULSION_FROM_RIGHT: f32 = 0.1;

/// How strongly a walker steps aside for oncoming neighbours.
const SIDESTEP_WEIGHT: f32 = 6.0;
/// A walker keeps to its right, unless the oncoming neighbour is further to the right than this.
const KEEP_RIGHT_BIAS: f32 = 0.3;
/// However hard it is repelled, a walker's aim keeps this much of its desired direction.
const MIN_FORWARD_AIM: f32 = 0.1;
/// A walker turns most of the way to its aim in the time that it needs to walk this far.
const TURNING_DISTANCE: f32 = 0.8;

/// In a substep, a walker is moved out of an overlap by this share of its depth.
const SEPARATION_SHARE: f32 = 0.2;
/// It is moved no further than this, however many it overlaps.
const MAX_SEPARATION: f32 = 0.25;
/// A walker whose overlaps are this deep in all is crushed, and is shaken by the second number.
const CRUSHING_DEPTH: f32 = 0.4;
const SHAKE: f32 = 0.05;

/// How their neighbours affect four walkers.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    /// The number of neighbours.
    pub count: f32x4,
    /// The number of walkers on the very same point, which includes the walker itself.
    pub coincident: f32x4,
    /// The distance between centres to the nearest neighbour who is in the way.
    headway: f32x4,
    /// The neighbours ahead, weighted by their nearness.
    density: f32x4,
    repulsion: Vec2x4,
    /// Positive for a step to the right.
    sidestep: f32x4,
    /// The depths of the overlaps, each along the way out of it.
    overlap: Vec2x4,
    /// The same depths without their directions.
    total_depth: f32x4,
}

#[inline(always)]
fn at_least_zero(numbers: f32x4) -> f32x4 {
    numbers.fast_max(f32x4::ZERO)
}

impl Sums {
    #[inline(always)]
    pub fn new() -> Self {
        Self { headway: splat(SIGHT), ..Self::default() }
    }

    /// Adds one neighbour for each walker, which is at `offset` from it. One that is out of sight
    /// adds nothing.
    #[inline(always)]
    pub fn add(&mut self, viewpoint: &Viewpoint, offset: Vec2x4, other_heading: Vec2x4) {
        let Viewpoint { heading, desired, .. } = *viewpoint;
        let distance = offset.length_squared().sqrt();
        let one_if_in_sight = f32x4::ONE & distance.simd_lt(splat(SIGHT));
        self.count += one_if_in_sight;

        // Out of sight this direction is zero, and so is every term below.
        let towards = offset * (one_if_in_sight / distance);
        let nearness = f32x4::ONE - distance * splat(1.0 / SIGHT);
        let frontness = towards.dot(desired);
        let rightness = towards.y * desired.x - towards.x * desired.y;
        let oncoming = at_least_zero(-other_heading.dot(desired));

        let aheadness = towards.dot(heading);
        let beside = (offset.y * heading.x - offset.x * heading.y).abs();
        let is_in_way = aheadness.simd_gt(f32x4::ZERO) & beside.simd_lt(splat(LANE_HALF_WIDTH));
        let headway = distance + splat(ONCOMING_GAP_BONUS) * oncoming;
        self.headway = self.headway.fast_min(is_in_way.select(headway, splat(SIGHT)));
        self.density += nearness * at_least_zero(aheadness);

        let closeness = at_least_zero(splat(REPULSION_REACH) - distance)
            * splat(1.0 / (REPULSION_REACH - CONTACT));
        let weight = splat(REPULSION_BESIDE)
            + splat(REPULSION_AHEAD) * frontness
            + splat(REPULSION_FROM_RIGHT) * rightness;
        self.repulsion = self.repulsion - towards * (closeness * closeness * weight);

        let confrontation = oncoming * at_least_zero(frontness);
        let side = splat(KEEP_RIGHT_BIAS) - rightness * distance;
        self.sidestep += confrontation * nearness * side.fast_max(-f32x4::ONE).fast_min(f32x4::ONE);

        let depth = at_least_zero(splat(CONTACT) - distance);
        self.overlap = self.overlap - towards * depth;
        self.total_depth += depth;
    }

    /// Where the walkers would turn to if there were no walls. The shorter this is, the less keen
    /// they are to go there.
    #[inline(always)]
    pub fn aim(&self, desired: Vec2x4) -> Vec2x4 {
        desired + self.repulsion + desired.perp() * (splat(SIDESTEP_WEIGHT) * self.sidestep)
    }

    /// The walkers' speeds along their headings. One whose aim lies behind it waits, so a queue
    /// comes to rest.
    #[inline(always)]
    pub fn speed(&self, aim: Vec2x4, heading: Vec2x4) -> f32x4 {
        let for_gap = saturate((self.headway - splat(CONTACT)) * splat(1.0 / FULL_SPEED_GAP));
        saturate(aim.dot(heading)) * for_gap / (f32x4::ONE + splat(DENSITY_SLOWING) * self.density)
    }

    /// A mask of the walkers who share their point with another.
    #[inline(always)]
    fn is_coincident(&self) -> f32x4 {
        self.coincident.simd_gt(f32x4::ONE)
    }

    /// A mask of the walkers who are deep in others.
    #[inline(always)]
    pub fn is_crushed(&self) -> f32x4 {
        self.is_coincident() | self.total_depth.simd_gt(splat(CRUSHING_DEPTH))
    }

    /// The move that takes the walkers out of each other. Those who are crushed are also shaken,
    /// each in a direction of its own. Otherwise a pile on one point or line would never spread.
    #[inline(always)]
    pub fn separation(&self, shake_direction: Vec2x4) -> Vec2x4 {
        let push = self.overlap * splat(SEPARATION_SHARE);
        // A push would move those on one point all alike, and in a corner it would keep them there.
        let shake = self.is_coincident().select(splat(MAX_SEPARATION), splat(SHAKE));
        ((push & !self.is_coincident()) + shake_direction * shake)
            .clamp_length(splat(MAX_SEPARATION))
    }
}

/// The headings after a substep in which the walkers could walk `stride` at full speed.
#[inline(always)]
pub(super) fn turn(heading: Vec2x4, aim: Vec2x4, desired: Vec2x4, stride: f32) -> Vec2x4 {
    let forward = desired * at_least_zero(splat(MIN_FORWARD_AIM) - aim.dot(desired));
    let aim = (aim + forward).clamp_length(f32x4::ONE);
    // An aim that is straight behind would only shorten the heading, and never turn it.
    let backward = at_least_zero(-aim.dot(heading));
    let sideways = heading.perp() * backward.copysign(aim.dot(heading.perp()));
    let change = (aim + sideways - heading) * splat(stride / TURNING_DISTANCE);
    (heading + change).normalize_and_length().0
}
