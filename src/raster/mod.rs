//! Draws many bodies into one buffer of pixels.
//!
//! A canvas call costs microseconds, so past a few thousand bodies drawing them one by one takes
//! longer than simulating them. Here a body costs nanoseconds, and the page makes a single call.

mod balls;
mod boids;
mod ink;
mod pose;
mod stamp;
mod strip;

use glam::Vec2;
use wide::{bytemuck, u8x16, u16x8};

use crate::support::bands::{self, even_ranges, take_front};
use crate::support::lanes::LANES;
pub use balls::ball_sprite;
pub use pose::{BALL_TINTS, BOID_TINTS, POSE_LENGTH, drum_angle, seconds, write_poses};
pub use stamp::Stamp;

/// The most pixels in a raster: a 4096 × 4096 square, the largest canvas that iOS allows.
pub const MAX_PIXELS: usize = 1 << 24;

/// Maps the world to pixels: `pixel = point × scale + offset`.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Pixels for one unit of the world.
    pub scale: f32,
    /// The pixel of the world's origin.
    pub offset: Vec2,
}

/// Pixels as a canvas holds them: `0xAABBGGRR`, row by row, not premultiplied.
#[derive(Default)]
pub struct Raster {
    width: usize,
    height: usize,
    /// Whole fours, for `wipe`.
    pixels: Vec<u32>,
    /// What lies behind the flock. Empty for none.
    backdrop: Vec<u32>,
    shape: boids::Shape,
}

impl Raster {
    /// Sets the size, which must not exceed [`MAX_PIXELS`]. The pixels become transparent and the
    /// backdrop is dropped.
    pub fn resize(&mut self, width: usize, height: usize) {
        assert!(width.saturating_mul(height) <= MAX_PIXELS, "the raster is too large");
        (self.width, self.height) = (width, height);
        self.backdrop.clear();
        self.pixels.clear();
        fill_up(&mut self.pixels, (width * height).next_multiple_of(LANES));
    }

    /// The width and the height.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Red, green, blue and alpha of every pixel.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels[..self.width * self.height])
    }

    /// The backdrop, in the form of [`Raster::bytes`], to be filled in.
    pub fn backdrop_mut(&mut self) -> &mut [u8] {
        fill_up(&mut self.backdrop, self.pixels.len());
        bytemuck::cast_slice_mut(&mut self.backdrop[..self.width * self.height])
    }

    /// Wipes the picture back towards the backdrop. `keep`, from 0 to 1, stays: that makes trails.
    pub fn wipe(&mut self, keep: f32) {
        let (mut rest, backdrop) = (self.pixels.as_chunks_mut().0, self.backdrop.as_chunks().0);
        let parts = even_ranges(rest.len(), bands::count_for(2 * rest.len() as u64));
        let parts = parts.map(|part| (take_front(&mut rest, part.len()), backdrop.get(part)));
        bands::for_each(parts, |(pixels, backdrop)| wipe(pixels, backdrop, (keep * 256.0) as u8));
    }
}

/// Grows by no more than is needed, which is what the bindings made sure of.
fn fill_up(pixels: &mut Vec<u32>, length: usize) {
    pixels.reserve_exact(length - pixels.len());
    pixels.resize(length, 0);
}

fn wipe(fours: &mut [[u32; LANES]], backdrop: Option<&[[u32; LANES]]>, keep: u8) {
    let backdrop = match (keep, backdrop) {
        (0, None) => return fours.as_flattened_mut().fill(0),
        (0, Some(backdrop)) => return fours.copy_from_slice(backdrop),
        (_, None) => {
            // With nothing behind it, a trail keeps its colour and grows clear.
            let fade = |pixel: u32| ((pixel >> 24) * u32::from(keep)) >> 8 << 24;
            let pixels = fours.as_flattened_mut();
            return pixels.iter_mut().for_each(|it| *it = fade(*it) | *it & 0xff_ffff);
        }
        (_, Some(backdrop)) => backdrop,
    };
    // Rounding the difference down means that every trail ends, leaving no ghost.
    let shrink = |difference: u8x16| -> u8x16 {
        let pairs: u16x8 = bytemuck::cast(difference);
        let (factor, low) = (u16x8::splat(keep.into()), u16x8::splat(0xff));
        let (even, odd): (u16x8, u16x8) = (((pairs & low) * factor) >> 8, pairs >> 8);
        bytemuck::cast(even | ((odd * factor) & !low))
    };
    for (pixels, backdrop) in fours.iter_mut().zip(backdrop) {
        let (now, goal): (u8x16, u8x16) = (bytemuck::cast(*pixels), bytemuck::cast(*backdrop));
        let (above, below) = (now.saturating_sub(goal), goal.saturating_sub(now));
        *pixels = bytemuck::cast(goal + shrink(above) - shrink(below));
    }
}
