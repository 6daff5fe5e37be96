//! Read-only questions about the balls, for counters and overlays.

use glam::Vec2;

use super::Balls;
use crate::support::grid::Layout;
use crate::support::lanes::LANES;

/// A contact that carries a load, as a line from a ball's centre to another's or to a surface.
#[derive(Clone, Copy, Debug)]
pub struct ContactLine {
    /// The ball's centre.
    pub from: Vec2,
    /// The other ball's centre, or the point of contact on the surface.
    pub to: Vec2,
    /// The normal impulse in the last substep.
    pub load: f32,
}

impl Balls {
    /// The kinetic energy, plus the potential energy above `floor_y`.
    pub fn energy(&self, floor_y: f64) -> f64 {
        let gravity = self.config.gravity.into();
        self.as_slice().iter().fold(0.0, |sum, ball| sum + ball.energy(gravity, floor_y))
    }

    /// The number of distance tests in the last search for pairs.
    pub fn pair_tests(&self) -> u64 {
        self.search.tests
    }

    /// The cells into which the balls were last sorted.
    pub fn layout(&self) -> Layout {
        self.search.grid.layout.unsliced()
    }

    /// Visits the contacts that carried a load at the end of the last step.
    pub fn for_each_contact(&self, mut visit: impl FnMut(ContactLine)) {
        for lane in 0..LANES {
            for batch in self.solver.ball_contacts.iter() {
                let [load, _] = batch.accumulated.lane(lane);
                if load > 0.0 {
                    let from = self.bodies[batch.first[lane] as usize].position();
                    let to = self.bodies[batch.second[lane] as usize].position();
                    visit(ContactLine { from, to, load });
                }
            }
            for batch in self.solver.surface_contacts.iter() {
                let [load, _] = batch.accumulated.lane(lane);
                if load > 0.0 {
                    let ball = &self.bodies[batch.balls[lane] as usize];
                    let from = ball.position();
                    let to = from + batch.normal.lane(lane) * ball.radius();
                    visit(ContactLine { from, to, load });
                }
            }
        }
    }
}
