//! Many balls together.

use garapon::scene::Value;
use garapon::{Settings, Vec2, World};

use crate::support::{
    assert_meets_the_bar, assert_sound, change, mean, mean_speed, overlaps, run, world,
};

#[test]
fn a_pile_in_a_still_drum_comes_to_rest_without_sinking() {
    for (balls, sides) in [(1, 0), (50, 8), (50, 0), (500, 8), (500, 3), (1500, 256)] {
        let mut world = world!["drum.balls" => balls, "drum.sides" => sides, "drum.rpm" => 0];
        run(&mut world, 1200);
        let before = world.positions();
        run(&mut world, 60);
        let moved: Vec<f32> =
            world.positions().iter().zip(before).map(|(a, b)| a.distance(b)).collect();
        let (moved, speed, overlap) = (mean(&moved), mean_speed(&world), mean(&overlaps(&world)));
        assert!(
            moved < 0.1 && speed < 1.0,
            "{balls} balls: {moved} px in a second, at {speed} px/s"
        );
        assert!(overlap < 0.02, "{balls} balls overlap by {overlap}");
    }
}

#[test]
fn a_tumbling_pile_meets_the_quality_bar() {
    let avalanche = World::new(Settings::preset("avalanche").unwrap().with("seed", 1).unwrap());
    for mut world in [world!["drum.balls" => 500], world!["drum.balls" => 2000], avalanche.unwrap()]
    {
        let context = format!("{} balls", world.ball_count());
        assert_meets_the_bar(&mut world, &context);
    }
}

#[test]
fn the_turning_wall_lifts_the_pile_up_one_side() {
    for rpm in [12_i32, -12] {
        let mut world = world!["drum.balls" => 200, "drum.rpm" => rpm];
        run(&mut world, 300);
        let across: Vec<f32> = world.positions().iter().map(|ball| ball.x - 400.0).collect();
        // Clockwise on screen, the floor moves to the left.
        assert!(mean(&across) * (rpm as f32).signum() < -30.0, "{}", mean(&across));
        assert!(
            (world.stats().angle - f64::from(rpm.signum()) * std::f64::consts::TAU).abs() < 1e-9
        );
    }
}

#[test]
fn a_heap_of_any_size_parts_within_two_seconds() {
    for balls in [1, 2, 300, 4000] {
        let mut world = world!["drum.balls" => balls, "drum.spawn" => "center"];
        run(&mut world, 121);
        assert_sound(&world, "a heap");
        assert!(mean(&overlaps(&world)) < 0.04, "{balls} balls: {}", mean(&overlaps(&world)));
    }
}

#[test]
fn balls_placed_on_one_point_part_too() {
    let mut world = world!["drum.balls" => 60, "drum.gravity" => 0, "drum.rpm" => 0];
    (0..60).for_each(|ball| world.place(ball, Vec2::new(400.0, 550.0), Vec2::ZERO).unwrap());
    run(&mut world, 300);
    assert_sound(&world, "after parting");
    assert!(overlaps(&world).iter().all(|&overlap| overlap < 0.05), "{:?}", overlaps(&world));
}

#[test]
fn the_grid_and_all_pairs_agree_to_the_last_bit() {
    for (seed, balls, rpm) in [(1, 2, 12), (2, 50, 200), (3, 333, 12), (4, 900, -40)] {
        let [mut grid, mut all] = ["grid", "all-pairs"].map(|search| {
            world!["seed" => seed, "drum.balls" => balls, "drum.rpm" => rpm, "drum.search" => search]
        });
        run(&mut grid, 200);
        run(&mut all, 200);
        assert_eq!(grid.hash(), all.hash(), "{balls} balls");
        assert_eq!(all.stats().pair_tests, (balls * (balls - 1) / 2) as u64);
        assert!(grid.stats().pair_tests < 40 * balls as u64);
    }
}

#[test]
fn balls_stay_out_of_an_obstacle() {
    let peg = Value::map(&[("x", 400.into()), ("y", 600.into()), ("radius", 50.into())]);
    let mut world = world!["drum.rpm" => 0, "obstacles" => Value::List(vec![peg])];
    run(&mut world, 300);
    for (ball, radius) in world.positions().iter().zip(world.radii()) {
        assert!(ball.distance(Vec2::new(400.0, 600.0)) > 49.5 + radius);
    }
}

#[test]
fn a_held_ball_follows_the_hand_and_flies_on_when_released() {
    let mut world = world!["drum.balls" => 1, "drum.pivot" => 0];
    for step in 0..60 {
        world.grab(0, Vec2::new(200.0 + 5.0 * step as f32, 300.0)).unwrap();
        world.step();
    }
    assert!(world.positions()[0].distance(Vec2::new(495.0, 300.0)) < 15.0);
    world.release();
    run(&mut world, 5);
    assert!((world.velocities()[0].x - 300.0).abs() < 10.0);
}

#[test]
fn a_hand_on_the_crank_overrules_the_motor_until_it_lets_go() {
    let mut world = world!["drum.rpm" => 12];
    world.turn_crank(-2.0).unwrap();
    run(&mut world, 60);
    assert!((world.stats().angle + 2.0).abs() < 1e-3);
    world.release();
    run(&mut world, 600);
    let before = world.stats().angle;
    run(&mut world, 300);
    assert!((world.stats().angle - before - std::f64::consts::TAU).abs() < 1e-6);
}

#[test]
fn the_workload_rises_when_balls_are_crushed_together_and_not_after_all_pairs() {
    let mut world = world!["drum.balls" => 5000, "drum.search" => "all-pairs"];
    world.step();
    change(&mut world, "drum.search", "grid");
    assert!(world.workload() < 5e6);
    (0..5000).for_each(|ball| world.place(ball, Vec2::new(400.0, 550.0), Vec2::ZERO).unwrap());
    world.step();
    assert!(world.workload() > world.stats().pair_tests as f64 && world.workload() > 1e7);
}

#[test]
fn unequal_balls_meet_the_quality_bar() {
    for (balls, radii) in
        [(90, [8.0, 32.0]), (230, [3.0, 12.0]), (1000, [2.0, 8.0]), (800, [2.4, 4.8])]
    {
        let mut world = world!["drum.balls" => balls, "drum.ballRadius" => radii];
        assert_meets_the_bar(&mut world, &format!("{balls} balls of {radii:?}"));
    }
    let mut world = world!["drum.balls" => 1000, "drum.ballRadius" => [1.0, 12.0]];
    assert_meets_the_bar(&mut world, "a ratio of 12");
}

#[test]
fn balls_that_start_too_close_gain_no_energy_by_parting() {
    for seed in 1..9 {
        let mut world = world!["seed" => seed, "drum.balls" => 60, "drum.ballRadius" => [3.0, 60.0], "drum.rpm" => 0];
        let at_start = world.stats().energy;
        for step in 0..200 {
            world.step();
            assert!(world.stats().energy < 1.01 * at_start, "seed {seed}, step {step}");
        }
    }
}
