//! Draws glossy balls, four pixels at a time. The page's sprites come from here too, so a ball
//! looks the same whichever way it is drawn.

use glam::{Vec2, Vec3};
use wide::u32x4;

use super::pose::ball_poses;
use super::strip::{PIXEL_CENTRES, Strip};
use super::{ALPHA_SHIFT, RGB_MASK, Raster, View};
use crate::support::bands::{self, Task};
use crate::support::lanes::{LANES, f32x4, round_small, saturate, splat};
use crate::world::World;

/// The direction towards the light: up, left and out of the screen.
const LIGHT_DIRECTION: Vec3 = Vec3::new(-0.42, -0.56, 0.71);
const AMBIENT_LIGHT: f32 = 0.56;
const DIFFUSE_LIGHT: f32 = 0.52;
/// Light that bounces back from the drum keeps the far side of a ball from going black.
const BOUNCED_LIGHT: f32 = 0.22;

/// Where the specular highlight lies on a ball of radius 1.
const HIGHLIGHT_CENTRE: Vec2 = Vec2::new(-0.32, -0.42);
/// The highlight starts from this value at its centre and is clamped to 1, which gives it a flat
/// top.
const HIGHLIGHT_PEAK: f32 = 1.12;
/// The highlight falls by this much for each unit of squared distance from its centre.
const HIGHLIGHT_FALLOFF: f32 = 7.0;
/// How far the brightest part of the highlight moves a colour towards white.
const HIGHLIGHT_STRENGTH: f32 = 0.85;
/// On a ball with a radius of fewer pixels than this the highlight is dimmed, because one that is
/// smaller than a pixel would only flicker.
const MIN_RADIUS_FOR_FULL_HIGHLIGHT: f32 = 6.0;

/// Drawing even the smallest ball takes about as long as this many distance tests.
const BASE_WORK_PER_BALL: f32 = 50.0;
/// A ball takes this many more distance tests, times the square of its radius in pixels.
const WORK_PER_RADIUS_SQUARED: f32 = 8.0;
/// Balls are stored in no spatial order, so every strip must look at all of them. A further strip
/// pays only if a ball's drawing has this much work for it, so small balls get few strips.
const MIN_BALL_WORK_PER_STRIP: usize = 25;

impl Raster {
    /// Draws every ball, in the colours of `palette`.
    pub fn paint_balls(&mut self, world: &World, view: View, palette: &[u32]) {
        let drum = world.config().drum.as_ref();
        let max_radius = view.scale * drum.map_or(0.0, |drum| drum.ball_radius[1]);
        let work_per_ball = BASE_WORK_PER_BALL + WORK_PER_RADIUS_SQUARED * max_radius * max_radius;
        let max_strips = work_per_ball as usize / MIN_BALL_WORK_PER_STRIP;
        let total_work = world.balls_present() as f32 * work_per_ball;
        let paint_strip = |strip: &mut Strip| {
            for ball in ball_poses(world) {
                bands::heartbeat();
                let centre = ball.position * view.scale + view.offset;
                let color = palette[ball.tint % palette.len()];
                strip.paint_ball(centre, ball.radius * view.scale, color);
            }
        };
        bands::share(Task::PaintBalls, total_work as u64, || {
            let strip_count = self.strip_count_for(total_work).min(max_strips);
            self.paint_strips(strip_count, paint_strip);
        });
    }

    /// Draws one ball, whose centre and radius are given in pixels.
    pub fn paint_ball(&mut self, centre: Vec2, radius: f32, color: u32) {
        self.paint_strips(1, |strip| strip.paint_ball(centre, radius, color));
    }
}

/// The pixels of one ball that fills a square of `size` pixels a side, in the form of
/// [`Raster::bytes`].
pub fn ball_sprite(size: usize, color: u32) -> Vec<u8> {
    let radius = size as f32 / 2.0;
    let mut raster = Raster::default();
    raster.resize(size, size);
    raster.paint_ball(Vec2::splat(radius), radius, color);
    raster.bytes().into()
}

