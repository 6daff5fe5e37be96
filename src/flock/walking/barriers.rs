//! What walkers cannot pass: walls, obstacles, the drum, boxes, and edges that do not wrap.
//!
//! Each of those is convex, or made of convex pieces. So a walker that stays behind the tangent at
//! a piece's nearest point stays out of that piece, and a few tangents are all that a substep
//! needs.

use glam::Vec2;

use crate::flock::Surroundings;
use crate::flock::boxes::Boxes;
use crate::scene::FlockConfig;
use crate::support::lanes::{Vec2x4, f32x4, splat};
use crate::support::positive_part;
use crate::walls::{Particle, Turn, inverse_rotate};

/// A walker begins to turn along a barrier at this gap, in body radii. No move is longer.
const TURNING_GAP: f32 = 0.75;
/// So only the barriers within this many body radii of its centre matter.
pub(in crate::flock) const BARRIER_REACH: f32 = 1.0 + TURNING_GAP;
/// In a substep, a walker is moved out of a barrier by at most this many body radii.
const MAX_EXPULSION: f32 = 0.25;

/// A walker is pinched if it is this many body radii deep in one barrier, and as near as that to
/// another. The cosine of the angle between their normals must be below the second number.
const PINCH_DEPTH: f32 = 0.02;
const PINCH_COSINE: f32 = -0.9;

const MAX_TANGENTS: usize = 8;
/// Two tangents count as one if the cosine of the angle between them is above this.
const SAME_TANGENT_COSINE: f32 = 0.99;
/// How often a move is corrected for every tangent before the walker gives it up.
const MAX_PASSES: usize = 4;
/// A move may end this many body radii behind a tangent.
const TOLERANCE: f32 = 0.005;
/// A wall counts across a seam if it is in the world, or at most this many pixels outside it.
const SEAM_SLACK: f32 = 1.0;

#[derive(Clone, Copy, Default)]
struct Tangent {
    /// The unit vector away from the barrier.
    normal: Vec2,
    /// From the barrier to the walker's body, in body radii. It is negative if they overlap.
    gap: f32,
}

/// The tangents of the barriers that are near one walker.
#[derive(Clone, Copy, Default)]
pub(super) struct Tangents {
    tangents: [Tangent; MAX_TANGENTS],
    count: usize,
}

impl Tangents {
    fn as_slice(&self) -> &[Tangent] {
        &self.tangents[..self.count]
    }

    /// Adds a tangent. It takes the place of a further one that faces the same way, or of any
    /// further one if the list is full.
    fn add(&mut self, new: Tangent) {
        let is_full = self.count == MAX_TANGENTS;
        for old in &mut self.tangents[..self.count] {
            let is_nearer = new.gap < old.gap;
            if old.normal.dot(new.normal) > SAME_TANGENT_COSINE || (is_full && is_nearer) {
                *old = if is_nearer { new } else { *old };
                return;
            }
        }
        if !is_full {
            self.tangents[self.count] = new;
            self.count += 1;
        }
    }

    /// Takes away the part of `aim` that leads into each barrier, and more of it the nearer that
    /// is.
    pub fn deflect(&self, mut aim: Vec2) -> Vec2 {
        for &Tangent { normal, gap } in self.as_slice() {
            let nearness = 1.0 - positive_part(gap) / TURNING_GAP;
            aim += normal * (nearness * positive_part(-aim.dot(normal)));
        }
        aim
    }

    /// If the walker is pinched between two barriers, a unit vector along them.
    pub fn along_pinch(&self) -> Option<Vec2> {
        let normal = self.as_slice().iter().find(|tangent| tangent.gap < -PINCH_DEPTH)?.normal;
        let is_opposite =
            |other: &Tangent| other.gap < PINCH_DEPTH && other.normal.dot(normal) < PINCH_COSINE;
        self.as_slice().iter().any(is_opposite).then(|| normal.perp())
    }

    /// The move that the walker makes if it tries `wanted`, in body radii. It slides along the
    /// barriers, and gets out of those that it overlaps.
    fn constrain(&self, wanted: Vec2) -> Vec2 {
        let mut expulsion = Vec2::ZERO;
        for &Tangent { normal, gap } in self.as_slice() {
            expulsion += normal * positive_part(-gap);
        }
        self.slide(self.slide(wanted) + expulsion.clamp_length_max(MAX_EXPULSION))
    }

    /// Corrects a move so that it goes no deeper into any barrier. In a gap that is too narrow the
    /// corrections undo each other, and there the walker stays where it is.
    #[inline(never)]
    fn slide(&self, mut step: Vec2) -> Vec2 {
        for _ in 0..MAX_PASSES {
            let mut is_clear = true;
            for &Tangent { normal, gap } in self.as_slice() {
                let depth = positive_part(-step.dot(normal) - positive_part(gap));
                step += normal * depth;
                is_clear &= depth < TOLERANCE;
            }
            if is_clear {
                return step;
            }
        }
        Vec2::ZERO
    }
}

/// The barriers during one substep.
#[derive(Clone, Copy)]
pub(super) struct Barriers<'a> {
    pub surroundings: &'a Surroundings,
    pub boxes: &'a Boxes,
    pub body_radius: f32,
    pub wrapping_axes: [bool; 2],
    pub drum_turn: Turn,
}

