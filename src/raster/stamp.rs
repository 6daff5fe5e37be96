//! Draws boids that are large enough to have a shape, by texture mapping.
//!
//! The page draws the shape once, with the function that it uses for a small flock. The result is a
//! *stamp*, which is rotated, scaled and coloured here for each boid of a large flock.

use glam::Vec2;
use wide::{i32x4, u32x4};

use super::blend::{FULL_COVERAGE, blend};
use super::pose::boid_tints;
use super::strip::{BoidFootprint, PIXEL_CENTRES, Strip};
use super::{BOID_TINTS, Raster, View};
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat};
use crate::world::World;

/// Each boid is this share of a beat ahead of the one before it. The share comes from the golden
/// ratio, which spreads the phases evenly, so the flock does not flap in time.
const PHASE_STEP: f32 = 0.382;
/// A walker that is slower than this share of `max_speed` is drawn with the first frame, standing.
const STANDING_SPEED_SHARE: f32 = 0.2;

/// The frames of an animation of one boid, facing right. They are evenly spaced over one beat of
/// its wings or its tail.
#[derive(Default)]
pub struct Stamp {
    /// The side of each square frame, in texels.
    pub side: usize,
    /// The coverage of each texel, from 0 to 255, row by row and frame after frame. The texels on a
    /// frame's border must be 0.
    pub cover: Vec<u8>,
}

/// One frame of a stamp, placed on the raster for one boid.
struct Sprite<'a> {
    texels: &'a [u8],
    /// The side of the frame, in texels.
    side: usize,
    centre: Vec2,
    /// The unit vector along which the boid faces.
    heading: Vec2,
    /// The side of the frame on the raster, in pixels.
    width: f32,
    color: u32,
}

impl Raster {
    /// Draws every boid with a stamp that is `width` pixels wide.
    ///
    /// `beats` is the time, in cycles of the stamp's animation. Boid `i` is drawn as it is after
    /// `beats + 0.382 × i` cycles.
    pub fn stamp_boids(
        &mut self,
        world: &World,
        view: View,
        stamp: &Stamp,
        (width, beats): (f32, f32),
        palette: &[u32; BOID_TINTS],
    ) {
        let texels_per_frame = stamp.side * stamp.side;
        let frame_count = stamp.cover.len().checked_div(texels_per_frame).unwrap_or_default();
        if frame_count == 0 {
            return;
        }
        let footprint = BoidFootprint { reach: width / 2.0 + 2.0, work: width * width };
        let walkers = world.config().flock.as_ref().filter(|flock| flock.walks());
        let standing_speed = walkers.map_or(0.0, |flock| STANDING_SPEED_SHARE * flock.max_speed);
        self.paint_flock(
            world,
            view,
            footprint,
            #[inline(always)]
            |strip, boids, centres| {
                let tints = boid_tints(boids, world.config());
                for (lane, &index) in boids.indices.iter().enumerate() {
                    let phase = (beats + PHASE_STEP * index as f32).fract();
                    let velocity = boids.velocity.lane(lane);
                    let is_standing = velocity.length_squared() < standing_speed * standing_speed;
                    let frame = if is_standing {
                        0
                    } else {
                        (phase * frame_count as f32) as usize % frame_count
                    };
                    let sprite = Sprite {
                        texels: &stamp.cover[frame * texels_per_frame..][..texels_per_frame],
                        side: stamp.side,
                        centre: centres.lane(lane),
                        heading: boids.facing.lane(lane).normalize_or(Vec2::X),
                        width,
                        color: palette[tints[lane]],
                    };
                    sprite.paint(strip);
                }
            },
        );
    }
}

impl Sprite<'_> {
    /// Visits the pixels of a square around the boid, four at a time, and maps each back to the
    /// texel that it shows.
    #[inline(always)]
    fn paint(&self, strip: &mut Strip) {
        let top_left = self.centre - self.width / 2.0;
        let bottom_right = self.centre + self.width / 2.0 + 1.0;
        let left = top_left.x as usize;
        let right = (bottom_right.x as usize).min(strip.width);
        // This is the frame's x axis, scaled so that a dot product with it turns pixels into
        // texels.
        let x_axis = Vec2x4::splat(self.heading * self.side as f32 / self.width);
        let first_pixel_xs = splat(left as f32) + PIXEL_CENTRES;
        let may_be_transparent = strip.may_be_transparent;

        for row in strip.rows_within(top_left.y, bottom_right.y) {
            let offset_y = splat(row as f32 + 0.5 - self.centre.y);
            let mut pixel_xs = first_pixel_xs;
            let mut column = left;
            while column < right {
                let offset = Vec2x4 { x: pixel_xs - splat(self.centre.x), y: offset_y };
                let [a, b, c, d] = self.sample(offset.dot(x_axis), offset.dot(x_axis.perp()));
                // Most of a frame is empty, and there the blending can be skipped.
                if a | b | c | d != 0 {
                    let texels = i32x4::from_array([a.into(), b.into(), c.into(), d.into()]);
                    let in_square_mask = pixel_xs.simd_lt(splat(right as f32));
                    let coverage = texels.round_float() * splat(FULL_COVERAGE / 255.0);
                    let coverage = coverage & in_square_mask;
                    strip.update_batch(
                        row,
                        column,
                        #[inline(always)]
                        |old| blend(old, self.color, coverage, may_be_transparent),
                    );
                }
                column += LANES;
                pixel_xs += splat(LANES as f32);
            }
        }
    }

    /// The texels nearest to four points, which are given in texels from the frame's centre. A
    /// point outside the frame is clamped to the border, which is empty.
    #[inline(always)]
    fn sample(&self, x: f32x4, y: f32x4) -> [u8; LANES] {
        let middle = splat((self.side as f32 - 1.0) / 2.0);
        let last = splat(self.side as f32 - 1.0);
        let columns = round_small((middle + x).fast_max(f32x4::ZERO).fast_min(last));
        let rows = round_small((middle + y).fast_max(f32x4::ZERO).fast_min(last));
        let [a, b, c, d] = (rows * u32x4::splat(self.side as u32) + columns).to_array();
        // The four loads are written out because an array's `map` is not always inlined.
        let texels = self.texels;
        [texels[a as usize], texels[b as usize], texels[c as usize], texels[d as usize]]
    }
}
