//! A run is decided by its settings and its inputs, and a clone is a complete snapshot.

use garapon::scene::{Disc, Value};
use garapon::{DVec2, Input, Lure, Settings, Vec2, World};

use crate::support::{Dice, run, world};

fn start(preset: &str, seed: u32) -> World {
    World::new(Settings::preset(preset).unwrap().with("seed", seed).unwrap()).unwrap()
}

fn boxes(corner: DVec2) -> Value {
    let numbers = [corner.x, corner.y, 120.0, 80.0];
    Value::List(vec![Value::List(numbers.map(Value::Number).into())])
}

fn drum_change(name: &str, number: f64) -> Value {
    Value::map(&[("drum", Value::map(&[(name, number.into())]))])
}

/// Some of these are refused, because they name a body of the wrong kind.
fn random_input(dice: &mut Dice, world: &World) -> Input {
    let body = dice.below(world.body_count());
    let point = dice.point(Vec2::ZERO, world.scene().size).as_dvec2();
    match dice.below(11) {
        0 => Input::Set(world.settings().with("drum.rpm", dice.between(-40.0, 40.0)).unwrap()),
        1 => Input::Adjust(drum_change("sides", 3.0 + dice.below(9) as f64)),
        2 => Input::Resize { width: dice.between(700.0, 1500.0), height: 1000.0 },
        3 => Input::Reset,
        4 => Input::Place { body, position: point, velocity: point / 2.0 },
        5 => Input::Steer { body, desired: point, weight: 2.0 },
        6 => Input::Avoid(boxes(point)),
        7 => Input::Grab { ball: body, target: point },
        8 => Input::TurnCrank { radians: dice.between(-2.0, 2.0) },
        9 => Input::Lure { centre: point, radius: 300.0, strength: 1.0 },
        _ => Input::Release,
    }
}

#[test]
fn a_clone_taken_at_any_moment_replays_the_rest_of_the_run_from_its_inputs() {
    for (seed, preset) in ["festival", "tumbler", "star", "aquarium"].into_iter().enumerate() {
        let mut dice = Dice::new(seed as u64);
        let mut world = start(preset, seed as u32);
        let mut snapshots = Vec::new();
        let mut log = Vec::new();
        for _ in 0..24 {
            snapshots.push(world.clone());
            let input = random_input(&mut dice, &world);
            let result = world.apply(input.clone());
            run(&mut world, 3);
            log.push((input, result, world.hash(), world.stats()));
        }
        for (first, mut clone) in snapshots.into_iter().enumerate() {
            for (input, result, hash, stats) in log.iter().skip(first).take(6) {
                assert_eq!(clone.apply(input.clone()), *result);
                run(&mut clone, 3);
                assert_eq!((clone.hash(), clone.stats()), (*hash, *stats), "{preset}: {input:?}");
            }
        }
    }
}

#[test]
fn each_method_changes_the_run_as_its_input_does() {
    let mut original = start("festival", 1);
    original.turn_crank(0.5).unwrap();
    run(&mut original, 10);
    let boid = original.ball_count();
    let point = Vec2::new(650.0, 600.0);
    let wide = point.as_dvec2();
    let near_boid = original.positions()[boid];
    let faster = original.settings().with("drum.gravity", 300).unwrap();
    let lure = Lure { area: Disc { centre: point, radius: 900.0 }, strength: -1.0 };

    let check = |input: Input, method: &dyn Fn(&mut World)| {
        let hash_after = |change: &dyn Fn(&mut World)| {
            let mut world = original.clone();
            change(&mut world);
            run(&mut world, 5);
            world.hash()
        };
        let by_input = hash_after(&|world| world.apply(input.clone()).unwrap());
        assert_eq!(hash_after(method), by_input, "{input:?}");
        assert_ne!(hash_after(&|_| ()), by_input, "{input:?} changed nothing");
    };
    check(Input::Set(faster.clone()), &|world| world.set(faster.clone()).unwrap());
    let pentagon = drum_change("sides", 5.0);
    check(Input::Adjust(pentagon.clone()), &|world| world.adjust(&pentagon).unwrap());
    check(Input::Resize { width: 1500.0, height: 1400.0 }, &|world| {
        world.resize(1500.0, 1400.0).unwrap();
    });
    check(Input::Reset, &World::reset);
    check(Input::Place { body: 0, position: wide, velocity: DVec2::X }, &|world| {
        world.place(0, point, Vec2::X).unwrap();
    });
    check(Input::Steer { body: boid, desired: DVec2::Y, weight: 3.0 }, &|world| {
        world.steer(boid, Vec2::Y, 3.0).unwrap();
    });
    let around_boid = boxes(near_boid.as_dvec2() - 40.0);
    check(Input::Avoid(around_boid.clone()), &|world| world.avoid(&around_boid).unwrap());
    check(Input::Grab { ball: 0, target: wide }, &|world| world.grab(0, point).unwrap());
    check(Input::TurnCrank { radians: 1.0 }, &|world| world.turn_crank(1.0).unwrap());
    check(Input::Lure { centre: wide, radius: 900.0, strength: -1.0 }, &|world| {
        world.lure(lure).unwrap();
    });
    check(Input::Release, &World::release);
}

#[test]
fn a_refused_input_names_the_number_that_was_passed_and_changes_nothing() {
    let mut world = world!["drum.balls" => 3];
    let mut untouched = world.clone();
    // As an `f32` this would round to the limit, and be accepted.
    let target = DVec2::new(1_000_000.01, 0.0);
    let error = world.apply(Input::Grab { ball: 0, target }).unwrap_err();
    assert!(error.message.starts_with("x is 1000000.01, but must be"), "{error}");
    run(&mut world, 5);
    run(&mut untouched, 5);
    assert_eq!(world.hash(), untouched.hash());
}

#[test]
fn debug_gives_a_short_summary_however_many_bodies_there_are() {
    let text = format!("{:?}", world!["drum.balls" => 3, "flock.boids" => 5000]);
    assert!(
        text.starts_with("World { seed: 1,") && text.contains("balls: 3, boids: 5000"),
        "{text}"
    );
    assert!(text.len() < 400, "{text}");
}

#[test]
fn a_world_can_be_moved_to_another_thread_and_shared() {
    let mut world = start("aquarium", 1);
    let mut clone = world.clone();
    let moved = std::thread::spawn(move || {
        clone.step();
        clone.hash()
    });
    world.step();
    let shared = std::thread::scope(|scope| scope.spawn(|| world.hash()).join().unwrap());
    assert_eq!(moved.join().unwrap(), shared);
}
