//! The drum's own wall, called its shell, and the three ways in which a ball can find it.
//!
//! | Wall test | Tests for each ball | Exact                        |
//! |-----------|---------------------|------------------------------|
//! | `edges`   | one for each edge   | yes                          |
//! | `circle`  | 1                   | only if the drum is a circle |
//! | `sector`  | 1 or 3              | yes, for any number of sides |
//!
//! All three lead to the same [`respond`]. A shell with an [outline](super::outline) has its own
//! versions of `edges` and `sector`.
//!
//! The tests work in the drum's rotating frame, where the edges stand still. They use `f64`,
//! because adjacent edges of a 4096-gon are too alike for `f32` to tell apart.

use std::f64::consts::TAU;

use glam::DVec2;

use super::outline::Outline;
use crate::balls::Ball;
use crate::scene::{DrumConfig, ShellShape, WallTest, apothem};
use crate::support::positive_part;

/// A piece of the drum's wall, as seen from a ball's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Which edge it is, or `None` for a round wall. Edge `k` runs from vertex `k` to vertex
    /// `k + 1`.
    pub edge: Option<usize>,
    /// A unit vector that is perpendicular to the wall and points out of the drum.
    pub normal: DVec2,
    /// The distance from the ball's centre to the wall. It is negative if the centre is outside.
    pub distance: f64,
}

/// The nearest piece of the shell, and the second nearest, which matters in a corner.
pub(super) type NearestTwo = [Option<Touch>; 2];

/// Counts the tests that a search makes.
#[derive(Default)]
pub(super) struct TestLog {
    pub count: u64,
    /// If this is `Some`, each edge that is tested is appended to it.
    pub edges: Option<Vec<u32>>,
}

impl TestLog {
    #[inline(always)]
    pub fn record_edge(&mut self, edge: usize) {
        self.count += 1;
        if let Some(edges) = &mut self.edges {
            edges.push(edge as u32);
        }
    }
}

#[derive(Clone)]
pub(super) struct Shell {
    test: WallTest,
    /// The outward normal of each edge of a regular polygon.
    normals: Vec<DVec2>,
    pub shape: ShellShape,
    /// Takes the place of `normals` if the polygon is not regular.
    pub outline: Option<Outline>,
    /// The distance from the centre to the nearest point of the shell.
    pub inner_radius: f64,
    /// Half the length of an edge of a regular polygon. It is zero for a circle.
    pub half_edge: f32,
    /// The cosine and sine of the drum's angle.
    pub rotation: DVec2,
}

impl Shell {
    pub fn new(config: &DrumConfig) -> Self {
        let shape = ShellShape::new(config);
        let sides = shape.vertices.len();
        let normal_of = |edge| DVec2::from_angle((edge as f64 + 0.5) * TAU / sides as f64);
        let inner_radius = if shape.has_outline {
            let (inner_radius, _) = shape.inner_radius_and_area();
            inner_radius
        } else {
            apothem(config.radius, sides)
        };
        Self {
            test: if sides == 0 { WallTest::Circle } else { config.wall_test },
            normals: (0..sides).map(normal_of).collect(),
            outline: shape.has_outline.then(|| Outline::new(&shape)),
            shape,
            inner_radius,
            half_edge: (config.radius.powi(2) - inner_radius.powi(2)).sqrt() as f32,
            rotation: DVec2::X,
        }
    }

    /// Converts a point to the drum's rotating frame.
    #[inline(always)]
    pub fn to_local(&self, point: DVec2) -> DVec2 {
        DVec2::new(point.dot(self.rotation), point.dot(self.rotation.perp()))
    }

    /// Finds the shell if it is within `reach` of `centre`, or if `centre` is outside it.
    #[inline(always)]
    pub fn nearest(&self, centre: DVec2, reach: f64, log: &mut TestLog) -> NearestTwo {
        // The sector test begins with the inscribed circle. A ball well inside it touches nothing.
        if self.test == WallTest::Sector {
            log.count += 1;
            let safe_radius = self.inner_radius - reach;
            if safe_radius > 0.0 && centre.length_squared() < safe_radius * safe_radius {
                return [None, None];
            }
        }
        self.run_wall_test(centre, reach, log)
    }

