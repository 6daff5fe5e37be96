//! What the balls need from the thing that holds them.

use glam::Vec2;

use super::ball::Ball;
use super::surface::{Surface, SurfaceQuery};
use crate::walls::{Turn, Walls};

/// Something that surrounds the balls, and may turn about the world's centre. The drum is one.
///
/// It supplies surfaces and never owns a ball. The balls do not move it.
pub(crate) trait Container {
    /// Whether balls can be outside it.
    fn is_open(&self) -> bool;

    /// No surface that turns is further than this from the world's centre. Unless the container is
    /// open, no ball is either.
    fn bounding_radius(&self) -> f32;

    /// The walls, obstacles and paddles.
    fn walls(&self) -> &Walls;

    /// The cosine and sine of its present angle.
    fn rotation(&self) -> Vec2;

    /// The angular velocity that the next step will have, in radians a second.
    fn next_angular_velocity(&self) -> f64;

    /// Begins a step, and returns the angular velocity that it keeps throughout that step.
    fn begin_step(&mut self) -> f64;

    /// Turns to where it is after `fraction` of the step that has begun.
    fn turn_to(&mut self, fraction: f64);

    /// Calls `add` for each of its own surfaces that a ball may touch, in the order in which they
    /// should be solved. There are at most three, and [`Container::walls`] are not among them.
    ///
    /// `radius_scale` is below 1 while balls that started in a heap are growing.
    fn find_surfaces(&self, query: &SurfaceQuery, radius_scale: f32, add: impl FnMut(Surface));

    /// Moves every ball out of its own surfaces. A closed container also takes back those that are
    /// outside it.
    fn contain(&mut self, balls: &mut [Ball], radius_scale: f32);

    /// Whether a ball has passed through the container's own wall, on a straight way from `start`
    /// to where it is, while the container made `turn`. Only an open container needs this test.
    fn has_crossed_shell(&self, turn: Turn, start: Vec2, ball: &Ball) -> bool;

    /// The nearest position at which `ball` is inside, and the number of tests that it took to
    /// find. An open container leaves it where it is, but still tests one that is inside.
    fn nearest_position_inside(&self, ball: Ball) -> (Vec2, u64);

    /// Whether a ball may be here, and would overlap neither the container nor its walls.
    fn has_room(&self, position: Vec2, radius: f32) -> bool;
}
