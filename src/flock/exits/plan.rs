//! Everything that the distance fields depend on. They are rebuilt only when this changes.

use glam::Vec2;

use crate::flock::Surroundings;
use crate::flock::surroundings::append_discs;
use crate::scene::{Behavior, Config, FlockConfig};
use crate::support::clamp;
use crate::support::memory::OutOfMemory;
use crate::support::rect::Rect;
use crate::walls::{Capsule, Layer, inverse_rotate};

/// Half the thickness, in pixels, of the lines that stand for edges and for closed gaps. A node
/// that lies exactly on such a line is then inside it.
const LINE_RADIUS: f32 = 0.02;
/// Closing gaps stops at this many barriers, so that a dense scribble takes a bounded time.
const MAX_BARRIERS: usize = 8192;

/// A capsule, in the world's coordinates.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Segment {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
}

#[derive(Clone, PartialEq)]
pub(in crate::flock) struct Plan {
    /// The size of the part of the world in which boids may be.
    pub(super) size: Vec2,
    pub(super) wrapping_axes: [bool; 2],
    pub(super) body_radius: f32,
    /// The walls, the obstacles and the drum.
    pub(super) scenery: Vec<Segment>,
    pub(super) boxes: Vec<Rect>,
    /// The different sets of sinks for which groups head. None is empty.
    pub(super) exit_sets: Vec<Vec<Rect>>,
    /// For each group, its index in `exit_sets`.
    pub(super) exit_set_of_group: Vec<Option<usize>>,
}

impl Plan {
    /// Returns `None` if no group has both an `exit` goal and a sink.
    pub fn new(
        config: &Config,
        flock: &FlockConfig,
        surroundings: &Surroundings,
        boxes: &[Rect],
    ) -> Option<Self> {
        let mut exit_sets = Vec::new();
        let mut exit_set_of_group = Vec::new();
        for group in 0..flock.group_count() {
            let exits = exits_of(config, flock, group);
            if !exits.is_empty() && !exit_sets.contains(&exits) {
                exit_sets.push(exits.clone());
            }
            exit_set_of_group.push(exit_sets.iter().position(|set| *set == exits));
        }
        (!exit_sets.is_empty()).then(|| Self {
            size: surroundings.sky_size(),
            wrapping_axes: surroundings.wrapping_axes(flock),
            body_radius: flock.body_radius,
            scenery: scenery(config, surroundings),
            boxes: boxes.to_vec(),
            exit_sets,
            exit_set_of_group,
        })
    }

    /// All that a way must not cross, ready for searches that reach about as far as `spacing`.
    pub(super) fn barriers(&self, spacing: f32) -> Result<Layer, OutOfMemory> {
        let mut capsules = Vec::new();
        for segment in &self.scenery {
            capsules.push(Capsule::between(segment.from, segment.to, segment.radius));
        }
        for &rect in &self.boxes {
            append_sides(&mut capsules, rect, [true; 2]);
        }
        let is_solid = self.body_radius > 0.0;
        let world = Rect { min: Vec2::ZERO, max: self.size };
        append_sides(&mut capsules, world, self.wrapping_axes.map(|wraps| is_solid && !wraps));

        let reach = 2.0 * spacing.max(self.body_radius);
        let extent = self.size.length() + reach;
        let mut layer = Layer::new(capsules.clone(), reach, extent)?;
        layer.find_joints();
        close_narrow_gaps(&layer, 2.0 * self.body_radius, &mut capsules);
        Layer::new(capsules, reach, extent)
    }
}

/// The sinks that would take a boid of `group`, if it has an `exit` goal.
fn exits_of(config: &Config, flock: &FlockConfig, group: u8) -> Vec<Rect> {
    let mut goals = flock.goals.iter();
    let seeks_exit = goals.any(|goal| goal.behavior == Behavior::Exit && goal.applies_to(group));
    let mut exits = Vec::new();
    for sink in &config.world.sinks {
        if seeks_exit && sink.takes_boid(group) {
            exits.push(sink.area);
        }
    }
    exits
}

fn scenery(config: &Config, surroundings: &Surroundings) -> Vec<Segment> {
    let mut capsules = config.world.capsules();
    append_discs(&mut capsules.still, config, [surroundings.drum, surroundings.stand]);
    // A wall that is turning will be elsewhere by the time that a boid gets there.
    if config.drum.as_ref().is_some_and(|drum| drum.rpm != 0.0) {
        capsules.turning.clear();
    }
    let mut segments = Vec::new();
    let layers = [(&capsules.still, Vec2::X), (&capsules.turning, surroundings.drum_turn.end)];
    for (layer, rotation) in layers {
        for capsule in layer {
            let point_at = |along| config.world.centre() + rotation.rotate(capsule.point_at(along));
            let from = point_at(0.0);
            let to = point_at(capsule.length);
            segments.push(Segment { from, to, radius: capsule.radius });
        }
    }
    segments
}

/// Appends a rectangle's left and right sides if `axes[0]` is true, and its other two if `axes[1]`
/// is.
fn append_sides(capsules: &mut Vec<Capsule>, Rect { min, max }: Rect, axes: [bool; 2]) {
    let sides = [[min.with_y(max.y), max.with_y(min.y)], [min.with_x(max.x), max.with_x(min.x)]];
    for ([from_min, from_max], is_wanted) in sides.into_iter().zip(axes) {
        if is_wanted {
            capsules.push(Capsule::between(min, from_min, LINE_RADIUS));
            capsules.push(Capsule::between(max, from_max, LINE_RADIUS));
        }
    }
}

/// Appends a line across each gap in `layer` that is narrower than `width`. A way then leads
/// through a door only if a body fits through it, however coarse the grid is.
///
/// Two capsules are nearest at an end of one of them, so only the ends need to be tried.
fn close_narrow_gaps(layer: &Layer, width: f32, capsules: &mut Vec<Capsule>) {
    let mut closed = Vec::new();
    for capsule in layer.capsules() {
        for (along, outward) in [(0.0, -capsule.direction), (capsule.length, capsule.direction)] {
            let end = capsule.point_at(along);
            closed.clear();
            layer.for_each_candidate(end, capsule.radius + width, |index, other| {
                let along_other = inverse_rotate(other.direction, end).x - other.start.x;
                let nearest = other.point_at(clamp(along_other, 0.0, other.length));
                let line = Capsule::between(end, nearest, LINE_RADIUS);
                let is_narrow = line.length < capsule.radius + width + other.radius;
                // Elsewhere along these two walls, the same gap is narrower still.
                let is_narrowest = (capsule.length == 0.0 || line.direction.dot(outward) > -0.01)
                    && !capsule.is_hidden_from(nearest)
                    && !other.is_hidden_from(end);
                let is_new = line.length > LINE_RADIUS && capsules.len() < MAX_BARRIERS;
                if is_narrow && is_narrowest && is_new && !closed.contains(&index) {
                    closed.push(index);
                    capsules.push(line);
                }
            });
        }
    }
}
