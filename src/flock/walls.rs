//! Boids among walls: they swerve before one, and none is ever carried across.

use glam::Vec2;

use super::Surroundings;
use super::surroundings::{FORESIGHT, swerve};
use crate::scene::FlockConfig;
use crate::support::lanes::{LANES, Vec2x4, f32x4, splat};
use crate::support::{DT, clamp};
use crate::walls::{Particle, Turn, inverse_rotate};

/// How far from a wall boids start to turn. A wider margin would leave a maze no room to fly in.
pub(crate) fn wall_margin(scene: &FlockConfig, world: Vec2) -> f32 {
    clamp(FORESIGHT * scene.max_speed, 1.0, 1.0 + 0.06 * world.min_element())
}

impl Surroundings {
    /// Adds to what boids want a swerve from the nearest wall, and takes from it what would carry
    /// them more than half of the way there in one step. So a boid that is drawn on slides along.
    /// Also gives a distance within which each has no wall.
    pub(super) fn steer_clear_of_walls(
        &self,
        scene: &FlockConfig,
        (position, velocity): (Vec2x4, Vec2x4),
        mut wanted: Vec2x4,
    ) -> (Vec2x4, f32x4) {
        let margin = wall_margin(scene, self.size);
        let position = position - Vec2x4::splat(self.size / 2.0);
        let mut clear = splat(margin);
        for (_, layer, Turn { start: before, angular_velocity: rate, .. }) in
            self.walls.layers(self.turn)
        {
            let (mut outward, mut gap) = (Vec2x4::ZERO, splat(margin));
            for lane in 0..LANES {
                let at = inverse_rotate(before, position.lane(lane));
                if let Some((capsule, its_gap)) = layer.nearest(at, margin) {
                    outward.set_lane(lane, before.rotate(capsule.outward_normal(at)));
                    gap.as_mut_array()[lane] = its_gap.max(0.0);
                }
            }
            clear = clear.fast_min(gap - position.length_squared().sqrt() * splat(rate.abs() * DT));
            if gap.simd_eq(splat(margin)).all() {
                continue;
            }
            let nearness = f32x4::ONE - gap * splat(1.0 / margin);
            wanted =
                wanted + swerve(scene, outward, nearness.fast_max(f32x4::ZERO), margin, velocity);
            let closing = position.perp() * splat(rate) - velocity - wanted * splat(DT);
            let excess = closing.dot(outward) - gap * splat(0.5 / DT);
            wanted = wanted + outward * (excess.fast_max(f32x4::ZERO) * splat(1.0 / DT));
        }
        (wanted, clear)
    }

    /// Holds back the boids whose step would go through a wall. `aim` is where each was going before
    /// the world's edge wrapped it round.
    pub(super) fn keep_sides(
        &self,
        scene: &FlockConfig,
        (from, clear): (Vec2x4, f32x4),
        aim: Vec2x4,
        (mut position, mut velocity): (Vec2x4, Vec2x4),
    ) -> (Vec2x4, Vec2x4) {
        let middle = self.size / 2.0;
        let at_risk =
            (position - from).length_squared().sqrt().simd_ge(splat(0.9) * clear).to_bitmask();
        for lane in (0..LANES).filter(|lane| at_risk >> lane & 1 == 1) {
            let (from, to) = (from.lane(lane) - middle, position.lane(lane));
            let worlds = ((to - aim.lane(lane)) / self.size + 0.5).floor();
            let seam = if scene.wraps() { worlds * self.size } else { Vec2::ZERO };
            let stop = |from, body: &mut _| self.walls.block_crossing(self.turn, from, body, 0.0);
            let mut body = Particle { position: to - middle - seam, velocity: velocity.lane(lane) };
            if stop(from, &mut body) {
                // A wall that is faster than the boid carries it. It flies on too, to slide off.
                let on = body.position + body.velocity.clamp_length_max(scene.max_speed) * DT;
                let (allowed, _) = self.confined(scene, Vec2x4::splat(on + middle), velocity);
                if allowed.lane(0) == on + middle
                    && !stop(from, &mut Particle { position: on, ..body })
                {
                    body.position = on;
                }
            } else if seam != Vec2::ZERO
                && stop(from + seam, &mut Particle { position: to - middle, ..body })
            {
                body = Particle { position: from, velocity: -body.velocity };
            } else {
                continue;
            }
            position.set_lane(lane, body.position + middle);
            velocity.set_lane(lane, body.velocity.clamp_length_max(scene.max_speed));
        }
        (position, velocity)
    }
}
