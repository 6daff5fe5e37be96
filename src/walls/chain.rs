//! Turns a polyline into a chain of capsules.

use glam::Vec2;

use super::capsule::{Capsule, inverse_rotate};

/// The capsules along a line through `points`, each of which knows its neighbours.
///
/// Points that bend the line by less than `tolerance` are left out, so a wall costs what its shape
/// needs, however finely it was drawn.
pub(crate) fn chain(points: &[Vec2], closed: bool, radius: f32, tolerance: f32) -> Vec<Capsule> {
    let closed = closed && points.len() > 2;
    let mut capsules = simplify(points, closed, radius, tolerance);
    link_neighbors(&mut capsules, closed);
    capsules
}

/// The Douglas–Peucker algorithm, with an explicit stack of the ends of unfinished pieces.
fn simplify(points: &[Vec2], closed: bool, radius: f32, tolerance: f32) -> Vec<Capsule> {
    let count = points.len();
    let mut capsules = Vec::new();
    let mut start = 0;
    // A closed line ends one past its last point, which stands for the first point again.
    let mut ends = vec![if closed { count } else { count - 1 }];
    while let Some(&end) = ends.last() {
        let chord = Capsule::between(points[start], points[end % count], radius);
        let mut furthest = end;
        // Distances are measured from the capsule's surface, which lies `radius` from the chord.
        let mut max_distance = tolerance - radius;
        for (index, &point) in points[..end].iter().enumerate().skip(start + 1) {
            let distance = chord.signed_distance(point);
            if distance > max_distance {
                furthest = index;
                max_distance = distance;
            }
        }
        if furthest < end {
            ends.push(furthest);
        } else {
            capsules.push(chord);
            ends.pop();
            start = end;
        }
    }
    capsules
}

fn link_neighbors(capsules: &mut [Capsule], closed: bool) {
    let count = capsules.len();
    let joints = if closed && count > 1 { count } else { count.saturating_sub(1) };
    for previous in 0..joints {
        let next = (previous + 1) % count;
        capsules[previous].has_next = true;
        capsules[next].previous_direction =
            inverse_rotate(capsules[next].direction, capsules[previous].direction);
    }
}
