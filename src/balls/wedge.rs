//! Gives a ball that is stuck in a narrow wedge a floor to rest on.
//!
//! The two sides of a wedge push almost exactly against each other. Solving one contact then undoes
//! nearly all that the other did, so the solver converges too slowly and the ball shakes. The sum
//! of the two constraints is a third one, across the wedge, which the solver meets at once. It
//! rules out no position that the two sides allow.

use glam::Vec2;

use super::surface::{NearSurface, SOFT_IMPULSE_SCALE, Side, Surface, SurfaceId, SurfaceQuery};
use crate::walls::Capsule;

/// A side counts if the ball is within this share of its radius from it. From further away, a
/// curved side is too unlike its tangent.
const MAX_SEPARATION: f32 = 0.02;
/// The limits on the sine of half the wedge's angle. A wider wedge needs no help, and a narrower
/// one is a channel, along which a ball must be free to move.
const MAX_SINE: f32 = 0.35;
const MIN_SINE: f32 = 0.005;
/// The floor lies this share of the ball's radius before the place where the ball would jam, so
/// that it takes the whole load.
const CLEARANCE: f32 = 0.002;

/// How one surface lies against a ball.
#[derive(Clone, Copy)]
struct Proximity {
    /// The unit vector from the surface towards the ball.
    normal: Vec2,
    separation: f32,
    angular_velocity: f32,
}

impl Proximity {
    fn between(surface: &Surface, query: &SurfaceQuery) -> Self {
        let sign = match surface.balls_stay {
            Side::Inside => -1.0,
            Side::Outside => 1.0,
        };
        Self {
            normal: sign * surface.capsule.outward_normal(query.position),
            separation: sign * surface.capsule.signed_distance(query.position) - query.ball_radius,
            angular_velocity: surface.angular_velocity,
        }
    }
}

/// The floor of the wedge that a ball is in, if two of the `surfaces` near it form one.
#[inline(never)]
pub(super) fn wedge_floor(surfaces: &[NearSurface], query: &SurfaceQuery) -> Option<Surface> {
    let radius = query.ball_radius;
    let nearest_where = |is_wanted: &dyn Fn(&Proximity) -> bool| {
        let mut nearest: Option<Proximity> = None;
        for near in surfaces {
            let side = Proximity::between(&near.surface, query);
            let limit = nearest.map_or(MAX_SEPARATION * radius, |nearest| nearest.separation);
            if side.separation < limit
                && is_wanted(&side)
                && !near.surface.capsule.is_hidden_from(query.position)
            {
                nearest = Some(side);
            }
        }
        nearest
    };
    let first = nearest_where(&|_| true)?;
    let sine_with = |side: &Proximity| (first.normal + side.normal).length_squared().sqrt() / 2.0;
    // Sides that move against each other form no lasting wedge.
    let second = nearest_where(&|side| {
        side.angular_velocity == first.angular_velocity && sine_with(side) < MAX_SINE
    })?;
    let sine = sine_with(&second);
    if sine < MIN_SINE {
        return None;
    }

    let way_out = (first.normal + second.normal) / (2.0 * sine);
    let room = (first.separation + second.separation) / (2.0 * sine) - CLEARANCE * radius;
    // The floor is the near side of a capsule that is as thick as the ball, and twice as long.
    let middle = query.position - way_out * (room + 2.0 * radius);
    let half_length = 2.0 * radius * way_out.perp();
    Some(Surface {
        id: SurfaceId::WEDGE_FLOOR,
        capsule: Capsule::between(middle - half_length, middle + half_length, radius),
        balls_stay: Side::Outside,
        angular_velocity: first.angular_velocity,
        impulse_scale: SOFT_IMPULSE_SCALE,
    })
}
