//! Boxes that boids keep out of, such as a headline's. Unlike obstacles, they may move, touch each
//! other and come over a boid, which then swims out and does not jump.

use glam::Vec2;

use super::surroundings::{FORESIGHT, swerve};
use crate::scene::FlockConfig;
use crate::support::clamp;
use crate::support::lanes::{Vec2x4, f32x4, saturate, splat};

/// The most boxes that are avoided at once.
pub(crate) const MAX_BOXES: usize = 64;
/// A gap narrower than this is no way out.
const PASSAGE: f32 = 12.0;
/// Boids turn no further from a box than this, or they would leave a small world empty.
const MAX_MARGIN: f32 = 48.0;
const FAR: f32 = 1e7;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rect {
    pub low: Vec2,
    pub high: Vec2,
}

impl Rect {
    /// The rectangle with two opposite corners.
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { low: a.min(b), high: a.max(b) }
    }

    pub fn holds(&self, point: Vec2) -> bool {
        point.cmpgt(self.low).all() && point.cmplt(self.high).all()
    }

    fn touches(&self, other: &Self) -> bool {
        (self.low - other.high).max(other.low - self.high).max_element() < PASSAGE
    }

    /// From the box to each point. It is zero along an axis on which the point is within the box.
    #[inline(always)]
    fn offset(&self, points: Vec2x4) -> Vec2x4 {
        let beyond = |at: f32x4, low, high| at - at.fast_max(splat(low)).fast_min(splat(high));
        let (low, high) = (self.low, self.high);
        Vec2x4 { x: beyond(points.x, low.x, high.x), y: beyond(points.y, low.y, high.y) }
    }

    /// The direction of the nearest side, from within.
    fn way_out(&self, points: Vec2x4) -> Vec2x4 {
        let (before, after) = (points - Vec2x4::splat(self.low), Vec2x4::splat(self.high) - points);
        let sideways = before.x.fast_min(after.x).simd_lt(before.y.fast_min(after.y));
        let sign = |before: f32x4, after: f32x4| f32x4::ONE.copysign(before - after);
        Vec2x4 { x: sign(before.x, after.x) & sideways, y: sign(before.y, after.y) & !sideways }
    }
}

/// Each box, and the bounds that a boid inside it makes for.
#[derive(Clone, Default)]
pub(crate) struct Boxes(Vec<(Rect, Rect)>);

impl Boxes {
    pub fn new(boxes: &[Rect], world: Vec2) -> Self {
        Self(boxes.iter().map(|&one| (one, bounds(one, boxes, world))).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn hold(&self, point: Vec2) -> bool {
        self.0.iter().any(|(one, _)| one.holds(point))
    }

    /// Adds a swerve to what boids want. One that is inside wants nothing but to leave.
    /// Also gives a mask of those.
    pub(super) fn steer(
        &self,
        scene: &FlockConfig,
        (position, velocity): (Vec2x4, Vec2x4),
        mut wanted: Vec2x4,
    ) -> (Vec2x4, f32x4) {
        let margin = clamp(FORESIGHT * scene.max_speed, 1.0, MAX_MARGIN);
        let (mut inside, mut way_out) = (f32x4::ZERO, Vec2x4::ZERO);
        for (one, bounds) in &self.0 {
            let offset = one.offset(position);
            if offset.length_squared().simd_ge(splat(margin * margin)).all() {
                continue;
            }
            let (outward, gap) = offset.normalize_and_length();
            let nearness = saturate(f32x4::ONE - gap * splat(1.0 / margin));
            wanted = wanted + swerve(scene, outward, nearness, margin, velocity);
            let entered = gap.simd_eq(f32x4::ZERO) & !inside;
            way_out = way_out + (bounds.way_out(position) & entered);
            inside |= entered;
        }
        let leaving = (way_out * splat(scene.max_speed) - velocity) * splat(8.0);
        ((leaving & inside) + (wanted & !inside), inside)
    }

    /// Steering can fail; this cannot. A boid that would enter a box glances off it instead.
    pub(super) fn keep_out(
        &self,
        (from, was_inside): (Vec2x4, f32x4),
        (mut position, mut velocity): (Vec2x4, Vec2x4),
    ) -> (Vec2x4, Vec2x4) {
        for (one, _) in &self.0 {
            let enters = one.offset(position).length_squared().simd_eq(f32x4::ZERO) & !was_inside;
            if enters.any() {
                let side = one.offset(from);
                let back = |speed: f32x4, side: f32x4| {
                    (enters & side.simd_ne(f32x4::ZERO)).select(speed * splat(-0.3), speed)
                };
                velocity = Vec2x4 { x: back(velocity.x, side.x), y: back(velocity.y, side.y) };
                position = (from & enters) + (position & !enters);
            }
        }
        (position, velocity)
    }
}

/// Leaving a box must not lead into the next one, or out of the world. So these bounds take in all
/// the boxes that touch, and have no side at the world's edge.
fn bounds(one: Rect, boxes: &[Rect], world: Vec2) -> Rect {
    let (mut joined, mut next) = (vec![one], 0);
    while let Some(&member) = joined.get(next) {
        for other in boxes {
            if member.touches(other) && !joined.contains(other) {
                joined.push(*other);
            }
        }
        next += 1;
    }
    let open = |Rect { low, high }| {
        let (closed_low, closed_high) =
            (low.cmplt(Vec2::splat(PASSAGE)), high.cmpgt(world - PASSAGE));
        let low = Vec2::select(closed_low, Vec2::splat(-FAR), low);
        let high = Vec2::select(closed_high, Vec2::splat(FAR), high);
        (!(closed_low & closed_high).all()).then_some(Rect { low, high })
    };
    let all =
        joined.iter().fold(one, |a, b| Rect { low: a.low.min(b.low), high: a.high.max(b.high) });
    open(all).or(open(one)).unwrap_or(one)
}
