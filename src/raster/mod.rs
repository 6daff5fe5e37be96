//! A software rasteriser, which draws many bodies into one buffer of pixels.
//!
//! A canvas call costs microseconds, so past a few thousand bodies, drawing them one by one takes
//! longer than simulating them. Here a body costs nanoseconds, and the page makes a single call.
//!
//! A frame begins with [`Raster::wipe`]. Then [`Raster::paint_balls`] draws the balls, and
//! [`Raster::paint_boids`] or [`Raster::stamp_boids`] the boids. [`Raster::bytes`] is the result.
//! To draw the bodies in some other way, get their positions and colours from [`write_poses`].

mod balls;
mod blend;
mod darts;
mod pose;
mod stamp;
mod strip;
mod wipe;

use glam::Vec2;
use wide::bytemuck;

use crate::support::lanes::LANES;
pub use balls::ball_sprite;
use darts::Dart;
pub use pose::{BALL_TINTS, BOID_TINTS, POSE_LENGTH, drum_angle, seconds, write_poses};
pub use stamp::Stamp;

/// The most pixels in a raster: a 4096 × 4096 square, the largest canvas that iOS allows.
pub const MAX_PIXELS: usize = 1 << 24;

/// The red, green and blue bits of a pixel.
const RGB_MASK: u32 = 0x00ff_ffff;
/// A pixel's alpha is its top byte.
const ALPHA_SHIFT: u32 = 24;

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
    /// The length is rounded up to whole batches of four, so that `wipe` has no remainder to
    /// handle.
    pixels: Vec<u32>,
    /// The picture behind the flock. It is as long as `pixels`, or empty if there is none.
    backdrop: Vec<u32>,
    /// This is kept between frames only to reuse its memory.
    dart: Dart,
}

impl Raster {
    /// Sets the size. The pixels become transparent and the backdrop is dropped.
    ///
    /// # Panics
    ///
    /// Panics if there would be more than [`MAX_PIXELS`] pixels.
    pub fn resize(&mut self, width: usize, height: usize) {
        assert!(width.saturating_mul(height) <= MAX_PIXELS, "the raster is too large");
        self.width = width;
        self.height = height;
        self.backdrop.clear();
        self.pixels.clear();
        grow_exactly(&mut self.pixels, (width * height).next_multiple_of(LANES));
    }

    /// The width and the height.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// The red, green, blue and alpha of every pixel.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels[..self.width * self.height])
    }

    /// The backdrop, in the form of [`Raster::bytes`], for the caller to fill in.
    pub fn backdrop_mut(&mut self) -> &mut [u8] {
        grow_exactly(&mut self.backdrop, self.pixels.len());
        bytemuck::cast_slice_mut(&mut self.backdrop[..self.width * self.height])
    }
}

/// Appends transparent pixels up to `length`. It allocates no spare capacity, because the bindings
/// have only checked that there is memory for the exact size.
fn grow_exactly(pixels: &mut Vec<u32>, length: usize) {
    pixels.reserve_exact(length - pixels.len());
    pixels.resize(length, 0);
}
