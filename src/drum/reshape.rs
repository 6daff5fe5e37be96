//! Moves the balls into a drum that replaces another, in mid-run.

use glam::Vec2;

use super::gaps::Place;
use super::{Drum, Enclosure};
use crate::balls::{Balls, Container};

impl Drum {
    /// Continues the motion of the `old` drum, and takes over its balls.
    ///
    /// A ball stays on its side of a shell that changes shape. A drum that closes loses the balls
    /// that are outside it.
    pub fn take_over(&mut self, old: &Self, balls: &mut Balls) {
        self.crank = old.crank.clone();
        self.crank.motor_rpm = self.config.rpm;
        self.angular_velocity = old.angular_velocity;
        self.wall_tests = old.wall_tests;

        let had_shell = !matches!(old.enclosure, Enclosure::NoShell);
        let has_same_shape = self.shell.shape == old.shell.shape
            && self.config.pivot == old.config.pivot
            && self.config.wall_test == old.config.wall_test;
        if old.is_open() && !self.is_open() {
            let drum = if had_shell { old } else { &*self };
            balls.close_holes();
            balls.remove_moved_balls(&mut |entry| !drum.surrounds(entry.ball.position()));
        } else if had_shell && !has_same_shape {
            self.keep_balls_on_their_sides(old, balls);
        }
        if !has_same_shape || self.is_open() || old.is_open() {
            balls.move_inside(self);
        }
    }

    fn keep_balls_on_their_sides(&self, old: &Self, balls: &mut Balls) {
        let Enclosure::Gapped(shell) = &self.enclosure else { return };
        for ball in balls.as_mut_slice() {
            let was_inside = old.surrounds(ball.position());
            let local = self.shell.to_local(ball.position().as_dvec2());
            let old_place = if was_inside { Place::Inside } else { Place::Outside };
            if shell.place_of(local) != old_place {
                let beside = shell.beside_shell(local, ball.radius().into(), was_inside);
                ball.set_position(self.shell.rotation.rotate(beside).as_vec2());
            }
        }
    }

    /// Whether `point` is inside a drum that has a shell.
    pub fn holds(&self, point: Vec2) -> bool {
        self.config.shell && self.surrounds(point)
    }

    /// Whether `point` is within the line of the wall, whether the wall is there or not.
    fn surrounds(&self, point: Vec2) -> bool {
        let local = self.shell.to_local(point.as_dvec2());
        let shape = &self.shell.shape;
        if shape.vertices.is_empty() {
            local.length_squared() < shape.radius * shape.radius
        } else {
            shape.contains(local, local.to_angle())
        }
    }
}
