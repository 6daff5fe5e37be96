//! Paddles, walls, obstacles and the ground.

use std::f64::consts::TAU;

use garapon::scene::Value;
use garapon::{Scene, Settings, Vec2, World};
use glam::DVec2;

use crate::outlines::any_drum;
use crate::support::{
    Dice, assert_sound, change, distance_to, mean_speed, run, settings, wall, world,
};

type Segment = [DVec2; 2];

/// The scene's segments, each with whether it turns. A paddle is known only in a round drum.
fn segments(scene: &Scene) -> Vec<(Segment, bool)> {
    let (mut all, middle) = (Vec::new(), scene.size.as_dvec2() / 2.0);
    for wall in &scene.world.walls {
        let count = wall.points.len();
        for at in 0..count - usize::from(!wall.closed) {
            all.push(([at, (at + 1) % count].map(|it| wall.points[it].as_dvec2()), wall.turns));
        }
    }
    for paddle in 0..scene.shape.paddles {
        let way = DVec2::from_angle(TAU * paddle as f64 / scene.shape.paddles as f64);
        let foot = way * scene.drum.unwrap().radius;
        all.push(([middle + foot, middle + foot * (1.0 - scene.shape.paddle_length)], true));
    }
    all
}

fn crosses([a, b]: Segment, [from, to]: Segment) -> bool {
    let apart =
        |[a, b]: Segment, [c, d]: Segment| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    apart([a, b], [from, to]) && apart([from, to], [a, b])
}

/// Runs a step, and counts the bodies whose way went through a segment. A fast ball
/// can go round a free end within a step, so a crossing within `spare` of an end is not counted.
fn crossings(world: &mut World, spare: f64) -> usize {
    let (size, segments) = (world.scene().size.as_dvec2(), segments(world.scene()));
    let look = |world: &World| (world.positions(), DVec2::from_angle(-world.stats().angle));
    let before = look(world);
    world.step();
    let after = look(world);
    let mut count = 0;
    for body in 0..world.body_count() {
        for &([a, b], turns) in
            segments.iter().filter(|(it, _)| it[0].distance(it[1]) > 2.0 * spare)
        {
            let [from, to] = [&before, &after].map(|(all, back)| {
                let at = all[body].as_dvec2();
                if turns { size / 2.0 + back.rotate(at - size / 2.0) } else { at }
            });
            let has_wrapped =
                (after.0[body] - before.0[body]).abs().as_dvec2().cmpgt(size * 0.9).any();
            let trimmed = [a.move_towards(b, spare), b.move_towards(a, spare)];
            count += usize::from(!has_wrapped && crosses(trimmed, [from, to]));
        }
    }
    count
}

fn any_wall(dice: &mut Dice, turns: bool) -> Value {
    // None sweeps past the world's edge, where it would crush a boid.
    let mut point = || [dice.between(135.0, 665.0), dice.between(135.0, 665.0)];
    let points = [point(), point(), point(), point()];
    let thickness = [1, 8, 30][dice.below(3)];
    let members = [
        ("thickness", thickness.into()),
        ("closed", (dice.below(3) == 0).into()),
        ("turns", turns.into()),
    ];
    wall(&points[..2 + dice.below(3)], &members)
}

/// One ball of radius 20 in a still round drum with no axle.
fn one_ball(path: &str, things: Vec<Value>) -> World {
    let plain = settings![
        "drum.sides" => 0, "drum.pivot" => 0, "drum.rpm" => 0, "drum.balls" => 1, "drum.ballRadius" => 20,
    ];
    World::new(plain.with(path, Value::List(things)).unwrap()).unwrap()
}

#[test]
fn no_ball_passes_a_paddle_at_120_rpm_or_when_thrown() {
    for (balls, paddles, length, rpm) in
        [(50, 4, 0.3, 120), (400, 4, 0.5, -120), (150, 16, 0.6, 12)]
    {
        let mut dice = Dice::new(balls as u64);
        let mut world = world![
            "drum.sides" => 0, "drum.balls" => balls, "drum.rpm" => rpm,
            "drum.paddles" => paddles, "drum.paddleLength" => length,
        ];
        for step in 0..600 {
            if step % 100 == 99 {
                change(&mut world, "drum.rpm", if step % 200 == 99 { -rpm } else { rpm });
            }
            if step % 10 == 0 {
                let (ball, speed) = (dice.below(balls as usize), Vec2::splat(6000.0));
                world.place(ball, world.positions()[ball], dice.point(-speed, speed)).unwrap();
            }
            assert_eq!(crossings(&mut world, 10.0), 0, "{balls} balls, step {step}");
        }
    }
}

