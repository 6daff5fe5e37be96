//! The wall tests for a star, a flower or a gear, whose vertices lie at different distances.
//!
//! The vertices are still evenly spaced in angle, so a ball's angle and size tell which edges it
//! can reach. An edge is a segment here, not an infinite line, because a ball can touch an inward
//! corner.

use std::ops::Range;

use glam::DVec2;

use super::shell::{TestLog, Touch};
use crate::scene::{ShellShape, WallTest, offset_from_edge};

#[derive(Clone)]
pub(super) struct Outline {
    /// The distance along the perimeter to each vertex, followed by the whole perimeter.
    arc_lengths: Vec<f64>,
}

impl Outline {
    pub fn new(shape: &ShellShape) -> Self {
        let mut arc_lengths = vec![0.0];
        for edge in 0..shape.vertices.len() {
            let [from, to] = shape.edge(edge);
            arc_lengths.push(arc_lengths[edge] + (to - from).length_squared().sqrt());
        }
        Self { arc_lengths }
    }

    /// The nearest point of the shell, if it is within `reach` of `centre` or `centre` is outside.
    ///
    /// Both tests take the edges in rising order, so they break a tie in the same way.
    pub fn nearest(
        &self,
        shape: &ShellShape,
        test: WallTest,
        centre: DVec2,
        reach: f64,
        log: &mut TestLog,
    ) -> Option<Touch> {
        let angle = centre.to_angle();
        let is_inside = shape.contains(centre, angle);
        let is_sector = test == WallTest::Sector;
        let candidates = if is_sector && is_inside {
            edges_in_sector(shape, centre, angle, reach)
        } else {
            all_edges(shape)
        };

        let mut nearest = None;
        let mut min_distance = if is_inside { reach } else { f64::INFINITY };
        for edges in candidates {
            let mut edge = edges.start;
            while edge < edges.end {
                log.record_edge(edge);
                let offset = offset_from_edge(shape.edge(edge), centre);
                let distance = offset.length_squared().sqrt();
                if distance < min_distance {
                    nearest = Some((edge, offset));
                    min_distance = distance;
                }
                edge += 1;
                if is_sector {
                    edge = self.skip_far_edges(edge..edges.end, distance - min_distance);
                }
            }
        }
        let (edge, offset) = nearest?;
        let distance = if is_inside { min_distance } else { -min_distance };
        let normal = if min_distance > 1e-9 { offset / -distance } else { centre.normalize() };
        Some(Touch { edge: Some(edge), normal, distance })
    }

    /// The first of `edges` that could be the nearest, given that the edge before them was `excess`
    /// further away than the nearest so far.
    ///
    /// Along any length of the perimeter, the shell can come closer by at most that length.
    #[inline(always)]
    fn skip_far_edges(&self, edges: Range<usize>, excess: f64) -> usize {
        // The factor allows for rounding errors.
        let skip_until = self.arc_lengths[edges.start] + 0.999 * excess;
        let mut edge = edges.start;
        while edge < edges.end && self.arc_lengths[edge + 1] < skip_until {
            edge += 1;
        }
        edge
    }
}

fn all_edges(shape: &ShellShape) -> [Range<usize>; 2] {
    [0..shape.vertices.len(), 0..0]
}

/// The edges within the angle that a circle of radius `reach` around `centre` covers, as seen from
/// the drum's centre. They form two ranges if they include vertex 0.
#[inline(always)]
fn edges_in_sector(shape: &ShellShape, centre: DVec2, angle: f64, reach: f64) -> [Range<usize>; 2] {
    // This is the tangent of the circle's half angle, which is never less than the angle itself. It
    // is NaN if the circle covers the drum's centre.
    let half_angle = reach / (centre.length_squared() - reach * reach).sqrt();
    let is_narrow = half_angle < 1.0;
    if !is_narrow {
        return all_edges(shape);
    }
    let first = shape.edge_at(angle - half_angle);
    let last = shape.edge_at(angle + half_angle);
    if first <= last { [first..last + 1, 0..0] } else { [0..last + 1, first..shape.vertices.len()] }
}
