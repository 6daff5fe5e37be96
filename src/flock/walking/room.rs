//! Finds room for walkers, clear of each other and of the barriers: at the start, and at a source.

use glam::Vec2;

use super::barriers::Barriers;
use crate::flock::boxes::Boxes;
use crate::flock::perception::Perception;
use crate::flock::{Flock, Surroundings};
use crate::scene::{Code, Error, FlockConfig, IntoValue};
use crate::support::lanes::{LANES, Vec2x4, set_lanes, splat};
use crate::support::memory;
use crate::support::random::{Random, Stream};
use crate::support::rect::Rect;

/// The centres of new walkers are at least this many body radii apart.
const MIN_DISTANCE: f32 = 2.01;
/// The sites of the lattice are a little further apart than that, to allow for rounding.
const LATTICE_PITCH: f32 = 2.02;
/// The distance between the rows of a hexagonal lattice, as a share of its pitch.
const ROW_PITCH: f32 = 0.866_025_4;

/// The position of a walker, and its entries in [`Occupancy`].
const BYTES_PER_PLACE: usize = 2 * size_of::<Vec2>() + 3 * size_of::<u32>();
/// Ends a list in [`Occupancy`].
const NONE: u32 = u32::MAX;

/// Which points are tried for a walker.
#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    /// Any point. That looks natural, but leaves no room once bodies cover about half the floor.
    Scattered,
    /// The sites of a hexagonal lattice, which is the densest packing.
    Lattice,
}

impl Pattern {
    fn max_tries(self) -> usize {
        if self == Self::Scattered { 200 } else { 4000 }
    }
}

impl Surroundings {
    /// Where each walker of `config` starts, by index. The list is empty if its boids fly. Boxes to
    /// avoid are no part of a scene, so they cannot be the reason for refusing it.
    pub fn starting_places(&self, config: &FlockConfig, seed: u32) -> Result<Vec<Vec2>, Error> {
        if !config.walks() {
            return Ok(Vec::new());
        }
        memory::require(BYTES_PER_PLACE * config.boids)
            .map_err(|_| Error::out_of_memory("flock.boids"))?;
        let config = &config.effective();
        let no_boxes = Boxes::new(&[], self.size);
        let barriers = Barriers { boxes: &no_boxes, ..Barriers::new(config, self, self.drum_turn) };

        let mut places = vec![Vec2::ZERO; config.boids];
        let mut most = 0;
        let mut field = "flock.bodyRadius".to_string();
        for pattern in [Pattern::Scattered, Pattern::Lattice] {
            let mut finder = PlaceFinder::new(config, barriers, config.boids, seed, Stream::Boids);
            // The groups that may start anywhere come last, so that they do not fill another's box.
            for has_box in [true, false] {
                for group in 0..config.group_count() {
                    if config.start_of(group).is_some() != has_box {
                        continue;
                    }
                    for place in &mut places[config.indices_of(group)] {
                        let Some(found) = finder.take_place(group, pattern) else {
                            if has_box {
                                field = format!("flock.groups[{group}].start");
                            }
                            break;
                        };
                        *place = found;
                    }
                }
            }
            most = most.max(finder.occupancy.points.len());
            if most == config.boids {
                return Ok(places);
            }
        }
        let limits = [("most", most.into_value()), ("radii", f64::from(config.body_radius).into())];
        Err(Code::NO_ROOM.invalid_value(&field, &config.boids.into_value(), &limits))
    }
}

impl Flock {
    /// Gives a new place to each walker that overlaps a box. Those for whom there is no room stay,
    /// and walk out of it.
    pub(in crate::flock) fn move_walkers_out_of_boxes(&mut self, seed: u32) {
        let config = &self.config;
        let boxes = &self.surroundings.boxes;
        if boxes.is_empty() || memory::require(BYTES_PER_PLACE * self.count).is_err() {
            return;
        }
        let is_blocked = |point| boxes.are_near(Vec2x4::splat(point), config.body_radius).any();
        let barriers = Barriers::new(config, &self.surroundings, self.surroundings.drum_turn);
        let mut finder = PlaceFinder::new(config, barriers, self.count, seed, Stream::BlockedBoids);
        for slot in (0..self.count).filter(|&slot| !is_blocked(self.boids.position(slot))) {
            finder.occupancy.insert(self.boids.position(slot));
        }
        for slot in 0..self.count {
            if is_blocked(self.boids.position(slot)) {
                let group = self.groups[self.indices[slot] as usize];
                if let Some(place) = finder.take_place(group, Pattern::Scattered) {
                    self.boids.set(slot, place, self.boids.velocity(slot));
                }
            }
        }
    }