#[test]
fn no_ball_changes_sides_in_a_drum_that_a_wall_divides() {
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        // A still wall crushes balls against any drum but a round one.
        let turns = seed % 3 > 0;
        let drum = any_drum(&mut dice).with("drum.pivot", 0).unwrap();
        let round = drum.clone().with("drum.outline", Value::Null).unwrap().with("drum.sides", 0);
        let way = DVec2::from_angle(dice.between(0.0, TAU));
        let pieces = [1, 7, 2000][dice.below(3)];
        let along = |at| (400.0 + way * (1000.0 * at as f64 / pieces as f64 - 500.0)).into();
        let points: Vec<_> = (0..=pieces).map(along).collect();
        let divider = wall(&points, &[("thickness", 1.into()), ("turns", turns.into())]);
        let settings = if turns { drum } else { round.unwrap() };
        let mut world =
            World::new(settings.with("walls", Value::List(vec![divider])).unwrap()).unwrap();
        let sides = |world: &World| -> Vec<bool> {
            let way = way.rotate(DVec2::from_angle(if turns { world.stats().angle } else { 0.0 }));
            world.positions().iter().map(|it| way.perp_dot(it.as_dvec2() - 400.0) > 0.0).collect()
        };
        let at_start = sides(&world);
        for step in 0..150 {
            match step % 30 {
                5 => world.grab(0, dice.point(Vec2::ZERO, Vec2::splat(800.0))).unwrap(),
                15 => world.release(),
                20 => world.place(0, world.positions()[0], way.perp().as_vec2() * 1e5).unwrap(),
                _ => {}
            }
            world.step();
            assert_sound(&world, &format!("seed {seed}, step {step}"));
            assert!(sides(&world) == at_start, "seed {seed}, step {step}");
        }
    }
}

#[test]
fn balls_that_are_crushed_stay_in_the_drum_and_calm_down() {
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let walls = Value::List((0..4).map(|at| any_wall(&mut dice, at == 0)).collect());
        let settings =
            any_drum(&mut dice).with("walls", walls).unwrap().with("drum.paddles", 4).unwrap();
        let mut world = World::new(settings.with("drum.wallRestitution", 0.3).unwrap()).unwrap();
        let rim = world.scene().drum.unwrap().rpm.abs() * TAU / 60.0 * 380.0;
        for step in 0..150 {
            world.step();
            assert_sound(&world, &format!("seed {seed}, step {step}"));
            let is_calm =
                world.ball_count() == 1 || f64::from(mean_speed(&world)) < 1500.0 + 1.5 * rim;
            assert!(
                is_calm,
                "seed {seed}, step {step}: {} px/s at a rim speed of {rim}",
                mean_speed(&world)
            );
        }
        change(&mut world, "drum.rpm", 0);
        run(&mut world, 240);
        // One ball alone may still be rolling.
        assert!(
            world.ball_count() == 1 || mean_speed(&world) < 150.0,
            "seed {seed}: {} px/s",
            mean_speed(&world)
        );
    }
}

#[test]
fn a_ball_rests_on_two_obstacles_and_in_a_corner_of_walls() {
    let disc = |x: i32| Value::map(&[("x", x.into()), ("y", 500.into()), ("radius", 60.into())]);
    let [left, bottom, right] = [[300.0, 400.0], [400.0, 500.0], [500.0, 400.0]];
    let in_corner = 500.0 - 24.0 * 2f32.sqrt();
    let cases = [
        ("obstacles", vec![disc(325), disc(475)], 500.0 - (80f32.powi(2) - 75f32.powi(2)).sqrt()),
        ("walls", vec![wall(&[left, bottom, right], &[])], in_corner),
        ("walls", vec![wall(&[left, bottom], &[]), wall(&[right, bottom], &[])], in_corner),
    ];
    for (path, things, level) in cases {
        for start in [Vec2::new(400.0, level), Vec2::new(400.0, 300.0), Vec2::new(405.0, 100.0)] {
            let mut world = one_ball(path, things.clone());
            world.place(0, start, Vec2::ZERO).unwrap();
            run(&mut world, 300);
            let (at, speed) = (world.positions()[0], world.velocities()[0].length());
            assert!(
                at.distance(Vec2::new(400.0, level)) < 0.2 && speed < 0.1,
                "{at} at {speed} px/s"
            );
        }
    }
}

#[test]
fn a_ball_bounces_off_a_wall_with_the_walls_restitution() {
    let mut world = one_ball("walls", vec![wall(&[[500.0, 200.0], [500.0, 600.0]], &[])]);
    change(&mut world, "drum.gravity", 0);
    world.place(0, Vec2::new(400.0, 400.0), Vec2::new(600.0, 0.0)).unwrap();
    run(&mut world, 20);
    assert!(
        world.velocities()[0].distance(Vec2::new(-180.0, 0.0)) < 1.0,
        "{}",
        world.velocities()[0]
    );
}

