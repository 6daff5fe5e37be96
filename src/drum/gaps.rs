//! A shell with gaps, which has an outside and so a thickness.
//!
//! Each piece between two gaps is a solid. The edges of its inside, its outside and its two ends
//! are capsules among the drum's walls. A round shell has capsules only for the ends, and `surfaces`
//! supplies its arcs.
//!
//! Everything here is in the drum's rotating frame.

use std::f64::consts::TAU;

use glam::{DVec2, Vec2};

use super::exterior::exterior_of;
use super::sector::{Sector, Sectors};
use crate::scene::{Gap, ShellShape};
use crate::walls::Capsule;

/// The [depth](GappedShell::depth) of the middle of the shell. A ball's centre may pass it only in a
/// gap.
const MIDDLE: f64 = 0.5;

#[derive(Clone)]
pub(super) struct GappedShell {
    pub inner: ShellShape,
    pub outer: ShellShape,
    /// The distance from the centre to the nearest point of the shell.
    inner_radius: f64,
    pub sectors: Sectors,
    /// For each opening, the line between its two inner corners.
    mouths: Vec<Capsule>,
}

impl GappedShell {
    /// Returns `None` if the gaps leave nothing of the shell.
    pub fn new(inner: &ShellShape, inner_radius: f64, gaps: &[Gap]) -> Option<Self> {
        let sectors = Sectors::new(gaps);
        let mouth = |opening: &Sector| {
            Capsule::between(point_at(inner, opening.start), point_at(inner, opening.end), 0.0)
        };
        let mouths: Vec<_> = sectors.openings.iter().map(mouth).collect();
        (!mouths.is_empty()).then(|| Self {
            inner: inner.clone(),
            outer: exterior_of(inner),
            inner_radius,
            sectors,
            mouths,
        })
    }

    pub fn is_round(&self) -> bool {
        self.inner.vertices.is_empty()
    }

    /// Appends the straight edges of every piece.
    pub fn append_capsules(&self, capsules: &mut Vec<Capsule>) {
        for piece in &self.sectors.pieces {
            if self.is_round() {
                capsules.push(self.end_of_arc(piece.start, Vec2::Y));
                capsules.push(self.end_of_arc(piece.end, Vec2::NEG_Y));
            } else {
                let mut points = points_along(&self.inner, piece);
                points.extend(points_along(&self.outer, piece).iter().rev());
                self.inner.append_loop(capsules, &points);
            }
        }
    }

    /// The end of a round piece. Its arcs go on towards `joint`, in the capsule's own frame.
    fn end_of_arc(&self, turns: f64, joint: Vec2) -> Capsule {
        let end = Capsule::between(point_at(&self.inner, turns), point_at(&self.outer, turns), 0.0);
        Capsule { joints: [joint; 2], ..end }
    }

    /// Whether an opening lies within `reach` of `point`.
    #[inline(always)]
    pub fn is_near_gap(&self, point: DVec2, reach: f64) -> bool {
        self.sectors.openings.iter().any(|opening| opening.distance(point) <= reach)
    }

    /// How far out `point` lies, along its ray from the centre: 0 on the inside of the shell, and 1
    /// on its outside. The gaps are ignored.
    #[inline(never)]
    fn depth(&self, point: DVec2) -> f64 {
        let turns = point.to_angle() / TAU;
        let inner = self.inner.ray(turns).length;
        let outer = self.outer.ray(turns).length;
        (point.length_squared().sqrt() - inner) / (outer - inner)
    }

    /// Whether `point` is inside the drum or outside it, if its distance from the centre is enough
    /// to tell.
    #[inline(always)]
    fn obvious_place(&self, point: DVec2) -> Option<Place> {
        let squared_distance = point.length_squared();
        if squared_distance < self.inner_radius * self.inner_radius {
            Some(Place::Inside)
        } else {
            (squared_distance > self.outer.radius * self.outer.radius).then_some(Place::Outside)
        }
    }

    pub fn place_of(&self, point: DVec2) -> Place {
        self.obvious_place(point).unwrap_or_else(|| match self.depth(point) {
            ..0.0 => Place::Inside,
            1.0.. => Place::Outside,
            _ if self.is_near_gap(point, 0.0) => Place::InGap,
            depth => Place::InShell { is_nearer_inside: depth < MIDDLE },
        })
    }

    /// Where a ball lies against the inside or the outside of the shell, on the ray through `point`.
    pub fn beside_shell(&self, point: DVec2, radius: f64, is_inside: bool) -> DVec2 {
        let shape = if is_inside { &self.inner } else { &self.outer };
        let ray = shape.ray(point.to_angle() / TAU);
        let offset = if is_inside { -radius.min(ray.length / 2.0) } else { radius };
        ray.direction * (ray.length + offset)
    }

    /// Whether a ball's straight move ends in the shell, passes through it, or squeezes through a
    /// gap that is narrower than the ball.
    pub fn blocks(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let is_squeezed = |mouth: &Capsule| mouth.length < 2.0 * radius && mouth.blocks(from, to);
        if self.mouths.iter().any(is_squeezed) {
            return true;
        }
        let [from, to] = [from, to].map(|point| point.as_dvec2());
        let end_place = self.place_of(to);
        if let Place::InShell { .. } = end_place {
            return true;
        }
        end_place != self.place_of(from) && self.passes_middle_in_shell(from, to)
    }

    fn passes_middle_in_shell(&self, from: DVec2, to: DVec2) -> bool {
        let before = self.depth(from) - MIDDLE;
        let after = self.depth(to) - MIDDLE;
        let passes_middle = (before < 0.0) != (after < 0.0);
        passes_middle && !self.is_near_gap(from.lerp(to, before / (before - after)), 0.0)
    }

    /// Whether a ball overlaps a part of the shell that is not among the capsules.
    pub fn overlaps(&self, point: DVec2, radius: f64) -> bool {
        if !self.is_round() {
            return matches!(self.place_of(point), Place::InShell { .. });
        }
        let distances = self.inner.radius - radius..self.outer.radius + radius;
        distances.contains(&point.length_squared().sqrt()) && !self.is_near_gap(point, 0.0)
    }
}

/// Where a point is, relative to a shell with gaps.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Inside,
    Outside,
    InGap,
    InShell { is_nearer_inside: bool },
}

/// The point of `shape` at an angle, which is given in turns.
#[inline(never)]
fn point_at(shape: &ShellShape, turns: f64) -> Vec2 {
    let ray = shape.ray(turns);
    (ray.direction * ray.length).as_vec2()
}

/// The line along a polygon from one ray of `sector` to the other.
fn points_along(shape: &ShellShape, sector: &Sector) -> Vec<Vec2> {
    let sides = shape.vertices.len();
    let first = (sector.start * sides as f64) as usize + 1;
    let past_last = (sector.end * sides as f64).ceil() as usize;
    let mut points = vec![point_at(shape, sector.start)];
    points.extend((first..past_last).map(|vertex| shape.vertices[vertex % sides].as_vec2()));
    points.push(point_at(shape, sector.end));
    points
}
