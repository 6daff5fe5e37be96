//! The lesson: three ways for a ball to find the wall, and one response that they share.
//!
//! | Test     | Tests a ball | Exact                          |
//! |----------|--------------|--------------------------------|
//! | `edges`  | one an edge  | yes                            |
//! | `circle` | 1            | only if the drum is a circle   |
//! | `sector` | 1 or 3       | yes, for any number of sides   |
//!
//! An [outline](super::outline) has its own `edges` and `sector`.
//!
//! The tests work in the drum's own frame, where the edges stand still, and in `f64`, because
//! adjacent edges of a 4096-gon are too alike for `f32` to tell apart.

use std::f64::consts::TAU;

use glam::DVec2;

use super::ball::Ball;
use super::outline::Outline;
use crate::scene::{DrumConfig, Shape, WallTest, apothem};

/// A piece of wall, as seen from a ball's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Which edge; `None` for a round wall. Edge `k` runs from vertex `k` to vertex `k + 1`.
    pub edge: Option<usize>,
    /// A unit vector, square to the wall and pointing out of the drum.
    pub normal: DVec2,
    /// From the ball's centre to the wall. Negative if the centre is outside.
    pub distance: f64,
}

/// The nearest piece of wall, and the second nearest, which matters in a corner.
pub type Nearest = [Option<Touch>; 2];

/// The tests that were made.
#[derive(Default)]
pub(crate) struct Tried {
    pub count: u64,
    /// Further ones, which got a ball out of a wedge.
    pub in_wedges: u64,
    /// Which edges, if anyone wants to know.
    pub edges: Option<Vec<u32>>,
}

impl Tried {
    #[inline(always)]
    pub fn note(&mut self, edge: usize) {
        self.count += 1;
        self.edges.iter_mut().for_each(|edges| edges.push(edge as u32));
    }
}

pub(crate) struct Wall {
    test: WallTest,
    /// The outward normal of each edge.
    normals: Vec<DVec2>,
    pub shape: Shape,
    /// Takes the place of `normals` unless the polygon is regular.
    pub outline: Option<Outline>,
    /// From the centre to the nearest point of the wall.
    pub inner_radius: f64,
    /// The cosine and sine of the drum's angle.
    pub rotation: DVec2,
}

impl Wall {
    pub fn new(scene: &DrumConfig) -> Self {
        let shape = Shape::new(scene);
        let sides = shape.vertices.len();
        let test = if sides == 0 { WallTest::Circle } else { scene.wall_test };
        let normal = |edge| DVec2::from_angle((edge as f64 + 0.5) * TAU / sides as f64);
        let normals = (0..sides).map(normal).collect();
        let outline = shape.has_outline.then(|| Outline::new(&shape));
        let inner_radius = if shape.has_outline {
            shape.inner_radius_and_area().0
        } else {
            apothem(scene.radius, sides)
        };
        Self { test, normals, shape, outline, inner_radius, rotation: DVec2::X }
    }

    /// Finds the wall if it is within `reach` of `centre`, and notes its tests in `tried`.
    #[inline(always)]
    pub fn nearest(&self, centre: DVec2, reach: f64, tried: &mut Tried) -> Nearest {
        // A ball well inside the inscribed circle touches nothing.
        if self.test == WallTest::Sector {
            tried.count += 1;
            let free = self.inner_radius - reach;
            if free > 0.0 && centre.length_squared() < free * free {
                return [None, None];
            }
        }
        self.search(centre, reach, tried)
    }

    #[inline(never)]
    fn search(&self, centre: DVec2, reach: f64, tried: &mut Tried) -> Nearest {
        let local = DVec2::new(centre.dot(self.rotation), centre.dot(self.rotation.perp()));
        let nearest = match (self.test, &self.outline) {
            (test, Some(outline)) => {
                [outline.nearest(&self.shape, test, local, reach, tried), None]
            }
            (WallTest::Edges, _) => self.edges(local, tried),
            (WallTest::Circle, _) => self.circle(local, tried),
            (WallTest::Sector, _) => self.sector(local, tried),
        };
        let to_world = |touch: Touch| Touch { normal: self.rotation.rotate(touch.normal), ..touch };
        match nearest {
            [Some(first), second] if first.distance < reach => {
                [Some(to_world(first)), second.map(to_world)]
            }
            _ => [None, None],
        }
    }

    /// Tries every edge and keeps the two nearest.
    fn edges(&self, centre: DVec2, tried: &mut Tried) -> Nearest {
        let mut two = nearer_first(self.edge(0, centre, tried), self.edge(1, centre, tried));
        for edge in 2..self.normals.len() {
            let touch = self.edge(edge, centre, tried);
            if touch.distance < two[1].distance {
                two = nearer_first(two[0], touch);
            }
        }
        two.map(Some)
    }

    /// A circle's nearest point lies straight out from its centre, through the ball.
    fn circle(&self, centre: DVec2, tried: &mut Tried) -> Nearest {
        tried.count += 1;
        let distance = self.inner_radius - centre.length();
        [Some(Touch { edge: None, normal: centre.normalize_or(DVec2::X), distance }), None]
    }

    /// A ball's angle names the nearest vertex, and the two edges that meet there are the two
    /// nearest.
    fn sector(&self, centre: DVec2, tried: &mut Tried) -> Nearest {
        let sides = self.normals.len();
        let vertex = ((centre.to_angle() / TAU + 1.0) * sides as f64 + 0.5) as usize;
        let (before, after) = ((vertex - 1) % sides, vertex % sides);
        let (low, high) = (before.min(after), before.max(after));
        nearer_first(self.edge(low, centre, tried), self.edge(high, centre, tried)).map(Some)
    }

    /// One test: every edge of a regular polygon lies `inner_radius` out along its normal.
    #[inline(always)]
    fn edge(&self, edge: usize, centre: DVec2, tried: &mut Tried) -> Touch {
        tried.note(edge);
        let normal = self.normals[edge];
        Touch { edge: Some(edge), normal, distance: self.inner_radius - centre.dot(normal) }
    }
}

fn nearer_first(a: Touch, b: Touch) -> [Touch; 2] {
    if b.distance < a.distance { [b, a] } else { [a, b] }
}

/// Detect, correct, reflect: the same whichever test found the wall. The solver stops most balls
/// before they get here; this is the guarantee that none ends a step outside.
#[inline(never)]
pub(super) fn respond(ball: &mut Ball, [first, second]: Nearest, turning: f32, restitution: f32) {
    let radius = f64::from(ball.radius());

    // Detect: t = distance / radius is below 1.
    let Some(first) = first.filter(|touch| touch.distance < radius) else { return };

    // Correct: step back along the normal. In a corner, then slide along this edge, off the other.
    let mut shift = first.normal * (first.distance - radius);
    if let Some(second) = second {
        let depth = radius - second.distance + shift.dot(second.normal);
        let along = first.normal.perp();
        shift -= along * (depth.max(0.0) / along.dot(second.normal));
    }
    ball.set_position((ball.position().as_dvec2() + shift).as_vec2());

    // Reflect: turn round the part of the velocity that runs into the wall, which itself moves.
    let normal = first.normal.as_vec2();
    let closing = (ball.velocity() - turning * ball.position().perp()).dot(normal);
    ball.set_velocity(ball.velocity() - (1.0 + restitution) * closing.max(0.0) * normal);
}
