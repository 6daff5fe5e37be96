//! Everything but other boids: the world's edges, the drum, the ground, obstacles and threats.
//! `boxes` and `walls` have the rest.

use glam::Vec2;

use super::boids::{Four, add};
use super::rules::steer;
use super::{Boxes, Lure};
use crate::scene::{Disc, FlockConfig};
use crate::support::lanes::{Vec2x4, f32x4, saturate, splat};
use crate::support::random::Random;
use crate::support::{DT, clamp};
use crate::walls::{Turn, Walls};

/// Boids start to turn this many seconds of flight before something in their way.
pub(super) const FORESIGHT: f32 = 0.5;
/// The horizon, in drum radii below the axle, where `www/paint/sky.js` draws it.
const GROUND: f32 = 1.22;
/// The radius of a mound on that ground which holds the stand, in drum radii.
const STAND: f32 = 0.86;

#[derive(Clone)]
pub(crate) struct Surroundings {
    pub size: Vec2,
    pub drum: Option<Disc>,
    /// Its centre is on the ground, which boids then keep above.
    pub stand: Option<Disc>,
    pub obstacles: Vec<Disc>,
    pub boxes: Boxes,
    pub walls: Walls,
    /// The drum's, in this step.
    pub turn: Turn,
    /// 1 to swirl clockwise, as the drum turns, and -1 for the other way.
    pub handedness: f32,
}

impl Surroundings {
    /// The surroundings of `flock` in `config`, while the drum stands at `drum_angle`.
    pub fn new(
        config: &crate::scene::Config,
        flock: &FlockConfig,
        boxes: &[super::Rect],
        drum_angle: f64,
    ) -> Result<Self, crate::support::memory::OutOfMemory> {
        let size = config.world.size();
        let centre = config.world.centre();
        let drum = config.drum.as_ref().map(|drum| Disc { centre, radius: drum.radius as f32 });
        let turns_backwards = config.drum.as_ref().is_some_and(|drum| drum.rpm < 0.0);
        Ok(Self {
            size,
            drum,
            stand: drum.filter(|_| flock.ground).map(Self::stand_under),
            obstacles: config.world.obstacles.clone(),
            boxes: Boxes::new(boxes, size),
            walls: Walls::new(config.world.capsules(), super::wall_margin(flock, size))?,
            turn: Turn::in_one_step(drum_angle, drum_angle),
            handedness: if turns_backwards { -1.0 } else { 1.0 },
        })
    }

    fn stand_under(Disc { centre, radius }: Disc) -> Disc {
        Disc { centre: centre + Vec2::new(0.0, GROUND * radius), radius: STAND * radius }
    }

    /// The size of the world above any ground.
    #[inline(always)]
    pub(super) fn sky(&self) -> Vec2 {
        self.size.with_y(self.stand.map_or(self.size.y, |stand| stand.centre.y.min(self.size.y)))
    }

    /// Moves boids through one step, given the force that they want and the `threats` they flee.
    #[inline(never)]
    pub(super) fn fly(&self, scene: &FlockConfig, threats: &[Lure], fours: &mut [Four]) {
        for discs in [self.drum.as_slice(), self.stand.as_slice(), &self.obstacles] {
            for disc in discs {
                add(
                    fours,
                    #[inline(always)]
                    |it| avoid(scene, disc, it.position, it.velocity),
                );
            }
        }
        for threat in threats {
            add(
                fours,
                #[inline(always)]
                |it| threat.scatter(scene, it.position),
            );
        }
        if scene.swirl > 0.0 {
            add(
                fours,
                #[inline(always)]
                |it| {
                    steer(
                        scene,
                        self.orbit(scene, it.position, it.velocity),
                        it.velocity,
                        scene.swirl,
                    )
                },
            );
        }
        if !scene.wraps() || self.stand.is_some() {
            add(
                fours,
                #[inline(always)]
                |it| self.turn_back(scene, it.position),
            );
        }
        if self.boxes.len() > 0 || !self.walls.is_empty() {
            fours.iter_mut().for_each(|four| self.travel_among_things(scene, four));
        } else {
            for Four { position, velocity, force, .. } in &mut *fours {
                *velocity = accelerate(scene, *velocity, *force);
                *position = *position + *velocity * splat(DT);
            }
        }
        // A boid that a wall sent back may have been placed where none may be.
        self.confine(scene, fours);
    }

