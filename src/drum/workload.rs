//! The work of the drum's next step, in units of one distance test. The weights come from the
//! benchmark's sweep of extreme scenes, and err on the high side.

use super::effort::Effort;
use super::wall::Tried;
use super::{Drum, SPEED_LIMIT};
use crate::support::DT;
use crate::support::sample::Sample;
use crate::walls::Turn;

impl Drum {
    /// The angular velocity that the next step will have.
    pub fn next_turning(&self) -> f32 {
        self.crank.clone().drive(self.scene.rpm) as f32
    }

    /// `forces` are those that the step would get.
    pub fn workload(&self, forces: &[[f32; 2]]) -> f64 {
        let (scene, balls, turning) = (&self.scene, self.balls(), self.next_turning());
        let by_hand = if self.held.is_some() { SPEED_LIMIT / 2.0 } else { 0.0 };
        let effort = Effort::choose(self, forces, turning, by_hand);
        let rotation = self.wall.rotation.as_vec2();
        let turn = Turn { before: rotation, after: rotation, rate: turning };
        let look = |index: usize| {
            // One that was placed outside is brought in first.
            let (ball, mut tried) = (balls[index], Tried::default());
            let at = self.brought_inside(ball, &mut tried);
            let reach = ball.radius() + effort.margin + effort.travel;
            (
                at,
                3 * self.walls.met(turn, effort.pass(), at, reach)
                    + (tried.count + tried.in_wedges) as usize,
            )
        };
        let swell = (self.swell + DT * self.swelling).min(1.0);
        let layout = self.search.layout(scene, &effort, swell);
        let Sample { company, work } = Sample::of(balls.len(), (&layout, 1.0, false), &look);

        let partners = if scene.broad_phase == crate::scene::BroadPhase::AllPairs {
            balls.len() as f64
        } else {
            company
        };
        let contacts = 3.0 + (company / 8.0).min(10.0) + (work / 8.0).min(4.0);
        let for_a_ball = partners + 12.0 * work + contacts * (20.0 + 5.0 * effort.substeps as f64);
        (effort.passes * balls.len()) as f64 * for_a_ball
    }
}
