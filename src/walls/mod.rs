//! What stands in the way of balls and boids: capsules, in a grid that finds those near a point.
//!
//! Places are relative to the world's middle. The capsules that turn are kept in the drum's own
//! frame, where they stand still, so no grid is ever made again while a scene runs.

mod capsule;

use glam::Vec2;

use crate::support::memory::OutOfMemory;
pub(crate) use capsule::{Capsule, chain, unturn};

/// The most cells along the longer side of a grid.
const SIDE: f32 = 96.0;

/// Capsules that move as one.
#[derive(Default)]
pub(crate) struct Layer {
    pub capsules: Vec<Capsule>,
    origin: Vec2,
    /// Cells to a pixel.
    density: f32,
    /// Columns and rows.
    cells: Vec2,
    /// Cell `c` holds `members[starts[c]..starts[c + 1]]`, so a row of cells is one run.
    starts: Vec<u32>,
    members: Vec<u16>,
}

impl Layer {
    /// Its cells suit searches of about `reach`.
    pub fn new(capsules: Vec<Capsule>, reach: f32) -> Result<Self, OutOfMemory> {
        if capsules.is_empty() {
            return Ok(Self::default());
        }
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for it in &capsules {
            let (a, b, spare) = (it.point(0.0), it.point(it.length), it.radius + 1.0);
            (low, high) = (low.min(a.min(b) - spare), high.max(a.max(b) + spare));
        }
        let side = reach.max((high - low).max_element() / SIDE);
        let (columns, rows) = ((high - low) / side + 1.0).into();
        let (columns, rows) = (columns as u16, rows as u16);
        let (mut starts, mut members) = (vec![0], Vec::new());
        // A capsule touches a square only if it is within half a diagonal of its middle.
        let touches = |index: &u16, x: f32, y: f32, half: f32| {
            capsules[usize::from(*index)].gap(low + side * Vec2::new(x, y)) < 1.42 * half * side
        };
        for row in 0..rows {
            let (y, mut near) = (f32::from(row) + 0.5, Vec::new());
            for column in 0..columns {
                let x = f32::from(column);
                if column % 8 == 0 {
                    near.clear();
                    near.extend(
                        (0..capsules.len() as u16).filter(|it| touches(it, x + 4.0, y, 3.0)),
                    );
                }
                // Thousands of thick capsules may each be in thousands of cells.
                members.try_reserve(near.len()).map_err(|_| OutOfMemory)?;
                members.extend(near.iter().filter(|it| touches(it, x + 0.5, y, 0.5)));
                starts.push(members.len() as u32);
            }
        }
        let cells = Vec2::new(columns.into(), rows.into());
        Ok(Self { capsules, origin: low, density: 1.0 / side, cells, starts, members })
    }

    /// For each row of cells within `reach` of `point`, the capsules in them. One may come twice.
    #[inline(always)]
    pub fn runs(&self, point: Vec2, reach: f32) -> impl DoubleEndedIterator<Item = &[u16]> {
        let (middle, half) = ((point - self.origin) * self.density, reach * self.density);
        let (low, high) = ((middle - half).max(Vec2::ZERO), (middle + half + 1.0).min(self.cells));
        let (left, right, columns) = (low.x as usize, high.x as usize, self.cells.x as usize);
        let rows =
            if low.x < high.x && low.y < high.y { low.y as usize..high.y as usize } else { 0..0 };
        rows.map(
            #[inline(always)]
            move |row| {
                let run = self.starts[row * columns + left]..self.starts[row * columns + right];
                &self.members[run.start as usize..run.end as usize]
            },
        )
    }

    /// Visits every capsule that is within `reach` of `point`, and some more.
    #[inline(always)]
    pub fn near(&self, point: Vec2, reach: f32, mut visit: impl FnMut(u16, &Capsule)) {
        for run in self.runs(point, reach) {
            for &index in run {
                visit(index, &self.capsules[usize::from(index)]);
            }
        }
    }

