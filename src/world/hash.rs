//! A digest of a world's state, which shows whether two runs are the same bit for bit.

use glam::Vec2;

use super::World;
use crate::balls::BallEntry;
use crate::flock::Flock;

impl World {
    /// A digest of the step, the drum's angle and every body's state. It is not cryptographic.
    pub fn hash(&self) -> u64 {
        // The bodies' digests are added up, so the order in which they are stored does not matter.
        let mut sum = mix(mix(self.steps) ^ self.angle().to_bits());
        let mut add = |index: usize, first: Vec2, second: Vec2| {
            let digest = mix(mix(mix(index as u64) ^ bits_of(first)) ^ bits_of(second));
            sum = sum.wrapping_add(digest);
        };
        self.for_each_body(&mut add);
        for BallEntry { slot, ball, .. } in self.present_balls() {
            // No velocity is infinite, so this digest cannot be mistaken for that of a body's
            // motion.
            add(slot, Vec2::new(ball.spin(), ball.radius()), Vec2::INFINITY);
        }
        if let Some(flock) = &self.flock {
            // The first group adds nothing, so listing it as the only group changes no hash.
            for (boid, &group) in flock.groups().iter().enumerate() {
                if group != 0 && flock.present().is_filled(boid) {
                    add(boid, Vec2::splat(group.into()), Vec2::NEG_INFINITY);
                }
                if let Some((heading, urge)) = flock.walker_state(boid)
                    && flock.present().is_filled(boid)
                {
                    add(boid, heading, Vec2::new(urge, f32::INFINITY));
                }
            }
        }
        for (position, velocity) in self.flock.iter().flat_map(Flock::predators) {
            add(0, velocity, position);
        }
        sum
    }
}

pub(super) fn bits_of(vector: Vec2) -> u64 {
    u64::from(vector.x.to_bits()) << 32 | u64::from(vector.y.to_bits())
}

/// The output function of SplitMix64. Every bit of the input affects every bit of the result.
pub(super) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
