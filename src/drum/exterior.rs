//! The outside of the shell, which balls touch once they have left the drum.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::scene::{SHELL_THICKNESS, ShellShape, apothem};

/// The number of vertices with which the outside of an outline is traced.
const TRACED_VERTICES: usize = 2048;

/// The shape that lies one thickness of the shell outside `inner`. As it is painted, a regular
/// polygon has sharp corners, and an outline has round ones.
pub(super) fn exterior_of(inner: &ShellShape) -> ShellShape {
    let thickness = SHELL_THICKNESS * inner.radius;
    if inner.has_outline {
        let vertex = |index: usize| {
            let direction = DVec2::from_angle(TAU * index as f64 / TRACED_VERTICES as f64);
            let edges = (0..inner.vertices.len()).map(|edge| inner.edge(edge));
            direction
                * edges.map(|edge| exit_distance(direction, edge, thickness)).fold(0.0, f64::max)
        };
        let vertices = (0..TRACED_VERTICES).map(vertex).collect();
        return ShellShape::bare(inner.radius + thickness, vertices);
    }
    let scale = 1.0 + thickness / apothem(inner.radius, inner.vertices.len());
    let vertices = inner.vertices.iter().map(|&vertex| vertex * scale).collect();
    ShellShape::bare(inner.radius * scale, vertices)
}

/// How far a ray from the centre goes before it is last within `thickness` of an edge's outer side
/// or of its first vertex. It is zero or less if it never is.
#[inline(always)]
fn exit_distance(direction: DVec2, edge: [DVec2; 2], thickness: f64) -> f64 {
    // In this frame the ray is the x axis.
    let [from, to] = edge.map(|end| DVec2::new(direction.dot(end), direction.perp_dot(end)));
    if (from.y > thickness && to.y > thickness) || (from.y < -thickness && to.y < -thickness) {
        return 0.0;
    }
    let half_chord_squared = thickness * thickness - from.y * from.y;
    let at_vertex = if half_chord_squared > 0.0 { from.x + half_chord_squared.sqrt() } else { 0.0 };

    let along = to - from;
    let shifted = from - along.perp() * (thickness / along.length_squared().sqrt());
    let share = -shifted.y / along.y;
    let at_side = if (0.0..=1.0).contains(&share) { shifted.x + along.x * share } else { 0.0 };
    at_vertex.max(at_side)
}
