//! Estimates how many balls of what size a drum has room for.

use std::f64::consts::{PI, TAU};

use super::fields::{BALL_RADIUS, DRUM};
use super::shape::{apothem, perimeter};
use super::{DrumConfig, Settings, ShellShape, WorldConfig};
use crate::walls::{Capsules, Layer};

/// The axle's largest radius, as a share of the distance from the centre to the shell.
const MAX_AXLE_SHARE: f64 = 0.8;
/// The default radius of the smallest ball, where there is room for it.
const DEFAULT_MIN_BALL_RADIUS: f64 = 12.0;
/// The share of the drum that balls of the default size may fill.
const DEFAULT_FILL: f64 = 0.5;
/// The default size is multiplied by this until the balls fit.
const SHRINK_FACTOR: f64 = 0.98;
/// The share of the drum that any balls may fill. Poured discs jam at about 0.82, so this leaves
/// them room to move.
const MAX_FILL: f64 = 0.78;
/// Balls pack loosely along a boundary, which wastes a strip. This is its width as a share of the
/// mean diameter of a ball.
const WASTED_STRIP: f64 = 0.15;

/// Walls may overlap each other and stick out of the drum, so the area that they take is estimated
/// from this many points.
const SAMPLE_COUNT: u32 = 1000;
/// The golden angle spreads the points as evenly as a sunflower's seeds.
const GOLDEN_ANGLE_IN_TURNS: f64 = 0.381_966_011;
/// A reach so large that a [`Layer`] puts all its capsules into one cell.
const SINGLE_CELL_REACH: f32 = 1e9;

/// The space between the axle and the shell, and the number of balls that must fit into it.
pub(super) struct Room {
    /// The distance from the centre to the nearest point of the shell.
    pub inner_radius: f64,
    /// The setting `drum.pivot`.
    pub axle_radius: f64,
    pub ball_count: f64,
    /// The area inside the shell, including the axle's.
    enclosed_area: f64,
    /// The shell's length. It is zero for an outline, whose edges are capsules and so are accounted
    /// for by `samples`.
    perimeter: f64,
    /// This is empty if there are no walls, paddles or outline.
    samples: Vec<Sample>,
}

/// A point inside the shell.
struct Sample {
    distance_from_centre: f64,
    /// The distance to the nearest capsule, or the drum's radius if none is near.
    clearance: f64,
    /// The area that this point stands for, relative to the other points.
    weight: f64,
}

impl Room {
    /// Measures the drum of settings whose defaults are filled in, except perhaps the balls' size.
    pub fn new(filled: &Settings) -> Self {
        let drum = DrumConfig::read(filled).without_absent_parts();
        let shape = ShellShape::new(&drum);
        let perimeter = if shape.has_outline { 0.0 } else { perimeter(drum.radius, drum.sides) };
        let (inner_radius, enclosed_area) = if shape.has_outline {
            shape.inner_radius_and_area()
        } else {
            let apothem = apothem(drum.radius, drum.sides);
            (apothem, perimeter * apothem / 2.0)
        };
        let capsules = all_capsules(&shape, &WorldConfig::read(filled), drum.radius);
        Self {
            inner_radius,
            axle_radius: if drum.shell { filled.number(DRUM.pivot) } else { 0.0 },
            ball_count: filled.number(DRUM.balls),
            enclosed_area,
            perimeter,
            samples: take_samples(&shape, &capsules, drum.radius, inner_radius),
        }
    }

    pub fn max_axle_radius(&self) -> f64 {
        MAX_AXLE_SHARE * self.inner_radius
    }

    /// The radius of the largest ball. It must be able to pass between the axle and the shell, so
    /// it is a little under half of that gap.
    pub fn max_ball_radius(&self) -> f64 {
        if self.axle_radius > 0.0 {
            0.49 * (self.inner_radius - self.axle_radius)
        } else {
            0.9 * self.inner_radius
        }
    }

    /// How many balls fit, if their radii are spread evenly over an interval.
    #[inline(never)]
    pub fn capacity(&self, radii: [f64; 2]) -> f64 {
        let [min_radius, max_radius] = radii;
        let strip_width = WASTED_STRIP * (min_radius + max_radius);
        let boundary_length = self.perimeter + TAU * self.axle_radius;
        let usable_area = self.area() - strip_width * boundary_length;
        let without_capsules = (MAX_FILL * usable_area / mean_ball_area(radii)).floor().max(1.0);
        // Along a capsule the strip is twice as wide, so that a slit that is too narrow for a ball
        // counts for little.
        (without_capsules * self.share_clear_of_capsules(2.0 * strip_width)).ceil()
    }

