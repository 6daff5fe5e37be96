//! What a search is about to cost, judged from a few bodies picked at random.
//!
//! Among √n of n bodies there are n / 2 pairs, and so half as many near ones as a body has on
//! average. That sees a clump as soon as it is there, for far less than the search would take.

use glam::Vec2;

use crate::grid::Layout;
use crate::lanes::{LANES, Vec2x4, f32x4, splat};
use crate::random::{Random, Stream};
use crate::walls::{Turn, Walls, unturn};

/// Enough for a million bodies.
const MAX_FOURS: usize = 256;

pub(crate) struct Sample {
    bodies: usize,
    length: usize,
    fours: [Vec2x4; MAX_FOURS],
}

impl Sample {
    pub fn new(bodies: usize, position: &dyn Fn(usize) -> Vec2) -> Self {
        let length = if bodies == 0 { 0 } else { 6 + (bodies as f32).sqrt() as usize / LANES };
        let (mut fours, mut random) = ([Vec2x4::ZERO; MAX_FOURS], Random::new(0, Stream::Sample));
        for at in 0..length * LANES {
            fours[at / LANES].set_lane(at % LANES, position(random.index(bodies)));
        }
        Self { bodies, length, fours }
    }

    /// How many bodies are, on average, within `cells` of a body's own cell: 0 or 1.
    pub fn company(&self, layout: &Layout, cells: f32, wrap: bool) -> f64 {
        let (locator, mut places) = (layout.locator(), self.fours);
        let places = &mut places[..self.length];
        places.iter_mut().for_each(|four| *four = locator.places(*four));
        let is_near = |apart: f32x4, reach: f32, count: usize| {
            let round = splat(if wrap { count as f32 } else { f32::INFINITY });
            apart.abs().fast_min(round - apart.abs()).simd_le(splat(reach))
        };
        let (mut near, mut pairs) = (f32x4::ZERO, 0);
        for at in 0..places.len() * LANES {
            let one = Vec2x4::splat(places[at / LANES].lane(at % LANES));
            for &others in &places[..at / LANES] {
                let Vec2x4 { x, y } = others - one;
                let across = is_near(x, cells * layout.slices as f32, layout.columns);
                near += f32x4::ONE & across & is_near(y, cells, layout.rows);
                pairs += LANES;
            }
        }
        f64::from(near.reduce_add()) * self.bodies as f64 / pairs.max(1) as f64
    }

    /// How many capsules a search within `reach` of a body meets on average. `middle` is the world's.
    pub fn capsules_met(&self, walls: &Walls, drum: Turn, middle: Vec2, reach: f32) -> f64 {
        let mut met = 0u32;
        for (_, layer, turn) in walls.layers(drum) {
            for at in 0..self.length * LANES {
                let point = self.fours[at / LANES].lane(at % LANES) - middle;
                layer.near(unturn(turn.before, point), reach, |_, _| met += 1);
            }
        }
        f64::from(met) / (self.length * LANES).max(1) as f64
    }
}
