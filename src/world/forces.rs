//! The accelerations that a rule of the caller's own adds to the next step.

use glam::Vec2;

/// In one step this gives a ball its top speed. More could carry it through its neighbours.
const MOST_FOR_A_BALL: f32 = 360_000.0;
/// Beyond what any rule can want, and its square is still finite.
const MOST_FOR_A_BOID: f32 = 1e9;

#[derive(Default)]
pub(super) struct Forces {
    /// One for each body. It is there from the start, so that taking it moves no other view.
    all: Vec<[f32; 2]>,
    /// Until someone has taken them, a step need not look.
    in_use: bool,
}

impl Forces {
    pub fn clear(&mut self, bodies: usize) {
        if bodies == self.all.len() {
            return self.all.fill([0.0; 2]);
        }
        self.all = Vec::new();
        self.all = vec![[0.0; 2]; bodies];
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn take(&mut self) -> &mut [[f32; 2]] {
        self.in_use = true;
        &mut self.all
    }

    /// Those of the first bodies, or none while none is in use.
    pub fn first(&self, bodies: usize) -> &[[f32; 2]] {
        &self.all[..if self.in_use { bodies } else { 0 }]
    }

    /// Hands those of the balls and those of the boids to `step`, finite and limited, and then
    /// zeroes them. Both are empty while none is in use.
    pub fn spend(&mut self, balls: usize, step: impl FnOnce(&[[f32; 2]], &[[f32; 2]])) {
        if !self.in_use {
            return step(&[], &[]);
        }
        let (of_balls, of_boids) = self.all.split_at_mut(balls);
        limit(of_balls, MOST_FOR_A_BALL);
        limit(of_boids, MOST_FOR_A_BOID);
        step(of_balls, of_boids);
        self.all.fill([0.0; 2]);
    }
}

fn limit(forces: &mut [[f32; 2]], most: f32) {
    for force in forces {
        let finite = Vec2::from(force.map(|part| if part.is_finite() { part } else { 0.0 }));
        *force = (finite * (most / finite.abs().max_element().max(most))).into();
    }
}
