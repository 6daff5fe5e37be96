//! Divides the turn around the drum's centre into its gaps and the pieces of shell between them.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::scene::Gap;

/// Angles are compared as whole numbers of this many to a turn, so that two gaps which meet leave
/// no sliver of shell to a rounding error.
const UNITS_PER_TURN: i32 = 360_000_000;

/// The region between two rays from the drum's centre.
#[derive(Clone, Copy)]
pub(super) struct Sector {
    /// The angle of the first ray, as a share of a turn from 0 to 1.
    pub start: f64,
    /// The angle of the second ray, which is up to one turn larger.
    pub end: f64,
    /// The unit vector halfway between the rays.
    pub middle: DVec2,
    /// The cosine and sine of the angle from the middle to either ray.
    pub half_angle: DVec2,
}

impl Sector {
    fn new(start: i32, length: i32) -> Self {
        let start = f64::from(start) / f64::from(UNITS_PER_TURN);
        let length = f64::from(length) / f64::from(UNITS_PER_TURN);
        Self {
            start,
            end: start + length,
            middle: DVec2::from_angle(TAU * (start + length / 2.0)),
            half_angle: DVec2::from_angle(TAU * length / 2.0),
        }
    }

    /// The distance from the sector to `point`. It is zero or less inside.
    #[inline(always)]
    pub fn distance(&self, point: DVec2) -> f64 {
        // By symmetry, only the ray on the point's side of the middle matters.
        let folded = DVec2::new(self.middle.dot(point), self.middle.perp_dot(point).abs());
        let past_ray = self.half_angle.perp_dot(folded);
        let is_behind_centre = past_ray > 0.0 && self.half_angle.dot(folded) < 0.0;
        if is_behind_centre { point.length_squared().sqrt() } else { past_ray }
    }
}

/// What is left of a shell, and what is not. Gaps that meet or overlap form one opening.
#[derive(Clone, Default)]
pub(super) struct Sectors {
    pub pieces: Vec<Sector>,
    /// The opening that follows each piece.
    pub openings: Vec<Sector>,
}

impl Sectors {
    /// Both lists are empty if the gaps leave nothing of the shell.
    pub fn new(gaps: &[Gap]) -> Self {
        let to_units = |degrees: f64| (degrees / 360.0 * f64::from(UNITS_PER_TURN)).round() as i32;
        let start_of = |gap: &Gap| to_units(gap.angle - gap.span / 2.0);
        let end_of = |gap: &Gap| to_units(gap.angle + gap.span / 2.0);
        let ahead = |from: i32, to: i32| (to - from).rem_euclid(UNITS_PER_TURN);
        let is_open = |angle: i32| {
            gaps.iter().any(|gap| ahead(start_of(gap), angle) < end_of(gap) - start_of(gap))
        };

        let mut piece_starts = Vec::new();
        for angle in gaps.iter().map(|gap| ahead(0, end_of(gap))) {
            if !is_open(angle) && !piece_starts.contains(&angle) {
                piece_starts.push(angle);
            }
        }
        let mut sectors = Self::default();
        for &start in &piece_starts {
            let length = gaps.iter().map(|gap| ahead(start, start_of(gap))).min().unwrap_or(0);
            let end = ahead(0, start + length);
            let span = piece_starts.iter().map(|&next| ahead(end, next)).min().unwrap_or(0);
            sectors.pieces.push(Sector::new(start, length));
            sectors.openings.push(Sector::new(end, span));
        }
        sectors
    }
}
