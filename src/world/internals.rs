//! Views of how the engine works, for the overlays and the article's figures.

use glam::Vec2;

use super::World;
use super::arguments::{self, BodyKind, check_position, check_velocity};
use crate::balls::{Ball, Balls, ContactLine};
use crate::drum::Probe;
use crate::flock::{ExitField, Flock, Neighbors};
use crate::scene::Error;
use crate::support::grid::Layout;

impl World {
    /// The cells into which the balls were last sorted, and then those of the boids.
    pub fn grids(&self) -> [Option<Layout>; 2] {
        let to_world = |layout: Layout| Layout { origin: layout.origin + self.centre(), ..layout };
        let ball_grid = self.balls.as_ref().map(Balls::layout).map(to_world);
        let boid_grid = self.flock.as_ref().map(Flock::layout);
        [ball_grid, boid_grid]
    }

    /// The distance field that a group of boids follows. It is `None` unless that group has an
    /// `exit` goal, and a sink that would take it.
    pub fn exit_field(&self, group: usize) -> Option<ExitField<'_>> {
        self.flock.as_ref()?.surroundings().exit_field(group)
    }

    /// Visits the contacts that carried a load at the end of the last step.
    pub fn for_each_contact(&self, mut visit: impl FnMut(ContactLine)) {
        let Some(balls) = &self.balls else { return };
        let centre = self.centre();
        balls.for_each_contact(|line| {
            visit(ContactLine { from: line.from + centre, to: line.to + centre, ..line });
        });
    }

    /// The edges that the wall test tries for a ball. There are none if it only tries a circle.
    pub fn tested_edges(&self, ball: usize) -> Result<Vec<u32>, Error> {
        self.check_index(ball as f64, BodyKind::Ball)?;
        let drum_and_ball = self.drum.as_ref().zip(self.ball(ball));
        Ok(drum_and_ball.map_or(Vec::new(), |(drum, ball)| drum.tested_edges(ball)))
    }

    /// Runs the wall test and its response on an imaginary ball. Returns `None` without a shell.
    pub fn probe_wall(
        &self,
        position: Vec2,
        velocity: Vec2,
        radius: f32,
    ) -> Result<Option<Probe>, Error> {
        check_position(position.into())?;
        check_velocity(velocity.into())?;
        arguments::RADIUS.check("radius", &f64::from(radius).into())?;
        let ball = Ball::new(position - self.centre(), velocity, radius);
        let probe = self.drum.as_ref().and_then(|drum| drum.probe(ball));
        Ok(probe.map(|probe| Probe { position: probe.position + self.centre(), ..probe }))
    }

    /// A boid's neighbours as they are now. The boid and the results are indices among all bodies.
    pub fn neighbors_of(&mut self, body: usize) -> Result<Neighbors, Error> {
        self.check_index(body as f64, BodyKind::Boid)?;
        let ball_count = self.ball_count();
        let Some(flock) = &mut self.flock else { return Ok(Neighbors::default()) };
        let mut neighbors = flock.neighbors_of(body - ball_count);
        for index in neighbors.found.iter_mut().chain(&mut neighbors.missed) {
            *index += ball_count as u32;
        }
        Ok(neighbors)
    }
}
