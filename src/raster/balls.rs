//! Glossy balls, four pixels at a time. The page's sprites come from here too, so a ball looks the
//! same whichever way it is drawn.

use glam::Vec2;
use wide::u32x4;

use super::pose::ball_poses;
use super::strip::Strip;
use super::{Raster, View};
use crate::support::lanes::{LANES, f32x4, round_small, saturate, splat};
use crate::world::World;

/// Towards the lamp: up, left and out of the screen.
const LIGHT: [f32; 3] = [-0.42, -0.56, 0.71];
/// Where the lamp's reflection lies on a ball of radius 1.
const GLINT: Vec2 = Vec2::new(-0.32, -0.42);

impl Raster {
    /// Draws every ball, in the colours of `palette`.
    pub fn paint_balls(&mut self, world: &World, view: View, palette: &[u32]) {
        let radius =
            view.scale * world.config().drum.as_ref().map_or(0.0, |drum| drum.ball_radius[1]);
        let work = 50.0 + 8.0 * radius * radius;
        // Balls lie in no order, so every strip looks at all of them, and small ones get few strips.
        let strips = self.strips_for(world.ball_count() as f32 * work).min(work as usize / 25);
        self.paint_strips(strips, |strip| {
            for ball in ball_poses(world) {
                let centre = ball.position * view.scale + view.offset;
                strip.paint_ball(
                    centre,
                    ball.radius * view.scale,
                    palette[ball.tint % palette.len()],
                );
            }
        });
    }

    /// Draws one ball, given in pixels.
    pub fn paint_ball(&mut self, centre: Vec2, radius: f32, color: u32) {
        self.paint_strips(1, |strip| strip.paint_ball(centre, radius, color));
    }
}

impl Strip<'_> {
    fn paint_ball(&mut self, centre: Vec2, radius: f32, color: u32) {
        let (low, high) = ((centre - radius).floor(), (centre + radius).ceil());
        let (left, right) = (low.x as usize, (high.x as usize).min(self.width));
        let channels = [0, 8, 16].map(|shift| splat(((color >> shift) & 0xff) as f32));
        let per_radius = splat(1.0 / radius);
        // A glint smaller than a pixel would only flicker.
        let gloss = splat((radius / 6.0).min(1.0));

        for row in self.rows_within(low.y, high.y) {
            let y = splat(row as f32 + 0.5 - centre.y) * per_radius;
            let mut column = left;
            while column < right {
                let columns = splat(column as f32) + f32x4::from_array([0.5, 1.5, 2.5, 3.5]);
                let x = (columns - splat(centre.x)) * per_radius;
                let depth_squared = f32x4::ONE - x * x - y * y;
                // Near the rim, this is the distance to it in pixels, plus a half.
                let coverage = saturate(depth_squared * splat(0.5 * radius) + splat(0.5));
                let coverage = coverage & columns.simd_lt(splat(right as f32));

                let (light, glint) = shade(x, y, depth_squared.fast_max(f32x4::ZERO).sqrt());
                let [red, green, blue] = channels.map(|channel| {
                    let lit = (channel * light).fast_min(splat(255.0));
                    round_small(lit + (splat(255.0) - lit) * glint * gloss)
                });
                let color: u32x4 = red | green << 8 | blue << 16;
                let alpha = round_small(coverage * splat(255.0));
                self.change(
                    row,
                    column,
                    #[inline(always)]
                    |old| cover(old, color, alpha),
                );
                column += LANES;
            }
        }
    }
}

/// The pixels of one ball that fills a square, in the form of [`Raster::bytes`].
pub fn ball_sprite(size: usize, color: u32) -> Vec<u8> {
    let (mut raster, radius) = (Raster::default(), size as f32 / 2.0);
    raster.resize(size, size);
    raster.paint_ball(Vec2::splat(radius), radius, color);
    raster.bytes().into()
}

/// How bright the paint is at a point of the unit sphere, and how much of the lamp it mirrors.
#[inline(always)]
fn shade(x: f32x4, y: f32x4, z: f32x4) -> (f32x4, f32x4) {
    let facing = x * splat(LIGHT[0]) + y * splat(LIGHT[1]) + z * splat(LIGHT[2]);
    // Light that comes back from the drum keeps the far side from going black.
    let light = splat(0.56) + (splat(0.52) * facing).fast_max(splat(-0.22) * facing);
    let (dx, dy) = (x - splat(GLINT.x), y - splat(GLINT.y));
    let glint = saturate(splat(1.12) - (dx * dx + dy * dy) * splat(7.0));
    (light, splat(0.85) * glint * glint * glint)
}

/// Balls lie side by side, not on top of each other. So where two share a pixel their coverage
/// adds up, and the one that covers more gives the colour.
#[inline(always)]
fn cover(old: u32x4, color: u32x4, alpha: u32x4) -> u32x4 {
    let old_alpha: u32x4 = old >> 24;
    let color = alpha.simd_gt(old_alpha).select(color, old & u32x4::splat(0xff_ffff));
    color | (alpha + old_alpha).min(u32x4::splat(255)) << 24
}
