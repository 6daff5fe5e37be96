//! Boxes that boids keep out of, such as the box of a headline on the page.
//!
//! Unlike obstacles, boxes may move, touch each other, and appear on top of a boid. Such a boid
//! flies out of the box, and does not jump out.

use glam::Vec2;

use super::avoidance::{look_ahead_margin, swerve};
use super::batch::Kinematics;
use crate::scene::FlockConfig;
use crate::support::lanes::{Vec2x4, f32x4, saturate, splat};
use crate::support::rect::Rect;

/// The most boxes that are avoided at once.
pub(crate) const MAX_BOXES: usize = 64;
/// A boid does not try to leave a box through a gap that is narrower than this, in pixels.
const MIN_GAP: f32 = 12.0;
/// Boids start to turn at most this many pixels from a box. A wider margin would leave a small
/// world empty.
const MAX_MARGIN: f32 = 48.0;
/// A side at this coordinate is so far beyond any world that it is never the nearest.
const FAR_AWAY: f32 = 1e7;
/// The force on a boid inside a box, for each pixel a second by which its velocity differs from
/// leaving at full speed.
const EXIT_RATE: f32 = 8.0;
/// The share of its speed towards a box with which a boid bounces off it.
const RESTITUTION: f32 = 0.3;

#[derive(Clone)]
struct AvoidedBox {
    rect: Rect,
    /// A boid that is inside `rect` heads for the nearest side of this.
    exit_bounds: Rect,
}

#[derive(Clone)]
pub(super) struct Boxes {
    boxes: Vec<AvoidedBox>,
}

/// The result of [`Boxes::steer`].
pub(super) struct BoxSteering {
    /// The new total force.
    pub force: Vec2x4,
    /// A mask of the boids that are inside a box.
    pub is_inside: f32x4,
}

impl Boxes {
    pub fn new(rects: &[Rect], world_size: Vec2) -> Self {
        let avoided =
            |&rect| AvoidedBox { rect, exit_bounds: exit_bounds(rect, rects, world_size) };
        Self { boxes: rects.iter().map(avoided).collect() }
    }

    pub fn len(&self) -> usize {
        self.boxes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.boxes.is_empty()
    }

    /// Whether `point` is inside any box.
    pub fn contains(&self, point: Vec2) -> bool {
        self.boxes.iter().any(|avoided| avoided.rect.contains(point))
    }

    /// A mask of the points that are within `reach` of a box.
    #[inline(always)]
    pub fn are_near(&self, points: Vec2x4, reach: f32) -> f32x4 {
        let mut mask = f32x4::ZERO;
        for AvoidedBox { rect, .. } in &self.boxes {
            mask |= rect.offset_to(points).length_squared().simd_lt(splat(reach * reach));
        }
        mask
    }

    /// Calls `visit(outward, distance)` for each box within `reach` of `point`. For a point that is
    /// inside a box, it is called only once, with the way out and a distance of zero.
    #[inline(never)]
    pub fn visit_sides_near(&self, point: Vec2, reach: f32, visit: &mut dyn FnMut(Vec2, f32)) {
        let covers_point = |avoided: &&AvoidedBox| avoided.rect.nearest_point(point) == point;
        if let Some(AvoidedBox { exit_bounds, .. }) = self.boxes.iter().find(covers_point) {
            return visit(exit_bounds.exit_direction(Vec2x4::splat(point)).lane(0), 0.0);
        }
        for AvoidedBox { rect, .. } in &self.boxes {
            let offset = point - rect.nearest_point(point);
            let distance = offset.length_squared().sqrt();
            if distance < reach {
                visit(offset / distance.max(f32::MIN_POSITIVE), distance);
            }
        }
    }

