//! Balls come and go: slots, sources and sinks.

use garapon::scene::Value;
use garapon::{DVec2, NewBall, NewBoid, Vec2, World};

use crate::open::{empty_space, gap, present_balls, sink, source, throw};
use crate::support::{Dice, assert_sound, change, overlaps, run, settings, world};

fn weightless(path: &str, boxes: Vec<Value>) -> World {
    let settings = empty_space().with("drum.gravity", 0).unwrap().with("drum.spare", 200).unwrap();
    World::new(settings.with(path, boxes).unwrap()).unwrap()
}

#[test]
fn a_new_ball_takes_the_lowest_empty_slot() {
    let mut world =
        world!["drum.balls" => 3, "drum.spare" => 2, "flock.boids" => 1, "drum.radius" => 300];
    assert_eq!((world.ball_count(), world.balls_present()), (5, 3));
    assert!(world.positions()[3].is_nan() && world.velocities()[4].is_nan());
    assert_eq!(world.radii().nth(3), Some(0.0));
    world.remove(1).unwrap();
    let added = [0; 4].map(|_| world.add_ball(NewBall::at(DVec2::new(400.0, 300.0))).unwrap());
    assert_eq!(added, [Some(1), Some(3), Some(4), None]);
    assert!(world.radii().all(|radius| (12.0..=24.0).contains(&radius)));
    assert_eq!(world.departures(), []);
}

#[test]
fn calls_on_an_empty_slot_do_nothing() {
    let mut world = world!["drum.balls" => 3, "drum.spare" => 2];
    world.grab(1, Vec2::new(400.0, 200.0)).unwrap();
    world.remove(1).unwrap();
    let mut untouched = world.clone();
    for slot in [1, 4] {
        world.remove(slot).unwrap();
        world.place(slot, Vec2::splat(400.0), Vec2::ZERO).unwrap();
        world.grab(slot, Vec2::splat(300.0)).unwrap();
        world.forces()[slot] = [1e5; 2];
        assert!(world.tested_edges(slot).unwrap().is_empty());
    }
    for world in [&mut world, &mut untouched] {
        world.step();
        // The grab ended with its ball, so it does not pull the next one in that slot.
        assert_eq!(throw(world, [300.0, 500.0], [0.0, 0.0]), 1);
        run(world, 5);
        assert_eq!(world.positions()[1].x, 300.0);
    }
    assert_eq!(world.hash(), untouched.hash());
}

#[test]
fn a_bad_ball_is_refused_by_name() {
    let mut world = world!["drum.spare" => 1, "drum.ballRadius" => [10.1, 20.1]];
    let mut ball = NewBall::at(DVec2::splat(300.0));
    ball.radius = Some(21.0);
    let message = world.add_ball(ball).unwrap_err().message;
    assert_eq!(message, "ball.radius is 21, but must be a number from 10.1 to 20.1");
    ball.radius = Some(20.1f32.into());
    assert_eq!(world.add_ball(ball), Ok(Some(50)));

    let error = world.set(world.settings().with("drum.spare", 49_951).unwrap()).unwrap_err();
    assert_eq!((error.code, error.field.as_str()), ("tooManySlots", "drum.spare"));
}

#[test]
fn empty_slots_and_their_number_change_nothing_for_the_balls_that_stay() {
    let mut plain = world!["drum.balls" => 200];
    let mut roomy = world!["drum.balls" => 200, "drum.spare" => 20_000];
    for spare in [5, 0, 3000] {
        run(&mut plain, 40);
        run(&mut roomy, 40);
        assert_eq!((plain.hash(), plain.stats()), (roomy.hash(), roomy.stats()));
        change(&mut roomy, "drum.spare", spare);
    }
    for x in [300.0, 400.0, 500.0] {
        throw(&mut roomy, [x, 200.0], [0.0, 0.0]);
    }
    change(&mut roomy, "drum.spare", 2);
    assert_eq!(roomy.balls_present(), 202);
}

