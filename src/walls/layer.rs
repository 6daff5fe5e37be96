//! Capsules that move as one, and the searches among them.

use glam::Vec2;

use super::capsule::Capsule;
use super::capsule_grid::CapsuleGrid;
use super::joints::{JOINT_TOLERANCE, joint_at};
use crate::support::memory::OutOfMemory;

#[derive(Clone, Default)]
pub(crate) struct Layer {
    capsules: Vec<Capsule>,
    grid: CapsuleGrid,
}

impl Layer {
    /// Prepares searches with a radius of about `reach`, which stay within `extent` of the origin.
    /// Whatever lies further out is left out, so it costs nothing.
    pub fn new(mut capsules: Vec<Capsule>, reach: f32, extent: f32) -> Result<Self, OutOfMemory> {
        capsules.retain(|capsule| capsule.signed_distance(Vec2::ZERO) < extent);
        if capsules.is_empty() {
            return Ok(Self::default());
        }
        let grid = CapsuleGrid::new(&capsules, reach, extent)?;
        Ok(Self { capsules, grid })
    }

    /// Tells each end of each capsule what goes on from it, which a ball's contacts need to know.
    /// A capsule that was given its joints keeps them.
    pub fn find_joints(&mut self) {
        for index in 0..self.capsules.len() {
            if self.capsules[index].joints != [Vec2::ZERO; 2] {
                continue;
            }
            let joints = self.capsules[index].ends().map(|end| {
                let nearby = self.candidates_by_row(end.point, JOINT_TOLERANCE).flatten();
                let others =
                    nearby.map(|&other| usize::from(other)).filter(|&other| other != index);
                joint_at(&self.capsules[index], end, others.map(|other| &self.capsules[other]))
            });
            self.capsules[index].joints = joints;
        }
    }

    pub fn capsules(&self) -> &[Capsule] {
        &self.capsules
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.capsules.is_empty()
    }

    /// For each row of the cells within `reach` of `point`, the indices of the capsules in those
    /// cells. A capsule that is in several cells is listed several times.
    #[inline(always)]
    pub(crate) fn candidates_by_row(
        &self,
        point: Vec2,
        reach: f32,
    ) -> impl DoubleEndedIterator<Item = &[u16]> {
        self.grid.members_by_row(point, reach)
    }

    /// Calls `visit(index, capsule)` for every capsule within `reach` of `point`, and for some that
    /// are further away. One capsule may be visited several times.
    #[inline(always)]
    pub fn for_each_candidate(
        &self,
        point: Vec2,
        reach: f32,
        mut visit: impl FnMut(u16, &Capsule),
    ) {
        for row in self.candidates_by_row(point, reach) {
            for &index in row {
                visit(index, &self.capsules[usize::from(index)]);
            }
        }
    }

    /// The nearest capsule within `reach` of `point`, and the signed distance from it.
    #[inline(never)]
    pub fn nearest(&self, point: Vec2, reach: f32) -> Option<(&Capsule, f32)> {
        let mut nearest_index = usize::MAX;
        let mut min_distance = reach;
        self.for_each_candidate(point, reach, |index, capsule| {
            let distance = capsule.signed_distance(point);
            if distance < min_distance {
                nearest_index = index.into();
                min_distance = distance;
            }
        });
        Some((self.capsules.get(nearest_index)?, min_distance))
    }

    /// Whether a wall [blocks](Capsule::blocks) the way out of a trapped ball. A wall that the ball
    /// is in does not count, nor does a disc, since discs may have closed in around the ball.
    pub fn blocks_way_out(&self, from: Vec2, to: Vec2) -> bool {
        let mut is_blocked = false;
        let reach = 0.5 * (to - from).abs().max_element();
        self.for_each_candidate(0.5 * (from + to), reach, |_, capsule| {
            let counts = capsule.length > 0.0 && capsule.signed_distance(from) > 0.0;
            is_blocked |= counts && capsule.blocks(from, to);
        });
        is_blocked
    }

    /// Whether a capsule [blocks](Capsule::blocks) the move.
    #[inline(never)]
    pub(crate) fn blocks(&self, from: Vec2, to: Vec2) -> bool {
        self.blocking_normal(from, to).is_some()
    }

    /// If a capsule [blocks](Capsule::blocks) the move, its outward normal at `from`. If several
    /// do, it takes the last one in the grid's order.
    #[inline(always)]
    pub(crate) fn blocking_normal(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        let midpoint = 0.5 * (from + to);
        let reach = 0.5 * (to - from).abs().max_element();
        for row in self.candidates_by_row(midpoint, reach).rev() {
            for &index in row.iter().rev() {
                let capsule = &self.capsules[usize::from(index)];
                if capsule.blocks(from, to) {
                    return Some(capsule.outward_normal(from));
                }
            }
        }
        None
    }

    #[inline(never)]
    pub fn byte_size(&self) -> usize {
        size_of_val(&self.capsules[..]) + self.grid.byte_size()
    }
}
