//! Where the balls start.

use glam::{DVec2, Vec2};

use super::ball::Ball;
use super::wall::{Tried, Wall};
use crate::scene::{DrumConfig, WallTest};
use crate::support::random::{Random, Stream};
use crate::walls::Walls;

/// The speed at which balls leave a heap.
const HEAP_SPEED: f32 = 60.0;
/// The distance between the rows of a hexagonal lattice of pitch 1.
const ROW_HEIGHT: f32 = 0.866_025_4;

/// The balls, and the share of their size at which they do not yet overlap.
///
/// Balls that start on top of each other would all touch all. So they collide as if they were that
/// much smaller, and swell to full size, which pushes them apart with a few contacts each.
pub(super) fn spawn(
    scene: &DrumConfig,
    walls: &Walls,
    rotation: Vec2,
    seed: u32,
) -> (Vec<Ball>, f32) {
    let mut random = Random::new(seed, Stream::Balls);
    let [smallest, largest] = scene.ball_radius;
    let (sites, pitch) = if scene.spawn == crate::scene::Spawn::Centre {
        heap(scene)
    } else {
        spread(scene, walls, rotation)
    };
    let play = (pitch / 2.0 - largest).max(0.01 * largest);

    let mut balls = Vec::with_capacity(scene.balls + 1);
    for (passed, &site) in sites.iter().enumerate() {
        // Selection sampling: every site is as likely, and indices run from the top down.
        if random.index(sites.len() - passed) >= scene.balls - balls.len() {
            continue;
        }
        let radius = smallest + (largest - smallest) * random.fraction();
        let position = site + random.direction() * (play * random.fraction());
        let speed = if scene.spawn == crate::scene::Spawn::Centre { HEAP_SPEED } else { 0.0 };
        balls.push(Ball::new(rotation.rotate(position), speed * random.direction(), radius));
    }
    (balls, (pitch / (2.0 * largest)).min(1.0))
}

/// A tight lattice around the centre. Tiny balls get more room, or they would pass through each
/// other within a substep.
fn heap(scene: &DrumConfig) -> (Vec<Vec2>, f32) {
    let largest = scene.ball_radius[1];
    let pitch = (0.15 * largest).max(largest.min(3.0));
    let mut extent = 0.5 * pitch * (scene.balls as f32).sqrt();
    loop {
        let sites = lattice(pitch, extent, &|site| site.length() <= extent);
        if sites.len() >= scene.balls {
            return (sites, pitch);
        }
        extent *= 1.05;
    }
}

/// The widest lattice that has a site for every ball between the axle, the wall and the `walls`.
fn spread(scene: &DrumConfig, walls: &Walls, rotation: Vec2) -> (Vec<Vec2>, f32) {
    // The true polygon whatever the scene's test, so that all three start alike.
    let wall = Wall::new(&DrumConfig { wall_test: WallTest::Sector, ..scene.clone() });
    let extent = (scene.radius * scene.outline.iter().fold(0.0, |a, &b| b.max(a))) as f32;
    let mut pitch = 2.0 * extent / (scene.balls.max(1) as f32).sqrt();
    let finest = 0.1 * pitch.min(0.1 * extent);
    loop {
        // Obstacles may cover the whole drum. The balls then start in them.
        let (room, is_hopeless) = (pitch / 2.0, pitch < finest);
        let sites = lattice(pitch, extent, &|site| {
            // An outline's edges are among the `walls`.
            let is_inside = |site: DVec2| match wall.outline {
                Some(_) => wall.shape.holds(site, site.to_angle()),
                None => wall.nearest(site, room.into(), &mut Tried::default())[0].is_none(),
            };
            (scene.pivot == 0.0 || site.length_squared().sqrt() >= scene.pivot + room)
                && is_inside(site.as_dvec2())
                && (is_hopeless || walls.are_clear_of(rotation.rotate(site), room, rotation))
        });
        if sites.len() >= scene.balls {
            return (sites, pitch);
        }
        // Long strides while far too few sites are free spare a large lattice many tries.
        pitch *= if 4 * sites.len() < scene.balls && scene.balls > 100 { 0.7 } else { 0.98 };
    }
}

fn lattice(pitch: f32, extent: f32, keep: &dyn Fn(Vec2) -> bool) -> Vec<Vec2> {
    let span = (extent / (pitch * ROW_HEIGHT)) as i32 + 1;
    let mut sites = Vec::new();
    for row in -span..=span {
        for column in -span..=span {
            let site = Vec2::new(column as f32 + (row & 1) as f32 / 2.0, row as f32 * ROW_HEIGHT);
            if keep(pitch * site) {
                sites.push(pitch * site);
            }
        }
    }
    sites
}
