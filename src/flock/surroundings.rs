//! What the boids fly among: the world's edges, the ground, the drum, obstacles, boxes and walls.
//!
//! This file describes those things. How boids move among them starts in `movement`.

use std::sync::Arc;

use glam::Vec2;

use super::boxes::Boxes;
use super::exits::{ExitField, Exits, Plan};
use super::obstacles::Obstacles;
use super::predators::predator_config;
use super::walking::{self, BARRIER_REACH};
use super::wall_map::WallMap;
use super::walls::wall_margin;
use crate::scene::{Config, Disc, FlockConfig, MAX_GROUPS};
use crate::support::DT;
use crate::support::memory::OutOfMemory;
use crate::support::rect::Rect;
use crate::walls::{Capsule, LayerKind, Turn, Walls};

/// How far the ground is below the axle, in drum radii. It matches the horizon that
/// `www/paint/sky.js` draws.
const GROUND_DEPTH: f32 = 1.22;
/// The radius of a mound on the ground that covers the drum's stand, in drum radii.
const STAND_RADIUS: f32 = 0.86;

#[derive(Clone)]
pub(crate) struct Surroundings {
    /// The world's width and height.
    pub(super) size: Vec2,
    pub(super) drum: Option<Disc>,
    /// A disc around the drum's stand, if the flock has a ground. Its centre is on the ground,
    /// which the boids stay above.
    pub(super) stand: Option<Disc>,
    pub(super) obstacles: Obstacles,
    pub(super) boxes: Boxes,
    /// For walkers, these include the obstacles, the drum and its stand.
    pub(super) walls: Walls,
    turning_wall_map: WallMap,
    still_wall_map: WallMap,
    /// How the drum turns in the present step. Between steps, it is the turn of the last one.
    pub(super) drum_turn: Turn,
    /// The way that boids circle: 1 for clockwise, or -1 if the drum turns the other way.
    pub(super) swirl_sign: f32,
    /// The ways to the sinks, if any group has an `exit` goal.
    pub(super) exits: Option<Arc<Exits>>,
    /// For each group of walkers, the stream that it is part of.
    pub(super) streams: [u8; MAX_GROUPS],
}

impl Surroundings {
    /// The surroundings of `flock` in `config`, while the drum stands at `drum_angle`. The boids
    /// come from a world of `old_size`. Whatever can be is taken over from `previous`.
    pub fn new(
        config: &Config,
        flock: &FlockConfig,
        boxes: &[Rect],
        drum_angle: f64,
        old_size: Vec2,
        previous: Option<&Self>,
    ) -> Result<Self, OutOfMemory> {
        let flock = &flock.effective();
        let size = config.world.size();
        let centre = config.world.centre();
        let solid_drum = config.drum.as_ref().filter(|drum| drum.shell);
        let drum = solid_drum.map(|drum| Disc { centre, radius: drum.radius as f32 });
        let stand = if flock.ground { drum.map(stand_under) } else { None };
        let turns_backwards = config.drum.as_ref().is_some_and(|drum| drum.rpm < 0.0);

        // The faster a boid or a predator is, the further it looks ahead.
        let fastest_boids = FlockConfig { max_speed: flock.top_speed(), ..flock.clone() };
        let fastest = predator_config(&fastest_boids);
        let walker_reach = BARRIER_REACH * flock.body_radius;
        let has_only_walkers = flock.walks() && flock.predators == 0;
        let flight_margin = if has_only_walkers { 0.0 } else { wall_margin(&fastest, size) };
        let margin = flight_margin.max(walker_reach);
        let flight_extent = centre.length() + margin + fastest.max_speed * DT;
        // To keep the boids on their sides in a resize, the walls of the old world are needed too.
        let wall_extent = flight_extent + 2.0 * old_size.distance(size);
        let reach = if flock.walks() { walker_reach } else { wall_margin(&fastest_boids, size) };
        let mut capsules = config.world.capsules();
        if flock.walks() {
            append_discs(&mut capsules.still, config, [drum, stand]);
        }
        let walls = Walls::new(capsules, reach, wall_extent)?;
        let mut surroundings = Self {
            size,
            drum,
            stand,
            obstacles: Obstacles::new(&config.world.obstacles, &fastest, size),
            boxes: Boxes::new(boxes, size),
            turning_wall_map: WallMap::new(&walls.turning, margin, flight_extent),
            still_wall_map: WallMap::new(&walls.still, margin, flight_extent),
            walls,
            drum_turn: Turn::in_one_step(drum_angle, drum_angle),
            swirl_sign: if turns_backwards { -1.0 } else { 1.0 },
            exits: None,
            streams: walking::streams(config, flock),
        };
        if let Some(plan) = Plan::new(config, flock, &surroundings, boxes) {
            let previous_exits = previous.and_then(|previous| previous.exits.as_ref());
            surroundings.exits = Some(Exits::new(plan, previous_exits)?);
        }
        Ok(surroundings)
    }

