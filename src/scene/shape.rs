//! The geometry of the drum's shell and paddles, relative to the drum's centre.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, Vec2};

use super::wall::BEND_TOLERANCE;
use super::{DrumConfig, WallTest};
use crate::support::{clamp, positive_part};
use crate::walls::{Capsule, append_chain};

/// A paddle's thickness as a share of the drum's radius. `www/paint/drum.js` has the same number.
const PADDLE_THICKNESS: f64 = 0.024;

/// The shell's thickness as a share of the drum's radius. It lies outside the wall that the balls
/// inside touch. `www/paint/machine.js` has the same number.
pub(crate) const SHELL_THICKNESS: f64 = 0.085;

/// In a small drum, this share of the radius replaces [`BEND_TOLERANCE`] for the outline.
const RELATIVE_BEND_TOLERANCE: f32 = 1e-4;

/// The shell that the balls collide with, and its paddles, while the drum's angle is 0.
#[derive(Clone, PartialEq)]
pub(crate) struct ShellShape {
    pub radius: f64,
    /// The polygon's vertices. A circle has none.
    pub vertices: Vec<DVec2>,
    /// Whether `drum.outline` moves any vertex inside the radius.
    pub has_outline: bool,
    paddles: usize,
    /// A paddle's length as a share of the radius.
    paddle_length: f64,
}

/// A straight line from the drum's centre to its shell.
pub(crate) struct Ray {
    /// A unit vector.
    pub direction: DVec2,
    pub length: f64,
}

impl ShellShape {
    pub fn new(drum: &DrumConfig) -> Self {
        let sides = if drum.wall_test == WallTest::Circle { 0 } else { drum.sides };
        let mut vertices = Vec::new();
        let mut has_outline = false;
        for (index, &share_of_radius) in (0..sides).zip(drum.outline.iter().cycle()) {
            let direction = DVec2::from_angle(index as f64 * TAU / sides as f64);
            vertices.push(direction * (drum.radius * share_of_radius));
            has_outline |= share_of_radius < 1.0;
        }
        Self {
            radius: drum.radius,
            vertices,
            has_outline,
            paddles: drum.paddles,
            paddle_length: drum.paddle_length,
        }
    }

    /// A shape without paddles. Its `vertices` are evenly spaced in angle, and lie within `radius`.
    /// With none, it is a circle of that radius.
    pub fn bare(radius: f64, vertices: Vec<DVec2>) -> Self {
        Self { radius, vertices, has_outline: false, paddles: 0, paddle_length: 0.0 }
    }

    /// The two ends of an edge. An index past the last edge wraps around.
    pub fn edge(&self, index: usize) -> [DVec2; 2] {
        let sides = self.vertices.len();
        [self.vertices[index % sides], self.vertices[(index + 1) % sides]]
    }

    /// The index of the edge that lies at `angle`, which must be at least minus one turn.
    pub fn edge_at(&self, angle: f64) -> usize {
        let sides = self.vertices.len();
        let positive_turns = angle / TAU + 1.0;
        (positive_turns * sides as f64) as usize % sides
    }

    /// Whether `point` is inside the polygon. `angle` is the point's angle about the centre.
    #[inline(never)]
    pub fn contains(&self, point: DVec2, angle: f64) -> bool {
        let [from, to] = self.edge(self.edge_at(angle));
        (to - from).perp_dot(point - from) > 0.0
    }

    /// The ray whose angle from the first vertex is this many turns.
    #[inline(never)]
    pub fn ray(&self, turns: f64) -> Ray {
        let angle = TAU * turns;
        let direction = DVec2::from_angle(angle);
        if self.vertices.is_empty() {
            return Ray { direction, length: self.radius };
        }
        let [from, to] = self.edge(self.edge_at(angle));
        Ray { direction, length: from.perp_dot(to) / direction.perp_dot(to - from) }
    }

    /// Returns the distance from the centre to the polygon's nearest point, and the polygon's area.
    pub fn inner_radius_and_area(&self) -> (f64, f64) {
        let mut inner_radius = self.radius;
        let mut area = 0.0;
        for index in 0..self.vertices.len() {
            let [from, to] = self.edge(index);
            let distance = offset_from_edge([from, to], DVec2::ZERO).length_squared().sqrt();
            inner_radius = inner_radius.min(distance);
            // This is the shoelace formula.
            area += from.perp_dot(to) / 2.0;
        }
        (inner_radius, area)
    }

    /// The paddles as capsules. If the drum has an outline, its edges follow, with no thickness.
    pub fn capsules(&self) -> Vec<Capsule> {
        let mut capsules = self.paddles();
        if self.has_outline {
            let points: Vec<Vec2> = self.vertices.iter().map(|vertex| vertex.as_vec2()).collect();
            self.append_loop(&mut capsules, &points);
        }
        capsules
    }

    /// Appends the edges of a polygon that is part of the shell, as capsules with no thickness.
    pub fn append_loop(&self, capsules: &mut Vec<Capsule>, points: &[Vec2]) {
        let tolerance = BEND_TOLERANCE.min(RELATIVE_BEND_TOLERANCE * self.radius as f32);
        append_chain(capsules, points, true, 0.0, tolerance);
    }

    pub fn paddles(&self) -> Vec<Capsule> {
        (0..self.paddles).map(|index| self.paddle(index)).collect()
    }

    /// A paddle stands on the shell and points at the centre.
    fn paddle(&self, index: usize) -> Capsule {
        let ray = self.ray(index as f64 / self.paddles as f64);
        let tip_distance = positive_part(ray.length - self.paddle_length * self.radius);
        let base = ray.direction * ray.length;
        let tip = ray.direction * tip_distance;
        let half_thickness = PADDLE_THICKNESS / 2.0 * self.radius;
        Capsule::between(base.as_vec2(), tip.as_vec2(), half_thickness as f32)
    }
}

/// The distance from a regular polygon's centre to the middle of an edge. Zero sides is a circle.
pub(crate) fn apothem(radius: f64, sides: usize) -> f64 {
    if sides == 0 { radius } else { radius * libm::cos(PI / sides as f64) }
}

/// The length around a regular polygon. Zero sides is a circle.
pub(super) fn perimeter(radius: f64, sides: usize) -> f64 {
    if sides == 0 {
        return TAU * radius;
    }
    let sides = sides as f64;
    2.0 * sides * libm::sin(PI / sides) * radius
}

/// The vector from an edge's nearest point to `point`.
#[inline(always)]
pub(crate) fn offset_from_edge([from, to]: [DVec2; 2], point: DVec2) -> DVec2 {
    let edge = to - from;
    let offset = point - from;
    let share_of_edge = clamp(offset.dot(edge) / edge.length_squared(), 0.0, 1.0);
    offset - edge * share_of_edge
}
