//! The estimate against the tests that the step then counts. Times are the benchmark's matter.

use garapon::scene::Value;
use garapon::{Vec2, World};

use crate::support::{Dice, change, world};

/// Runs a step, whose tests must not be far over the estimate, nor far under if they are its bulk.
fn assert_foreseen(world: &mut World, context: &str) {
    let estimate = world.workload();
    world.step();
    let tests = (world.stats().pair_tests + world.stats().neighbor_tests) as f64;
    assert!(tests > 3e6, "{context}: only {tests} tests");
    assert!(tests < 2.0 * estimate && estimate < 40.0 * tests, "{context}: {estimate} for {tests}");
}

#[test]
fn a_heap_in_a_vast_drum_is_foreseen() {
    let mut world =
        world!["width" => 1e5, "height" => 1e5, "drum.balls" => 5000, "drum.spawn" => "center"];
    assert_foreseen(&mut world, "a heap");
}

#[test]
fn boids_that_an_obstacle_leaves_no_room_are_foreseen() {
    let obstacle = Value::map(&[("x", 7000.into()), ("y", 7000.into()), ("radius", 1e4.into())]);
    let mut world = world![
        "width" => 14_000, "height" => 14_000, "flock.boids" => 100_000, "flock.edges" => "turn",
        "obstacles" => Value::List(vec![obstacle]),
    ];
    (0..3).for_each(|step| assert_foreseen(&mut world, &format!("step {step}")));
}

#[test]
fn a_clump_is_foreseen_wherever_it_is_put_and_forgotten_once_it_is_gone() {
    for (search, middle) in [("grid", 9000.0), ("grid", 0.0), ("own-cell", 9000.0)] {
        let mut world = world![
            "width" => 20_000, "height" => 20_000, "flock.boids" => 20_000, "flock.search" => search,
        ];
        let (mut dice, spread) = (Dice::new(1), world.workload());
        for boid in 0..8000 {
            let at = middle + dice.point(Vec2::splat(-20.0), Vec2::splat(20.0));
            world.place(boid, at, Vec2::ZERO).unwrap();
        }
        assert_foreseen(&mut world, &format!("{search} at {middle}"));
        change(&mut world, "seed", 2);
        assert!(world.workload() < 1.5 * spread);
    }
}

#[test]
fn forces_a_hand_and_a_new_speed_count_before_the_step_that_they_make_heavy() {
    let meddlings: [fn(&mut World); 4] = [
        |world| world.forces().fill([1e9, 0.0]),
        |world| world.grab(0, Vec2::ZERO).unwrap(),
        |world| world.turn_crank(6.0).unwrap(),
        |world| change(world, "drum.rpm", 300),
    ];
    for (at, meddle) in meddlings.iter().enumerate() {
        let mut world = world!["drum.balls" => 5000, "drum.rpm" => 0, "drum.gravity" => 0];
        let calm = world.workload();
        meddle(&mut world);
        assert!(world.workload() > 3.0 * calm, "meddling {at}");
    }
}
