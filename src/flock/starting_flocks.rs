//! The shapes in which boids start with `flock.spawn: "flocks"`: long, folded bands, each of which
//! flies one way. A large flock would take many slow steps to form such shapes by itself.

use glam::Vec2;

use super::flow_field::FlowField;
use crate::support::lanes::Vec2x4;
use crate::support::random::Random;
use crate::support::rect::Rect;

/// The number of bands is the square root of the number of boids, divided by this.
const ROOT_OF_BOIDS_PER_BAND: f32 = 24.0;
/// How far a band reaches from its middle, as multiples of the mean spacing between bands.
const HALF_LENGTHS: [f32; 2] = [0.7, 1.5];
const HALF_WIDTHS: [f32; 2] = [0.16, 0.42];
/// Each band is carried along a flow field in this many moves, which bends and folds it.
const FLOW_MOVES: usize = 3;
/// The length of such a move, as a multiple of the spacing and of the field's strength.
const FLOW_REACH: f32 = 3.5;

struct Band {
    centre: Vec2,
    /// A unit vector along its middle.
    heading: Vec2,
    half_length: f32,
    half_width: f32,
}

pub(super) struct StartingFlocks {
    area: Rect,
    bands: Vec<Band>,
    /// The mean distance between neighbouring bands, which is also the size of the flow's eddies.
    spacing: f32,
    flow: FlowField,
}

impl StartingFlocks {
    pub fn new(area: Rect, boid_count: usize, seed: u32, random: &mut Random) -> Self {
        let band_count = ((boid_count as f32).sqrt() / ROOT_OF_BOIDS_PER_BAND).ceil().max(1.0);
        let spacing = ((area.max - area.min).element_product() / band_count).sqrt().max(1.0);
        let mut bands = Vec::new();
        for _ in 0..band_count as usize {
            bands.push(Band {
                centre: random.point_in(area),
                heading: random.direction(),
                half_length: spacing * random.between(HALF_LENGTHS),
                half_width: spacing * random.between(HALF_WIDTHS),
            });
        }
        Self { area, bands, spacing, flow: FlowField::new(seed) }
    }

    /// Returns a position in one of the bands, and the unit vector in which that band flies. A band that
    /// leaves the area comes back in at the opposite side.
    pub fn place_boid(&self, random: &mut Random) -> (Vec2, Vec2) {
        let band = &self.bands[random.index(self.bands.len())];
        // The difference of two uniform numbers is densest at 0, and thins out towards ±1.
        let along = random.fraction() - random.fraction();
        let across = random.fraction() - random.fraction();
        let taper = (1.0 - along * along).sqrt();
        let offset = Vec2::new(band.half_length * along, band.half_width * taper * across);
        let mut position = band.centre + band.heading.rotate(offset);
        for _ in 0..FLOW_MOVES {
            let direction = self.flow.direction_at(Vec2x4::splat(position / self.spacing));
            position += FLOW_REACH * self.spacing * direction.lane(0);
        }

        // An area without width or height would divide by zero.
        let size = (self.area.max - self.area.min).max(Vec2::ONE);
        let from_corner = position - self.area.min;
        let wrapped = from_corner - size * (from_corner / size).floor();
        (self.area.nearest_point(self.area.min + wrapped), band.heading)
    }
}