impl Strip<'_> {
    fn paint_ball(&mut self, centre: Vec2, radius: f32, color: u32) {
        // The `floor` and `ceil` of `f32` are single instructions, while those of `Vec2` call libm.
        let left = (centre.x - radius).floor() as usize;
        let right = ((centre.x + radius).ceil() as usize).min(self.width);
        let top = (centre.y - radius).floor();
        let bottom = (centre.y + radius).ceil();
        let channels = [0, 8, 16].map(|shift| splat(((color >> shift) & 0xff) as f32));
        let inverse_radius = splat(1.0 / radius);
        let gloss = splat((radius / MIN_RADIUS_FOR_FULL_HIGHLIGHT).min(1.0));

        for row in self.rows_within(top, bottom) {
            // The point (x, y, z) is on a sphere of radius 1, so it is also the surface's normal.
            let y = splat(row as f32 + 0.5 - centre.y) * inverse_radius;
            let mut column = left;
            while column < right {
                let pixel_xs = splat(column as f32) + PIXEL_CENTRES;
                let x = (pixel_xs - splat(centre.x)) * inverse_radius;
                let z_squared = f32x4::ONE - x * x - y * y;
                let z = z_squared.fast_max(f32x4::ZERO).sqrt();

                // Near the rim, `z² × radius / 2` is the distance to it in pixels. A pixel whose
                // centre is on the rim is half covered, which anti-aliases the edge.
                let coverage = saturate(z_squared * splat(0.5 * radius) + splat(0.5));
                let coverage = coverage & pixel_xs.simd_lt(splat(right as f32));

                let brightness = brightness_at(x, y, z);
                let highlight = highlight_at(x, y);
                let [red, green, blue] = channels.map(|channel| {
                    let lit = (channel * brightness).fast_min(splat(255.0));
                    round_small(lit + (splat(255.0) - lit) * highlight * gloss)
                });
                let rgb: u32x4 = red | (green << 8) | (blue << 16);
                let alpha = round_small(coverage * splat(255.0));
                self.update_batch(
                    row,
                    column,
                    #[inline(always)]
                    |old| add_coverage(old, rgb, alpha),
                );
                column += LANES;
            }
        }
    }
}

/// The factor by which the light scales a ball's colour, where its normal is `(x, y, z)`.
#[inline(always)]
fn brightness_at(x: f32x4, y: f32x4, z: f32x4) -> f32x4 {
    let cosine =
        x * splat(LIGHT_DIRECTION.x) + y * splat(LIGHT_DIRECTION.y) + z * splat(LIGHT_DIRECTION.z);
    let direct = splat(DIFFUSE_LIGHT) * cosine;
    let bounced = splat(-BOUNCED_LIGHT) * cosine;
    splat(AMBIENT_LIGHT) + direct.fast_max(bounced)
}

/// How far the specular highlight moves the colour towards white, at a point of a ball of radius 1.
#[inline(always)]
fn highlight_at(x: f32x4, y: f32x4) -> f32x4 {
    let dx = x - splat(HIGHLIGHT_CENTRE.x);
    let dy = y - splat(HIGHLIGHT_CENTRE.y);
    let distance_squared = dx * dx + dy * dy;
    let nearness = saturate(splat(HIGHLIGHT_PEAK) - distance_squared * splat(HIGHLIGHT_FALLOFF));
    splat(HIGHLIGHT_STRENGTH) * nearness * nearness * nearness
}

/// Merges four pixels of a ball into the raster. Balls lie side by side, not on top of each other.
/// So where two share a pixel, their coverage adds up, and the one that covers more gives the
/// colour.
#[inline(always)]
fn add_coverage(old: u32x4, rgb: u32x4, alpha: u32x4) -> u32x4 {
    let old_alpha: u32x4 = old >> ALPHA_SHIFT;
    let rgb = alpha.simd_gt(old_alpha).select(rgb, old & u32x4::splat(RGB_MASK));
    let total_alpha = (alpha + old_alpha).min(u32x4::splat(255));
    rgb | (total_alpha << ALPHA_SHIFT)
}
