//! Where boids start.

use glam::Vec2;

use super::boids::Boids;
use super::{Flock, Surroundings};
use crate::scene::{Disc, FlockConfig};
use crate::support::random::{Random, Stream};

/// How many new positions are tried for a boid that starts in a box or a wall. There must be a
/// limit, because the boxes may leave no room at all.
const MAX_ATTEMPTS: usize = 30;

/// Boids at random positions, flying in random directions at full speed.
pub(super) fn random_boids(config: &FlockConfig, surroundings: &Surroundings, seed: u32) -> Boids {
    let mut random = Random::new(seed, Stream::Boids);
    let mut boids = Boids::new(config.boids);
    for slot in 0..config.boids {
        let position = random_position(surroundings, &mut random);
        let velocity = config.max_speed * random.direction();
        boids.set(slot, position, velocity);
    }
    boids
}

impl Flock {
    /// Gives a new random position to each boid that is in a box or a wall, so that even the first
    /// frame shows those empty.
    pub fn respawn_blocked_boids(&mut self, seed: u32) {
        let surroundings = &self.surroundings;
        if !surroundings.has_boxes_or_walls() {
            return;
        }
        let mut random = Random::new(seed, Stream::BlockedBoids);
        for slot in 0..self.count() {
            for _ in 0..MAX_ATTEMPTS {
                if is_outside_boxes_and_walls(surroundings, self.boids.position(slot)) {
                    break;
                }
                let position = random_position(surroundings, &mut random);
                self.boids.set(slot, position, self.boids.velocity(slot));
            }
        }
        self.contain_boids();
    }
}

/// A random point of the sky that is outside the drum and its stand. It is found by rejection
/// sampling.
fn random_position(surroundings: &Surroundings, random: &mut Random) -> Vec2 {
    loop {
        let point = Vec2::new(random.fraction(), random.fraction()) * surroundings.sky_size();
        let is_outside = |disc: Disc| point.distance(disc.centre) > disc.radius;
        if surroundings.drum.is_none_or(is_outside) && surroundings.stand.is_none_or(is_outside) {
            return point;
        }
    }
}

fn is_outside_boxes_and_walls(surroundings: &Surroundings, point: Vec2) -> bool {
    let from_centre = point - surroundings.centre();
    let drum_rotation = surroundings.drum_turn.end;
    !surroundings.boxes.contains(point)
        && surroundings.walls.are_clear_of(from_centre, 0.0, drum_rotation)
}
