//! The scene's obstacles, with an index that finds those near a boid.
//!
//! The world is cut into narrow columns, and again into narrow rows. Each column and each row has a
//! bit set of the obstacles whose margin reaches into it. The obstacles near a point are those that
//! are in the sets of both its column and its row. So a lookup takes the same few instructions
//! wherever the obstacles are and whatever their sizes, and names each one once, in the scene's
//! order.

use glam::Vec2;

use super::avoidance::disc_margin;
use crate::scene::{Disc, FlockConfig, MAX_OBSTACLES};
use crate::support::clamp;
use crate::support::grid::{Layout, Locator};
use crate::support::lanes::Vec2x4;

/// The width of a column and the height of a row, in pixels, unless there would be too many.
const STRIP_WIDTH: f32 = 16.0;
const MAX_STRIPS_PER_SIDE: usize = 1024;
/// An obstacle is listed this many pixels beyond its margin, which covers rounding errors.
const SLACK: f32 = 1.0;

const WORD_BITS: usize = u64::BITS as usize;
const WORD_COUNT: usize = MAX_OBSTACLES.div_ceil(WORD_BITS);

#[derive(Clone)]
pub(super) struct Obstacles {
    pub discs: Vec<Disc>,
    locator: Locator,
    /// The set of each column. There are none if no obstacle reaches into the world.
    columns: Vec<ObstacleSet>,
    rows: Vec<ObstacleSet>,
}

impl Obstacles {
    /// Indexes `discs` for boids that are no faster than those of `config`.
    pub fn new(discs: &[Disc], config: &FlockConfig, world_size: Vec2) -> Self {
        let strips_along = |side: f32| clamp((side / STRIP_WIDTH) as usize, 1, MAX_STRIPS_PER_SIDE);
        let layout = Layout {
            origin: Vec2::ZERO,
            size: world_size,
            columns: strips_along(world_size.x),
            rows: strips_along(world_size.y),
            slices: 1,
        };
        let locator = layout.locator();
        let mut columns = Vec::new();
        let mut rows = Vec::new();
        for (index, disc) in discs.iter().enumerate() {
            let reach = disc.radius + disc_margin(config, disc) + SLACK;
            let nearest_in_world = disc.centre.clamp(Vec2::ZERO, world_size);
            if nearest_in_world.distance(disc.centre) > reach {
                continue;
            }
            columns.resize(layout.columns, ObstacleSet::default());
            rows.resize(layout.rows, ObstacleSet::default());
            let [first, ..] = locator.cells(Vec2x4::splat(disc.centre - reach));
            let [last, ..] = locator.cells(Vec2x4::splat(disc.centre + reach));
            let its_columns = &mut columns[first.column()..=last.column()];
            let its_rows = &mut rows[first.row()..=last.row()];
            for set in its_columns.iter_mut().chain(its_rows) {
                set.insert(index);
            }
        }
        Self { discs: discs.to_vec(), locator, columns, rows }
    }

    /// Whether no obstacle reaches into the world.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The obstacles whose margin may hold one of the four points. There must be
    /// [some](Obstacles::is_empty) in the world.
    #[inline(always)]
    pub fn near(&self, points: Vec2x4) -> ObstacleSet {
        let mut near = ObstacleSet::default();
        for cell in self.locator.cells(points) {
            let column = &self.columns[cell.column()];
            let row = &self.rows[cell.row()];
            for word in 0..WORD_COUNT {
                near.words[word] |= column.words[word] & row.words[word];
            }
        }
        near
    }

    /// How many obstacles a step tests for a boid at `point`.
    pub fn count_near(&self, point: Vec2) -> usize {
        if self.is_empty() {
            return 0;
        }
        let ObstacleSet { words } = self.near(Vec2x4::splat(point));
        words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn byte_size(&self) -> usize {
        size_of_val(&self.discs[..]) + size_of_val(&self.columns[..]) + size_of_val(&self.rows[..])
    }
}

/// A set of indices of obstacles. As an iterator, it gives them up in rising order.
#[derive(Clone, Default)]
pub(super) struct ObstacleSet {
    words: [u64; WORD_COUNT],
}

impl ObstacleSet {
    fn insert(&mut self, index: usize) {
        self.words[index / WORD_BITS] |= 1 << (index % WORD_BITS);
    }
}

impl Iterator for ObstacleSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        for (word_number, word) in self.words.iter_mut().enumerate() {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(word_number * WORD_BITS + bit);
            }
        }
        None
    }
}
