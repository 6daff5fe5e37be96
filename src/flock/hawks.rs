//! Predators. Each dives at the boids around it, and to them it is a lure that repels.

use glam::Vec2;

use super::boids::{Boids, Four};
use super::rules::steer;
use super::search::Finder;
use super::{Lure, Surroundings};
use crate::scene::{Disc, FlockConfig};
use crate::support::lanes::{LANES, Vec2x4};

pub(crate) const MAX_HAWKS: usize = 8;

#[derive(Clone)]
pub(super) struct Hawks(pub Boids);

impl Hawks {
    /// All start on a ring round the middle. Only as many as the scene names ever fly.
    pub fn new(size: Vec2) -> Self {
        let mut hawks = Boids::new(MAX_HAWKS);
        for slot in 0..MAX_HAWKS {
            let outward = glam::DVec2::from_angle(2.4 * slot as f64 + 3.5).as_vec2();
            hawks.set(slot, size * (0.5 + 0.35 * outward), 1000.0 * outward.perp());
        }
        Self(hawks)
    }

    /// The area in which boids flee a hawk.
    pub fn threat(&self, slot: usize, scene: &FlockConfig, size: Vec2) -> Lure {
        let radius = (2.0 * scene.neighbor_radius).max(0.05 * size.min_element());
        Lure { area: Disc { centre: self.0.position(slot), radius }, strength: -0.7 }
    }

    pub fn step(&mut self, prey: &Finder, surroundings: &Surroundings) {
        // Faster than a boid, but slower to turn.
        let FlockConfig { max_speed, max_force, predators, .. } = *prey.scene;
        let scene = FlockConfig { max_speed: 1.2 * max_speed, swirl: 0.0, ..prey.scene.clone() };
        let agility = (max_speed / max_force.max(1e-3)).min(1.0);
        for first in (0..predators).step_by(LANES) {
            let (position, velocity) = self.0.four(first);
            let mut wish = velocity;
            for slot in first..predators.min(first + LANES) {
                let Disc { centre, radius } = self.threat(slot, &scene, surroundings.size).area;
                let toward = toward_prey(prey, centre, 2.0 * radius);
                if toward != Vec2::ZERO {
                    wish.set_lane(slot - first, toward);
                }
            }
            let cruise = steer(&scene, velocity, velocity, agility);
            let force = cruise + steer(&scene, wish, velocity, agility);
            let mut four = [Four { position, velocity, force, ..Four::default() }];
            surroundings.fly(&scene, &[], &mut four);
            self.0.set_four(first, (four[0].position, four[0].velocity));
        }
    }
}

/// The sum of the offsets to the boids within `sight`.
fn toward_prey(prey: &Finder, from: Vec2, sight: f32) -> Vec2 {
    let [low, high] = [-sight, sight].map(|by| prey.locator.cells(Vec2x4::splat(from + by))[0]);
    let rows = low.row()..=high.row();
    let slots = rows.flat_map(|row| prey.grid.slots(row, low.column()..high.column() + 1));
    let offsets = slots.map(|slot| prey.sorted.position(slot) - from);
    offsets.filter(|offset| offset.length_squared() < sight * sight).sum()
}