    /// The nearest capsule within `reach` of `point`, and the gap to it.
    #[inline(never)]
    pub fn nearest(&self, point: Vec2, reach: f32) -> Option<(&Capsule, f32)> {
        let (mut nearest, mut least) = (usize::MAX, reach);
        self.near(point, reach, |index, capsule| {
            let gap = capsule.gap(point);
            if gap < least {
                (nearest, least) = (index.into(), gap);
            }
        });
        Some((self.capsules.get(nearest)?, least))
    }

    /// The way off a capsule that [blocks](Capsule::blocks) a move, if any does.
    #[inline(always)]
    fn blocker(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        for run in self.runs(0.5 * (from + to), 0.5 * (to - from).abs().max_element()).rev() {
            for &index in run.iter().rev() {
                let capsule = &self.capsules[usize::from(index)];
                if capsule.blocks(from, to) {
                    return Some(capsule.outward(from));
                }
            }
        }
        None
    }
}

/// The layer that turns with the drum, and then the one that stands still.
pub(crate) struct Walls(pub [Layer; 2]);

/// How a layer moves during a pass or a step.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// The cosine and sine of its angle at the start.
    pub before: Vec2,
    /// The same at the end.
    pub after: Vec2,
    /// In radians a second.
    pub rate: f32,
}

impl Turn {
    pub const NONE: Self = Self { before: Vec2::X, after: Vec2::X, rate: 0.0 };
}

impl Walls {
    pub fn new([turning, still]: [Vec<Capsule>; 2], reach: f32) -> Result<Self, OutOfMemory> {
        Ok(Self([Layer::new(turning, reach)?, Layer::new(still, reach)?]))
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].capsules.is_empty() && self.0[1].capsules.is_empty()
    }

    /// The layers that hold something, each with its place in the list and its motion.
    #[inline(always)]
    pub fn layers(&self, drum: Turn) -> impl Iterator<Item = (usize, &Layer, Turn)> {
        let all = self.0.iter().enumerate().filter(|it| !it.1.capsules.is_empty());
        all.map(move |(at, layer)| (at, layer, if at == 0 { drum } else { Turn::NONE }))
    }

    /// Whether nothing is within `reach` of `point` while the drum stands at `rotation`.
    pub fn are_clear_of(&self, point: Vec2, reach: f32, rotation: Vec2) -> bool {
        let [turning, still] = &self.0;
        turning.nearest(unturn(rotation, point), reach).or(still.nearest(point, reach)).is_none()
    }

    /// How many capsules a search meets that goes `reach` from `point`, and on by as far as they turn
    /// in `seconds`.
    pub fn met(&self, drum: Turn, seconds: f32, point: Vec2, reach: f32) -> usize {
        let mut met = 0;
        for (_, layer, Turn { before, rate, .. }) in self.layers(drum) {
            let reach = reach + rate.abs() * seconds * point.length();
            layer.runs(unturn(before, point), reach).for_each(|run| met += run.len());
        }
        met
    }

    /// Contacts and steering can fail; this cannot. A body whose centre would go into a capsule
    /// stays where it was beside it, and bounces. Says whether that happened.
    ///
    /// Between a turning capsule and a still one no place may be left. The still one then wins.
    #[inline(never)]
    pub fn stop(&self, drum: Turn, from: Vec2, body: &mut (Vec2, Vec2), restitution: f32) -> bool {
        let ((to, velocity), mut stopped) = (body, false);
        for (_, layer, Turn { before, after, rate }) in self.layers(drum) {
            let from = unturn(before, from);
            if let Some(outward) = layer.blocker(from, unturn(after, *to)) {
                let outward = after.rotate(outward);
                (*to, stopped) = (after.rotate(from), true);
                let closing = (rate * to.perp() - *velocity).dot(outward).max(0.0);
                *velocity += (1.0 + restitution) * closing * outward;
            }
        }
        stopped
    }
}