    /// Whether the scene's balls fit if they have these radii.
    pub fn holds(&self, radii: [f64; 2]) -> bool {
        if self.ball_count == 0.0 {
            return true;
        }
        let [_, max_radius] = radii;
        max_radius <= self.max_ball_radius() && self.ball_count <= self.capacity(radii)
    }

    /// The default of `drum.ballRadius`, in which the largest ball has twice the radius of the
    /// smallest. It is scaled down until the balls fit and fill at most half of the drum.
    pub fn default_ball_radii(&self) -> [f64; 2] {
        let radii_from = |min_radius: f64| [min_radius, 2.0 * min_radius];
        let area_at_unit_radius = self.ball_count * mean_ball_area(radii_from(1.0));
        let radius_at_default_fill = (DEFAULT_FILL * self.area() / area_at_unit_radius).sqrt();
        let mut min_radius = round_down(radius_at_default_fill.min(DEFAULT_MIN_BALL_RADIUS));
        while min_radius > BALL_RADIUS.min && !self.holds(radii_from(min_radius)) {
            min_radius = round_down(SHRINK_FACTOR * min_radius);
        }
        radii_from(min_radius.max(BALL_RADIUS.min))
    }

    /// The area between the axle and the shell.
    fn area(&self) -> f64 {
        self.enclosed_area - PI * self.axle_radius * self.axle_radius
    }

    /// The share of that area that is further than `margin` from every capsule.
    fn share_clear_of_capsules(&self, margin: f64) -> f64 {
        let mut total = 0.0;
        let mut clear = 0.0;
        for sample in &self.samples {
            if sample.distance_from_centre > self.axle_radius {
                total += sample.weight;
                if sample.clearance > margin {
                    clear += sample.weight;
                }
            }
        }
        if clear < total { clear / total } else { 1.0 }
    }
}

/// Rounds down to three decimals, which keeps links and controls short. The small addition keeps a
/// length that already has three decimals from losing a thousandth to a rounding error.
pub(super) fn round_down(length: f64) -> f64 {
    (length * 1000.0 + 1e-6).floor() / 1000.0
}

/// The mean area of a ball whose radius is uniform over an interval.
fn mean_ball_area([min, max]: [f64; 2]) -> f64 {
    PI * (min * min + min * max + max * max) / 3.0
}

/// The paddles, the outline and the scene's walls in one grid, as they lie at the start.
fn all_capsules(shape: &ShellShape, world: &WorldConfig, drum_radius: f64) -> Layer {
    let Capsules { turning, still } = world.capsules();
    let capsules = [shape.capsules(), turning, still].concat();
    let reach = (drum_radius / 8.0) as f32;
    // A sample looks for capsules within a quarter of the drum's radius.
    let extent = (1.25 * drum_radius) as f32;
    // If memory is short, a single cell gives the same answers more slowly.
    Layer::new(capsules.clone(), reach, extent)
        .or_else(|_| Layer::new(capsules, SINGLE_CELL_REACH, extent))
        .unwrap_or_default()
}

/// Spreads points over the drum in a spiral, and measures how far each is from the capsules.
fn take_samples(
    shape: &ShellShape,
    capsules: &Layer,
    drum_radius: f64,
    inner_radius: f64,
) -> Vec<Sample> {
    if capsules.is_empty() {
        return Vec::new();
    }
    let reach = (inner_radius / 4.0) as f32;
    let sample = |index: u32| {
        let ray = shape.ray(f64::from(index) * GOLDEN_ANGLE_IN_TURNS);
        // Area grows with the square of the distance, so the root gives an even density.
        let share_of_area = (f64::from(index) + 0.5) / f64::from(SAMPLE_COUNT);
        let distance_from_centre = ray.length * share_of_area.sqrt();
        let point = (ray.direction * distance_from_centre).as_vec2();
        let clearance = match capsules.nearest(point, reach) {
            Some((_, distance)) => f64::from(distance),
            None => drum_radius,
        };
        Sample { distance_from_centre, clearance, weight: ray.length * ray.length }
    };
    (0..SAMPLE_COUNT).map(sample).collect()
}
