//! A path, laid out so that finding the nearest point costs the same for 256 corners as for two.
//!
//! A lattice lies over it, and each of its nodes knows the segment that is nearest.

use glam::Vec2;
use wide::u32x4;

use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat};

/// Nodes along each side of the lattice.
const SIDE: usize = 128;

#[derive(Clone, Copy, Default)]
struct Segment {
    /// Its start, and then its direction.
    line: f32x4,
    /// Its length, and how far along it the whole path ends: nowhere, but for an open one's last.
    lengths: f32x4,
}

/// Its arrays are as long as an index into them can be, which spares every bounds check.
#[derive(Clone)]
pub(super) struct Track {
    segments: [Segment; 256],
    /// The lattice's first node, and the nodes to a pixel.
    origin: Vec2x4,
    density: Vec2x4,
    nearest: [u8; SIDE * SIDE],
}

/// Where the perpendicular from a point meets the path.
pub(super) struct Normal {
    pub point: Vec2x4,
    /// The way that the path leads there.
    pub direction: Vec2x4,
    /// A mask.
    pub is_past_the_end: f32x4,
}

/// The point of each segment that is nearest to `to`.
#[inline(always)]
fn project([x, y, dx, dy]: [f32x4; 4], [length, end]: [f32x4; 2], to: Vec2x4) -> Normal {
    let (start, direction) = (Vec2x4 { x, y }, Vec2x4 { x: dx, y: dy });
    let along = (to - start).dot(direction);
    let point = start + direction * along.fast_max(f32x4::ZERO).fast_min(length);
    Normal { point, direction, is_past_the_end: along.simd_gt(end) }
}

impl Track {
    /// `None` if there are no points.
    pub fn new(points: &[Vec2], closed: bool) -> Option<Box<Self>> {
        let mut corners = points.to_vec();
        corners.dedup();
        let first = *corners.first()?;
        // Two points make no loop, and one is a segment of no length.
        let closed = closed && corners.len() > 2;
        if corners.len() == 1 || (closed && corners.last() != Some(&first)) {
            corners.push(first);
        }
        let (low, high) = corners.iter().fold((first, first), |(a, b), &it| (a.min(it), b.max(it)));
        let margin = 1.0 + 0.1 * (high - low).max_element();
        let spacing = (high - low + 2.0 * margin) / (SIDE - 1) as f32;
        let mut track = Box::new(Self {
            segments: [Segment::default(); 256],
            origin: Vec2x4::splat(low - margin),
            density: Vec2x4::splat(1.0 / spacing),
            nearest: [0; SIDE * SIDE],
        });

        let Self { segments, nearest, .. } = &mut *track;
        let segments = &mut segments[..corners.len() - 1];
        for (at, segment) in segments.iter_mut().enumerate() {
            let (direction, length) = (corners[at + 1] - corners[at]).normalize_and_length();
            let end = if !closed && at + 2 == corners.len() { length } else { f32::INFINITY };
            segment.line = [corners[at].x, corners[at].y, direction.x, direction.y].into();
            segment.lengths = [length, end, 0.0, 0.0].into();
        }
        for (four, node) in nearest.as_chunks_mut().0.iter_mut().zip((0..).step_by(LANES)) {
            let place = Vec2::new((node % SIDE) as f32, (node / SIDE) as f32);
            let mut nodes = Vec2x4::splat(low - margin + spacing * place);
            nodes.x += splat(spacing.x) * f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
            *four = search(segments, nodes);
        }
        Some(track)
    }

    #[inline(always)]
    pub fn nearest(&self, to: Vec2x4) -> Normal {
        let (local, last) = (to - self.origin, splat((SIDE - 1) as f32));
        let column = round_small((local.x * self.density.x).fast_max(f32x4::ZERO).fast_min(last));
        let row = round_small((local.y * self.density.y).fast_max(f32x4::ZERO).fast_min(last));
        let nodes: u32x4 = row << SIDE.ilog2() | column;
        let [a, b, c, d] = nodes.to_array();
        let (a, b, c, d) = (self.segment(a), self.segment(b), self.segment(c), self.segment(d));
        let [length, end, ..] = f32x4::transpose([a.lengths, b.lengths, c.lengths, d.lengths]);
        project(f32x4::transpose([a.line, b.line, c.line, d.line]), [length, end], to)
    }

    #[inline(always)]
    fn segment(&self, node: u32) -> &Segment {
        &self.segments[usize::from(self.nearest[node as usize % (SIDE * SIDE)])]
    }
}

/// The place of the segment that is nearest to each point, found by trying all.
fn search(segments: &[Segment], points: Vec2x4) -> [u8; LANES] {
    let (mut best, mut least) = (f32x4::ZERO, splat(f32::INFINITY));
    for (index, Segment { line, lengths }) in segments.iter().enumerate() {
        let ([x, y, dx, dy], length) = (line.to_array(), splat(lengths.as_array()[0]));
        let normal = project([splat(x), splat(y), splat(dx), splat(dy)], [length; 2], points);
        // Outside a corner two segments are as near. The one that leads on must win.
        let distance = (normal.point - points).length_squared();
        let distance = distance + ((distance * splat(1e-3)) & normal.is_past_the_end);
        best = distance.simd_lt(least).select(splat(index as f32), best);
        least = least.fast_min(distance);
    }
    best.to_array().map(|index| index as u8)
}
