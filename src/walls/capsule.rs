//! A line segment with a thickness and round ends. Walls, paddles, obstacles and the edges of an
//! outline are all made of capsules.

use glam::Vec2;

use crate::support::clamp;

/// A capsule is stored in a local frame whose origin is the drum's centre and whose x axis runs
/// along the segment. Local coordinates stay the same when the capsule turns with the drum, so only
/// `direction` has to be rotated.
#[derive(Clone, Copy, Default)]
pub(crate) struct Capsule {
    /// The unit vector from the segment's start to its end.
    pub direction: Vec2,
    /// The segment's start, in the local frame.
    pub start: Vec2,
    pub length: f32,
    /// Half of the thickness.
    pub radius: f32,
    /// For the start and for the end, the direction in which another capsule goes on from there, in
    /// the local frame. On that side of the end the other capsule is nearer, so a ball ignores this
    /// one. The direction is zero at a free end. See [`joints`](super::joints).
    pub joints: [Vec2; 2],
}

/// One end of a capsule's segment.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub point: Vec2,
    /// The unit vector from this end towards the other.
    pub inward: Vec2,
}

impl Capsule {
    /// The capsule around the segment from `from` to `to`. If those coincide, it is a disc.
    #[inline(never)]
    pub fn between(from: Vec2, to: Vec2, radius: f32) -> Self {
        let length = (to - from).length_squared().sqrt();
        let direction = if length > 1e-12 { (to - from) / length } else { Vec2::X };
        let start = inverse_rotate(direction, from);
        Self { direction, start, length, radius, ..Self::default() }
    }

    /// The point of the segment at `distance` from its start.
    pub fn point_at(&self, distance: f32) -> Vec2 {
        self.direction.rotate(self.start + Vec2::new(distance, 0.0))
    }

    /// The start and the end.
    pub(super) fn ends(&self) -> [End; 2] {
        [
            End { point: self.point_at(0.0), inward: self.direction },
            End { point: self.point_at(self.length), inward: -self.direction },
        ]
    }

    /// The offset from the segment's start to `point`, in the local frame.
    #[inline(always)]
    fn to_local(self, point: Vec2) -> Vec2 {
        inverse_rotate(self.direction, point) - self.start
    }

    /// The offset from the segment's nearest point to `local`, which [`Capsule::to_local`] gave.
    #[inline(always)]
    fn offset_from_segment(&self, local: Vec2) -> Vec2 {
        Vec2::new(local.x - clamp(local.x, 0.0, self.length), local.y)
    }

    /// The distance from the capsule's surface to `point`. It is negative inside.
    #[inline(always)]
    pub fn signed_distance(&self, point: Vec2) -> f32 {
        self.offset_from_segment(self.to_local(point)).length_squared().sqrt() - self.radius
    }

    /// The unit vector that points from the segment's nearest point towards `point`.
    pub fn outward_normal(&self, point: Vec2) -> Vec2 {
        // The tiny offset gives a direction to a point that lies exactly on the segment.
        let offset = self.offset_from_segment(self.to_local(point)) + Vec2::new(0.0, 1e-9);
        self.direction.rotate(offset / offset.length_squared().sqrt().max(1e-18))
    }

    /// Whether `point` lies past an end, on the side where its [joint](Capsule::joints) hides it.
    pub fn is_hidden_from(&self, point: Vec2) -> bool {
        let offset = self.offset_from_segment(self.to_local(point));
        let [start_joint, end_joint] = self.joints;
        (offset.x < 0.0 && offset.dot(start_joint) > 0.0)
            || (offset.x > 0.0 && offset.dot(end_joint) > 0.0)
    }

    /// The distance from the origin to the capsule's furthest point.
    pub fn extent(&self) -> f32 {
        let [start, end] = self.ends();
        start.point.length().max(end.point.length()) + self.radius
    }

    /// The y of the capsule's highest point on screen.
    pub fn top(&self) -> f32 {
        let [start, end] = self.ends();
        start.point.y.min(end.point.y) - self.radius
    }

    /// Whether a straight move from `from` to `to` goes through the capsule, or deeper into it.
    #[inline(always)]
    pub fn blocks(&self, from: Vec2, to: Vec2) -> bool {
        let from = self.to_local(from);
        let to = self.to_local(to);

        let squared_radius = self.radius * self.radius;
        let squared_before = self.offset_from_segment(from).length_squared();
        let squared_after = self.offset_from_segment(to).length_squared();
        let goes_deeper = squared_after < squared_before && squared_after < squared_radius;

        let changes_side = from.y != 0.0 && from.y * to.y <= 0.0;
        let crossing_x = from.x + (to.x - from.x) * (from.y / (from.y - to.y));
        // A point that is in a round end already must be free to leave it in any direction.
        let is_inside = squared_before < squared_radius;
        let overhang = if is_inside { 0.5 * squared_before.sqrt() } else { self.radius };
        let is_alongside = crossing_x >= -overhang && crossing_x <= self.length + overhang;

        (changes_side && is_alongside) || goes_deeper
    }
}

/// The inverse of `rotation.rotate(point)`, where `rotation` is the cosine and sine of an angle.
#[inline(always)]
pub(crate) fn inverse_rotate(rotation: Vec2, point: Vec2) -> Vec2 {
    Vec2::new(point.dot(rotation), point.dot(rotation.perp()))
}
