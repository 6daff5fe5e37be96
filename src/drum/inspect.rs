//! Questions about the drum, for counters, overlays and the explainer. None changes it.

use glam::Vec2;

use super::Drum;
use super::ball::Ball;
use super::wall::{self, Touch, Tried};
use crate::support::grid::Layout;
use crate::support::lanes::LANES;

/// A contact that carries a load, from a ball's centre to another's or to a surface.
#[derive(Clone, Copy, Debug)]
pub struct ContactLine {
    /// The ball's centre.
    pub from: Vec2,
    /// The other ball's centre, or the point of the surface.
    pub to: Vec2,
    /// The size of its impulse in the last substep.
    pub load: f32,
}

/// The wall test and its response, applied to an imaginary ball.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// The nearest piece of wall.
    pub touch: Touch,
    /// Where the response leaves the ball.
    pub position: Vec2,
    /// How it moves then.
    pub velocity: Vec2,
}

impl Drum {
    pub fn energy(&self) -> f64 {
        let (gravity, floor) = (self.scene.gravity.into(), self.scene.radius);
        self.balls().iter().fold(0.0, |sum, ball| sum + ball.energy(gravity, floor))
    }

    pub fn wall_tests(&self) -> u64 {
        self.wall_tests
    }

    pub fn pair_tests(&self) -> u64 {
        self.search.tests
    }

    pub fn layout(&self) -> Layout {
        self.search.grid.layout.joined()
    }

    /// The edges that the wall test tries for a ball.
    pub fn tested_edges(&self, index: usize) -> Vec<u32> {
        let ball = &self.balls()[index];
        let mut tried = Tried { edges: Some(Vec::new()), ..Tried::default() };
        self.wall.nearest(ball.position().as_dvec2(), ball.radius().into(), &mut tried);
        tried.edges.unwrap_or_default()
    }

    pub fn probe(&self, position: Vec2, velocity: Vec2, radius: f32) -> Option<Probe> {
        let mut ball = Ball::new(position, velocity, radius);
        let nearest = self.wall.nearest(position.as_dvec2(), f64::INFINITY, &mut Tried::default());
        wall::respond(&mut ball, nearest, self.turning as f32, self.scene.wall_restitution);
        Some(Probe { touch: nearest[0]?, position: ball.position(), velocity: ball.velocity() })
    }

    pub fn for_each_contact(&self, mut visit: impl FnMut(ContactLine)) {
        let ball = |index: u32| &self.balls[index as usize];
        for lane in 0..LANES {
            for batch in &self.solver.ball_contacts {
                let load = batch.held.lane(lane)[0];
                if load > 0.0 {
                    let [from, to] =
                        [batch.first, batch.second].map(|it| ball(it[lane]).position());
                    visit(ContactLine { from, to, load });
                }
            }
            for batch in &self.solver.surface_contacts {
                let (ball, normal) = (ball(batch.balls[lane]), batch.normal.lane(lane));
                let (from, load) = (ball.position(), batch.held.lane(lane)[0]);
                if load > 0.0 {
                    visit(ContactLine { from, to: from + normal * ball.radius(), load });
                }
            }
        }
    }
}
