//! Read-only questions about the balls, for counters and overlays.

use glam::Vec2;

use super::{Balls, Hit};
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
        self.iter().fold(0.0, |sum, entry| sum + entry.ball.energy(gravity, floor_y))
    }

    /// The impacts of the last step, with the hardest first. They name balls by their slots.
    pub fn hits(&self) -> Vec<Hit> {
        self.solver.hit_log.hits()
    }

    /// Whether a disc overlaps any ball. It tests them all, and counts those that were just removed.
    pub fn any_overlaps(&self, centre: Vec2, radius: f32) -> bool {
        self.as_slice().iter().any(|ball| ball.overlaps(centre, radius))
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
                let pair = [batch.first[lane], batch.second[lane]];
                if load > 0.0 && pair.into_iter().all(|ball| self.slots.is_unchanged(ball)) {
                    let from = self.bodies[batch.first[lane] as usize].position();
                    let to = self.bodies[batch.second[lane] as usize].position();
                    visit(ContactLine { from, to, load });
                }
            }
            for batch in self.solver.surface_contacts.iter() {
                let [load, _] = batch.accumulated.lane(lane);
                if load > 0.0 && self.slots.is_unchanged(batch.balls[lane]) {
                    let ball = &self.bodies[batch.balls[lane] as usize];
                    let from = ball.position();
                    let to = from + batch.normal.lane(lane) * ball.radius();
                    visit(ContactLine { from, to, load });
                }
            }
        }
    }
}
