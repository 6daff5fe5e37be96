//! The guarantee that, whatever the solver did, no ball is left in the shell or in the axle.

use glam::Vec2;

use super::gaps::{GappedShell, Place};
use super::shell::{self, Shell, TestLog};
use super::{Drum, Enclosure};
use crate::balls::Ball;
use crate::scene::Spawn;

/// A ball counts as wedged in an outline if it still overlaps after this many pushes.
const MAX_PUSHES: u32 = 4;
/// The steps towards the centre double each time, so this many cross any drum.
const MAX_ATTEMPTS: u32 = 64;

impl Drum {
    /// Leaves every ball clear of the shell and outside the axle, and inside a drum that is closed.
    /// Returns the number of wall tests.
    #[inline(never)]
    pub(super) fn keep_inside(&self, balls: &mut [Ball], radius_scale: f32) -> u64 {
        // A heap that started on top of the axle leaves it gradually, as it grows.
        let is_leaving_axle = self.config.spawn == Spawn::Centre && radius_scale < 1.0;
        let axle_radius = if is_leaving_axle { 0.0 } else { self.config.pivot };
        let angular_velocity = self.angular_velocity as f32;
        let restitution = self.config.wall_restitution;
        let mut log = TestLog::default();
        for ball in balls {
            let needs_wall_test = match &self.enclosure {
                Enclosure::Closed => true,
                Enclosure::Gapped(shell) => self.move_out_of_shell(shell, ball),
                Enclosure::NoShell => false,
            };
            if needs_wall_test {
                keep_inside_shell(ball, &self.shell, angular_velocity, restitution, &mut log);
            }
            let min_distance = axle_radius + ball.radius();
            let is_in_axle = ball.position().length_squared() < min_distance * min_distance;
            if axle_radius > 0.0 && is_in_axle {
                ball.set_position(ball.position().normalize_or(Vec2::NEG_Y) * min_distance);
                if let Enclosure::Gapped(shell) = &self.enclosure {
                    self.expel_if_in_shell(shell, ball);
                }
            }
        }
        log.count
    }

    /// An open drum allows balls that are too large for its inside. The axle can push the centre of
    /// such a ball into the shell, and then the only room for it is outside.
    #[inline(never)]
    fn expel_if_in_shell(&self, shell: &GappedShell, ball: &mut Ball) {
        let local = self.shell.to_local(ball.position().as_dvec2());
        if let Place::InShell { .. } = shell.place_of(local) {
            let outside = shell.beside_shell(local, ball.radius().into(), false);
            ball.set_position(self.shell.rotation.rotate(outside).as_vec2());
        }
    }

    /// If the centre of `ball` is in a shell with gaps, moves the ball to the nearer side.
    ///
    /// Returns whether the ball is then inside and clear of every gap. To such a ball the drum is
    /// the same as a closed one.
    #[inline(never)]
    fn move_out_of_shell(&self, shell: &GappedShell, ball: &mut Ball) -> bool {
        let radius = f64::from(ball.radius());
        let local = self.shell.to_local(ball.position().as_dvec2());
        let is_inside = match shell.place_of(local) {
            Place::Inside => true,
            Place::Outside | Place::InGap => false,
            Place::InShell { is_nearer_inside } => {
                let beside = shell.beside_shell(local, radius, is_nearer_inside);
                ball.set_position(self.shell.rotation.rotate(beside).as_vec2());
                is_nearer_inside
            }
        };
        is_inside && !shell.is_near_gap(local, radius)
    }
}

/// Where the shell would leave `ball`, and the number of tests that it took to find that.
#[inline(never)]
pub(super) fn nearest_position_inside(mut ball: Ball, shell: &Shell) -> (Vec2, u64) {
    let mut log = TestLog::default();
    let tests_to_unwedge = keep_inside_shell(&mut ball, shell, 0.0, 0.0, &mut log);
    (ball.position(), log.count + tests_to_unwedge)
}

/// Runs the wall test and its response. Returns the number of further tests that it took to free
/// the ball from a wedge, which `Stats::wall_tests` leaves out.
#[inline(always)]
fn keep_inside_shell(
    ball: &mut Ball,
    shell: &Shell,
    angular_velocity: f32,
    restitution: f32,
    log: &mut TestLog,
) -> u64 {
    let nearest = shell.nearest(ball.position().as_dvec2(), ball.radius().into(), log);
    if nearest[0].is_none() {
        return 0;
    }
    shell::respond(ball, nearest, angular_velocity, restitution);
    if shell.outline.is_some() { unwedge(ball, shell, angular_velocity) } else { 0 }
}

/// Frees a ball from a narrow spike of an outline, and returns the number of wall tests.
///
/// Pushing a ball off one edge may push it into another. If that goes on, the ball is wedged. It
/// then moves towards the centre in ever longer steps, since the inscribed circle always has room,
/// and it stops relative to the drum.
#[inline(never)]
fn unwedge(ball: &mut Ball, shell: &Shell, angular_velocity: f32) -> u64 {
    let mut log = TestLog::default();
    let radius = f64::from(ball.radius());
    let mut position = ball.position().as_dvec2();
    let mut inward_step = 0.0f64;
    for attempt in 0..MAX_ATTEMPTS {
        let rounding_error = 1e-7 * position.abs().max_element();
        let [Some(touch), _] = shell.nearest(position, radius - rounding_error, &mut log) else {
            break;
        };
        let overlap = radius - touch.distance;
        if attempt < MAX_PUSHES {
            position -= touch.normal * overlap;
        } else {
            let distance = position.length_squared().sqrt();
            inward_step = overlap.max(2.0 * inward_step);
            position *= (distance - inward_step).max(shell.inner_radius - radius) / distance;
        }
    }
    ball.set_position(position.as_vec2());
    let was_wedged = inward_step > 0.0;
    if was_wedged {
        ball.set_velocity(angular_velocity * position.as_vec2().perp());
    }
    log.count
}
