//! What draws a walker, what stops it, and where it starts.

use garapon::raster::write_poses;
use garapon::scene::{Disc, Value};
use garapon::{DVec2, Lure, NewBoid, Settings, Vec2, World};

use crate::crowd_support::{deepest_overlaps, goal, only, percentile, present, seek, with};
use crate::support::{Dice, area, change, distance_to, numbers, run, settings, wall};

const RADIUS: f32 = 8.0;
const SPEED: f32 = 60.0;
const MIDDLE: Vec2 = Vec2::splat(400.0);

fn walkers(count: i32) -> Settings {
    settings![
        "flock.boids" => count, "flock.bodyRadius" => 8, "flock.maxSpeed" => 60,
        "flock.edges" => "turn",
    ]
}

fn start(settings: Settings) -> World {
    World::new(settings).unwrap()
}

/// One walker, at rest in the middle.
fn alone(settings: Settings) -> World {
    let mut world = start(with!(settings, "flock.boids" => 1));
    world.place(0, MIDDLE, Vec2::ZERO).unwrap();
    world
}

/// The first walker's velocity after a second in which `before_step` is called before each step.
fn settled_velocity(world: &mut World, before_step: impl Fn(&mut World)) -> Vec2 {
    for _ in 0..60 {
        before_step(world);
        world.step();
    }
    world.velocities()[0]
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 0.5, "{found} is not {expected}");
}

fn worst_overlap(world: &World) -> f32 {
    percentile(deepest_overlaps(world), 100)
}

fn disc(x: f64, y: f64, radius: f64) -> Value {
    Value::map(&[("x", x.into()), ("y", y.into()), ("radius", radius.into())])
}

#[test]
fn goals_the_lure_steering_and_forces_are_summed_by_weight() {
    let right = seek(1e5, 400.0, &[("weight", 3.into())]);
    let with_right = || alone(with!(walkers(1), "flock.goals" => vec![right.clone()]));
    let three_four = SPEED * Vec2::new(0.6, 0.8);
    assert_near(settled_velocity(&mut with_right(), |_| {}), SPEED * Vec2::X);

    let down = seek(400.0, 1e5, &[("weight", 4.into())]);
    let mut world = alone(with!(walkers(1), "flock.goals" => vec![right.clone(), down]));
    assert_near(settled_velocity(&mut world, |_| {}), three_four);

    let steer = |world: &mut World| world.steer(0, 500.0 * Vec2::Y, 4.0).unwrap();
    assert_near(settled_velocity(&mut with_right(), steer), three_four);

    let push = |world: &mut World| world.forces()[0] = [0.0, 4.0 * 180.0];
    assert_near(settled_velocity(&mut with_right(), push), three_four);

    for strength in [4.0f32, -4.0] {
        let lure = |world: &mut World| {
            let centre = world.positions()[0] + 50.0 * strength * Vec2::Y;
            world.lure(Lure { area: Disc { centre, radius: 300.0 }, strength }).unwrap();
        };
        assert_near(settled_velocity(&mut with_right(), lure), three_four);
    }
}

#[test]
fn a_walker_takes_the_velocity_that_it_is_steered_to() {
    for max_force in [0, 180] {
        let mut world = alone(with!(walkers(1), "flock.maxForce" => max_force));
        for desired in [Vec2::new(30.0, 0.0), Vec2::new(-30.0, 0.0), Vec2::ZERO] {
            let steer = |world: &mut World| world.steer(0, desired, 1.0).unwrap();
            assert_near(settled_velocity(&mut world, steer), desired);
        }
    }
}

