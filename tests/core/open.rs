//! Scenes that balls can leave: no shell, drag, and the edge of the world. It also has the helpers
//! that the other tests of open scenes share.

use garapon::scene::Value;
use garapon::{DVec2, NewBall, Settings, Vec2, World};

use crate::support::{change, mean, overlaps, run, settings, wall, world};

pub fn object(members: &[(&str, f64)]) -> Value {
    Value::Map(members.iter().map(|&(name, number)| (name.to_string(), number.into())).collect())
}

pub fn gap(angle: f64, span: f64) -> Value {
    object(&[("angle", angle), ("span", span)])
}

pub fn sink([x, y, width, height]: [f64; 4]) -> Value {
    object(&[("x", x), ("y", y), ("width", width), ("height", height)])
}

pub fn source([x, y, width, height]: [f64; 4], rate: f64) -> Value {
    object(&[("x", x), ("y", y), ("width", width), ("height", height), ("rate", rate)])
}

/// No shell, and ten empty slots for balls of radius 10.
pub fn empty_space() -> Settings {
    settings!["drum.shell" => false, "drum.balls" => 0, "drum.spare" => 10, "drum.ballRadius" => 10]
}

pub fn throw(world: &mut World, position: [f64; 2], velocity: [f64; 2]) -> usize {
    let mut ball = NewBall::at(position.into());
    ball.velocity = velocity.into();
    world.add_ball(ball).unwrap().expect("an empty slot")
}

/// The index, position and radius of each ball that is present.
pub fn present_balls(world: &World) -> Vec<(usize, DVec2, f64)> {
    let balls = world.positions().into_iter().zip(world.radii()).enumerate();
    let present = balls.filter(|(_, (position, _))| !position.is_nan());
    present.map(|(index, (position, radius))| (index, position.into(), radius.into())).collect()
}

#[test]
fn without_a_shell_balls_fall_freely_through_the_axle_and_the_paddles() {
    let mut world = world!["drum.shell" => false, "drum.paddles" => 6, "drum.pivot" => 5000];
    let start = world.positions();
    assert!(start.iter().all(|ball| ball.distance(Vec2::splat(400.0)) < 380.0));
    run(&mut world, 10);
    for (before, after) in start.iter().zip(world.positions()) {
        let fall = after - *before;
        assert!(fall.x == 0.0 && (fall.y - 980.0 / 72.0).abs() < 0.3, "{fall}");
    }
    assert_eq!(world.stats().wall_tests, 0);
    run(&mut world, 120);
    assert_eq!(world.balls_present(), 0);
}

#[test]
fn without_a_shell_the_motor_still_turns_walls_and_nothing_else() {
    let arm = wall(&[[400.0, 400.0], [700.0, 400.0]], &[("turns", true.into())]);
    let weightless = empty_space().with("drum.gravity", 0).unwrap();
    let mut world = World::new(weightless.with("walls", vec![arm]).unwrap()).unwrap();
    throw(&mut world, [600.0, 440.0], [0.0, 0.0]);
    run(&mut world, 20);
    assert!(world.velocities()[0].y > 200.0);

    let [still, spinning] = [0, 300].map(|rpm| {
        let mut world = world!["drum.shell" => false, "drum.rpm" => rpm, "drum.spawn" => "center"];
        run(&mut world, 30);
        world.positions()
    });
    assert_eq!(still, spinning);
}

#[test]
fn without_a_shell_boids_ignore_the_drum_and_the_ground() {
    let flock = settings!["flock.boids" => 200, "flock.ground" => true];
    let mut alone = World::new(flock.clone()).unwrap();
    let with_drum = flock.with("drum.shell", false).unwrap().with("drum.radius", 900).unwrap();
    let mut world = World::new(with_drum).unwrap();
    run(&mut alone, 30);
    run(&mut world, 30);
    assert_eq!(world.positions()[world.ball_count()..], alone.positions());
    let error = world.set(world.settings().with("drum.shell", true).unwrap()).unwrap_err();
    assert_eq!(error.code, "drumTooLarge");
}

