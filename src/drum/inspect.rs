//! Read-only questions about the drum, for counters, overlays and the article's figures.

use glam::Vec2;

use super::Drum;
use super::shell::{self, TestLog, Touch};
use crate::balls::{Ball, Container};

/// The result of applying the wall test and its response to an imaginary ball.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// The nearest piece of the drum's wall.
    pub touch: Touch,
    /// Where the response leaves the ball.
    pub position: Vec2,
    /// The ball's velocity after the response.
    pub velocity: Vec2,
}

impl Drum {
    /// The number of wall tests in the last pass over the balls.
    pub fn wall_tests(&self) -> u64 {
        self.wall_tests
    }

    /// The edges that the wall test tries for a ball.
    pub fn tested_edges(&self, ball: &Ball) -> Vec<u32> {
        let mut log = TestLog { count: 0, edges: Some(Vec::new()) };
        if !self.is_open() || self.holds(ball.position()) {
            self.shell.nearest(ball.position().as_dvec2(), ball.radius().into(), &mut log);
        }
        log.edges.unwrap_or_default()
    }

    /// Applies the wall test and its response to a ball that is not in the scene.
    pub fn probe(&self, mut ball: Ball) -> Option<Probe> {
        if !self.config.shell {
            return None;
        }
        let centre = ball.position().as_dvec2();
        let nearest = self.shell.nearest(centre, f64::INFINITY, &mut TestLog::default());
        let angular_velocity = self.angular_velocity as f32;
        shell::respond(&mut ball, nearest, angular_velocity, self.config.wall_restitution);
        Some(Probe { touch: nearest[0]?, position: ball.position(), velocity: ball.velocity() })
    }
}