#[test]
fn walkers_arrive_flee_wander_and_follow_a_path() {
    let end_of = |goal: Value, steps| {
        let mut world = alone(with!(walkers(1), "flock.goals" => vec![goal]));
        run(&mut world, steps);
        (world.positions()[0], world.velocities()[0].length())
    };
    let spot = [("x", 500.into()), ("y", 400.into()), ("radius", 150.into())];
    let (position, speed) = end_of(goal("arrive", &spot), 1200);
    assert_near(position, Vec2::new(500.0, 400.0));
    assert_eq!(speed, 0.0);

    let (position, speed) = end_of(goal("flee", &spot), 300);
    assert!(position.distance(Vec2::new(350.0, 400.0)) < 1.5 && speed == 0.0, "{position}");

    let (position, speed) = end_of(goal("wander", &[]), 180);
    assert!(position.distance(MIDDLE) > 100.0 && speed > 0.9 * SPEED, "{position} at {speed}");

    let points = vec![[400.0, 400.0], [600.0, 400.0], [600.0, 600.0], [300.0, 600.0]];
    let path = [("points", points.into()), ("radius", 10.into()), ("closed", false.into())];
    let (position, _) = end_of(goal("path", &path), 1200);
    assert!(position.distance(Vec2::new(300.0, 600.0)) < 45.0, "{position}");
}

#[test]
fn walkers_that_nothing_draws_stand_still_whatever_the_rules_and_the_hawks_do() {
    let mut world = start(with!(walkers(600), "flock.swirl" => 2, "flock.predators" => 4));
    let poses_of = |world: &World| {
        let mut poses = Vec::new();
        write_poses(world, true, &mut poses);
        poses[..600].to_vec()
    };
    let before = poses_of(&world);
    run(&mut world, 60);
    assert_eq!(poses_of(&world), before);
}

#[test]
fn a_walker_keeps_its_heading_when_it_stops() {
    let mut world = alone(walkers(1));
    settled_velocity(&mut world, |world| world.steer(0, SPEED * Vec2::Y, 1.0).unwrap());
    assert_eq!(settled_velocity(&mut world, |_| {}), Vec2::ZERO);
    let mut poses = Vec::new();
    write_poses(&world, true, &mut poses);
    assert_near(100.0 * Vec2::from_angle(poses[0][5]), 100.0 * Vec2::Y);
}

#[test]
fn each_group_starts_in_its_box_and_walks_at_its_own_speed() {
    let group = |y: f64, speed: i32| {
        Value::map(&[("start", area([20.0, y, 0.0, 0.0], &[])), ("maxSpeed", speed.into())])
    };
    let mut world = start(with!(walkers(2),
        "flock.groups" => vec![group(100.0, 20), group(300.0, 600)],
        "flock.goals" => vec![seek(1e5, 100.0, &only(0)), seek(1e5, 300.0, &only(1))],
    ));
    run(&mut world, 60);
    assert_near(world.positions()[0], Vec2::new(40.0, 100.0));
    assert_near(world.positions()[1], Vec2::new(620.0, 300.0));
    assert_near(world.velocities()[1], Vec2::new(600.0, 0.0));
}

const PEN: [[f64; 2]; 4] = [[100.0, 100.0], [700.0, 130.0], [230.0, 260.0], [120.0, 700.0]];

/// A thin pen with sharp corners, an obstacle, a drum and a box to avoid.
fn among_barriers(settings: Settings) -> World {
    let mut world = start(with!(settings,
        "drum.radius" => 90, "drum.balls" => 0, "obstacles" => vec![disc(620.0, 620.0, 40.0)],
        "walls" => vec![wall(&PEN, &[("thickness", 1.into()), ("closed", true.into())])],
    ));
    world.avoid(&vec![numbers(&[600.0, 300.0, 120.0, 3.0])].into()).unwrap();
    world
}

fn pen_sides() -> impl Iterator<Item = [DVec2; 2]> {
    (0..4).map(|side| [PEN[side].into(), PEN[(side + 1) % 4].into()])
}

fn is_in_pen(point: Vec2) -> bool {
    let point = point.as_dvec2();
    let is_passed = |[from, to]: &[DVec2; 2]| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.lerp(*to, (point.y - from.y) / (to.y - from.y)).x
    };
    pen_sides().filter(is_passed).count() % 2 == 1
}