    /// Whether a new walker at `point` would be in the world, and touch nothing.
    pub(in crate::flock) fn has_room_for_walker(&self, point: Vec2) -> bool {
        let Self { config, surroundings, .. } = self;
        let barriers = Barriers::new(config, surroundings, surroundings.drum_turn);
        if !surroundings.is_within_bounds(config, point) || !barriers.leave_room_at(point) {
            return false;
        }
        let perception = Perception::new(config, surroundings.size);
        let min_distance = splat(MIN_DISTANCE * config.body_radius);
        !(0..self.count).step_by(LANES).any(|first_slot| {
            let offset = self.boids.load(first_slot).position - Vec2x4::splat(point);
            let squared_distance = perception.shortest_offset(offset).length_squared();
            let is_too_close = squared_distance.simd_lt(min_distance * min_distance);
            set_lanes(is_too_close).any(|lane| first_slot + lane < self.count)
        })
    }
}

/// Picks random places for walkers, one after another.
struct PlaceFinder<'a> {
    config: &'a FlockConfig,
    barriers: Barriers<'a>,
    random: Random,
    occupancy: Occupancy,
}

impl<'a> PlaceFinder<'a> {
    fn new(
        config: &'a FlockConfig,
        barriers: Barriers<'a>,
        walker_count: usize,
        seed: u32,
        stream: Stream,
    ) -> Self {
        let occupancy = Occupancy::new(MIN_DISTANCE * config.body_radius, walker_count);
        Self { config, barriers, random: Random::new(seed, stream), occupancy }
    }

    /// Finds a free place in the group's start box, and marks it as taken.
    #[inline(never)]
    fn take_place(&mut self, group: u8, pattern: Pattern) -> Option<Vec2> {
        // A body that is wholly in the world cannot overlap another across a seam.
        let size = self.barriers.surroundings.sky_size();
        let margin = (0.5 * size).min(Vec2::splat(0.5 * MIN_DISTANCE * self.config.body_radius));
        let floor = Rect { min: margin, max: size - margin };
        let start = self.config.start_of(group).unwrap_or(floor);
        let area =
            Rect { min: floor.nearest_point(start.min), max: floor.nearest_point(start.max) };

        for _ in 0..pattern.max_tries() {
            let point = match pattern {
                Pattern::Scattered => self.random.point_in(area),
                Pattern::Lattice => self.random_site(area),
            };
            if point.x <= area.max.x
                && self.occupancy.is_free(point)
                && self.barriers.leave_room_at(point)
            {
                self.occupancy.insert(point);
                return Some(point);
            }
        }
        None
    }

    /// The last site of every other row may lie beyond the area's right side.
    fn random_site(&mut self, area: Rect) -> Vec2 {
        let pitch = LATTICE_PITCH * self.config.body_radius * Vec2::new(1.0, ROW_PITCH);
        let last_site = (area.max - area.min) / pitch;
        let column = self.random.index(last_site.x as usize + 1);
        let row = self.random.index(last_site.y as usize + 1);
        area.min + pitch * Vec2::new(column as f32 + 0.5 * (row % 2) as f32, row as f32)
    }
}

/// The places that are taken, in a spatial hash. Its memory does not depend on the world's size.
struct Occupancy {
    min_distance: f32,
    points: Vec<Vec2>,
    /// Each bucket is a linked list of points. These are its first point, and each point's next.
    firsts: Vec<u32>,
    nexts: Vec<u32>,
}

impl Occupancy {
    fn new(min_distance: f32, capacity: usize) -> Self {
        Self {
            min_distance,
            points: Vec::with_capacity(capacity),
            firsts: vec![NONE; 2 * capacity + 1],
            nexts: Vec::with_capacity(capacity),
        }
    }

    /// The bucket of the cell that is `offset` cells from the one that holds `point`.
    fn bucket(&self, point: Vec2, offset: Vec2) -> usize {
        /// A large prime, which keeps the cells of nearby rows apart.
        const ROW_STRIDE: u32 = 73_856_093;
        // The 1 keeps the coordinates of the cells beside the world's edge above zero.
        let cell = point / self.min_distance + offset + 1.0;
        (cell.y as u32).wrapping_mul(ROW_STRIDE).wrapping_add(cell.x as u32) as usize
            % self.firsts.len()
    }

    fn insert(&mut self, point: Vec2) {
        let bucket = self.bucket(point, Vec2::ZERO);
        self.nexts.push(std::mem::replace(&mut self.firsts[bucket], self.points.len() as u32));
        self.points.push(point);
    }

    fn is_free(&self, point: Vec2) -> bool {
        for cell in 0..9u8 {
            let offset = Vec2::new((cell % 3).into(), (cell / 3).into()) - 1.0;
            let mut next = self.firsts[self.bucket(point, offset)] as usize;
            while let Some(other) = self.points.get(next) {
                if other.distance_squared(point) < self.min_distance * self.min_distance {
                    return false;
                }
                next = self.nexts[next] as usize;
            }
        }
        true
    }
}
