//! Forces of the caller's own, and a world that is resized in mid-run.

use garapon::{Settings, Vec2, World};

use crate::support::{Dice, assert_sound, mean, overlaps, run, world};

#[test]
fn a_force_acts_on_its_own_body_for_one_step() {
    let [mut pushed, mut free] = [(); 2].map(|()| {
        let mut world = world![
            "drum.balls" => 1, "drum.radius" => 200, "drum.gravity" => 0, "drum.pivot" => 0,
            "flock.boids" => 203, "flock.maxSpeed" => 1, "flock.maxForce" => 0,
        ];
        run(&mut world, 5);
        crate::support::change(&mut world, "flock.maxSpeed", 50);
        world.place(0, Vec2::splat(400.0), Vec2::ZERO).unwrap();
        world
    });
    let force = |body: usize| Vec2::new(60.0 + body as f32, -120.0);
    for (body, own) in pushed.forces().iter_mut().enumerate() {
        *own = force(body).into();
    }
    for _ in 0..2 {
        pushed.step();
        free.step();
        let bodies = pushed.velocities().into_iter().zip(free.velocities()).zip(free.positions());
        for (body, ((with, without), at)) in bodies.enumerate() {
            // Near the drum, a boid's swerve depends on its velocity.
            let is_clear = body == 0 || at.distance(Vec2::splat(400.0)) > 230.0;
            assert!(!is_clear || (with - without).distance(force(body) / 60.0) < 1e-3, "{body}");
        }
        assert!(pushed.forces().iter().all(|it| *it == [0.0; 2]));
    }
}

#[test]
fn zero_and_numbers_that_are_not_finite_change_no_bit() {
    let [mut asked, mut plain] = [(); 2].map(|()| {
        World::new(Settings::preset("festival").unwrap().with("seed", 1).unwrap()).unwrap()
    });
    for step in 0..120 {
        asked.forces().fill([[0.0, f32::NAN], [f32::INFINITY, f32::NEG_INFINITY]][step % 2]);
        asked.step();
        plain.step();
    }
    assert_eq!(asked.hash(), plain.hash());
}

#[test]
fn a_pile_under_a_force_is_as_firm_as_under_gravity() {
    let mut world = world!["drum.balls" => 600, "drum.gravity" => 0, "drum.rpm" => 0];
    for _ in 0..400 {
        world.forces().fill([2500.0, 0.0]);
        world.step();
    }
    assert!(mean(&world.positions().iter().map(|it| it.x).collect::<Vec<_>>()) > 480.0);
    assert!(mean(&world.velocities().iter().map(|it| it.length()).collect::<Vec<_>>()) < 5.0);
    assert!(mean(&overlaps(&world)) < 0.02);
}

#[test]
fn no_force_breaks_the_world() {
    let (mut world, mut dice) = (world!["drum.radius" => 200, "flock.boids" => 50], Dice::new(1));
    for _ in 0..200 {
        for force in world.forces() {
            let size = 10f64.powf(dice.between(0.0, 38.5)) as f32;
            *force = (dice.point(-Vec2::ONE, Vec2::ONE) * size).into();
        }
        world.step();
        assert_sound(&world, "under huge forces");
    }
}

#[test]
fn steering_adds_up_to_what_a_goal_would_want() {
    let mut world = world!["drum.radius" => 100, "drum.balls" => 3, "flock.boids" => 99];
    for round in 0..4 {
        run(&mut world, 7);
        for body in 3..102 {
            // Both of these use the memory in which `steer` looks a boid up.
            match (round, body) {
                (1, 50) => drop(world.neighbors_of(body).unwrap()),
                (2, 50) => world.place(9, Vec2::splat(20.0), Vec2::X).unwrap(),
                _ => {}
            }
            let (velocity, desired) = (world.velocities()[body], Vec2::new(30.0, body as f32));
            world.steer(body, desired, 2.0).unwrap();
            world.steer(body, Vec2::ZERO, 0.5).unwrap();
            let expected = 2.0 * (desired - velocity).clamp_length_max(180.0) - 0.5 * velocity;
            assert!(Vec2::from(world.forces()[body]).distance(expected) < 0.01, "boid {body}");
        }
    }
    assert_eq!(world.steer(2, Vec2::ZERO, 1.0).unwrap_err().field, "index");
}

#[test]
fn a_resize_stretches_the_flock_and_the_run_goes_on() {
    let mut world = world!["flock.boids" => 200];
    world.resize(1000.0, 500.0).unwrap();
    assert_eq!(world.hash(), world!["flock.boids" => 200, "width" => 1000, "height" => 500].hash());
    run(&mut world, 50);
    let before = world.positions();
    world.resize(300.0, 1000.0).unwrap();
    for (now, then) in world.positions().into_iter().zip(before) {
        assert!(now.distance(then * Vec2::new(0.3, 2.0)) < 0.01);
    }
    assert!((0..200).all(|boid| world.neighbors_of(boid).unwrap().missed.is_empty()));
    assert_eq!(
        (world.stats().step, world.resize(0.0, 5.0).unwrap_err().field),
        (50, "width".into())
    );

    let mut world = world!["drum.radius" => 300, "flock.boids" => 200];
    for (width, radius) in [(320.0, 152.0), (2000.0, 300.0)] {
        world.step();
        world.resize(width, 800.0).unwrap();
        assert_sound(&world, "after a resize");
        assert_eq!(world.scene().drum.unwrap().radius, radius);
    }
}