    #[inline(never)]
    fn run_wall_test(&self, centre: DVec2, reach: f64, log: &mut TestLog) -> NearestTwo {
        let local = self.to_local(centre);
        let nearest = match (self.test, &self.outline) {
            (test, Some(outline)) => [outline.nearest(&self.shape, test, local, reach, log), None],
            (WallTest::Edges, None) => self.edges(local, log),
            (WallTest::Circle, None) => self.circle(local, log),
            (WallTest::Sector, None) => self.sector(local, log),
        };
        let to_world = |touch: Touch| Touch { normal: self.rotation.rotate(touch.normal), ..touch };
        match nearest {
            [Some(first), second] if first.distance < reach => {
                [Some(to_world(first)), second.map(to_world)]
            }
            _ => [None, None],
        }
    }

    /// Tests every edge, and keeps the two nearest.
    fn edges(&self, centre: DVec2, log: &mut TestLog) -> NearestTwo {
        let first = self.test_edge(0, centre, log);
        let second = self.test_edge(1, centre, log);
        let mut nearest = nearer_first(first, second);
        for edge in 2..self.normals.len() {
            let touch = self.test_edge(edge, centre, log);
            if touch.distance < nearest[1].distance {
                nearest = nearer_first(nearest[0], touch);
            }
        }
        nearest.map(Some)
    }

    /// The nearest point of a circle lies straight out from its centre, through the ball.
    fn circle(&self, centre: DVec2, log: &mut TestLog) -> NearestTwo {
        log.count += 1;
        let distance = self.inner_radius - centre.length();
        [Some(Touch { edge: None, normal: centre.normalize_or(DVec2::X), distance }), None]
    }

    /// A ball's angle gives the nearest vertex, and the two edges that meet there are the two
    /// nearest.
    fn sector(&self, centre: DVec2, log: &mut TestLog) -> NearestTwo {
        let sides = self.normals.len();
        // Adding a whole turn keeps the number positive.
        let turns = centre.to_angle() / TAU + 1.0;
        let vertex = (turns * sides as f64 + 0.5) as usize;
        let edge_before = (vertex - 1) % sides;
        let edge_after = vertex % sides;
        // The lower edge goes first, so that a tie is broken as in `edges`.
        let first = self.test_edge(edge_before.min(edge_after), centre, log);
        let second = self.test_edge(edge_before.max(edge_after), centre, log);
        nearer_first(first, second).map(Some)
    }

    /// One test. Every edge of a regular polygon lies `inner_radius` out along its normal.
    #[inline(always)]
    fn test_edge(&self, edge: usize, centre: DVec2, log: &mut TestLog) -> Touch {
        log.record_edge(edge);
        let normal = self.normals[edge];
        Touch { edge: Some(edge), normal, distance: self.inner_radius - centre.dot(normal) }
    }
}

fn nearer_first(a: Touch, b: Touch) -> [Touch; 2] {
    if b.distance < a.distance { [b, a] } else { [a, b] }
}

/// The collision response: detect, correct, reflect. It is the same whichever test found the shell.
///
/// The solver stops most balls before they get here. This is the guarantee that none ends a step
/// outside.
#[inline(never)]
pub(super) fn respond(
    ball: &mut Ball,
    nearest: NearestTwo,
    angular_velocity: f32,
    restitution: f32,
) {
    let radius = f64::from(ball.radius());
    let [first, second] = nearest;

    // Detect: the ball overlaps the shell if its centre is closer than its radius.
    let Some(first) = first.filter(|touch| touch.distance < radius) else { return };

    // Correct: move back along the normal. In a corner, also slide along this edge, off the other.
    let mut correction = first.normal * (first.distance - radius);
    if let Some(second) = second {
        let overlap = radius - second.distance + correction.dot(second.normal);
        let tangent = first.normal.perp();
        correction -= tangent * (positive_part(overlap) / tangent.dot(second.normal));
    }
    ball.set_position((ball.position().as_dvec2() + correction).as_vec2());

    // Reflect: reverse the part of the velocity that runs into the shell, which is itself moving.
    let normal = first.normal.as_vec2();
    let shell_velocity = angular_velocity * ball.position().perp();
    let closing_speed = positive_part((ball.velocity() - shell_velocity).dot(normal));
    ball.set_velocity(ball.velocity() - (1.0 + restitution) * closing_speed * normal);
}
