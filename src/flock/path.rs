//! The polyline that the `path` goal follows.
//!
//! A lattice of nodes covers the path, and a table holds the segment that is nearest to each node.
//! So finding the nearest point of a path costs the same for 256 corners as for two.

use glam::Vec2;
use wide::u32x4;

use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat};

/// The number of nodes along each side of the lattice. It must be a power of two.
const NODES_PER_SIDE: usize = 128;
const NODE_COUNT: usize = NODES_PER_SIDE * NODES_PER_SIDE;
/// A scene's path has at most this many segments. The array of segments always has this length, so
/// that every `u8` is a valid index, which needs no bounds check.
const MAX_SEGMENTS: usize = 256;
/// The lattice extends beyond the path by one pixel plus this share of the path's longer side.
const LATTICE_MARGIN_SHARE: f32 = 0.1;
/// To break ties, a segment counts as this much further from a point that is past its end, as a
/// share of the squared distance.
const PAST_END_PENALTY: f32 = 1e-3;

#[derive(Clone)]
pub(super) struct Path {
    segments: [Segment; MAX_SEGMENTS],
    /// The position of the lattice's top left node.
    origin: Vec2x4,
    nodes_per_pixel: Vec2x4,
    /// For each node, row by row, the index of the nearest segment.
    nearest_segments: [u8; NODE_COUNT],
}

/// The points of a path that are nearest to four given points. The Nature of Code calls such a
/// point the normal point.
pub(super) struct Projection {
    pub point: Vec2x4,
    /// The unit vector along the path at that point.
    pub direction: Vec2x4,
    /// A mask of the given points that lie beyond the end of the path.
    pub is_past_end: f32x4,
}

impl Path {
    /// Returns `None` if there are no points. A path takes 24 kB, so it is boxed.
    pub fn new(points: &[Vec2], closed: bool) -> Option<Box<Self>> {
        let mut corners = points.to_vec();
        corners.dedup();
        let first = *corners.first()?;
        // Two points make no loop, and a single point becomes a segment of no length.
        let closed = closed && corners.len() > 2;
        if corners.len() == 1 || (closed && corners.last() != Some(&first)) {
            corners.push(first);
        }

        let min = corners.iter().copied().fold(first, Vec2::min);
        let max = corners.iter().copied().fold(first, Vec2::max);
        let margin = 1.0 + LATTICE_MARGIN_SHARE * (max - min).max_element();
        let origin = min - margin;
        let spacing = (max - min + 2.0 * margin) / (NODES_PER_SIDE - 1) as f32;
        let mut path = Box::new(Self {
            segments: [Segment::default(); MAX_SEGMENTS],
            origin: Vec2x4::splat(origin),
            nodes_per_pixel: Vec2x4::splat(1.0 / spacing),
            nearest_segments: [0; NODE_COUNT],
        });

        let segment_count = corners.len() - 1;
        for (index, segment) in path.segments[..segment_count].iter_mut().enumerate() {
            let ends_path = !closed && index + 1 == segment_count;
            *segment = Segment::new(corners[index], corners[index + 1], ends_path);
        }
        path.fill_lattice(segment_count, origin, spacing);
        Some(path)
    }

    /// Finds the nearest segment for every node, four nodes of a row at a time.
    fn fill_lattice(&mut self, segment_count: usize, origin: Vec2, spacing: Vec2) {
        let segments = &self.segments[..segment_count];
        let lane_offsets = splat(spacing.x) * f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let (batches, _) = self.nearest_segments.as_chunks_mut();
        for (batch_number, batch) in batches.iter_mut().enumerate() {
            let first_node = batch_number * LANES;
            let column = (first_node % NODES_PER_SIDE) as f32;
            let row = (first_node / NODES_PER_SIDE) as f32;
            let mut positions = Vec2x4::splat(origin + spacing * Vec2::new(column, row));
            positions.x += lane_offsets;
            *batch = find_nearest_segments(segments, positions);
        }
    }

