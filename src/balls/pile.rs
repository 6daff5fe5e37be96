//! Measures the balls of an open scene, where no container says how they lie.

use glam::Vec2;

use super::ball::Ball;
use crate::support::rect::Rect;

/// Two balls count as touching within this multiple of the sum of their radii.
const TOUCHING: f32 = 1.05;
/// The height of one layer of packed balls, in radii.
const LAYER_HEIGHT: f32 = 1.7;
/// The grid covers the balls within this many mean deviations of their centroid. A few stray balls
/// then share the cells at its border, and do not make all cells larger.
const MAX_DEVIATIONS: f32 = 4.0;

#[derive(Clone)]
pub(super) struct Pile {
    /// How many balls lay on top of each other after the last step, if that was measured.
    pub depth: Option<f32>,
    /// For each ball, the y of the highest ball from which touching balls lead down to it.
    tops: Vec<f32>,
}

impl Pile {
    pub fn new(max_balls: usize, depth: Option<f32>) -> Self {
        Self { depth, tops: vec![0.0; max_balls] }
    }

    /// Finds the depth of the deepest pile, in layers of balls of `radius`.
    ///
    /// The search lists `pairs` row by row from the top, so one sweep carries each pile's top down
    /// to its bottom.
    #[inline(never)]
    pub fn measure(&mut self, balls: &[Ball], pairs: impl Iterator<Item = [u32; 2]>, radius: f32) {
        for (top, ball) in self.tops.iter_mut().zip(balls) {
            *top = ball.position().y;
        }
        for pair in pairs {
            let [upper, lower] = pair.map(|index| index as usize);
            let reach = TOUCHING * (balls[upper].radius() + balls[lower].radius());
            let offset = balls[lower].position() - balls[upper].position();
            let is_higher = self.tops[upper] < self.tops[lower];
            // Choosing an index leaves no branch to mispredict.
            let is_better = is_higher & (offset.length_squared() < reach * reach);
            self.tops[lower] = self.tops[if is_better { upper } else { lower }];
        }
        let heights = balls.iter().zip(&self.tops).map(|(ball, top)| ball.position().y - top);
        let height = heights.fold(0.0, |max, height| if height > max { height } else { max });
        self.depth = Some(1.0 + height / (LAYER_HEIGHT * radius));
    }
}

/// A rectangle around nearly all of the balls, with a `margin` on each side.
#[inline(never)]
pub(super) fn area_of_most(balls: &[Ball], margin: f32) -> Rect {
    let count = balls.len().max(1) as f32;
    let centroid = balls.iter().map(Ball::position).sum::<Vec2>() / count;
    let mut bounds = Rect { min: centroid, max: centroid };
    let mut total_deviation = Vec2::ZERO;
    for position in balls.iter().map(Ball::position) {
        bounds = bounds.union(Rect { min: position, max: position });
        total_deviation += (position - centroid).abs();
    }
    let half_size = total_deviation * (MAX_DEVIATIONS / count);
    // The margin must not be lost to rounding, far from the world's centre.
    let margin = margin + 1e-6 * centroid.abs().max_element();
    Rect {
        min: bounds.min.max(centroid - half_size) - margin,
        max: bounds.max.min(centroid + half_size) + margin,
    }
}
