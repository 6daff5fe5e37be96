//! How many balls of what size a drum has room for.

use std::f64::consts::{PI, TAU};

use super::fields::{BALL_RADIUS, DRUM};
use super::fit::tidy;
use super::{DrumConfig, Settings, Shape, WorldConfig};
use crate::walls::{Capsules, Layer};

/// By default the largest ball is twice the size of the smallest.
const DEFAULT_SMALLEST_BALL: f64 = 12.0;
/// The share of the drum that balls of a derived size may fill.
const DEFAULT_FILL: f64 = 0.5;
/// Poured discs jam at about 0.82. This leaves them room to move.
const MAX_FILL: f64 = 0.78;
/// Walls overlap each other and stick out of the drum, so what they take is measured at points.
const SAMPLES: u32 = 1000;
/// Turning by this share of a turn each time spreads them as evenly as a sunflower's seeds.
const GOLDEN_TURN: f64 = 0.381_966_011;

/// The distance from the centre to the middle of an edge. No sides means a circle.
pub(crate) fn apothem(radius: f64, sides: usize) -> f64 {
    if sides == 0 { radius } else { radius * libm::cos(PI / sides as f64) }
}

/// The space between the axle and the wall.
pub(super) struct Room {
    /// From the centre to the nearest point of the wall.
    pub apothem: f64,
    /// Within the wall.
    enclosed: f64,
    /// Zero for an outline, whose edges count in `samples`.
    perimeter: f64,
    pub pivot: f64,
    pub balls: f64,
    /// Points within the wall: how far each is from the centre, and from the nearest capsule, and
    /// the area that it stands for. Empty where there are no capsules.
    samples: Vec<[f64; 3]>,
}

impl Room {
    pub fn of(filled: &Settings) -> Self {
        let drum = DrumConfig::read(filled);
        let (radius, sides) = (drum.radius, drum.sides as f64);
        let turn = if sides == 0.0 { TAU } else { 2.0 * sides * libm::sin(PI / sides) };
        let (mut apothem, mut perimeter) = (apothem(radius, drum.sides), turn * radius);
        let mut enclosed = perimeter * apothem / 2.0;
        let shape = Shape::new(&drum);
        if shape.has_outline {
            ((apothem, enclosed), perimeter) = (shape.inner_radius_and_area(), 0.0);
        }
        let Capsules { turning, still } = WorldConfig::read(filled).capsules();
        let capsules = [shape.capsules(), turning, still].concat();
        // Where memory is short, one cell for all gives the same answers, more slowly.
        let layer = Layer::new(capsules.clone(), (radius / 8.0) as f32);
        let layer = layer.or_else(|_| Layer::new(capsules, 1e9)).unwrap_or_default();
        let mut samples = Vec::new();
        for sample in 0..if layer.is_empty() { 0 } else { SAMPLES } {
            let (direction, wall) = shape.ray(f64::from(sample) * GOLDEN_TURN);
            let out = wall * ((f64::from(sample) + 0.5) / f64::from(SAMPLES)).sqrt();
            let nearest = layer.nearest((direction * out).as_vec2(), (apothem / 4.0) as f32);
            samples.push([out, nearest.map_or(radius, |it| it.1.into()), wall * wall]);
        }
        let (pivot, balls) = (filled.number(DRUM.pivot), filled.number(DRUM.balls));
        Self { apothem, enclosed, perimeter, pivot, balls, samples }
    }

    fn area(&self) -> f64 {
        self.enclosed - PI * self.pivot * self.pivot
    }

    /// A ball must be able to pass between the axle and the wall.
    pub fn largest_ball(&self) -> f64 {
        if self.pivot > 0.0 { 0.49 * (self.apothem - self.pivot) } else { 0.9 * self.apothem }
    }

    /// How many balls fit. Along the wall and the axle they pack loosely, which costs a strip.
    /// Along a capsule it is twice as wide, so that a slit too narrow for a ball counts for little.
    pub fn capacity(&self, radii @ [low, high]: [f64; 2]) -> f64 {
        let strip = 0.15 * (low + high);
        let area = self.area() - strip * (self.perimeter + TAU * self.pivot);
        let (mut all, mut free) = (0.0, 0.0);
        for &[_, gap, area] in self.samples.iter().filter(|it| it[0] > self.pivot) {
            all += area;
            free += if gap > 2.0 * strip { area } else { 0.0 };
        }
        let share = if free < all { free / all } else { 1.0 };
        ((MAX_FILL * area / mean_area(radii)).floor().max(1.0) * share).ceil()
    }

    pub fn holds(&self, radii: [f64; 2]) -> bool {
        self.balls == 0.0 || (radii[1] <= self.largest_ball() && self.balls <= self.capacity(radii))
    }

    /// The default size, scaled down until the balls fit and fill at most half of the drum.
    pub fn default_ball_radius(&self) -> [f64; 2] {
        let twofold = |smallest: f64| [smallest, 2.0 * smallest];
        let half_full = DEFAULT_FILL * self.area() / (self.balls * mean_area(twofold(1.0)));
        let mut smallest = tidy(half_full.sqrt().min(DEFAULT_SMALLEST_BALL));
        while smallest > BALL_RADIUS.min && !self.holds(twofold(smallest)) {
            smallest = tidy(0.98 * smallest);
        }
        twofold(smallest.max(BALL_RADIUS.min))
    }
}

/// The mean area of a ball whose radius is uniform over an interval.
fn mean_area([low, high]: [f64; 2]) -> f64 {
    PI * (low * low + low * high + high * high) / 3.0
}