    #[inline(never)]
    fn travel_among_things(&self, scene: &FlockConfig, four: &mut Four) {
        let now = (four.position, four.velocity);
        let (acceleration, inside) = self.boxes.steer(scene, now, four.force);
        let (acceleration, clear) = self.steer_clear_of_walls(scene, now, acceleration);
        let velocity = accelerate(scene, now.1, acceleration);
        let aim = now.0 + velocity * splat(DT);
        let next = self.boxes.keep_out((now.0, inside), self.confined(scene, aim, velocity));
        (four.position, four.velocity) = self.keep_sides(scene, (now.0, clear), aim, next);
    }

    /// [`Surroundings::confine`] for four boids.
    pub(super) fn confined(
        &self,
        scene: &FlockConfig,
        position: Vec2x4,
        velocity: Vec2x4,
    ) -> (Vec2x4, Vec2x4) {
        let mut four = [Four { position, velocity, ..Four::default() }];
        self.confine(scene, &mut four);
        (four[0].position, four[0].velocity)
    }

    /// Steering can fail; this cannot. The drum comes last, so no boid is ever left inside it.
    #[inline(never)]
    fn confine(&self, scene: &FlockConfig, fours: &mut [Four]) {
        self.obstacles.iter().for_each(|obstacle| eject(obstacle, fours));
        let size = Vec2x4::splat(self.sky());
        let outside = |at: f32x4, size: f32x4| at.simd_lt(f32x4::ZERO) | at.simd_ge(size);
        for Four { position, velocity, .. } in &mut *fours {
            if (outside(position.x, size.x) | outside(position.y, size.y)).any() {
                let border = if scene.wraps() { wrap } else { rebound };
                (position.x, velocity.x) = border(position.x, velocity.x, size.x);
                let border = if self.stand.is_some() { rebound } else { border };
                (position.y, velocity.y) = border(position.y, velocity.y, size.y);
            }
        }
        self.stand.iter().chain(&self.drum).for_each(|disc| eject(disc, fours));
    }

    /// A random place outside the drum and its stand.
    pub(super) fn free_place(&self, random: &mut Random) -> Vec2 {
        loop {
            let point = Vec2::new(random.fraction(), random.fraction()) * self.sky();
            let is_outside = |disc: Disc| point.distance(disc.centre) > disc.radius;
            if self.drum.is_none_or(is_outside) && self.stand.is_none_or(is_outside) {
                return point;
            }
        }
    }

    /// The direction round the world's middle, bent inwards for boids that are far out.
    #[inline(always)]
    fn orbit(&self, scene: &FlockConfig, position: Vec2x4, velocity: Vec2x4) -> Vec2x4 {
        let ring = self.drum.map_or(0.3 * self.size.min_element(), |drum| 1.7 * drum.radius);
        let (offset, way) = (position - Vec2x4::splat(self.size / 2.0), splat(self.handedness));
        if self.stand.is_some() {
            // The ground cuts the ring to an arch. The way back is across the seam, if there is one.
            let Vec2x4 { x, y } = offset * splat(1.0 / ring);
            let arch = splat(2.1) / (splat(2.0) + x * x);
            let way = if scene.wraps() { way } else { f32x4::ONE.copysign(velocity.x) };
            // Those that fly low must climb first, or they would be caught under the drum.
            let onward = way * saturate(splat(0.8) - splat(1.5) * y);
            return Vec2x4 { x: onward, y: splat(0.4) * (way * x * arch + splat(0.25) - arch - y) };
        }
        let (outward, distance) = offset.normalize_and_length();
        let too_far = (distance * splat(1.0 / ring) - f32x4::ONE).fast_min(splat(2.0));
        outward.perp() * way - outward * too_far
    }