#[test]
fn a_pile_is_not_jolted_by_balls_that_come_and_go_elsewhere() {
    let mut world = world!["drum.balls" => 600, "drum.spare" => 5, "drum.rpm" => 0];
    run(&mut world, 400);
    // Every other ball's index in the solver changes when the first one goes.
    world.remove(0).unwrap();
    run(&mut world, 200);
    let mut control = world.clone();
    for step in 0..60 {
        let ball = throw(&mut world, [400.0, 100.0], [0.0, 0.0]);
        world.step();
        world.remove(ball).unwrap();
        control.step();
        let pairs = present_balls(&world).into_iter().zip(present_balls(&control));
        let drift = pairs.map(|((_, a, _), (_, b, _))| a.distance(b)).fold(0.0, f64::max);
        assert!(drift < 0.05, "{drift} px at step {step}");
    }

    let is_top =
        |&(_, a, _): &(usize, DVec2, f64), &(_, b, _): &(usize, DVec2, f64)| a.y.total_cmp(&b.y);
    let (top_ball, ..) = present_balls(&world).into_iter().min_by(is_top).unwrap();
    assert!(top_ball < 300, "most balls must come after it");
    world.remove(top_ball).unwrap();
    world.step();
    let speeds = world.velocities().into_iter().filter(|it| !it.is_nan()).map(Vec2::length);
    assert!(speeds.sum::<f32>() / 600.0 < 0.5);
}

#[test]
fn a_closed_drum_keeps_new_balls_inside_and_stops_at_its_capacity() {
    let closed = settings!["drum.balls" => 0, "drum.spare" => 500, "drum.ballRadius" => 30];
    let error = World::new(closed.clone().with("drum.balls", 500).unwrap()).unwrap_err();
    let (_, capacity) = error.values.iter().find(|(name, _)| *name == "most").unwrap();

    let mut by_hand = World::new(closed.clone()).unwrap();
    let mut dice = Dice::new(1);
    let mut anywhere = || NewBall::at(dice.point(Vec2::splat(-400.0), Vec2::splat(1200.0)).into());
    while by_hand.add_ball(anywhere()).unwrap().is_some() {
        by_hand.step();
        assert_sound(&by_hand, "added by hand");
    }
    assert_eq!(Some(by_hand.balls_present() as f64), capacity.as_number());

    let above_the_drum = vec![source([0.0, 0.0, 800.0, 10.0], 600.0)];
    let mut poured = World::new(closed.with("sources", above_the_drum).unwrap()).unwrap();
    run(&mut poured, 900);
    assert_sound(&poured, "poured");
    assert_eq!(poured.balls_present(), by_hand.balls_present());
}

#[test]
fn a_source_keeps_its_rate_and_puts_balls_in_its_box_clear_of_each_other() {
    for (rate, expected) in [(0.0, 0), (0.5, 1), (7.0, 14), (90.0, 180)] {
        let mut world = weightless("sources", vec![source([100.0, 50.0, 600.0, 500.0], rate)]);
        run(&mut world, 120);
        assert_eq!(world.balls_present(), expected, "{rate} a second");
        assert!(overlaps(&world).is_empty());
        for (_, DVec2 { x, y }, _) in present_balls(&world) {
            assert!((100.0..=700.0).contains(&x) && (50.0..=550.0).contains(&y));
        }
    }
}

#[test]
fn a_source_without_room_waits_and_does_not_catch_up() {
    let mut world = weightless("sources", vec![source([400.0, 400.0, 0.0, 0.0], 6.0)]);
    run(&mut world, 300);
    assert_eq!(world.balls_present(), 1);
    let mut arrivals = Vec::new();
    for step in 0..25 {
        world.remove(0).unwrap();
        world.step();
        if world.balls_present() > 0 {
            arrivals.push(step);
        }
    }
    assert_eq!(arrivals, [0, 10, 20]);
}

#[test]
fn the_first_sink_on_a_balls_way_takes_it_however_thin() {
    let sinks = vec![sink([420.0, 0.0, 0.0, 800.0]), sink([410.0, 0.0, 1.0, 400.0])];
    let mut world = weightless("sinks", sinks.clone());
    throw(&mut world, [400.0, 200.0], [5000.0, 0.0]);
    throw(&mut world, [400.0, 405.0], [5000.0, 0.0]);
    throw(&mut world, [400.0, 600.0], [-5000.0, 0.0]);
    world.step();
    let departures: Vec<_> =
        world.departures().iter().map(|it| (it.body, it.sink, it.position)).collect();
    let expected = [(0, Some(1), Vec2::new(411.0, 200.0)), (1, Some(0), Vec2::new(420.0, 405.0))];
    assert_eq!(departures, expected);
    throw(&mut world, [400.0, 600.0], [5000.0, 0.0]);
    run(&mut world, 2);
    assert_eq!((world.sink_counts(), world.departures()), (&[2, 1][..], &[][..]));

    // A count goes with its sink when that is moved, or when another is deleted.
    let moved = sink([300.0, 0.0, 1.0, 400.0]);
    change(&mut world, "sinks", vec![sinks[0].clone(), moved.clone()]);
    assert_eq!(world.sink_counts(), [2, 1]);
    change(&mut world, "sinks", vec![moved]);
    assert_eq!(world.sink_counts(), [1]);
    world.reset();
    assert_eq!(world.sink_counts(), [0]);
}