/// The distance to the nearest of the barriers of [`among_barriers`].
fn clearance(point: Vec2, has_edges: bool) -> f32 {
    let to_pen = pen_sides().map(|side| distance_to(side, point.as_dvec2()) as f32 - 0.5);
    let to_edge = point.min(800.0 - point).min_element();
    let others = [
        point.distance(MIDDLE) - 90.0,
        point.distance(Vec2::splat(620.0)) - 40.0,
        point.distance(point.clamp(Vec2::new(600.0, 300.0), Vec2::new(720.0, 303.0))),
        if has_edges { to_edge } else { f32::MAX },
    ];
    to_pen.chain(others).fold(f32::MAX, f32::min)
}

#[test]
fn no_walker_enters_a_barrier_however_fast_or_small_it_is() {
    let mut dice = Dice::new(1);
    for (radius, speed, edges) in [(8.0, 200, "turn"), (8.0, 2000, "wrap"), (0.5, 600, "turn")] {
        let mut world = among_barriers(with!(walkers(150),
            "flock.bodyRadius" => radius, "flock.maxSpeed" => speed, "flock.edges" => edges,
        ));
        let sides = |world: &World| present(world).into_iter().map(is_in_pen).collect::<Vec<_>>();
        let sides_at_start = sides(&world);
        assert_eq!(worst_overlap(&world), 0.0);
        for step in 0..240 {
            for position in present(&world) {
                let gap = clearance(position, edges == "turn") / radius as f32;
                assert!(gap > 0.9, "{gap} radii at {position}, step {step}, speed {speed}");
            }
            if step % 60 == 0 {
                let centre = dice.point(Vec2::splat(-200.0), Vec2::splat(1000.0));
                world.lure(Lure { area: Disc { centre, radius: 2000.0 }, strength: 1.0 }).unwrap();
            }
            world.step();
            assert_eq!(sides(&world), sides_at_start, "step {step}, speed {speed}");
        }
    }
}

#[test]
fn a_turning_pen_keeps_its_walkers() {
    let corners = [[520.0, 340.0], [700.0, 340.0], [700.0, 460.0], [520.0, 460.0]];
    let members = [("thickness", 1.into()), ("closed", true.into()), ("turns", true.into())];
    for rpm in [3, -40, 300] {
        let mut world = start(with!(walkers(20),
            "drum.radius" => 60, "drum.balls" => 0, "drum.rpm" => rpm,
            "walls" => vec![wall(&corners, &members)], "flock.goals" => vec![seek(0.0, 0.0, &[])],
            "flock.groups" => vec![Value::map(&[("start", area([520.0, 340.0, 180.0, 120.0], &[]))])],
        ));
        for step in 0..240 {
            world.step();
            let undo_turn = Vec2::from_angle(-world.stats().angle as f32);
            for position in present(&world) {
                let in_pen = undo_turn.rotate(position - MIDDLE) - Vec2::new(210.0, 0.0);
                assert!(in_pen.x.abs() < 90.0 && in_pen.y.abs() < 60.0, "step {step}, {rpm} rpm");
            }
        }
    }
}

#[test]
fn walkers_wrap_round_but_not_through_a_wall_or_each_other() {
    let heading_right = with!(walkers(1),
        "flock.edges" => "wrap", "flock.goals" => vec![seek(1e5, 400.0, &[])],
    );
    let mut world = alone(heading_right.clone());
    run(&mut world, 600);
    assert_near(world.positions()[0], Vec2::new(200.0, 400.0));

    let beyond_seam = wall(&[[2.0, 0.0], [2.0, 800.0]], &[("thickness", 2.into())]);
    let mut world = alone(with!(heading_right, "walls" => vec![beyond_seam]));
    run(&mut world, 600);
    assert_near(world.positions()[0], Vec2::new(801.0 - RADIUS, 400.0));

    let mut world = start(with!(walkers(2), "flock.edges" => "wrap"));
    world.place(0, Vec2::new(2.0, 400.0), Vec2::ZERO).unwrap();
    world.place(1, Vec2::new(798.0, 400.0), Vec2::ZERO).unwrap();
    run(&mut world, 60);
    assert_near(world.positions()[0], Vec2::new(RADIUS, 400.0));
}

