//! The presets in which balls come and go.

use super::{Lists, Preset, object, wall};
use crate::scene::Literal::{Flag, Number, Pair, Text};
use crate::scene::Value;
use crate::scene::fields::{DRUM, FLOCK, VIEW, WORLD};

const GAP_MEMBERS: &[&str] = &["angle", "span"];
const SOURCE_MEMBERS: &[&str] = &["x", "y", "width", "height", "rate"];
const SINK_MEMBERS: &[&str] = &["x", "y", "width", "height"];

/// What differs from the festival. The balls are all of one size, so that each can fit the hole. A
/// paddle just ahead of the hole sweeps most of them past it, and a little drag keeps those that
/// drop from flying over the tray. The birds are fewer and larger, so that their wings can be seen, and
/// their sky is tall enough for an upright phone.
pub(super) const GARAPON: Preset = &[
    (WORLD.height, Number(1900.0)),
    (DRUM.balls, Number(80.0)),
    (DRUM.ball_radius, Pair(14.0, 14.0)),
    (DRUM.wall_restitution, Number(0.2)),
    (DRUM.pivot, Number(30.0)),
    (DRUM.paddles, Number(1.0)),
    (DRUM.paddle_length, Number(0.17)),
    (DRUM.drag, Number(0.5)),
    (FLOCK.boids, Number(240.0)),
    (FLOCK.max_force, Number(180.0)),
    (FLOCK.alignment, Number(1.0)),
    (FLOCK.separation_radius, Number(46.0)),
    (FLOCK.neighbor_radius, Number(72.0)),
    (VIEW.shape, Text("bird")),
    (VIEW.size, Number(2.0)),
    (VIEW.frame, Text("drum")),
    (VIEW.sound, Text("rattle")),
];

/// The drum turns clockwise, so a ball leaves it moving left, down the chute. The tray is steep
/// enough that two balls which touch cannot hold each other by friction.
pub(super) fn hole_and_tray() -> Lists {
    const CHUTE: &[[f64; 2]] =
        &[[1010.0, 1100.0], [960.0, 1186.0], [900.0, 1218.0], [840.0, 1232.0], [430.0, 1298.0]];
    const TRAY: &[[f64; 2]] = &[
        [456.0, 1322.0],
        [446.0, 1336.0],
        [424.0, 1342.0],
        [284.0, 1372.0],
        [254.0, 1360.0],
        [236.0, 1300.0],
        [232.0, 1220.0],
    ];
    let mut walls = vec![wall(CHUTE, 14.0), wall(TRAY, 14.0)];
    for [x, top] in [[810.0, 1242.0], [570.0, 1280.0]] {
        walls.push(wall(&[[x, top], [x, 1372.0]], 10.0));
        walls.push(wall(&[[x - 30.0, 1374.0], [x + 30.0, 1374.0]], 10.0));
    }
    let source = object(SOURCE_MEMBERS, &[660.0, 870.0, 80.0, 30.0, 2.0]);
    let mut sink = object(SINK_MEMBERS, &[262.0, 1312.0, 70.0, 50.0]);
    if let Value::Map(members) = &mut sink {
        members.push(("bodies".to_string(), "balls".into()));
    }
    vec![
        (DRUM.gaps, vec![object(GAP_MEMBERS, &[-5.0, 8.0])].into()),
        (WORLD.walls, walls.into()),
        (WORLD.sources, vec![source].into()),
        (WORLD.sinks, vec![sink].into()),
        (VIEW.hide, vec!["sources"].into()),
    ]
}

/// Without the drag, balls keep their sideways speed from peg to peg, and pile up in two humps.
pub(super) const GALTON: Preset = &[
    (WORLD.width, Number(560.0)),
    (WORLD.height, Number(1030.0)),
    (DRUM.shell, Flag(false)),
    (DRUM.balls, Number(0.0)),
    (DRUM.spare, Number(540.0)),
    (DRUM.ball_radius, Pair(5.0, 5.0)),
    (DRUM.restitution, Number(0.4)),
    (DRUM.wall_restitution, Number(0.4)),
    (DRUM.friction, Number(0.6)),
    (DRUM.drag, Number(3.8)),
    (VIEW.background, Text("#14302a")),
    (VIEW.sound, Text("rattle")),
];

pub(super) fn pegs_and_bins() -> Lists {
    const CENTRE: f64 = 280.0;
    const PITCH: f64 = 32.0;
    const ROWS: i32 = 14;
    const BINS: i32 = 15;
    const TOP: f64 = 166.0;
    const BIN_TOP: f64 = 554.0;
    const FLOOR: f64 = 1006.0;

    let mut pegs = Vec::new();
    for row in 0..ROWS {
        // The rows are wider than a triangle, so that a ball which bounces far still meets pegs.
        // None comes so near the frame that a ball could lodge there.
        let count = (row + 5).min(BINS - 2 + row % 2);
        for peg in 0..count {
            let x = CENTRE + PITCH * (f64::from(peg) - f64::from(count - 1) / 2.0);
            pegs.push(object(&["x", "y", "radius"], &[x, TOP + 28.0 * f64::from(row), 4.0]));
        }
    }
    let side_of = |bin: i32| CENTRE + PITCH * (f64::from(bin) - f64::from(BINS) / 2.0);
    let divider = |bin| wall(&[[side_of(bin), BIN_TOP], [side_of(bin), FLOOR]], 4.0);
    let mut walls: Vec<Value> = (1..BINS).map(divider).collect();
    let [left, right] = [0, BINS].map(side_of);
    walls.push(wall(&[[left, TOP], [left, FLOOR], [right, FLOOR], [right, TOP]], 10.0));

    // The room above the source keeps it clear of the playground's captions.
    let source = object(SOURCE_MEMBERS, &[CENTRE - 16.0, 90.0, 32.0, 30.0, 12.0]);
    vec![
        (WORLD.obstacles, pegs.into()),
        (WORLD.walls, walls.into()),
        (WORLD.sources, vec![source].into()),
    ]
}

/// The world is large, so that a ball leaves a picture of any usual shape before it is removed.
pub(super) const RING: Preset = &[
    (WORLD.width, Number(1600.0)),
    (WORLD.height, Number(1600.0)),
    (DRUM.sides, Number(0.0)),
    (DRUM.radius, Number(300.0)),
    (DRUM.rpm, Number(10.0)),
    (DRUM.balls, Number(8.0)),
    (DRUM.ball_radius, Pair(14.0, 24.0)),
    (DRUM.gravity, Number(600.0)),
    (DRUM.restitution, Number(1.0)),
    (DRUM.wall_restitution, Number(1.0)),
    (DRUM.friction, Number(0.0)),
    (DRUM.pivot, Number(0.0)),
    (VIEW.drum_color, Text("#2f74d8")),
    (VIEW.sound, Text("notes")),
];

pub(super) fn gap_and_source() -> Lists {
    let source = object(SOURCE_MEMBERS, &[720.0, 600.0, 160.0, 40.0, 2.0]);
    vec![
        (DRUM.gaps, vec![object(GAP_MEMBERS, &[-90.0, 30.0])].into()),
        (WORLD.sources, vec![source].into()),
        (VIEW.hide, vec!["stand", "crank", "sources"].into()),
    ]
}
