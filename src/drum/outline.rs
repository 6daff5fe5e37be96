//! The wall tests for a star, a flower or a gear, whose vertices lie at different distances.
//!
//! Each vertex still keeps its angle, so a ball's angle and size name the edges that it can reach.
//! An edge is a segment here, not a whole line, because a ball can touch an inward corner.

use glam::DVec2;

use super::wall::{Touch, Tried};
use crate::scene::{Shape, WallTest, offset_from};

pub(crate) struct Outline {
    /// How far along the wall each vertex lies, and then the whole perimeter.
    along: Vec<f64>,
}

impl Outline {
    pub fn new(shape: &Shape) -> Self {
        let mut along = vec![0.0];
        for edge in 0..shape.vertices.len() {
            let [from, to] = shape.edge(edge);
            along.push(along[edge] + (to - from).length_squared().sqrt());
        }
        Self { along }
    }

    /// The nearest point of the wall, if it is within `reach` or `centre` is outside.
    ///
    /// Both tests take the edges in rising order, so of two that are as near they find the same.
    pub fn nearest(
        &self,
        shape: &Shape,
        test: WallTest,
        centre: DVec2,
        reach: f64,
        tried: &mut Tried,
    ) -> Option<Touch> {
        let sides = shape.vertices.len();
        let angle = centre.to_angle();
        let is_inside = shape.holds(centre, angle);

        // Seen from the drum's centre, the ball spans less than this to either side: its tangent.
        let spread = reach / (centre.length_squared() - reach * reach).sqrt();
        let is_sector = test == WallTest::Sector;
        let mut runs = [0..sides, 0..0];
        if is_sector && is_inside && spread < 1.0 {
            let [first, last] = [angle - spread, angle + spread].map(|it| shape.edge_at(it));
            runs =
                if first <= last { [first..last + 1, 0..0] } else { [0..last + 1, first..sides] };
        }

        let (mut nearest, mut least) = (None, if is_inside { reach } else { f64::INFINITY });
        for run in runs {
            let mut edge = run.start;
            while edge < run.end {
                tried.note(edge);
                let offset = offset_from(shape.edge(edge), centre);
                let distance = offset.length_squared().sqrt();
                if distance < least {
                    (nearest, least) = (Some((edge, offset)), distance);
                }
                edge += 1;
                // The wall comes nearer by no more than its own length, so a stretch can be skipped.
                let too_far = self.along[edge] + 0.999 * (distance - least);
                while is_sector && edge < run.end && self.along[edge + 1] < too_far {
                    edge += 1;
                }
            }
        }
        let (edge, offset) = nearest?;
        let distance = if is_inside { least } else { -least };
        let normal = if least > 1e-9 { offset / -distance } else { centre.normalize() };
        Some(Touch { edge: Some(edge), normal, distance })
    }
}