#[test]
fn nobody_is_squeezed_through_a_gap_that_is_narrower_than_a_body() {
    let post = |from: f64, to: f64| wall(&[[400.0, from], [400.0, to]], &[("thickness", 1.into())]);
    let mut world = start(with!(walkers(100),
        "walls" => vec![post(0.0, 392.0), post(408.0, 800.0)],
        "flock.goals" => vec![seek(430.0, 400.0, &[])],
        "flock.groups" => vec![Value::map(&[("start", area([200.0, 280.0, 190.0, 240.0], &[]))])],
    ));
    run(&mut world, 900);
    assert!(present(&world).iter().all(|position| position.x < 400.0));
}

#[test]
fn a_fast_walker_does_not_skip_a_thin_sink() {
    for edges in ["turn", "wrap"] {
        let mut world = alone(with!(walkers(1),
            "flock.maxSpeed" => 3000, "flock.edges" => edges,
            "flock.goals" => vec![seek(1e5, 400.0, &[])],
            "sinks" => vec![area([510.0, 0.0, 1.0, 800.0], &[])],
        ));
        run(&mut world, 3);
        assert_eq!(world.sink_counts(), [1]);
    }
}

#[test]
fn a_pile_on_one_point_parts() {
    for (point, speed, steps) in [(MIDDLE, 60, 300), (Vec2::ZERO, 60, 1200), (MIDDLE, 0, 300)] {
        let mut world = start(with!(walkers(100), "flock.maxSpeed" => speed));
        (0..100).for_each(|walker| world.place(walker, point, Vec2::ZERO).unwrap());
        run(&mut world, steps);
        assert!(worst_overlap(&world) < 0.1, "{} at {point}", worst_overlap(&world));
    }
}

#[test]
fn raising_the_radius_parts_the_boids_and_lowering_it_lets_them_fly() {
    let mut world = among_barriers(with!(walkers(200), "flock.bodyRadius" => 0));
    run(&mut world, 120);
    let before = present(&world);
    change(&mut world, "flock.bodyRadius", 9);
    assert_eq!((world.stats().step, present(&world)), (120, before.clone()));
    assert!(worst_overlap(&world) > 0.2);

    run(&mut world, 300);
    assert!(percentile(deepest_overlaps(&world), 95) < 0.1);
    for (&old, new) in before.iter().zip(present(&world)) {
        assert_eq!(is_in_pen(old), is_in_pen(new));
    }

    change(&mut world, "flock.bodyRadius", 0);
    run(&mut world, 120);
    assert!(crate::support::mean_speed(&world) > 0.3 * SPEED);
}

#[test]
fn a_walker_gets_out_of_an_obstacle_or_a_box_that_lands_on_it() {
    let mut world = alone(walkers(1));
    world.step();
    change(&mut world, "obstacles", vec![disc(400.0, 400.0, 50.0)]);
    run(&mut world, 30);
    assert!(world.positions()[0].distance(MIDDLE) > 50.0 + 0.99 * RADIUS);

    world.place(0, Vec2::new(110.0, 150.0), Vec2::ZERO).unwrap();
    world.avoid(&vec![numbers(&[100.0, 100.0, 100.0, 100.0])].into()).unwrap();
    run(&mut world, 30);
    assert_near(world.positions()[0], Vec2::new(100.0 - RADIUS, 150.0));
}

#[test]
fn a_crowd_starts_clear_up_to_a_dense_packing_and_is_refused_beyond_it() {
    let in_room = |count| with!(walkers(count), "width" => 200, "height" => 200, "obstacles" => vec![disc(90.0, 90.0, 20.0)]);
    for count in [60, 130] {
        let world = start(in_room(count));
        assert_eq!(worst_overlap(&world), 0.0);
        for position in present(&world) {
            assert!(position.min(200.0 - position).min_element() >= RADIUS);
            assert!(position.distance(Vec2::splat(90.0)) >= 20.0 + RADIUS);
        }
    }
    let error = World::new(in_room(200)).unwrap_err();
    assert_eq!((error.code, error.field.as_str()), ("noRoom", "flock.bodyRadius"));

    let small_box = Value::map(&[("start", area([50.0, 50.0, 20.0, 20.0], &[]))]);
    let groups = vec![Value::map(&[]), small_box];
    let error = World::new(with!(walkers(40), "flock.groups" => groups)).unwrap_err();
    assert_eq!((error.code, error.field.as_str()), ("noRoom", "flock.groups[1].start"));

    let mut world = start(in_room(60));
    world.step();
    let hash = world.hash();
    let error = world.set(with!(world.settings(), "flock.bodyRadius" => 30)).unwrap_err();
    assert_eq!((error.code, world.hash()), ("noRoom", hash));
}

