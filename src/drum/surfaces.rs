//! Describes the axle and the shell as capsules, which is the one shape that the solver knows.

use glam::Vec2;

use super::Drum;
use super::gaps::GappedShell;
use super::sector::Sector;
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

    /// Adds up to two arcs of a round shell with gaps, on the ball's side of it.
    #[inline(always)]
    pub(super) fn find_arcs(
        &self,
        shell: &GappedShell,
        query: &SurfaceQuery,
        add: &mut impl FnMut(Surface),
    ) {
        let distance = query.position.length_squared().sqrt();
        let inner_radius = shell.inner.radius as f32;
        let outer_radius = shell.outer.radius as f32;
        // Between the two, a ball is in a gap and can only touch the ends of the pieces.
        let (radius, balls_stay) = if distance < inner_radius {
            (inner_radius, Side::Inside)
        } else if distance > outer_radius {
            (outer_radius, Side::Outside)
        } else {
            return;
        };
        if (distance - radius).abs() < query.reach {
            for piece in self.nearest_pieces(shell, query).into_iter().flatten() {
                let arc = self.arc(&shell.sectors.pieces[piece], radius);
                add(self.rigid_surface(SurfaceId::edge(piece), arc, balls_stay));
            }
        }
    }

    /// The indices of the two nearest pieces that a ball may reach, with the nearest last.
    #[inline(never)]
    fn nearest_pieces(&self, shell: &GappedShell, query: &SurfaceQuery) -> [Option<usize>; 2] {
        let local = self.shell.to_local(query.position.as_dvec2());
        let rim_travel =
            self.angular_velocity.abs() * shell.outer.radius * f64::from(query.seconds);
        let mut distances = [f64::from(query.reach) + rim_travel; 2];
        let mut nearest = [None; 2];
        for (index, piece) in shell.sectors.pieces.iter().enumerate() {
            let distance = piece.distance(local);
            if distance < distances[1] {
                distances = [distances[1], distance];
                nearest = [nearest[1], Some(index)];
            } else if distance < distances[0] {
                distances[0] = distance;
                nearest[0] = Some(index);
            }
        }
        nearest
    }

    /// An arc is a disc whose joints hide the rest of its rim. Its y axis points away from the arc.
    #[inline(never)]
    fn arc(&self, piece: &Sector, radius: f32) -> Capsule {
        let half_angle = piece.half_angle.as_vec2();
        Capsule {
            direction: self.shell.rotation.rotate(piece.middle).perp().as_vec2(),
            // With this tiny offset, a ball on the y axis is past one end, so that a joint applies.
            start: Vec2::new(1e-9, 0.0),
            length: 0.0,
            radius,
            joints: [half_angle.with_x(-half_angle.x), half_angle],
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