    /// A push away from the edges that grows over the last stretch before them.
    #[inline(always)]
    fn turn_back(&self, scene: &FlockConfig, position: Vec2x4) -> Vec2x4 {
        let push = |at: f32x4, size: f32| {
            let margin = clamp(FORESIGHT * scene.max_speed, 1e-3, 0.25 * size);
            let nearest_free = at.fast_max(splat(margin)).fast_min(splat(size - margin));
            (nearest_free - at) * splat(2.0 * urgency(scene) / margin)
        };
        let x = if scene.wraps() { f32x4::ZERO } else { push(position.x, self.size.x) };
        Vec2x4 { x, y: push(position.y, self.sky().y) }
    }
}

#[inline(always)]
fn accelerate(scene: &FlockConfig, velocity: Vec2x4, acceleration: Vec2x4) -> Vec2x4 {
    (velocity + acceleration * splat(DT)).clamp_length(splat(scene.max_speed))
}

/// An acceleration that outweighs the three rules.
pub(super) fn urgency(scene: &FlockConfig) -> f32 {
    3.0 * scene.max_force.max(scene.max_speed)
}

#[inline(always)]
fn avoid(scene: &FlockConfig, disc: &Disc, position: Vec2x4, velocity: Vec2x4) -> Vec2x4 {
    let margin = clamp(FORESIGHT * scene.max_speed, 1.0, 2.0 * disc.radius);
    let offset = position - Vec2x4::splat(disc.centre);
    if offset.length_squared().simd_ge(splat((disc.radius + margin).powi(2))).all() {
        return Vec2x4::ZERO;
    }
    let (outward, distance) = offset.normalize_and_length();
    let nearness = saturate((splat(disc.radius + margin) - distance) * splat(1.0 / margin));
    swerve(scene, outward, nearness, margin, velocity)
}

/// Turns boids that head for a surface to the nearer side, and pushes off those that graze it.
/// `nearness` rises from 0 to 1 over the last `margin` before it.
#[inline(always)]
pub(super) fn swerve(
    scene: &FlockConfig,
    outward: Vec2x4,
    nearness: f32x4,
    margin: f32,
    velocity: Vec2x4,
) -> Vec2x4 {
    // A push square to the velocity turns a boid without slowing it.
    let (forward, _) = velocity.normalize_and_length();
    let head_on = (-forward.dot(outward)).fast_max(f32x4::ZERO);
    let turning = head_on * nearness.sqrt() * splat((4.0 * scene.max_speed / margin).min(0.5 / DT));
    let turn = velocity.perp() * turning.copysign(forward.perp().dot(outward));
    turn + outward * (nearness * nearness * nearness * splat(urgency(scene)))
}

#[inline(never)]
fn eject(disc: &Disc, fours: &mut [Four]) {
    // A little further than the radius, so that rounding leaves the boid outside.
    let clear = splat(1.001 * disc.radius + 1e-6 * disc.centre.max_element());
    let centre = Vec2x4::splat(disc.centre);
    for Four { position, velocity, .. } in fours {
        let mut offset = *position - centre;
        let inside = offset.length_squared().simd_lt(clear * clear);
        if inside.any() {
            offset.x += f32x4::ONE & offset.length_squared().simd_lt(splat(1e-12));
            let (outward, _) = offset.normalize_and_length();
            *position = ((centre + outward * clear) & inside) + (*position & !inside);
            let inwards = velocity.dot(outward).fast_min(f32x4::ZERO);
            *velocity = *velocity - outward * (inwards & inside);
        }
    }
}

/// Brings coordinates into `0..size`, however many worlds away they are.
pub(super) fn wrap(at: f32x4, speed: f32x4, size: f32x4) -> (f32x4, f32x4) {
    let wrapped = at - (at / size).floor() * size;
    (wrapped & wrapped.simd_ge(f32x4::ZERO) & wrapped.simd_lt(size), speed)
}

fn rebound(at: f32x4, speed: f32x4, size: f32x4) -> (f32x4, f32x4) {
    let inside = at.fast_max(f32x4::ZERO).fast_min(size);
    (inside, inside.simd_eq(at).select(speed, speed.copysign(inside - at)))
}