#[test]
fn a_ball_rolls_through_a_bowl_without_tripping_on_its_joints() {
    for pieces in [60, 2000] {
        let on_bowl =
            |at| (400.0 + 300.0 * DVec2::from_angle(TAU / 2.0 * at as f64 / pieces as f64)).into();
        let mut world =
            one_ball("walls", vec![wall(&(0..=pieces).map(on_bowl).collect::<Vec<_>>(), &[])]);
        world.place(0, 400.0 + 275.8 * Vec2::from_angle(0.5), Vec2::ZERO).unwrap();
        let mut leftmost = f32::MAX;
        for _ in 0..120 {
            world.step();
            let at = world.positions()[0];
            assert!((at.distance(Vec2::splat(400.0)) - 276.0).abs() < 0.5, "{pieces} pieces: {at}");
            leftmost = leftmost.min(at.x);
        }
        assert!(leftmost < 200.0, "{pieces} pieces: only as far as {leftmost}");
    }
}

#[test]
fn paddles_lift_balls_that_a_smooth_drum_leaves_at_the_bottom() {
    let [with, without] = [6, 0].map(|paddles| {
        let tumbler = Settings::preset("tumbler").unwrap().with("seed", 1).unwrap();
        let mut world = World::new(tumbler.with("drum.paddles", paddles).unwrap()).unwrap();
        run(&mut world, 400);
        world.positions().iter().filter(|ball| ball.y < 400.0).count()
    });
    assert!(with >= 15 && without < 5, "{with} and {without}");
}

#[test]
fn no_body_starts_in_a_wall() {
    let line = [[300.0, 300.0], [1100.0, 1000.0]];
    let walls = Value::List(vec![wall(&line, &[("thickness", 60.into())])]);
    let world = World::new(
        Settings::preset("festival")
            .unwrap()
            .with("seed", 1)
            .unwrap()
            .with("walls", walls)
            .unwrap(),
    )
    .unwrap();
    let radii = world.radii().chain(std::iter::repeat(0.0));
    for (at, radius) in world.positions().into_iter().zip(radii) {
        assert!(
            distance_to(line.map(DVec2::from), at.as_dvec2()) > 29.8 + f64::from(radius),
            "{at}"
        );
    }
}

#[test]
fn a_lone_ball_starts_between_walls_that_are_close_together() {
    let bar = |row: i32| wall(&[[0.0, 60.0 * f64::from(row)], [800.0, 60.0 * f64::from(row)]], &[]);
    for seed in 0..10 {
        let mut world = one_ball("walls", (0..14).map(bar).collect());
        change(&mut world, "seed", seed);
        let y = world.positions()[0].y;
        assert!((y % 60.0 - 30.0).abs() < 6.5, "seed {seed}: {y}");
    }
}

#[test]
fn no_boid_crosses_a_wall_whatever_draws_it_on() {
    for seed in 0..24 {
        let mut dice = Dice::new(seed);
        let turns = seed % 2 == 0;
        let seek = Value::map(&[
            ("type", "seek".into()),
            ("x", 400.into()),
            ("y", 300.into()),
            ("weight", 20.into()),
        ]);
        let mut world = world![
            "seed" => seed as f64, "flock.boids" => 150, "flock.edges" => ["wrap", "turn"][dice.below(2)],
            "flock.maxSpeed" => [60, 180, 3000][dice.below(3)], "flock.maxForce" => [0, 180, 20_000][dice.below(3)],
            "flock.goals" => Value::List(vec![seek; dice.below(2)]),
            "walls" => Value::List((0..3).map(|_| any_wall(&mut dice, turns)).collect()),
            "drum.radius" => 60, "drum.pivot" => 0, "drum.balls" => 0, "drum.rpm" => dice.between(-120.0, 120.0),
            "width" => 800, "height" => 800,
        ];
        for step in 0..200 {
            assert_eq!(crossings(&mut world, 0.0), 0, "seed {seed}, step {step}");
            assert_sound(&world, &format!("seed {seed}, step {step}"));
        }
    }
}

