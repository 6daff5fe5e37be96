//! Where boids start.

use glam::Vec2;

use super::starting_flocks::StartingFlocks;
use super::{Flock, Surroundings};
use crate::scene::{BoidSpawn, Disc};
use crate::support::random::{Random, Stream};
use crate::support::rect::Rect;

/// How many new positions are tried for a boid that starts where none may be. There must be a
/// limit, because the boxes, or a group's `start`, may leave no room at all.
const MAX_ATTEMPTS: usize = 30;

impl Flock {
    /// Fills an empty flock with boids that fly at full speed, in random directions from random
    /// positions unless they start in flocks. Walkers stand at their `starting_places` instead.
    pub(super) fn spawn_boids(&mut self, seed: u32, starting_places: &[Vec2]) {
        let mut random = Random::new(seed, Stream::Boids);
        for group in 0..self.config.group_count() {
            let start = self.config.start_of(group);
            let max_speed = self.config.of_group(group).max_speed;
            let indices = self.config.indices_of(group);
            let flocks = (self.config.spawn == BoidSpawn::Flocks).then(|| {
                StartingFlocks::new(
                    self.surroundings.start_area(start),
                    indices.len(),
                    seed,
                    &mut random,
                )
            });
            for index in indices {
                let in_flock = flocks.as_ref().map(|flocks| flocks.place_boid(&mut random));
                if let Some(&place) = starting_places.get(index) {
                    self.boids.set(index, place, Vec2::ZERO);
                } else if let Some((position, heading)) = in_flock
                    && self.surroundings.is_outside_drum(position)
                {
                    self.boids.set(index, position, max_speed * heading);
                } else {
                    let position = self.surroundings.random_position(start, &mut random);
                    self.boids.set(index, position, max_speed * random.direction());
                }
                self.indices[index] = index as u32;
                self.present.fill_lowest();
            }
        }
        self.count = self.config.boids;
    }

    /// Gives a new random position to each boid that is in a box or a wall, so that even the first
    /// frame shows those empty.
    pub fn respawn_blocked_boids(&mut self, seed: u32) {
        if self.config.walks() {
            return self.move_walkers_out_of_boxes(seed);
        }
        let surroundings = &self.surroundings;
        if !surroundings.has_boxes_or_walls() {
            return;
        }
        let mut random = Random::new(seed, Stream::BlockedBoids);
        for slot in 0..self.count() {
            for _ in 0..MAX_ATTEMPTS {
                if surroundings.is_outside_boxes_and_walls(self.boids.position(slot)) {
                    break;
                }
                let start = self.config.start_of(self.groups[self.indices[slot] as usize]);
                let position = surroundings.random_position(start, &mut random);
                self.boids.set(slot, position, self.boids.velocity(slot));
            }
        }
        self.contain_boids();
    }
}

impl Surroundings {
    /// A random point of the sky that is outside the drum and its stand, and within `start` if that
    /// is given. It is found by rejection sampling. If those two cover `start`, the point is in
    /// them.
    fn random_position(&self, start: Option<Rect>, random: &mut Random) -> Vec2 {
        let area = self.start_area(start);
        let mut attempts = 0;
        loop {
            let point = random.point_in(area);
            attempts += 1;
            if self.is_outside_drum(point) || (start.is_some() && attempts == MAX_ATTEMPTS) {
                return point;
            }
        }
    }

    /// The part of the sky that is within `start`, or all of it.
    #[inline(never)]
    fn start_area(&self, start: Option<Rect>) -> Rect {
        let sky = Rect { min: Vec2::ZERO, max: self.sky_size() };
        start.map_or(sky, |start| Rect {
            min: sky.nearest_point(start.min),
            max: sky.nearest_point(start.max),
        })
    }

    /// Whether `point` is outside both the drum and its stand.
    fn is_outside_drum(&self, point: Vec2) -> bool {
        let is_outside = |disc: Disc| point.distance(disc.centre) > disc.radius;
        self.drum.is_none_or(is_outside) && self.stand.is_none_or(is_outside)
    }

    pub(super) fn is_outside_boxes_and_walls(&self, point: Vec2) -> bool {
        let from_centre = point - self.centre();
        !self.boxes.contains(point) && self.walls.are_clear_of(from_centre, 0.0, self.drum_turn.end)
    }
}