fn random_box(dice: &mut Dice, with_rate: bool) -> Value {
    let sides = [700.0, 700.0, 250.0, 250.0].map(|max| dice.between(0.0, max));
    let Value::Map(mut members) =
        (if with_rate { source(sides, dice.between(0.0, 200.0)) } else { sink(sides) })
    else {
        unreachable!("a box is an object");
    };
    if let Some(&bodies) = ["balls", "boids"].get(dice.below(3)) {
        members.push(("bodies".to_string(), bodies.into()));
    }
    Value::Map(members)
}

fn change_at_random(world: &mut World, dice: &mut Dice) {
    let count = dice.below(4);
    let (path, value): (&str, Value) = match dice.below(7) {
        0 => {
            let random_gap = |_| gap(dice.between(-360.0, 360.0), dice.between(1.0, 120.0));
            ("drum.gaps", Value::List((0..count).map(random_gap).collect()))
        }
        1 => ("sources", Value::List((0..count).map(|_| random_box(dice, true)).collect())),
        2 => ("sinks", Value::List((0..count).map(|_| random_box(dice, false)).collect())),
        3 => ("drum.shell", (count > 0).into()),
        4 => ("drum.spare", (dice.below(80) as f64).into()),
        5 => ("flock.spare", (dice.below(80) as f64).into()),
        _ => ("drum.rpm", dice.between(-120.0, 120.0).into()),
    };
    change(world, path, value);
}

fn occupancy(world: &World) -> Vec<bool> {
    world.positions().iter().map(|position| !position.is_nan()).collect()
}

/// Keeps its own books of which slots are filled, from what the calls and the steps report.
#[test]
fn the_bodies_present_are_those_that_came_less_those_that_left() {
    let [mut emitted, mut sunk, mut lost] = [0; 3];
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let mut world = world![
            "seed" => seed, "drum.radius" => 250, "drum.balls" => 30, "drum.spare" => 30,
            "drum.sides" => [0, 5, 8][dice.below(3)], "flock.boids" => 30, "flock.spare" => 30,
        ];
        for round in 0..20 {
            change_at_random(&mut world, &mut dice);
            let mut filled = occupancy(&world);
            let mut counts = world.sink_counts().to_vec();
            for _ in 0..15 {
                let point = dice.point(Vec2::ZERO, Vec2::splat(800.0));
                let body = dice.below(world.body_count());
                let added = match dice.below(6) {
                    0 => world.add_ball(NewBall::at(point.into())).unwrap(),
                    1 => world.add_boid(NewBoid::at(point.into())).unwrap(),
                    2 => {
                        world.remove(body).unwrap();
                        filled[body] = false;
                        None
                    }
                    3 => world.place(body, point, point - 400.0).map(|()| None).unwrap(),
                    _ => None,
                };
                if let Some(slot) = added {
                    assert!(!std::mem::replace(&mut filled[slot], true), "seed {seed}");
                }
                assert_eq!(occupancy(&world), filled, "seed {seed}, round {round}");

                world.step();
                let after = occupancy(&world);
                let has_sources =
                    !world.scene().filled().get("sources").unwrap().items().is_empty();
                for (was_filled, is_filled) in filled.iter_mut().zip(&after) {
                    if has_sources && *is_filled && !*was_filled {
                        *was_filled = true;
                        emitted += 1;
                    }
                }
                for departure in world.departures() {
                    assert!(std::mem::take(&mut filled[departure.body]), "seed {seed}");
                    match departure.sink {
                        Some(sink) => {
                            counts[sink] += 1;
                            sunk += 1;
                        }
                        None => lost += 1,
                    }
                }
                assert_eq!(after, filled, "seed {seed}, round {round}");
                assert_eq!(world.sink_counts(), counts);
                let present = filled.iter().filter(|&&is_filled| is_filled).count();
                assert_eq!(world.balls_present() + world.boids_present(), present);
                assert_sound(&world, &format!("seed {seed}, round {round}"));
            }
        }
    }
    assert!(emitted > 1000 && sunk > 1000 && lost > 300, "{emitted}, {sunk} and {lost}");
}
