//! Describes the axle and the shell as capsules, which is the one shape that the solver knows.

use glam::Vec2;

use super::Drum;
use super::shell::{TestLog, Touch};
use crate::balls::{Side, Surface, SurfaceId, SurfaceQuery};
use crate::scene::Spawn;
use crate::walls::Capsule;

impl Drum {
    #[inline(always)]
    pub(super) fn find_axle_surface(
        &self,
        query: &SurfaceQuery,
        radius_scale: f32,
        add: &mut impl FnMut(Surface),
    ) {
        let axle_radius = self.config.pivot;
        let is_near = query.position.length_squared() < (axle_radius + query.reach).powi(2);
        if axle_radius > 0.0 && is_near {
            // A heap starts on top of the axle. The distance at which a ball's centre is kept from
            // the axle's grows along with the balls.
            let scale = if self.config.spawn == Spawn::Centre { radius_scale } else { 1.0 };
            let radius = scale * (axle_radius + query.ball_radius) - query.ball_radius;
            add(self.rigid_surface(SurfaceId::AXLE, centred_disc(radius), Side::Outside));
        }
    }

    /// Adds up to two pieces of the shell, with the nearest last.
    #[inline(always)]
    pub(super) fn find_shell_surfaces(&self, query: &SurfaceQuery, add: &mut impl FnMut(Surface)) {
        // The edges of an outline are among the walls.
        if self.shell.outline.is_some() {
            return;
        }
        // A turning edge moves inwards fastest at its ends. A circle does not move inwards at all.
        let inward_speed = (self.angular_velocity as f32).abs() * self.shell.half_edge;
        let reach = f64::from(query.reach + inward_speed * query.seconds);
        let nearest = self.shell.nearest(query.position.as_dvec2(), reach, &mut TestLog::default());
        if nearest[0].is_none() {
            return;
        }
        for touch in nearest.iter().rev().flatten() {
            if touch.distance < reach {
                add(self.shell_surface(touch));
            }
        }
    }

    #[inline(always)]
    fn shell_surface(&self, touch: &Touch) -> Surface {
        let inner_radius = self.shell.inner_radius as f32;
        let Some(edge) = touch.edge else {
            return self.rigid_surface(
                SurfaceId::edge(0),
                centred_disc(inner_radius),
                Side::Inside,
            );
        };
        // An edge of a regular polygon acts as an infinite line. The near side of a capsule that is
        // as thick as the drum, and twice as long, does the same.
        let radius = self.config.radius as f32;
        let capsule = Capsule {
            direction: -touch.normal.as_vec2().perp(),
            start: Vec2::new(-2.0 * radius, inner_radius + radius),
            length: 4.0 * radius,
            radius,
            ..Capsule::default()
        };
        self.rigid_surface(SurfaceId::edge(edge), capsule, Side::Outside)
    }

    #[inline(always)]
    fn rigid_surface(&self, id: SurfaceId, capsule: Capsule, balls_stay: Side) -> Surface {
        let angular_velocity = self.angular_velocity as f32;
        Surface { id, capsule, balls_stay, angular_velocity, impulse_scale: 1.0 }
    }
}

#[inline(always)]
fn centred_disc(radius: f32) -> Capsule {
    Capsule { direction: Vec2::X, radius, ..Capsule::default() }
}
