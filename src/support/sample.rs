//! Estimates what a neighbour search is about to cost, from a random sample of the bodies.
//!
//! A sample of √n out of n bodies contains about n / 2 pairs. So the number of close pairs in it is
//! about half the number of bodies that are close to an average body. That detects a clump as soon
//! as it forms, at a small fraction of the cost of the search.

use glam::Vec2;

use super::grid::Layout;
use super::lanes::{LANES, Vec2x4, f32x4, splat};
use super::random::{Random, Stream};

/// Samples beyond √n, which steady the estimate when there are few bodies.
const EXTRA_SAMPLES: usize = 24;
/// Batches of four samples. This is enough for a million bodies.
const MAX_BATCHES: usize = 256;

/// The cells in which a body looks for others.
pub(crate) struct SearchArea<'a> {
    pub layout: &'a Layout,
    /// How many cells it looks beyond its own in each direction: 0 or 1.
    pub cell_radius: f32,
    /// Whether opposite edges of the grid are joined.
    pub wraps: bool,
}

/// What the caller knows about one sampled body.
pub(crate) struct Sample {
    pub position: Vec2,
    /// The work that walls cause this body, in whatever unit the caller chooses.
    pub wall_work: usize,
}

/// Averages for one body.
pub(crate) struct Estimate {
    /// The number of bodies in the cells that it searches.
    pub candidates: f64,
    /// The mean of [`Sample::wall_work`].
    pub wall_work: f64,
}

/// Picks some of `body_count` bodies, and calls `sample_body` with the index of each.
pub(crate) fn estimate(
    body_count: usize,
    area: &SearchArea,
    sample_body: &dyn Fn(usize) -> Sample,
) -> Estimate {
    let sample_count =
        if body_count == 0 { 0 } else { EXTRA_SAMPLES + (body_count as f32).sqrt() as usize };
    let locator = area.layout.locator();
    let mut random = Random::new(0, Stream::Sample);
    let mut cells = [Vec2x4::ZERO; MAX_BATCHES];
    let mut close_pairs = f32x4::ZERO;
    let mut tested_pairs = 0;
    let mut wall_work = 0.0;
    for index in 0..sample_count {
        let sample = sample_body(random.index(body_count));
        let cell = locator.coordinates(Vec2x4::splat(sample.position));
        let full_batches = index / LANES;
        for &earlier_cells in &cells[..full_batches] {
            close_pairs += f32x4::ONE & area.contains(earlier_cells - cell);
        }
        tested_pairs += full_batches * LANES;
        cells[full_batches].set_lane(index % LANES, cell.lane(0));
        wall_work += sample.wall_work as f64;
    }
    let close_pairs = f64::from(close_pairs.reduce_add());
    Estimate {
        candidates: close_pairs * body_count as f64 / tested_pairs.max(1) as f64,
        wall_work: wall_work / sample_count.max(1) as f64,
    }
}

impl SearchArea<'_> {
    /// A mask of the offsets, in columns and rows, that lie within the area.
    #[inline(always)]
    fn contains(&self, offset: Vec2x4) -> f32x4 {
        let is_within = |offset: f32x4, radius: f32, cell_count: usize| {
            let period = splat(if self.wraps { cell_count as f32 } else { f32::INFINITY });
            offset.abs().fast_min(period - offset.abs()).simd_le(splat(radius))
        };
        let Layout { columns, rows, slices, .. } = *self.layout;
        is_within(offset.x, self.cell_radius * slices as f32, columns)
            & is_within(offset.y, self.cell_radius, rows)
    }
}