    /// The distance field that `group` follows, if it has an `exit` goal and a sink.
    pub fn exit_field(&self, group: usize) -> Option<ExitField<'_>> {
        self.exits.as_ref()?.field_of(group)
    }

    /// The middle of the world. The walls' coordinates are relative to it.
    #[inline(always)]
    pub(super) fn centre(&self) -> Vec2 {
        self.size / 2.0
    }

    #[inline(always)]
    pub(super) fn wall_map(&self, kind: LayerKind) -> &WallMap {
        match kind {
            LayerKind::Turning => &self.turning_wall_map,
            LayerKind::Still => &self.still_wall_map,
        }
    }

    #[inline(always)]
    pub(super) fn has_ground(&self) -> bool {
        self.stand.is_some()
    }

    #[inline(always)]
    pub(super) fn has_boxes_or_walls(&self) -> bool {
        !self.boxes.is_empty() || !self.walls.is_empty()
    }

    /// The size of the part of the world that is above the ground. With no ground, that is all of
    /// it.
    #[inline(always)]
    pub(super) fn sky_size(&self) -> Vec2 {
        let height = self.stand.map_or(self.size.y, |stand| stand.centre.y.min(self.size.y));
        self.size.with_y(height)
    }

    /// Whether the two agree in everything that `containment` keeps boids within or out of.
    pub(super) fn has_same_boundaries(&self, other: &Self) -> bool {
        self.size == other.size
            && self.drum == other.drum
            && self.stand == other.stand
            && self.obstacles.discs == other.obstacles.discs
    }

    /// The memory of its grids and maps, without that of the exits.
    pub(super) fn byte_size(&self) -> usize {
        let maps = self.turning_wall_map.byte_size() + self.still_wall_map.byte_size();
        self.obstacles.byte_size() + self.walls.byte_size() + maps
    }

    /// The memory of its exits, or 0 if `other` has the very same ones.
    pub fn exit_bytes(&self, other: Option<&Self>) -> usize {
        let Some(exits) = &self.exits else { return 0 };
        let other_exits = other.and_then(|other| other.exits.as_ref());
        let is_shared = other_exits.is_some_and(|other_exits| Arc::ptr_eq(exits, other_exits));
        if is_shared { 0 } else { exits.byte_size() }
    }
}

/// Appends the scene's obstacles, and then the `others`, as capsules of no length.
pub(super) fn append_discs(
    capsules: &mut Vec<Capsule>,
    config: &Config,
    others: [Option<Disc>; 2],
) {
    for disc in config.world.obstacles.iter().chain(others.iter().flatten()) {
        let centre = disc.centre - config.world.centre();
        capsules.push(Capsule::between(centre, centre, disc.radius));
    }
}

fn stand_under(drum: Disc) -> Disc {
    Disc {
        centre: drum.centre + Vec2::new(0.0, GROUND_DEPTH * drum.radius),
        radius: STAND_RADIUS * drum.radius,
    }
}
