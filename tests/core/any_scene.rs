//! Scenes from the whole allowed range, changed and meddled with in mid-run.

use garapon::scene::{Disc, Value};
use garapon::{Lure, NewBall, NewBoid, Settings, Stats, Vec2, World};

use crate::support::{Dice, area, assert_sound, change};

/// Changes one field. Most sizes give way to the change; if it is still refused, nothing may move.
fn change_something(world: &mut World, dice: &mut Dice, max_bodies: f64) -> String {
    let (path, mut value) = dice.setting();
    let is_count = matches!(path, "drum.balls" | "drum.spare" | "flock.boids" | "flock.spare");
    if let (true, Value::Number(count)) = (is_count, &mut value) {
        *count = count.min(max_bodies);
    }
    let description = format!("{path} = {value}");
    let partial = match path.split_once('.') {
        _ if dice.below(40) == 0 => Value::map(&[(["drum", "flock"][dice.below(2)], Value::Null)]),
        Some((section, name)) => Value::map(&[(section, Value::map(&[(name, value)]))]),
        None => Value::map(&[(path, value)]),
    };
    let before = (world.hash(), world.settings());
    if let Err(error) = world.set(world.settings().adjusted(&partial).unwrap()) {
        assert!(error.message.starts_with(&error.field), "{error}");
        assert_eq!(before, (world.hash(), world.settings()), "after refusing {description}");
    }
    description
}

fn meddle(world: &mut World, dice: &mut Dice) {
    let size = world.scene().size;
    let (point, velocity) =
        (dice.point(-size, 2.0 * size), dice.point(-Vec2::ONE, Vec2::ONE) * 1e5);
    let area = Disc { centre: point, radius: size.max_element() };
    match dice.below(10) {
        0 if world.body_count() > 0 => {
            world.place(dice.below(world.body_count()), point, velocity).unwrap();
            // Twice the same place, exactly.
            world.place(dice.below(world.body_count()), point, -velocity).unwrap();
        }
        1 if world.ball_count() > 0 => world.grab(dice.below(world.ball_count()), point).unwrap(),
        2 => world.turn_crank(dice.between(-10.0, 10.0)).unwrap(),
        3 => world.lure(Lure { area, strength: dice.between(-10.0, 10.0) as f32 }).unwrap(),
        4 => world.forces().fill((velocity * 10.0).into()),
        5 => {
            let sides = dice.point(-size, size);
            let one = [point.x, point.y, sides.x, sides.y].map(|it| f64::from(it).into());
            world.avoid(&Value::List(vec![Value::List(one.into())])).unwrap();
        }
        6 if world.body_count() > 0 => {
            for _ in 0..1 + dice.below(60) {
                world.remove(dice.below(world.body_count())).unwrap();
            }
        }
        7 | 8 => {
            // Several bodies go to exactly the same place, which is often near the drum.
            let position = (size / 2.0).lerp(point, dice.between(0.0, 1.0).powi(3) as f32).into();
            let mut ball = NewBall::at(position);
            let mut boid = NewBoid::at(position);
            ball.velocity = velocity.into();
            boid.velocity = velocity.into();
            for _ in 0..1 + dice.below(4) {
                world.add_ball(ball).unwrap();
                world.add_boid(boid).unwrap();
            }
        }
        _ => world.release(),
    }
}

/// Gives a scene a gap, spare slots, and a source and a sink within its world, and
/// sometimes walkers who make for that sink. Random values alone seldom give those together.
pub fn add_traffic(world: &mut World, dice: &mut Dice) {
    let size = world.scene().size;
    let mut random_area = |members: &[(&str, Value)]| {
        let corner = dice.point(Vec2::ZERO, 0.7 * size).as_dvec2();
        vec![area([corner.x, corner.y, 200.0, 100.0], members)]
    };
    let sources = ["balls", "boids"]
        .map(|bodies| random_area(&[("rate", 90.into()), ("bodies", bodies.into())]));
    change(world, "sources", sources.concat());
    change(world, "sinks", random_area(&[]));
    if world.scene().drum.is_some() {
        let [angle, span] = [360.0, 90.0].map(|most| dice.between(1.0, most).into());
        change(world, "drum.gaps", vec![Value::map(&[("angle", angle), ("span", span)])]);
        change(world, "drum.spare", 40);
    }
    if world.scene().flock.is_some() {
        change(world, "flock.spare", 40);
        if dice.below(2) == 0 {
            change(world, "flock.boids", 100);
            change(world, "flock.bodyRadius", dice.between(1.0, 8.0));
            change(world, "flock.goals", vec![Value::map(&[("type", "exit".into())])]);
        }
    }
}

/// `budget` is the most work, as [`World::workload`] counts it, that one step may take.
fn explore(seeds: std::ops::Range<u64>, max_bodies: f64, budget: f64) {
    let mut steps = 0;
    for seed in seeds.clone() {
        let mut dice = Dice::new(seed);
        let preset = ["festival", "octagon", "circle", "flock"][dice.below(4)];
        let settings = Settings::preset(preset).unwrap().with("seed", seed as f64).unwrap();
        let mut world = World::new(settings).unwrap();
        if seed % 3 == 0 {
            add_traffic(&mut world, &mut dice);
        }
        for round in 0..30 {
            // A heap may be in the axle for its first two seconds, whenever it is made anew.
            let heap = world.scene().drum.is_some_and(|drum| drum.spawn_at_centre);
            let changed = change_something(&mut world, &mut dice, max_bodies);
            if heap || world.scene().drum.is_some_and(|drum| drum.spawn_at_centre) {
                world.reset();
            }
            let context =
                format!("seed {seed}, round {round}, {changed}: {:?}", world.scene().drum);
            assert_sound(&world, &context);
            if world.workload() > budget {
                continue;
            }
            meddle(&mut world, &mut dice);
            for _ in 0..1 + dice.below(12) {
                let estimate = world.workload();
                world.step();
                let Stats { pair_tests, neighbor_tests, wall_tests, .. } = world.stats();
                let tests = (pair_tests + neighbor_tests + wall_tests) as f64;
                assert!(tests <= 4.0 * estimate + 1e5, "{tests} for {estimate}, {context}");
                steps += 1;
                assert_sound(&world, &context);
                if world.workload() > budget {
                    break;
                }
            }
        }
    }
    assert!(steps > 100 * seeds.count(), "only {steps} steps were light enough to run");
}

#[test]
fn any_allowed_scene_stays_sound() {
    explore(0..60, 400.0, 2e7);
}

#[test]
#[ignore = "takes minutes: cargo test --test core -- --ignored"]
fn any_allowed_scene_stays_sound_at_length() {
    explore(60..150, 400.0, 2e7);
    explore(1000..7000, 400.0, 2e7);
}

#[test]
#[ignore = "takes minutes: cargo test --test core -- --ignored"]
fn the_largest_scenes_stay_sound() {
    explore(10_000..10_040, 1e6, 2e8);
}