#[test]
fn boids_turn_before_a_wall_and_the_seam_is_no_way_round_it() {
    // One wall lies just inside the right edge, so a boid that wraps leftwards would land beyond it.
    let upright = |x| wall(&[[x, -50.0], [x, 850.0]], &[("thickness", 1.into())]);
    let mut world =
        world!["flock.boids" => 300, "walls" => Value::List(vec![upright(400.0), upright(799.0)])];
    let on_the_right = |world: &World| -> Vec<bool> {
        world.positions().iter().map(|it| (400.0..799.0).contains(&it.x)).collect()
    };
    let (at_start, mut grazing) = (on_the_right(&world), 0);
    for _ in 0..600 {
        world.step();
        assert!(on_the_right(&world) == at_start);
        grazing += world.positions().iter().filter(|it| (it.x - 400.0).abs() < 5.0).count();
    }
    // An even flock would have 1 in 80 there.
    assert!(grazing < 600 * 300 / 800, "{grazing}");
    let mut free = world!["flock.boids" => 300];
    run(&mut free, 600);
    let [speed, free] = [world, free].map(|it| mean_speed(&it));
    assert!(speed > 0.7 * free, "{speed} px/s, and {free} without walls");
}

#[test]
fn the_festivals_birds_keep_off_the_ground_and_the_stand_and_no_ball_notices() {
    let [mut with, mut without] = [true, false].map(|ground| {
        let festival = Settings::preset("festival").unwrap().with("seed", 1).unwrap();
        World::new(festival.with("flock.ground", ground).unwrap()).unwrap()
    });
    // In drum radii: the ground, and the legs as they are drawn.
    let trespassers = |world: &World| {
        let birds = world.positions().into_iter().skip(110).map(|it| (it - 700.0) / 230.0);
        birds.filter(|it| it.y > 1.221 || (it.y > 0.0 && it.x.abs() < 0.13 + 0.52 * it.y)).count()
    };
    for step in 0..900 {
        assert_eq!(trespassers(&with), 0, "step {step}");
        with.step();
        without.step();
    }
    assert!(trespassers(&without) > 0);
    assert_eq!(with.positions()[..110], without.positions()[..110]);
    change(&mut without, "flock.ground", true);
    run(&mut without, 30);
    assert_eq!(trespassers(&without), 0);
}

#[test]
fn walls_that_leave_no_room_are_refused_and_those_outside_take_none() {
    let with = |settings: Settings, walls: Vec<Value>| {
        Scene::new(&settings.with("walls", Value::List(walls)).unwrap()).map_err(|it| it.message)
    };
    let bar = |y, thickness: i32| wall(&[[0.0, y], [800.0, y]], &[("thickness", thickness.into())]);
    let message = with(settings!["drum.balls" => 50], vec![bar(400.0, 900)]).unwrap_err();
    assert!(message.starts_with("walls leaves room for 0 of 50 bodies"), "{message}");

    let nearly_full = || settings!["drum.balls" => 950, "drum.ballRadius" => 10];
    assert!(with(nearly_full(), vec![bar(0.0, 8)]).is_ok());
    assert!(
        with(nearly_full(), vec![bar(400.0, 100)]).unwrap_err().starts_with("walls leaves room")
    );
    let paddled = nearly_full().with("drum.paddles", 16).unwrap();
    assert!(with(paddled, vec![bar(0.0, 8)]).unwrap_err().starts_with("drum.paddles leaves room"));

    // A derived size shrinks only when it must, so drawing a wall does not start the balls again.
    let size =
        |walls| with(settings!["drum.balls" => 2000], walls).unwrap().drum.unwrap().ball_radius[0];
    assert_eq!(size(vec![bar(400.0, 8)]), size(vec![]));
    assert!(size(vec![bar(400.0, 500)]) < 0.7 * size(vec![]));

    let long = wall(&[[1.0, 2.0]; 1025], &[]);
    let message = with(settings![], vec![long.clone(), long]).unwrap_err();
    assert_eq!(message, "walls has 2050 points in all, but may have at most 2048");
}

#[test]
fn walls_that_are_far_from_the_balls_cost_nothing_and_change_nothing() {
    let on_spiral = |index: usize| {
        let share = index as f64 / 1000.0;
        (400.0 + (60.0 + 270.0 * share) * DVec2::from_angle(5.0 * TAU * share)).to_array()
    };
    let spiral = wall(&(0..1000).map(on_spiral).collect::<Vec<_>>(), &[("thickness", 2.into())]);
    let line_at = |y: f64| wall(&[[-1e5, y], [1e5, y]], &[]);
    let [alone, with_floor, with_lid] = [None, Some(840.0), Some(30.0)].map(|level| {
        let walls: Vec<_> = [spiral.clone()].into_iter().chain(level.map(line_at)).collect();
        let mut world = world!["drum.balls" => 300, "drum.ballRadius" => 4, "walls" => walls];
        run(&mut world, 30);
        world
    });
    assert_eq!(with_floor.positions(), alone.positions());
    // The workload counts the capsules that each ball has to test.
    assert_eq!(with_floor.workload(), alone.workload());
    assert!(with_lid.workload() < 1.1 * alone.workload(), "a long wall that reaches the drum");
}