impl<'a> Barriers<'a> {
    pub fn new(config: &FlockConfig, surroundings: &'a Surroundings, drum_turn: Turn) -> Self {
        let wrapping_axes = surroundings.wrapping_axes(config);
        let boxes = &surroundings.boxes;
        Self { surroundings, boxes, body_radius: config.body_radius, wrapping_axes, drum_turn }
    }

    /// Whether a walker at `point` would touch no barrier.
    pub fn leave_room_at(&self, point: Vec2) -> bool {
        self.tangents_within(point, self.body_radius).count == 0
    }

    /// A mask of the walkers to whom a barrier may matter. For most it saves a search.
    #[inline(always)]
    pub fn may_be_near(&self, positions: Vec2x4) -> f32x4 {
        if self.are_turning() {
            return !f32x4::ZERO;
        }
        let Self { surroundings, boxes, .. } = self;
        let reach = BARRIER_REACH * self.body_radius;
        let to_far_edges = Vec2x4::splat(surroundings.sky_size()) - positions;
        let to_edge =
            positions.x.fast_min(positions.y).fast_min(to_far_edges.x.fast_min(to_far_edges.y));
        let mut mask = to_edge.simd_lt(splat(reach)) | boxes.are_near(positions, reach);

        let from_centre = positions - Vec2x4::splat(surroundings.centre());
        for (kind, _, turn) in surroundings.walls.layers(self.drum_turn) {
            let local = Vec2x4::splat(turn.end.with_y(-turn.end.y)).rotate(from_centre);
            let is_near = surroundings.wall_map(kind).is_near_wall(local);
            mask |= f32x4::from(is_near.map(f32::from)).simd_gt(f32x4::ZERO);
        }
        mask
    }

    /// The tangents that matter to a walker at `position`.
    pub fn tangents_at(&self, position: Vec2) -> Tangents {
        self.tangents_within(position, BARRIER_REACH * self.body_radius)
    }

    #[inline(never)]
    fn tangents_within(&self, point: Vec2, reach: f32) -> Tangents {
        let mut tangents = Tangents::default();
        let mut add = |normal: Vec2, distance: f32| {
            tangents.add(Tangent { normal, gap: distance / self.body_radius - 1.0 });
        };
        self.boxes.visit_sides_near(point, reach, &mut add);
        self.visit_walls_near(point, reach, &mut add);

        let size = self.surroundings.sky_size();
        let mut across_seam = Vec2::ZERO;
        for (axis, inward) in Vec2::AXES.into_iter().enumerate() {
            for (normal, distance) in [(inward, point[axis]), (-inward, size[axis] - point[axis])] {
                if distance >= reach {
                    continue;
                }
                if self.wrapping_axes[axis] {
                    across_seam[axis] = normal[axis] * size[axis];
                } else {
                    add(normal, distance);
                }
            }
        }
        if across_seam == Vec2::ZERO {
            return tangents;
        }
        // Near a seam, part of the body is on the other side of the world.
        for shift in [across_seam.with_x(0.0), across_seam.with_y(0.0), across_seam] {
            let image = point + shift;
            let mut add_if_in_world = |normal: Vec2, distance: f32| {
                let contact = image - normal * distance;
                if contact.min(size - contact).min_element() > -SEAM_SLACK {
                    add(normal, distance);
                }
            };
            self.boxes.visit_sides_near(image, reach, &mut add_if_in_world);
            self.visit_walls_near(image, reach, &mut add_if_in_world);
        }
        tangents
    }

    /// Calls `visit(normal, distance)` for each capsule within `reach`, where it will be at the end
    /// of the substep. For walkers, the obstacles and the drum are among the walls.
    #[inline(never)]
    fn visit_walls_near(&self, point: Vec2, reach: f32, visit: &mut dyn FnMut(Vec2, f32)) {
        let from_centre = point - self.surroundings.centre();
        for (layer, rotation) in self.surroundings.walls.layers_at(self.drum_turn.end) {
            let local = inverse_rotate(rotation, from_centre);
            layer.for_each_candidate(local, reach, |_, capsule| {
                let distance = capsule.signed_distance(local);
                if distance < reach {
                    visit(rotation.rotate(capsule.outward_normal(local)), distance);
                }
            });
        }
    }

    #[inline(always)]
    fn are_turning(&self) -> bool {
        self.drum_turn.angular_velocity != 0.0 && !self.surroundings.walls.turning.is_empty()
    }

    /// Where a walker ends up that tries the move `wanted`, which is in body radii.
    #[inline(never)]
    pub fn end_of_move(&self, start: Vec2, wanted: Vec2, tangents: &Tangents) -> Vec2 {
        let end = start + self.body_radius * tangents.constrain(wanted);
        // The tangents can fail if a wall turns fast, or if the walker is deep in one already.
        let is_squeezed = tangents.as_slice().iter().any(|tangent| tangent.gap < TURNING_GAP - 1.0);
        if is_squeezed || self.are_turning() { self.stop_at_walls(start, end) } else { end }
    }

    /// Where a move from `start` to `end` ends, if it must not take the centre through a wall.
    fn stop_at_walls(&self, start: Vec2, end: Vec2) -> Vec2 {
        let walls = &self.surroundings.walls;
        let centre = self.surroundings.centre();
        let mut walker = Particle { position: end - centre, velocity: Vec2::ZERO };
        if !walls.block_crossing(self.drum_turn, start - centre, &mut walker, 0.0) {
            return end;
        }
        let carried = walker.position + centre;
        if self.boxes.contains(carried) { start } else { carried }
    }
}