#[test]
fn a_source_waits_for_room() {
    let source = area([380.0, 380.0, 40.0, 40.0], &[("rate", 600.into())]);
    let mut world = start(with!(walkers(0),
        "flock.spare" => 100, "sources" => vec![source], "obstacles" => vec![disc(380.0, 380.0, 10.0)],
    ));
    run(&mut world, 60);
    let waiting = world.boids_present();
    assert!((4..=12).contains(&waiting), "{waiting}");
    assert_eq!(worst_overlap(&world), 0.0);
    assert!(present(&world).iter().all(|it| it.distance(Vec2::splat(380.0)) >= 10.0 + RADIUS));

    change(&mut world, "flock.goals", vec![seek(1e5, 400.0, &[])]);
    run(&mut world, 300);
    assert!(world.boids_present() > waiting + 5);
}

#[test]
fn an_added_walker_owes_nothing_to_the_one_that_had_its_slot() {
    let heading_up = with!(walkers(1), "flock.goals" => vec![seek(400.0, -1e5, &[])]);
    let mut world = alone(heading_up);
    run(&mut world, 30);
    world.remove(0).unwrap();
    change(&mut world, "flock.goals", vec![seek(400.0, 1e5, &[])]);
    world.add_boid(NewBoid::at(MIDDLE.into())).unwrap();
    world.step();
    assert_near(world.velocities()[0], SPEED * Vec2::Y);
}

/// Three groups among barriers, with exits, a source, a path and several substeps.
fn busy_crowd(count: i32, search: &str) -> World {
    let points = vec![[100.0, 700.0], [700.0, 700.0], [700.0, 200.0]];
    let path =
        goal("path", &[("points", points.into()), ("radius", 30.into()), ("group", 2.into())]);
    among_barriers(with!(walkers(count),
        "flock.bodyRadius" => 2, "flock.maxSpeed" => 50, "flock.edges" => "wrap",
        "flock.spare" => 50, "flock.search" => search, "flock.groups" => vec![Value::map(&[]); 3],
        "flock.goals" => vec![goal("exit", &[]), goal("wander", &[]), path],
        "sinks" => vec![area([0.0, 0.0, 30.0, 800.0], &only(0)), area([0.0, 770.0, 800.0, 30.0], &only(1))],
        "sources" => vec![area([500.0, 500.0, 50.0, 50.0], &[("rate", 100.into())])],
    ))
}

fn hash_after(mut world: World, steps: usize) -> u64 {
    run(&mut world, steps);
    world.hash()
}

#[test]
fn every_search_and_a_snapshot_give_the_same_run() {
    let mut world = busy_crowd(600, "grid");
    run(&mut world, 10);
    let hash = hash_after(world.clone(), 10);
    assert_eq!(hash_after(world, 10), hash);
    for search in ["all-pairs", "own-cell"] {
        assert_eq!(hash_after(busy_crowd(600, search), 20), hash, "{search}");
    }
}

#[cfg(feature = "threads")]
#[test]
fn any_number_of_threads_gives_the_same_crowd() {
    let hash_on = |threads| {
        let pool = rayon_core::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| hash_after(busy_crowd(9001, "grid"), 15))
    };
    let alone = hash_on(1);
    assert_eq!([2, 3, 8].map(hash_on), [alone; 3]);
}

#[test]
fn the_workload_grows_with_substeps_and_with_a_pile() {
    let mut world = start(walkers(500));
    let plain = world.workload();
    assert!(start(with!(walkers(500), "flock.maxSpeed" => 1200)).workload() > 9.0 * plain);
    (0..500).for_each(|walker| world.place(walker, MIDDLE, Vec2::ZERO).unwrap());
    assert!(world.workload() > 5.0 * plain);
}
