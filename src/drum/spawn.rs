//! Chooses where the balls start: on a hexagonal lattice, each moved by a little at random.

use glam::Vec2;

use super::Drum;
use super::shell::{Shell, TestLog};
use crate::balls::{Ball, Balls, Container};
use crate::scene::{DrumConfig, Spawn, WallTest};
use crate::support::random::{Random, Stream};

/// The speed at which balls leave a heap.
const HEAP_SPEED: f32 = 60.0;
/// The distance between the rows of a hexagonal lattice with a spacing of 1, which is √3 / 2.
const ROW_HEIGHT: f32 = 0.866_025_4;

/// Places for balls, in the drum's rotating frame, from the top down.
struct Lattice {
    sites: Vec<Vec2>,
    /// The distance between adjacent sites.
    spacing: f32,
}

impl Drum {
    /// Makes the balls with which the scene starts, inside this drum.
    pub fn spawn_balls(&mut self, seed: u32) -> Balls {
        let (lattice, speed) = match self.config.spawn {
            Spawn::Centre => (self.heap_lattice(), HEAP_SPEED),
            Spawn::Spread => (self.spread_lattice(), 0.0),
        };
        let count = self.config.balls;
        let largest = self.config.ball_radius[1];
        let max_jitter = (lattice.spacing / 2.0 - largest).max(0.01 * largest);
        let radius_scale =
            if count == 0 { 1.0 } else { (lattice.spacing / (2.0 * largest)).min(1.0) };

        let mut random = Random::new(seed, Stream::Balls);
        let mut balls = Vec::with_capacity(count);
        let site_count = lattice.sites.len();
        for (index, site) in lattice.sites.into_iter().enumerate() {
            // This is selection sampling. Every site is equally likely, and the order is kept.
            if random.index(site_count - index) >= count - balls.len() {
                continue;
            }
            let radius = random.between(self.config.ball_radius);
            let position = site + random.direction() * (max_jitter * random.fraction());
            let velocity = speed * random.direction();
            balls.push(Ball::new(self.rotation().rotate(position), velocity, radius));
        }
        let mut balls = Balls::new(&self.config, &balls, radius_scale);
        balls.move_inside(self);
        balls
    }

    /// A tight lattice around the centre, on which the balls overlap.
    fn heap_lattice(&self) -> Lattice {
        let count = self.config.balls;
        let largest = self.config.ball_radius[1];
        // Tiny balls get more room, or they would pass through each other within a substep.
        let spacing = (0.15 * largest).max(largest.min(3.0));
        let mut radius = 0.5 * spacing * (count as f32).sqrt();
        loop {
            let lattice = Lattice::new(spacing, radius, &|site| site.length() <= radius);
            if lattice.sites.len() >= count {
                return lattice;
            }
            radius *= 1.05;
        }
    }

    /// The widest lattice that has a site for every ball, clear of the axle, the shell and the
    /// walls.
    fn spread_lattice(&self) -> Lattice {
        let config = &self.config;
        // The true polygon is used whatever the scene's wall test, so that all three tests start
        // alike.
        let shell = Shell::new(&DrumConfig { wall_test: WallTest::Sector, ..config.clone() });
        let rotation = self.rotation();
        let longest_share = config.outline.iter().copied().fold(0.0, f64::max);
        let radius = (config.radius * longest_share) as f32;

        let mut spacing = 2.0 * radius / (config.balls.max(1) as f32).sqrt();
        let min_spacing_among_walls = 0.1 * spacing.min(0.1 * radius);
        loop {
            let clearance = spacing / 2.0;
            // Obstacles may cover the whole drum. The balls then have to start inside them.
            let ignores_walls = spacing < min_spacing_among_walls;
            let clears_axle = |site: Vec2| {
                config.pivot == 0.0 || site.length_squared().sqrt() >= config.pivot + clearance
            };
            let clears_walls = |site: Vec2| {
                ignores_walls || self.walls.are_clear_of(rotation.rotate(site), clearance, rotation)
            };
            let lattice = Lattice::new(spacing, radius, &|site| {
                clears_axle(site) && is_inside(&shell, site, clearance) && clears_walls(site)
            });
            if lattice.sites.len() >= config.balls {
                return lattice;
            }
            // Shrinking fast while there are far too few sites saves many tries of a large lattice.
            let is_far_too_coarse = 4 * lattice.sites.len() < config.balls && config.balls > 100;
            spacing *= if is_far_too_coarse { 0.7 } else { 0.98 };
        }
    }
}

/// Whether `site` is inside the shell, and at least `clearance` away from it.
fn is_inside(shell: &Shell, site: Vec2, clearance: f32) -> bool {
    let site = site.as_dvec2();
    if shell.outline.is_some() {
        // The edges of an outline are among the walls, so the test of those checks the clearance.
        return shell.shape.contains(site, site.to_angle());
    }
    let [nearest, _] = shell.nearest(site, clearance.into(), &mut TestLog::default());
    nearest.is_none()
}

impl Lattice {
    /// The sites that `keep` accepts, out of a lattice that covers a circle of `radius`.
    fn new(spacing: f32, radius: f32, keep: &dyn Fn(Vec2) -> bool) -> Self {
        let half_count = (radius / (spacing * ROW_HEIGHT)) as i32 + 1;
        let mut sites = Vec::new();
        for row in -half_count..=half_count {
            let row_shift = (row & 1) as f32 / 2.0;
            for column in -half_count..=half_count {
                let site = spacing * Vec2::new(column as f32 + row_shift, row as f32 * ROW_HEIGHT);
                if keep(site) {
                    sites.push(site);
                }
            }
        }
        Self { sites, spacing }
    }
}
