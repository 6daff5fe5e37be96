//! The work of the drum's next step, in units of one distance test. The weights come from the
//! benchmark's sweep of extreme scenes, and err on the high side.

use glam::Vec2;

use super::effort::Effort;
use super::{Drum, SPEED_LIMIT};
use crate::DT;
use crate::sample::Sample;
use crate::scene::WallTest;
use crate::walls::Turn;

impl Drum {
    /// `forces` are those that the step would get.
    pub fn workload(&self, forces: &[[f32; 2]]) -> f64 {
        let (scene, balls) = (&self.scene, self.balls());
        let turning = self.crank.clone().drive(scene.rpm) as f32;
        let by_hand = if self.held.is_some() { SPEED_LIMIT / 2.0 } else { 0.0 };
        let effort = Effort::choose(self, forces, turning, by_hand);
        let sample = Sample::new(balls.len(), &|index| balls[index].position());

        let swell = (self.swell + DT * self.swelling).min(1.0);
        let company = sample.company(&self.search.layout(scene, &effort, swell), 1.0, false);
        let partners = if scene.all_pairs { balls.len() as f64 } else { company };
        let edges = if scene.wall_test == WallTest::Edges { scene.sides } else { 3 };
        let rotation = self.wall.rotation.as_vec2();
        let turn = Turn { before: rotation, after: rotation, rate: turning };
        let sweep = turning.abs() * scene.radius as f32 * effort.pass();
        let reach = scene.ball_radius[1] + effort.margin + effort.travel + sweep;
        let capsules = sample.capsules_met(&self.walls, turn, Vec2::ZERO, reach);

        let contacts = 2.0 + (company / 8.0).min(10.0) + capsules.min(4.0);
        let searches = 4.0 * edges as f64 + partners + 12.0 * capsules;
        let for_a_ball = searches + contacts * (10.0 + 4.0 * effort.substeps as f64);
        (effort.passes * balls.len()) as f64 * for_a_ball
    }
}