    /// Projects each point onto the segment that its nearest node names.
    #[inline(always)]
    pub fn project(&self, points: Vec2x4) -> Projection {
        let last_node = splat((NODES_PER_SIDE - 1) as f32);
        let clamp_and_round =
            |coordinate: f32x4| round_small(coordinate.fast_max(f32x4::ZERO).fast_min(last_node));
        let offset = points - self.origin;
        let column = clamp_and_round(offset.x * self.nodes_per_pixel.x);
        let row = clamp_and_round(offset.y * self.nodes_per_pixel.y);
        let nodes: u32x4 = row << NODES_PER_SIDE.ilog2() | column;

        let [a, b, c, d] = nodes.to_array();
        let segments =
            [self.segment_at(a), self.segment_at(b), self.segment_at(c), self.segment_at(d)];
        SegmentBatch::gather(segments).project(points)
    }

    #[inline(always)]
    fn segment_at(&self, node: u32) -> &Segment {
        // The remainder changes nothing, but lets the compiler leave out the bounds check.
        let index = self.nearest_segments[node as usize % NODE_COUNT];
        &self.segments[usize::from(index)]
    }
}

/// One segment, packed into two registers, so that two transpositions make a [`SegmentBatch`].
#[derive(Clone, Copy, Default)]
struct Segment {
    /// The start and the unit direction, as `[x, y, dx, dy]`.
    line: f32x4,
    /// `[length, end_distance, 0, 0]`, which [`SegmentBatch`] explains.
    lengths: f32x4,
}

impl Segment {
    fn new(start: Vec2, end: Vec2, ends_path: bool) -> Self {
        let (direction, length) = (end - start).normalize_and_length();
        let end_distance = if ends_path { length } else { f32::INFINITY };
        Self {
            line: [start.x, start.y, direction.x, direction.y].into(),
            lengths: [length, end_distance, 0.0, 0.0].into(),
        }
    }
}

/// Four segments, one in each lane.
struct SegmentBatch {
    start: Vec2x4,
    direction: Vec2x4,
    length: f32x4,
    /// How far along the segment the whole path ends. It is infinite, except in the last segment of
    /// an open path.
    end_distance: f32x4,
}

impl SegmentBatch {
    #[inline(always)]
    fn gather([a, b, c, d]: [&Segment; LANES]) -> Self {
        let [length, end_distance, ..] =
            f32x4::transpose([a.lengths, b.lengths, c.lengths, d.lengths]);
        let [x, y, dx, dy] = f32x4::transpose([a.line, b.line, c.line, d.line]);
        Self { start: Vec2x4 { x, y }, direction: Vec2x4 { x: dx, y: dy }, length, end_distance }
    }

    /// One segment in every lane, as if it were a whole path that ends where the segment does.
    #[inline(always)]
    fn splat_alone(segment: &Segment) -> Self {
        let [x, y, dx, dy] = segment.line.to_array();
        let length = splat(segment.lengths.as_array()[0]);
        Self {
            start: Vec2x4::splat(Vec2::new(x, y)),
            direction: Vec2x4::splat(Vec2::new(dx, dy)),
            length,
            end_distance: length,
        }
    }

    /// In each lane, the point of the segment that is nearest to the given point.
    #[inline(always)]
    fn project(&self, points: Vec2x4) -> Projection {
        let distance_along = (points - self.start).dot(self.direction);
        let clamped = distance_along.fast_max(f32x4::ZERO).fast_min(self.length);
        Projection {
            point: self.start + self.direction * clamped,
            direction: self.direction,
            is_past_end: distance_along.simd_gt(self.end_distance),
        }
    }
}

/// The index of the segment that is nearest to each point, found by trying every segment.
fn find_nearest_segments(segments: &[Segment], points: Vec2x4) -> [u8; LANES] {
    let mut nearest_index = f32x4::ZERO;
    let mut min_score = splat(f32::INFINITY);
    for (index, segment) in segments.iter().enumerate() {
        let projection = SegmentBatch::splat_alone(segment).project(points);
        let squared_distance = (projection.point - points).length_squared();
        // On the outside of a corner, two segments are equally near. The one that leads on must
        // win.
        let penalty = (squared_distance * splat(PAST_END_PENALTY)) & projection.is_past_end;
        let score = squared_distance + penalty;
        nearest_index = score.simd_lt(min_score).select(splat(index as f32), nearest_index);
        min_score = min_score.fast_min(score);
    }
    nearest_index.to_array().map(|index| index as u8)
}