#[test]
fn drag_slows_a_ball_exponentially_towards_its_terminal_speed() {
    for drag in [0.5f32, 4.0, 100.0] {
        let settings = empty_space().with("drum.drag", drag).unwrap().with("height", 1e5).unwrap();
        let mut world = World::new(settings).unwrap();
        throw(&mut world, [10.0, 10.0], [300.0, 0.0]);
        run(&mut world, 60);
        let remaining = (-drag).exp();
        let expected = Vec2::new(300.0 * remaining, 980.0 / drag * (1.0 - remaining));
        let velocity = world.velocities()[0];
        assert!(velocity.distance(expected) < 1.1, "{drag}: {velocity}, not {expected}");
    }
}

#[test]
fn a_ball_leaves_once_it_is_wholly_outside_the_world_unless_it_will_fall_back() {
    for (gravity, velocity, leaves) in [
        (0, [60.0, 0.0], true),
        (0, [-60.0, 0.0], true),
        (0, [0.0, 60.0], true),
        (0, [0.0, -60.0], true),
        (1, [0.0, -100.0], false),
    ] {
        let mut world = World::new(empty_space().with("drum.gravity", gravity).unwrap()).unwrap();
        throw(&mut world, [400.5, 400.5], velocity);
        run(&mut world, 408);
        assert_eq!(world.balls_present(), 1, "it still shows: {velocity:?}");
        let mut departures = Vec::new();
        for _ in 0..5 {
            world.step();
            departures.extend(world.departures().iter().map(|it| (it.body, it.sink, it.radius)));
        }
        let expected = if leaves { vec![(0, None, 10.0)] } else { vec![] };
        assert_eq!(departures, expected, "{velocity:?}");
    }
}

#[test]
fn a_ball_inside_a_drum_that_overflows_the_world_stays() {
    let mut world =
        world!["drum.radius" => 900, "drum.rpm" => 0, "drum.gaps" => vec![gap(-90.0, 20.0)]];
    run(&mut world, 240);
    assert_eq!(world.balls_present(), 50);
    assert!(world.positions().iter().all(|ball| ball.y > 900.0));
}

#[test]
fn a_wall_high_above_the_world_holds_a_ball() {
    let shelf = wall(&[[300.0, -5000.0], [500.0, -5000.0]], &[]);
    let mut world = World::new(empty_space().with("walls", vec![shelf]).unwrap()).unwrap();
    throw(&mut world, [400.0, -5100.0], [0.0, 0.0]);
    run(&mut world, 120);
    assert!((world.positions()[0].y + 5014.0).abs() < 0.5);
}

/// A tall jar, which a source fills far deeper than the drum that the settings describe.
fn jar(ball_count: usize) -> World {
    let sides = [[300.0, 0.0], [300.0, 1500.0], [500.0, 1500.0], [500.0, 0.0]];
    world![
        "height" => 1520, "walls" => vec![wall(&sides, &[])],
        "sources" => vec![source([310.0, 0.0, 180.0, 200.0], 400.0)],
        "drum.shell" => false, "drum.balls" => 0, "drum.spare" => ball_count,
        "drum.ballRadius" => [5, 7],
    ]
}

#[test]
fn a_deep_pile_outside_any_drum_meets_the_bar_and_comes_to_rest() {
    let mut world = jar(1500);
    run(&mut world, 720);
    assert_eq!(world.balls_present(), 1500);
    let overlaps = overlaps(&world);
    let [mean_overlap, worst] = [mean(&overlaps), overlaps[overlaps.len() * 99 / 100]];
    assert!(mean_overlap <= 0.02 && worst <= 0.1, "{mean_overlap} and {worst}");
    let speeds: Vec<f32> = world.velocities().iter().map(|it| it.length()).collect();
    assert!(mean(&speeds) < 1.0, "{}", mean(&speeds));
}

#[test]
fn a_stray_ball_does_not_stretch_the_grid() {
    let mut world = jar(600);
    run(&mut world, 300);
    change(&mut world, "drum.spare", 601);
    throw(&mut world, [90_000.0, -90_000.0], [0.0, 0.0]);
    world.step();
    assert_eq!(world.balls_present(), 601);
    // In a grid that reached out to the stray ball, the whole pile would share one cell.
    let all_pairs = 601 * 600 / 2;
    assert!(world.stats().pair_tests < all_pairs / 10, "{:?}", world.stats());
}
