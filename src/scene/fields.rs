//! Every field of a scene, declared once. A row has one of these forms:
//!
//! ```text
//! /// Its meaning
//! id "path" member: Type = number(default, range, unit);
//! id "path" member: Type = choice(&["name", …]) => [Variant, …];
//! ```
//!
//! `row.rs` has the functions for the right side, and `table.rs` has the macro. The struct's
//! member, validation, links, `describeFields()`, the TypeScript types, the playground's control
//! and the table of fields in the docs all follow from the row. Its doc comment is shown to users.
//!
//! A link stores a field as its id and a choice as its index, and leaves out a value that equals
//! its default. So a row may move, but its id and default never change, and new choices go last.

use std::sync::Arc;

use super::boxes::{MAX_SOURCES_OR_SINKS, SINK, SOURCE, Sink, Source};
use super::choices::{BoidColoring, BoidSpawn, BroadPhase, Edges, Search, Spawn, WallTest};
use super::field::Key;
use super::from_checked::FromChecked;
use super::gap::{GAP, Gap, MAX_GAPS};
use super::goal::{GOAL, GoalConfig, MAX_GOALS};
use super::group::{GROUP, GroupConfig, MAX_GROUPS};
use super::row::{
    FLAG, OBSTACLES, choice, choice_or, derived, list, number, required_number, with_form,
};
use super::table::{fields, read_member, sorted_by_id};
use super::wall::WALL;
use super::{Disc, Field, Form, Kind, Literal, Range, Settings, Value, Wall};

const SEED: Range = Range::new(0.0, u32::MAX as f64).integers_only();
const WORLD_SIDE: Range = Range::new(1.0, 100_000.0).slider(200.0, 20_000.0).logarithmic();
const FRACTION: Range = Range::new(0.0, 1.0);
const SIGHT_RADIUS: Range = Range::new(0.0, 100_000.0).slider(0.0, 200.0);
pub(super) const WEIGHT_RANGE: Range = Range::new(0.0, 100.0).slider(0.0, 4.0);
pub(super) const SPEED_RANGE: Range = Range::new(0.0, 1e5).slider(10.0, 3e3).logarithmic();
const DRUM_RADIUS: Range = Range::new(1.0, 50_000.0).slider(80.0, 700.0);
pub(super) const BALL_COUNT: Range = Range::new(0.0, 5e4).integers_only().logarithmic();
pub(super) const BOID_COUNT: Range = Range::new(0.0, 1e6).integers_only().logarithmic();
const SIDE_COUNT: Range = Range::new(3.0, 4096.0).integers_or_zero().logarithmic();
pub(super) const BALL_RADIUS: Range = Range::new(0.1, 10_000.0).slider(0.5, 80.0).logarithmic();

/// In degrees.
pub(crate) const FULL_CIRCLE: f64 = 360.0;

const COLORS: Field = list(&with_form(Form::Color), 0, 16);
const LABELS: Form = Form::List { item: &with_form(Form::Text(16)), least: 0, most: 256 };
const HIDEABLE_PART: Field =
    choice(&["balls", "boids", "drum", "stand", "obstacles", "sources", "sinks", "crank"]);
const SHARE_OF_RADIUS: Field = required_number(Range::new(0.2, 1.0), "");
const OUTLINE: Field = list(&SHARE_OF_RADIUS, 1, 256).with_default(Literal::Number(1.0));