    /// Adds a swerve from each nearby box to `force`. For a boid that is inside a box, the whole
    /// force is replaced with one that leads out.
    #[inline(always)]
    pub fn steer(&self, config: &FlockConfig, boids: Kinematics, mut force: Vec2x4) -> BoxSteering {
        if self.is_empty() {
            return BoxSteering { force, is_inside: f32x4::ZERO };
        }
        let Kinematics { position, velocity } = boids;
        let margin = look_ahead_margin(config, MAX_MARGIN);
        let mut is_inside = f32x4::ZERO;
        let mut exit_direction = Vec2x4::ZERO;
        for AvoidedBox { rect, exit_bounds } in &self.boxes {
            let offset = rect.offset_to(position);
            if offset.length_squared().simd_ge(splat(margin * margin)).all() {
                continue;
            }
            let (outward, distance) = offset.normalize_and_length();
            let nearness = saturate(f32x4::ONE - distance * splat(1.0 / margin));
            force = force + swerve(config, outward, nearness, margin, velocity);

            // A boid that is inside several boxes follows the first of them.
            let is_newly_inside = distance.simd_eq(f32x4::ZERO) & !is_inside;
            exit_direction =
                exit_direction + (exit_bounds.exit_direction(position) & is_newly_inside);
            is_inside |= is_newly_inside;
        }
        let exit_force = (exit_direction * splat(config.max_speed) - velocity) * splat(EXIT_RATE);
        BoxSteering { force: (exit_force & is_inside) + (force & !is_inside), is_inside }
    }

    /// Undoes each move from `start` to `end` that enters a box, and bounces the boid off that box.
    /// Steering can fail to keep a boid out, and this is the guarantee behind it. The boids in the
    /// mask `started_inside` move freely, so that they can leave.
    #[inline(always)]
    pub fn block_entry(&self, start: Vec2x4, started_inside: f32x4, end: Kinematics) -> Kinematics {
        let Kinematics { mut position, mut velocity } = end;
        for AvoidedBox { rect, .. } in &self.boxes {
            let ends_inside = rect.offset_to(position).length_squared().simd_eq(f32x4::ZERO);
            let enters = ends_inside & !started_inside;
            if !enters.any() {
                continue;
            }
            // A boid bounces along each axis on which it started beyond the box's sides.
            let bounce = |speed: f32x4, start_offset: f32x4| {
                let hits_side = enters & start_offset.simd_ne(f32x4::ZERO);
                hits_side.select(speed * splat(-RESTITUTION), speed)
            };
            let start_offset = rect.offset_to(start);
            velocity.x = bounce(velocity.x, start_offset.x);
            velocity.y = bounce(velocity.y, start_offset.y);
            position = (start & enters) + (position & !enters);
        }
        Kinematics { position, velocity }
    }
}

/// The rectangle whose nearest side is the way out of `rect`.
///
/// Leaving a box must not lead into the next one, or out of the world. So the rectangle covers the
/// whole cluster of boxes, and has no side at the world's edge. If that leaves no way out, the
/// other boxes are ignored, and then the world's edges too.
fn exit_bounds(rect: Rect, rects: &[Rect], world_size: Vec2) -> Rect {
    without_sides_at_edges(cluster_bounds(rect, rects), world_size)
        .or(without_sides_at_edges(rect, world_size))
        .unwrap_or(rect)
}

/// The bounds of `rect` and of all the boxes that are connected to it by gaps below [`MIN_GAP`].
/// They are found by a breadth-first search.
fn cluster_bounds(rect: Rect, rects: &[Rect]) -> Rect {
    let mut cluster = vec![rect];
    let mut visited_count = 0;
    while let Some(&member) = cluster.get(visited_count) {
        for other in rects {
            if member.gap_to(other) < MIN_GAP && !cluster.contains(other) {
                cluster.push(*other);
            }
        }
        visited_count += 1;
    }
    cluster.into_iter().fold(rect, Rect::union)
}

/// Moves far away each side that is within [`MIN_GAP`] of the world's edge, or beyond it. Returns
/// `None` if all four sides are.
fn without_sides_at_edges(rect: Rect, world_size: Vec2) -> Option<Rect> {
    let min_is_at_edge = rect.min.cmplt(Vec2::splat(MIN_GAP));
    let max_is_at_edge = rect.max.cmpgt(world_size - MIN_GAP);
    if (min_is_at_edge & max_is_at_edge).all() {
        return None;
    }
    Some(Rect {
        min: Vec2::select(min_is_at_edge, Vec2::splat(-FAR_AWAY), rect.min),
        max: Vec2::select(max_is_at_edge, Vec2::splat(FAR_AWAY), rect.max),
    })
}
