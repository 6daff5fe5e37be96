//! A drum's outline and paddles, and the scene's walls, as capsules around the world's middle.

use std::f64::consts::TAU;

use glam::{DVec2, Vec2};

use super::goal::{POINT, points_of};
use super::row::{FLAG, formed, list, number};
use super::{DrumConfig, Field, Form, Range, Value, WallTest, WorldConfig};
use crate::walls::{Capsule, Capsules, chain};

/// The most points of all walls together.
pub const MAX_WALL_POINTS: usize = 2048;
/// A paddle's thickness as a share of the drum's radius. `www/paint/drum.js` draws it so.
const PADDLE: f64 = 0.024;
/// A bend of less than this many pixels is left out of a wall.
const TOLERANCE: f32 = 0.05;

const POINTS: Field = list(&POINT, 2, MAX_WALL_POINTS).named("points");
const THICKNESS: Field =
    number(8.0, Range::new(1.0, 10_000.0).slider(1.0, 200.0).logarithmic(), "px")
        .named("thickness");
const CLOSED: Field = FLAG.named("closed");
const TURNS: Field = FLAG.named("turns");
const HIDDEN: Field = FLAG.named("hidden");

/// A link holds the members by their order.
pub(super) const WALL: Field =
    formed(&[], Form::Object(&[POINTS, THICKNESS, CLOSED, TURNS, HIDDEN]));

/// A line with round ends, which balls bounce off and boids never cross.
#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    /// Its corners in the world, as they are while the drum's angle is 0.
    pub points: Vec<Vec2>,
    /// From one face to the other.
    pub thickness: f32,
    /// Whether it leads from its last point back to its first.
    pub closed: bool,
    /// Whether it turns with the drum.
    pub turns: bool,
}

impl Wall {
    pub(super) fn of(checked: &Value) -> Self {
        let is_on = |flag: Field| *checked.member(&flag) == Value::Flag(true);
        Self {
            points: points_of(checked.member(&POINTS)),
            thickness: checked.member(&THICKNESS).as_number().unwrap_or_default() as f32,
            closed: is_on(CLOSED),
            turns: is_on(TURNS),
        }
    }
}

impl WorldConfig {
    /// The walls that turn with the drum, and those that stand still.
    pub(crate) fn capsules(&self) -> Capsules {
        let middle = self.centre();
        let mut layers = Capsules::default();
        for wall in &self.walls {
            let mut points = wall.points.clone();
            points.iter_mut().for_each(|point| *point -= middle);
            let capsules = chain(&points, wall.closed, wall.thickness / 2.0, TOLERANCE);
            let layer = if wall.turns { &mut layers.turning } else { &mut layers.still };
            layer.extend_from_slice(&capsules);
        }
        layers
    }
}

/// The wall that the balls feel, and its paddles, while the drum's angle is 0.
#[derive(Clone, PartialEq)]
pub(crate) struct Shape {
    radius: f64,
    /// Empty for a circle.
    pub vertices: Vec<DVec2>,
    /// Whether any vertex lies inside the radius.
    pub has_outline: bool,
    paddles: usize,
    paddle_length: f64,
}

impl Shape {
    pub fn new(drum: &DrumConfig) -> Self {
        let sides = if drum.wall_test == WallTest::Circle { 0 } else { drum.sides };
        let (mut vertices, mut has_outline) = (Vec::new(), false);
        for (vertex, &share) in (0..sides).zip(drum.outline.iter().cycle()) {
            let direction = DVec2::from_angle(vertex as f64 * TAU / sides as f64);
            vertices.push(direction * (drum.radius * share));
            has_outline |= share < 1.0;
        }
        let DrumConfig { paddles, paddle_length, .. } = *drum;
        Self { radius: drum.radius, vertices, has_outline, paddles, paddle_length }
    }

    /// The ends of an edge, counted round and round.
    pub fn edge(&self, edge: usize) -> [DVec2; 2] {
        let sides = self.vertices.len();
        [self.vertices[edge % sides], self.vertices[(edge + 1) % sides]]
    }

    /// The edge that lies at an angle, from one turn back on.
    pub fn edge_at(&self, angle: f64) -> usize {
        ((angle / TAU + 1.0) * self.vertices.len() as f64) as usize % self.vertices.len()
    }

    /// Whether a point, which lies at `angle`, is within the polygon.
    pub fn contains(&self, point: DVec2, angle: f64) -> bool {
        let [from, to] = self.edge(self.edge_at(angle));
        (to - from).perp_dot(point - from) > 0.0
    }

    /// The direction after this many turns from the first vertex, and how far the wall is that way.
    pub fn ray(&self, turns: f64) -> (DVec2, f64) {
        let direction = DVec2::from_angle(TAU * turns);
        if self.vertices.is_empty() {
            return (direction, self.radius);
        }
        let [from, to] = self.edge(self.edge_at(TAU * turns));
        (direction, from.perp_dot(to) / direction.perp_dot(to - from))
    }

    /// From the centre to the nearest point of a polygon, and the area within it.
    pub fn inner_radius_and_area(&self) -> (f64, f64) {
        let (mut inner, mut area) = (self.radius, 0.0);
        for edge in 0..self.vertices.len() {
            let [from, to] = self.edge(edge);
            inner = inner.min(offset_from_edge([from, to], DVec2::ZERO).length_squared().sqrt());
            area += from.perp_dot(to) / 2.0;
        }
        (inner, area)
    }

    /// The paddles and, if it has an outline, the edges, which have no thickness.
    pub fn capsules(&self) -> Vec<Capsule> {
        let mut capsules = Vec::new();
        for paddle in 0..self.paddles {
            let (direction, foot) = self.ray(paddle as f64 / self.paddles as f64);
            let tip = (foot - self.paddle_length * self.radius).max(0.0);
            let (foot, tip) = ((direction * foot).as_vec2(), (direction * tip).as_vec2());
            capsules.push(Capsule::between(foot, tip, (PADDLE / 2.0 * self.radius) as f32));
        }
        if self.has_outline {
            let points: Vec<_> = self.vertices.iter().map(|it| it.as_vec2()).collect();
            let tolerance = TOLERANCE.min(1e-4 * self.radius as f32);
            capsules.extend_from_slice(&chain(&points, true, 0.0, tolerance));
        }
        capsules
    }
}

/// From an edge's nearest point to `point`.
#[inline(always)]
pub(crate) fn offset_from_edge([from, to]: [DVec2; 2], point: DVec2) -> DVec2 {
    let (edge, offset) = (to - from, point - from);
    offset - edge * crate::support::clamp(offset.dot(edge) / edge.length_squared(), 0.0, 1.0)
}