fields! {
    /// The fields that belong to no section.
    #[derive(Clone, Debug, PartialEq)]
    WorldConfig, WORLD: WorldKeys {
        /// Decides every starting size, position and heading
        0 "seed" seed: u32 = derived("random", Kind::Number(SEED), "");
        /// The world's width; the drum stands in the middle
        1 "width" width: f32 = number(800.0, WORLD_SIDE, "px");
        /// The world's height
        2 "height" height: f32 = number(800.0, WORLD_SIDE, "px");
        /// Discs that boids avoid and balls bounce off; `x` and `y` from 0 to 100000, `radius` from
        /// 1 to 10000
        28 "obstacles" obstacles: Vec<Disc> = OBSTACLES;
        /// Lines that balls bounce off and boids never cross. Each is a `Wall`; 2048 points in all
        47 "walls" walls: Vec<Wall> = list(&WALL, 0, 64);
        /// Boxes in which bodies appear. Each is a `Source`
        54 "sources" sources: Vec<Source> = list(&SOURCE, 0, MAX_SOURCES_OR_SINKS);
        /// Boxes that remove and count the bodies which enter them. Each is a `Sink`
        55 "sinks" sinks: Vec<Sink> = list(&SINK, 0, MAX_SOURCES_OR_SINKS);
    }

    /// The `drum` section.
    #[derive(Clone, Debug, PartialEq)]
    DrumConfig, DRUM: DrumKeys {
        /// 0 is a true circle. Vertex k lies at `angle + 2πk/sides`
        3 "drum.sides" sides: usize = number(8.0, SIDE_COUNT, "");
        /// From the centre to a vertex
        4 "drum.radius" radius: f64 =
            derived("0.95 × half the shorter side", Kind::Number(DRUM_RADIUS), "px");
        /// Turns a minute; positive is clockwise on screen
        5 "drum.rpm" rpm: f64 = number(12.0, Range::new(-300.0, 300.0).slider(-60.0, 60.0), "rpm");
        /// How many balls
        6 "drum.balls" balls: usize = number(50.0, BALL_COUNT, "");
        /// Uniform; one number stands for both. Mass is radius squared
        7 "drum.ballRadius" ball_radius: [f32; 2] = derived(
            "[12, 24], smaller if the balls would fill over half the drum",
            Kind::Interval(BALL_RADIUS),
            "px",
        );
        /// Downward acceleration
        8 "drum.gravity" gravity: f32 = number(980.0, Range::new(0.0, 2e4).slider(0.0, 3e3), "px/s²");
        /// The share of their closing speed with which two balls part
        9 "drum.restitution" restitution: f32 = number(0.3, FRACTION, "");
        /// Restitution against all that is not a ball
        10 "drum.wallRestitution" wall_restitution: f32 = number(0.3, FRACTION, "");
        /// Coulomb's coefficient, for every contact. Makes balls spin and roll
        11 "drum.friction" friction: f32 = number(0.3, Range::new(0.0, 10.0).slider(0.0, 1.0), "");
        /// The axle's radius; 0 for none
        12 "drum.pivot" pivot: f32 = number(30.0, Range::new(0.0, 4e4).slider(0.0, 120.0), "px");
        /// `"center"` starts a heap at 60 px/s, which parts and leaves the axle within two seconds
        13 "drum.spawn" spawn: Spawn = choice(&["spread", "center"])
            => [Spawn::Spread, Spawn::Centre];
        /// `"sector"` and `"edges"` give the exact polygon; `"circle"` treats it as a circle of its
        /// radius
        14 "drum.wallTest" wall_test: WallTest = choice(&["sector", "edges", "circle"])
            => [WallTest::Sector, WallTest::Edges, WallTest::Circle];
        /// How ball pairs are found; the motion is the same
        15 "drum.search" broad_phase: BroadPhase = choice(&["grid", "all-pairs"])
            => [BroadPhase::Grid, BroadPhase::AllPairs];
        /// Shares of the radius, from 0.2 to 1, which the vertices take in turn
        44 "drum.outline" outline: Vec<f64> = OUTLINE;
        /// Blades. Blade k stands on the wall at `angle + 2πk/paddles` and points at the centre
        45 "drum.paddles" paddles: usize = number(0.0, Range::new(0.0, 16.0).integers_only(), "");
        /// As a share of the radius
        46 "drum.paddleLength" paddle_length: f64 = number(0.3, FRACTION.slider(0.05, 0.8), "");
        /// Extra slots for balls, which start empty. With `balls`, at most 50000
        49 "drum.spare" spare: usize = number(0.0, BALL_COUNT, "");
        /// Openings in the wall, through which balls fall. Each is a `Gap`
        51 "drum.gaps" gaps: Vec<Gap> = list(&GAP, 0, MAX_GAPS);
        /// With `false` there is no wall, axle, paddle or stand, only balls
        52 "drum.shell" shell: bool = FLAG.with_default(Literal::Flag(true));
        /// Air resistance: a ball's acceleration gains `-drag × velocity`
        53 "drum.drag" drag: f32 = number(0.0, Range::new(0.0, 100.0).slider(0.0, 10.0), "/s");
    }

    /// The `flock` section.
    #[derive(Clone, Debug, PartialEq)]
    FlockConfig, FLOCK: FlockKeys {
        /// How many boids
        16 "flock.boids" boids: usize = number(300.0, BOID_COUNT, "");
        /// No boid flies faster
        17 "flock.maxSpeed" max_speed: f32 = number(180.0, SPEED_RANGE, "px/s");
        /// The most acceleration from each rule, before its weight
        18 "flock.maxForce" max_force: f32 =
            number(180.0, Range::new(0.0, 1e6).slider(10.0, 2e4).logarithmic(), "px/s²");
        /// How close is too close
        19 "flock.separationRadius" separation_radius: f32 = number(25.0, SIGHT_RADIUS, "px");
        /// How far a boid sees
        20 "flock.neighborRadius" neighbor_radius: f32 = number(50.0, SIGHT_RADIUS, "px");
        /// The weight of steering apart
        21 "flock.separation" separation: f32 = number(1.5, WEIGHT_RANGE, "");
        /// The weight of lining up
        22 "flock.alignment" alignment: f32 = number(1.0, WEIGHT_RANGE, "");
        /// The weight of staying together
        23 "flock.cohesion" cohesion: f32 = number(1.0, WEIGHT_RANGE, "");
        /// `"wrap"` joins opposite edges, and boids see across the seam. With `"turn"` they turn back
        24 "flock.edges" edges: Edges = choice(&["wrap", "turn"]) => [Edges::Wrap, Edges::Turn];
        /// `"own-cell"` looks only in its own cell of a 10 × 10 lattice, and misses neighbours
        25 "flock.search" search: Search = choice(&["grid", "all-pairs", "own-cell"])
            => [Search::Grid, Search::AllPairs, Search::OwnCell];
        /// The weight of circling the world's middle, the way the drum turns
        26 "flock.swirl" swirl: f32 = number(0.0, Range::new(0.0, 10.0).slider(0.0, 2.0), "");
        /// Hawks, which are not counted as bodies
        27 "flock.predators" predators: usize = number(0.0, Range::new(0.0, 8.0).integers_only(), "");
        // The lists are shared, so that a step can clone a `FlockConfig` without allocating.
        /// What every boid wants besides the three rules. Each is a `Goal`
        33 "flock.goals" goals: Arc<[GoalConfig]> = list(&GOAL, 0, MAX_GOALS);
        /// Boids stay above the ground and out of the drum's stand
        48 "flock.ground" ground: bool = FLAG;
        /// Extra slots for boids, which start empty. With `boids`, at most 1000000
        50 "flock.spare" spare: usize = number(0.0, BOID_COUNT, "");
        /// Kinds of boid, which line up and stay only with their own kind. Each is a `Group`
        58 "flock.groups" groups: Arc<[GroupConfig]> = list(&GROUP, 0, MAX_GROUPS);
        /// The three rules ignore a neighbour outside this angle, centred on the boid's heading
        59 "flock.fieldOfView" field_of_view: f32 =
            number(FULL_CIRCLE, Range::new(0.0, FULL_CIRCLE), "°");
        /// Above 0, boids are solid and walk
        60 "flock.bodyRadius" body_radius: f32 =
            number(0.0, Range::new(0.0, 1000.0).slider(0.0, 20.0), "px");
        /// With `"flocks"`, flying boids start in bands that are already under way
        63 "flock.spawn" spawn: BoidSpawn = choice(&["spread", "flocks"])
            => [BoidSpawn::Spread, BoidSpawn::Flocks];
    }

    /// The `view` section, which never changes the motion.
    #[derive(Clone, Debug, PartialEq)]
    ViewConfig, VIEW: ViewKeys {
        /// Draws each ball's velocity line
        29 "view.velocities" velocities: bool = FLAG;
        /// Boids leave trails
        30 "view.trails" trails: bool = FLAG;
        /// What a boid's colour shows
        31 "view.color" color: BoidColoring = choice(&["plain", "heading", "crowding", "group"]) => [
            BoidColoring::Plain, BoidColoring::Heading, BoidColoring::Crowding, BoidColoring::Group
        ];
        /// `"auto"` is day or night, as the theme is
        32 "view.sky" sky: Value = choice(&["auto", "dusk", "water"]);
        /// `"auto"` is the sky
        34 "view.background" background: Value = choice_or(&["auto", "transparent"], Form::Color);
        /// Colours that the balls take in turn. Empty means the theme's
        35 "view.ballColors" ball_colors: Value = COLORS;
        /// The same for boids. Heading and crowding run through them as a scale, and group k
        /// takes colour k
        36 "view.boidColors" boid_colors: Value = COLORS;
        /// The drum's shades are derived from it. `"auto"` is wood
        37 "view.drumColor" drum_color: Value = choice_or(&["auto"], Form::Color);
        /// A boid's. Birds flap, and fish swim. A person is seen from above, as large as its body
        38 "view.shape" shape: Value = choice(&["dart", "bird", "fish", "dot", "person"]);
        /// Scales a boid's picture
        39 "view.size" size: f32 = number(1.0, Range::new(0.1, 10.0).slider(0.5, 4.0), "×");
        /// Texts or emoji of up to 16 characters, which the balls take in turn. Numbers start at 1
        40 "view.labels" labels: Value = choice_or(&["none", "numbers"], LABELS);
        /// Any of `"balls"`, `"boids"`, `"drum"`, `"stand"`, `"crank"`, `"obstacles"`, `"sources"`
        /// and `"sinks"`, which are then not drawn
        41 "view.hide" hide: Value = list(&HIDEABLE_PART, 0, 16);
        /// Draws the cells that bodies are sorted into
        42 "view.grid" grid: bool = FLAG;
        /// Draws the contacts under load
        43 "view.contacts" contacts: bool = FLAG;
        /// What an impact sounds like
        56 "view.sound" sound: Value = choice(&["none", "rattle", "notes"]);
        /// The shades of walls and obstacles are derived from it
        57 "view.wallColor" wall_color: Value = choice_or(&["auto"], Form::Color);
        /// Draws the distance field that the `exit` goal follows
        61 "view.exitField" exit_field: bool = FLAG;
        /// What a crowd walks on. `"street"` is a scramble crossing that fills the world
        62 "view.floor" floor: Value = choice(&["tiles", "street"]);
        /// With `"drum"`, the drum and what is drawn round it fill the picture, and the flock is cropped
        64 "view.frame" frame: Value = choice(&["auto", "drum"]);
    }
}
