//! What a search is about to cost, judged from a few bodies picked at random.
//!
//! Among √n of n bodies there are n / 2 pairs, and so half as many near ones as a body has on
//! average. That sees a clump as soon as it is there, for far less than the search would take.

use glam::Vec2;

use crate::support::grid::Layout;
use crate::support::lanes::{LANES, Vec2x4, f32x4, splat};
use crate::support::random::{Random, Stream};

/// Enough for a million bodies.
const MAX_FOURS: usize = 256;

/// Averages for one body.
pub(crate) struct Sample {
    /// The bodies in the cells that it searches.
    pub company: f64,
    /// Of the number that `look` gave.
    pub work: f64,
}

impl Sample {
    /// A body searches `cells` more than its own each way: 0 or 1. `look` gives where one is, and
    /// some work of its own.
    pub fn of(
        bodies: usize,
        (layout, cells, wrap): (&Layout, f32, bool),
        look: &dyn Fn(usize) -> (Vec2, usize),
    ) -> Self {
        let is_near = |apart: f32x4, reach: f32, count: usize| {
            let round = splat(if wrap { count as f32 } else { f32::INFINITY });
            apart.abs().fast_min(round - apart.abs()).simd_le(splat(reach))
        };
        let picks = if bodies == 0 { 0 } else { 24 + (bodies as f32).sqrt() as usize };
        let (locator, mut random) = (layout.locator(), Random::new(0, Stream::Sample));
        let mut places = [Vec2x4::ZERO; MAX_FOURS];
        let (mut near, mut pairs, mut work) = (f32x4::ZERO, 0, 0.0);
        for pick in 0..picks {
            let (position, its_work) = look(random.index(bodies));
            let place = locator.places(Vec2x4::splat(position));
            for &others in &places[..pick / LANES] {
                let Vec2x4 { x, y } = others - place;
                let across = is_near(x, cells * layout.slices as f32, layout.columns);
                near += f32x4::ONE & across & is_near(y, cells, layout.rows);
            }
            places[pick / LANES].set_lane(pick % LANES, place.lane(0));
            (pairs, work) = (pairs + pick / LANES * LANES, work + its_work as f64);
        }
        let company = f64::from(near.reduce_add()) * bodies as f64 / pairs.max(1) as f64;
        Self { company, work: work / picks.max(1) as f64 }
    }
}
