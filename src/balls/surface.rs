//! Things that a ball can touch but cannot move. The drum's shell and axle, paddles, walls and
//! obstacles are all described as capsules, so that one kind of contact serves them all.

use glam::Vec2;

use crate::walls::{Capsule, LayerKind, Turn, Walls, inverse_rotate};

/// Only a very ragged wall has more capsules within one ball's reach. The nearest are kept.
const MAX_CAPSULES_PER_BALL: usize = 24;
/// Every ball is sure of room for two edges of the shell, the axle and one capsule. It may also use
/// the room that the balls before it have left.
const RESERVED_SURFACES_PER_BALL: usize = 4;
/// There is also room for this many balls to touch [`MAX_CAPSULES_PER_BALL`] capsules each.
const BALLS_WITH_MAX_CAPSULES: usize = 200;

/// The [`Surface::impulse_scale`] of every surface that can give way a little.
pub(super) const SOFT_IMPULSE_SCALE: f32 = 0.8;

/// The most contacts with surfaces that one pass can have.
pub(super) fn max_surfaces(ball_count: usize) -> usize {
    RESERVED_SURFACES_PER_BALL * ball_count
        + MAX_CAPSULES_PER_BALL * ball_count.min(BALLS_WITH_MAX_CAPSULES)
}

/// Identifies a surface from one pass to the next, in the impulse cache.
///
/// The ids lie above the indices of the balls, of which there are at most 50,000, and fit in 16
/// bits.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SurfaceId(pub(super) u32);

impl SurfaceId {
    pub const AXLE: Self = Self(65_000);
    pub(super) const WEDGE_FLOOR: Self = Self(65_001);

    /// An edge of the shell, which has at most 4,096. A round shell counts as edge 0, and the arcs
    /// between its gaps count as the first few.
    pub fn edge(index: usize) -> Self {
        Self(50_001 + index as u32)
    }

    fn capsule(layer: LayerKind, index: u16) -> Self {
        let first = match layer {
            LayerKind::Turning => 54_100,
            LayerKind::Still => 62_600,
        };
        Self(first + u32::from(index))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Inside,
    Outside,
}

#[derive(Clone, Copy)]
pub(crate) struct Surface {
    pub id: SurfaceId,
    /// Its shape, as it lies at the start of the pass.
    pub capsule: Capsule,
    /// The side of the capsule on which balls are kept.
    pub balls_stay: Side,
    /// How fast it turns about the world's centre, in radians a second.
    pub angular_velocity: f32,
    /// The share of its accumulated impulse that a contact with it keeps in a substep.
    ///
    /// This may be 1 only if the surface can never wedge a ball against another surface. Otherwise
    /// the two would push harder and harder.
    pub impulse_scale: f32,
}

/// A surface that a ball may touch during the next pass.
#[derive(Clone, Copy)]
pub(super) struct NearSurface {
    pub ball: u32,
    pub surface: Surface,
}

/// Describes the neighbourhood of one ball in one pass.
#[derive(Clone, Copy)]
pub(crate) struct SurfaceQuery {
    pub position: Vec2,
    pub ball_radius: f32,
    /// The distance from `position` within which the ball may touch a surface that stands still.
    pub reach: f32,
    /// The length of the pass. A moving surface can come from further away in that time.
    pub seconds: f32,
}

/// How many capsules a ball may add to a list of `list_length` surfaces, so that the room which is
/// reserved for its other surfaces and for the balls after it stays free.
#[inline(always)]
pub(super) fn capsule_budget(ball: usize, ball_count: usize, list_length: usize) -> usize {
    let reserved = RESERVED_SURFACES_PER_BALL * (ball_count - ball);
    // One of the ball's own reserved places is for a capsule.
    let available = 1 + max_surfaces(ball_count) - reserved - list_length;
    available.min(MAX_CAPSULES_PER_BALL)
}

/// Whether a ball that has listed all its surfaces may add one more, and still leave the room that
/// is reserved for the balls after it.
#[inline(always)]
pub(super) fn has_spare_room(ball: usize, ball_count: usize, list_length: usize) -> bool {
    list_length + RESERVED_SURFACES_PER_BALL * (ball_count - ball - 1) < max_surfaces(ball_count)
}

/// Appends the capsules of `walls` that a ball may touch. If there are more than `budget`, it keeps
/// the nearest.
#[inline(never)]
pub(super) fn find_capsules(
    walls: &Walls,
    drum_turn: Turn,
    ball: u32,
    query: &SurfaceQuery,
    budget: usize,
    surfaces: &mut Vec<NearSurface>,
) {
    let first = surfaces.len();
    let mut distances = [0.0; MAX_CAPSULES_PER_BALL];
    // Once the budget is used up, these describe the capsule that a nearer one would replace.
    let mut furthest = 0;
    let mut furthest_distance = f32::INFINITY;

    for (kind, layer, turn) in walls.layers(drum_turn) {
        let max_distance_from_axis = query.position.length_squared().sqrt() + query.reach;
        let layer_travel = turn.angular_velocity.abs() * query.seconds * max_distance_from_axis;
        let reach = query.reach + layer_travel;
        let local_position = inverse_rotate(turn.start, query.position);
        layer.for_each_candidate(local_position, reach, |index, capsule| {
            let distance = capsule.signed_distance(local_position);
            if distance >= reach || distance >= furthest_distance {
                return;
            }
            let id = SurfaceId::capsule(kind, index);
            if surfaces[first..].iter().any(|near| near.surface.id == id) {
                return;
            }
            let near = NearSurface { ball, surface: capsule_surface(id, capsule, turn) };
            let found = surfaces.len() - first;
            if found < budget {
                surfaces.push(near);
                distances[found] = distance;
            } else {
                surfaces[first + furthest] = near;
                distances[furthest] = distance;
            }
            if surfaces.len() - first == budget {
                furthest = index_of_max(&distances[..budget]);
                furthest_distance = distances[furthest];
            }
        });
    }
}

#[inline(always)]
fn capsule_surface(id: SurfaceId, capsule: &Capsule, turn: Turn) -> Surface {
    // Only the edges of an outline have no thickness. They are the drum's shell, which is rigid.
    let is_shell = capsule.radius <= 0.0;
    Surface {
        id,
        capsule: Capsule { direction: turn.start.rotate(capsule.direction), ..*capsule },
        balls_stay: Side::Outside,
        angular_velocity: turn.angular_velocity,
        impulse_scale: if is_shell { 1.0 } else { SOFT_IMPULSE_SCALE },
    }
}

/// The index of the first of the largest values.
fn index_of_max(values: &[f32]) -> usize {
    let mut best = 0;
    for (index, &value) in values.iter().enumerate() {
        if value > values[best] {
            best = index;
        }
    }
    best
}
