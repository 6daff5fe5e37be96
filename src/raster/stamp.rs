//! Boids that are large enough to have a shape. The page draws that shape once, with the function
//! that it uses for a few boids, and here it is stamped for each of many.

use glam::Vec2;
use wide::{i32x4, u32x4};

use super::ink::{FULL, ink};
use super::pose::boid_tints;
use super::strip::Strip;
use super::{BOID_TINTS, Raster, View};
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat};
use crate::world::World;

/// One boid, facing right, at even moments of one beat of its wings or its tail.
#[derive(Default)]
pub struct Stamp {
    /// The side of each square picture.
    pub side: usize,
    /// How much each point is covered, picture after picture. Their borders are empty.
    pub cover: Vec<u8>,
}

impl Raster {
    /// Draws every boid with a stamp `width` pixels wide. Boid `i` is `beats + 0.382 × i` beats on.
    pub fn stamp_boids(
        &mut self,
        world: &World,
        view: View,
        stamp: &Stamp,
        (width, beats): (f32, f32),
        palette: &[u32; BOID_TINTS],
    ) {
        let area = stamp.side * stamp.side;
        let pictures = stamp.cover.len().checked_div(area).unwrap_or_default();
        if pictures == 0 {
            return;
        }
        let cost = (width / 2.0 + 2.0, width * width);
        self.paint_flock(
            world,
            view,
            cost,
            #[inline(always)]
            |strip, boids, middles| {
                let tints = boid_tints(boids, world.config());
                for (lane, &index) in boids.indices.iter().enumerate() {
                    let beat = (beats + 0.382 * index as f32).fract();
                    let picture = (beat * pictures as f32) as usize % pictures;
                    strip.stamp(
                        (&stamp.cover[picture * area..][..area], stamp.side),
                        middles.lane(lane),
                        (boids.velocity.lane(lane).normalize_or(Vec2::X), width),
                        palette[tints[lane]],
                    );
                }
            },
        );
    }
}

impl Strip<'_> {
    /// Each pixel looks up the point of the picture that it shows.
    #[inline(always)]
    fn stamp(
        &mut self,
        (picture, side): (&[u8], usize),
        middle: Vec2,
        (forward, width): (Vec2, f32),
        color: u32,
    ) {
        let (low, high) = (middle - width / 2.0, middle + width / 2.0 + 1.0);
        let (left, right) = (low.x as usize, (high.x as usize).min(self.width));
        let forward = Vec2x4::splat(forward * side as f32 / width);
        let (centre, last) = (splat((side as f32 - 1.0) / 2.0), splat(side as f32 - 1.0));
        let first_columns = splat(left as f32) + f32x4::from_array([0.5, 1.5, 2.5, 3.5]);
        let may_be_clear = self.may_be_clear;

        for row in self.rows_within(low.y, high.y) {
            let (mut columns, down) = (first_columns, splat(row as f32 + 0.5 - middle.y));
            let mut column = left;
            while column < right {
                let offset = Vec2x4 { x: columns - splat(middle.x), y: down };
                let x = (centre + offset.dot(forward)).fast_max(f32x4::ZERO).fast_min(last);
                let y = (centre + offset.dot(forward.perp())).fast_max(f32x4::ZERO).fast_min(last);
                let [a, b, c, d] =
                    (round_small(y) * u32x4::splat(side as u32) + round_small(x)).to_array();
                let [a, b, c, d] = [
                    picture[a as usize],
                    picture[b as usize],
                    picture[c as usize],
                    picture[d as usize],
                ];
                if a | b | c | d != 0 {
                    let cover =
                        i32x4::from_array([a.into(), b.into(), c.into(), d.into()]).round_float();
                    let shares =
                        (cover * splat(FULL / 255.0)) & columns.simd_lt(splat(right as f32));
                    self.change(
                        row,
                        column,
                        #[inline(always)]
                        |old| ink(old, color, shares, may_be_clear),
                    );
                }
                (column, columns) = (column + LANES, columns + splat(LANES as f32));
            }
        }
    }
}
