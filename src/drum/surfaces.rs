//! The wall, the axle, paddles, walls and obstacles, described alike so that one kind of contact
//! serves all.

use glam::Vec2;

use super::Drum;
use super::effort::Effort;
use super::wall::Tried;
use crate::walls::{Capsule, Turn, Walls, unturn};

/// Only a ragged wall has more capsules within a ball's reach. The nearest are kept.
const MAX_CAPSULES_A_BALL: usize = 24;
/// Two edges, the axle and a capsule. Any ball may take what the balls before it have left.
const SURFACES_A_BALL: usize = 4;

/// Names for surfaces, above those of the balls. Each layer of capsules has its own first.
const FIRST_EDGE: u32 = 50_001;
const FIRST_CAPSULE: [u32; 2] = [54_500, 61_000];
const AXLE: u32 = 65_000;

pub(super) fn max_surfaces(balls: usize) -> usize {
    SURFACES_A_BALL * balls + MAX_CAPSULES_A_BALL * balls.min(200)
}

/// Something that a ball cannot move.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    /// Tells it from a ball's other partners, from one pass to the next.
    pub name: u32,
    /// As it lies at the start of the pass.
    pub capsule: Capsule,
    /// 1 if it keeps balls in, and -1 if it keeps them out.
    pub curve: f32,
    /// Its angular velocity about the drum's centre.
    pub turning: f32,
    /// The share of its impulse that it keeps in a substep. Only a surface that can never wedge a
    /// ball against another may keep all, or the two would push harder and harder.
    pub firmness: f32,
}

impl Drum {
    /// Lists the surfaces that each ball may reach in a pass. The wall comes last, as it is solved.
    #[inline(never)]
    pub(super) fn find_surfaces(&mut self, effort: &Effort) {
        let Self { scene, wall, walls, surfaces, swell, .. } = self;
        let (turning, rotation) = (self.turning as f32, wall.rotation.as_vec2());
        let turn = Turn { before: rotation, after: rotation, rate: turning };
        // An edge closes in fastest at its ends. A circle never does.
        let half_edge = (scene.radius.powi(2) - wall.inner_radius.powi(2)).sqrt() as f32;
        let (inner, outer) = (wall.inner_radius as f32, scene.radius as f32);
        let disc = |radius| Capsule { direction: Vec2::X, radius, ..Capsule::default() };
        let round_wall =
            Surface { name: FIRST_EDGE, capsule: disc(inner), curve: 1.0, turning, firmness: 1.0 };
        let (count, has_walls) = (self.traces.len(), !walls.is_empty());

        surfaces.clear();
        for ((ball, index), start) in self.balls[..count].iter().zip(0..).zip(&mut self.starts) {
            let (position, reach) =
                (ball.position(), ball.radius() + effort.margin + effort.travel);
            *start = position;

            if has_walls {
                let left = max_surfaces(count) - SURFACES_A_BALL * (count - index as usize);
                let most = MAX_CAPSULES_A_BALL.min(1 + left - surfaces.len());
                find_capsules(walls, turn, effort.pass(), (index, position, reach), most, surfaces);
            }

            if scene.pivot > 0.0 && position.length_squared() < (scene.pivot + reach).powi(2) {
                // While a heap swells, the room between the axle's centre and a ball's does too.
                let grown = if scene.spawn == crate::scene::Spawn::Centre { *swell } else { 1.0 };
                let capsule = disc(grown * (scene.pivot + ball.radius()) - ball.radius());
                surfaces.push((index, Surface { name: AXLE, capsule, curve: -1.0, ..round_wall }));
            }

            if wall.outline.is_some() {
                continue;
            }
            let reach = f64::from(reach + turning.abs() * half_edge * effort.pass());
            let nearest = wall.nearest(position.as_dvec2(), reach, &mut Tried::default());
            if nearest[0].is_none() {
                continue;
            }
            for touch in nearest.iter().rev().flatten().filter(|it| it.distance < reach) {
                // A regular polygon's edge is a whole line: the near side of a long, thick capsule.
                let flat = touch.edge.map(|edge| {
                    let capsule = Capsule {
                        direction: -touch.normal.as_vec2().perp(),
                        start: Vec2::new(-2.0 * outer, inner + outer),
                        length: 4.0 * outer,
                        ..disc(outer)
                    };
                    Surface { name: FIRST_EDGE + edge as u32, capsule, curve: -1.0, ..round_wall }
                });
                surfaces.push((index, flat.unwrap_or(round_wall)));
            }
        }
    }
}

/// Adds the `most` nearest capsules that come within a ball's reach in a pass of that many seconds.
#[inline(never)]
fn find_capsules(
    walls: &Walls,
    turn: Turn,
    pass: f32,
    (index, position, reach): (u32, Vec2, f32),
    most: usize,
    surfaces: &mut Vec<(u32, Surface)>,
) {
    let (first, mut gaps) = (surfaces.len(), [0.0; MAX_CAPSULES_A_BALL]);
    // Once there are `most`, the one that a nearer one replaces, and its gap.
    let (mut slot, mut furthest) = (0, f32::INFINITY);
    for (at, layer, Turn { before, rate, .. }) in walls.layers(turn) {
        let reach = reach + rate.abs() * pass * (position.length_squared().sqrt() + reach);
        let local = unturn(before, position);
        layer.near(local, reach, |place, capsule| {
            let (gap, name) = (capsule.gap(local), FIRST_CAPSULE[at] + u32::from(place));
            if gap >= reach
                || gap >= furthest
                || surfaces[first..].iter().any(|it| it.1.name == name)
            {
                return;
            }
            let capsule = Capsule { direction: before.rotate(capsule.direction), ..*capsule };
            // Only an outline's edges have no thickness.
            let firmness = if capsule.radius > 0.0 { 0.8 } else { 1.0 };
            let surface = Surface { name, capsule, curve: -1.0, turning: rate, firmness };
            if surfaces.len() - first < most {
                slot = surfaces.len() - first;
                surfaces.push((index, surface));
            }
            (surfaces[first + slot], gaps[slot]) = ((index, surface), gap);
            if surfaces.len() - first == most {
                slot = (1..most).fold(0, |far, it| if gaps[it] > gaps[far] { it } else { far });
                furthest = gaps[slot];
            }
        });
    }
}
