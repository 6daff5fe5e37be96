//! The presets in which people walk. A person has a radius of 0.2 m, and walks at about 1.34 m/s.

use super::{Lists, Preset, object, wall, wander_goal};
use crate::scene::Literal::{Number, Text};
use crate::scene::Value;
use crate::scene::fields::{FLOCK, VIEW, WORLD};

/// The members of a box. A sink may add a group, and a source that and a rate.
const BOX_MEMBERS: &[&str] = &["x", "y", "width", "height", "group", "rate"];

/// Its scale is 40 px to the metre.
pub(super) const EXIT: Preset = &[
    (WORLD.width, Number(760.0)),
    (WORLD.height, Number(480.0)),
    (FLOCK.boids, Number(200.0)),
    (FLOCK.body_radius, Number(8.0)),
    (FLOCK.max_speed, Number(53.6)),
    (FLOCK.edges, Text("turn")),
    (VIEW.shape, Text("person")),
];

/// The door is 1.2 m wide.
pub(super) fn room_and_pillar() -> Lists {
    let room =
        [[550.0, 211.0], [550.0, 6.0], [6.0, 6.0], [6.0, 474.0], [550.0, 474.0], [550.0, 269.0]];
    let pillar = object(&["x", "y", "radius"], &[450.0, 240.0, 24.0]);
    vec![
        (WORLD.walls, vec![wall(&room, 10.0)].into()),
        (WORLD.obstacles, vec![pillar].into()),
        (WORLD.sinks, vec![object(BOX_MEMBERS, &[680.0, 160.0, 60.0, 160.0])].into()),
        (FLOCK.groups, vec![group([20.0, 20.0, 490.0, 440.0], &[])].into()),
        (FLOCK.goals, vec![exit_goal()].into()),
    ]
}

/// Its scale is 40 px to the metre. Its ends are joined, so the lanes have all the time they need.
pub(super) const CORRIDOR: Preset = &[
    (WORLD.width, Number(720.0)),
    (WORLD.height, Number(400.0)),
    (FLOCK.boids, Number(190.0)),
    (FLOCK.body_radius, Number(8.0)),
    (FLOCK.max_speed, Number(53.6)),
    (VIEW.shape, Text("person")),
    (VIEW.color, Text("group")),
];

/// Each stream has a brisk group and a slow one, since people who all keep one pace look like a
/// parade.
pub(super) fn two_streams() -> Lists {
    /// From a point this far away, a `seek` goal pulls the same way everywhere.
    const FAR: f64 = 100_000.0;

    let mut groups = Vec::new();
    let mut goals = vec![wander_goal(0.3)];
    for (number, (x, speed)) in (0..).zip([(FAR, 58.0), (-FAR, 58.0), (FAR, 48.0), (-FAR, 48.0)]) {
        groups.push(group([0.0, 0.0, 720.0, 400.0], &[("maxSpeed", speed.into())]));
        let members =
            [("type", "seek".into()), ("x", x.into()), ("y", 200.into()), ("group", number.into())];
        goals.push(Value::map(&members));
    }
    let side = |y| wall(&[[0.0, y], [720.0, y]], 12.0);
    vec![
        (WORLD.walls, vec![side(6.0), side(394.0)].into()),
        (FLOCK.groups, groups.into()),
        (FLOCK.goals, goals.into()),
        (VIEW.boid_colors, vec!["#2f7fd0", "#e8623a", "#4fa3dd", "#f08f45"].into()),
    ]
}

/// Its scale is 20 px to the metre.
pub(super) const CROSSING: Preset = &[
    (WORLD.width, Number(CROSSING_WIDTH)),
    (WORLD.height, Number(CROSSING_HEIGHT)),
    (FLOCK.boids, Number(2000.0)),
    (FLOCK.spare, Number(50.0)),
    (FLOCK.body_radius, Number(4.0)),
    (FLOCK.max_speed, Number(26.8)),
    (FLOCK.edges, Text("turn")),
    (VIEW.shape, Text("person")),
    (VIEW.color, Text("group")),
    (VIEW.size, Number(1.5)),
    (VIEW.floor, Text("street")),
];
const CROSSING_WIDTH: f64 = 1660.0;
const CROSSING_HEIGHT: f64 = 1040.0;

/// A stream of the crossing. The first three members are boxes.
struct Stream {
    source: [f64; 4],
    sink: [f64; 4],
    start: [f64; 4],
    /// In people a second.
    rate: f64,
}

/// Along each of the two streets, and across the diagonal. Each has a twin that goes the other way.
const STREAMS: [Stream; 3] = [
    Stream {
        source: [6.0, 190.0, 6.0, 660.0],
        sink: [1648.0, 170.0, 12.0, 700.0],
        start: [0.0, 180.0, 1640.0, 680.0],
        rate: 6.0,
    },
    Stream {
        source: [290.0, 6.0, 1080.0, 6.0],
        sink: [270.0, 1028.0, 1120.0, 12.0],
        start: [280.0, 0.0, 1100.0, 1020.0],
        rate: 10.0,
    },
    Stream {
        source: [290.0, 6.0, 400.0, 6.0],
        sink: [1648.0, 640.0, 12.0, 230.0],
        start: [280.0, 0.0, 1100.0, 700.0],
        rate: 1.5,
    },
];

/// A source waits for an empty slot, so the number of slots keeps the crowd too thin for a
/// gridlock.
pub(super) fn streets() -> Lists {
    let mut sources = Vec::new();
    let mut sinks = Vec::new();
    let mut groups = Vec::new();
    for stream in &STREAMS {
        for is_twin in [false, true] {
            let place = |area| if is_twin { turned_half_round(area) } else { area };
            let number = groups.len() as f64;
            let [x, y, width, height] = place(stream.source);
            sources.push(object(BOX_MEMBERS, &[x, y, width, height, number, stream.rate]));
            let [x, y, width, height] = place(stream.sink);
            sinks.push(object(BOX_MEMBERS, &[x, y, width, height, number]));
            groups.push(group(place(stream.start), &[("share", stream.rate.into())]));
        }
    }
    // Each block is the bend of a thick wall. Its ends lie far outside the world, so that the
    // streets seem to go on in a picture of any shape.
    let mut blocks = Vec::new();
    for (x, far_x) in [(100.0, -2000.0), (CROSSING_WIDTH - 100.0, CROSSING_WIDTH + 2000.0)] {
        for (y, far_y) in [(0.0, -2000.0), (CROSSING_HEIGHT, CROSSING_HEIGHT + 2000.0)] {
            blocks.push(wall(&[[far_x, y], [x, y], [x, far_y]], 340.0));
        }
    }
    vec![
        (WORLD.walls, blocks.into()),
        (WORLD.sources, sources.into()),
        (WORLD.sinks, sinks.into()),
        (FLOCK.groups, groups.into()),
        (FLOCK.goals, vec![exit_goal(), wander_goal(0.3)].into()),
        (VIEW.hide, vec!["sources", "sinks"].into()),
    ]
}

fn turned_half_round([x, y, width, height]: [f64; 4]) -> [f64; 4] {
    [CROSSING_WIDTH - x - width, CROSSING_HEIGHT - y - height, width, height]
}

fn group(start: [f64; 4], other_members: &[(&str, Value)]) -> Value {
    Value::map(&[&[("start", object(BOX_MEMBERS, &start))], other_members].concat())
}

fn exit_goal() -> Value {
    Value::map(&[("type", "exit".into())])
}
