//! Boids that come and go: spare slots, `add_boid`, `remove`, sources and sinks.

use garapon::raster::{Raster, Stamp, View, write_poses};
use garapon::scene::Value;
use garapon::{DVec2, NewBoid, Vec2, World};

use crate::support::{Dice, area, change, numbers, run, wall, world};

fn add(world: &mut World, position: [f64; 2], velocity: [f64; 2]) -> Option<usize> {
    let mut boid = NewBoid::at(position.into());
    boid.velocity = velocity.into();
    world.add_boid(boid).unwrap()
}

fn present(world: &World) -> Vec<usize> {
    let positions = world.positions();
    (0..world.body_count()).filter(|&body| !positions[body].is_nan()).collect()
}

fn figure_of_eight() -> Value {
    let points = vec![[100.0, 100.0], [700.0, 500.0], [700.0, 100.0], [100.0, 500.0]];
    let members = [("points", points.into()), ("radius", 30.into()), ("weight", 3.into())];
    Value::map(&[&[("type", "path".into())], &members[..]].concat())
}

#[test]
fn a_boid_takes_the_lowest_empty_slot_after_those_of_the_balls() {
    let mut world = world![
        "drum.radius" => 100, "drum.balls" => 2, "drum.spare" => 1,
        "flock.boids" => 3, "flock.spare" => 2,
    ];
    assert_eq!((world.boid_count(), world.boids_present()), (5, 3));
    run(&mut world, 5);
    world.remove(4).unwrap();
    assert_eq!(present(&world), [0, 1, 3, 5]);

    let added = [10.0, 20.0, 30.0, 40.0].map(|x| add(&mut world, [x, 5.0], [1.0, 2.0]));
    assert_eq!(added, [Some(4), Some(6), Some(7), None]);
    assert_eq!(world.positions()[6], Vec2::new(20.0, 5.0));
    assert_eq!(world.velocities()[6], Vec2::new(1.0, 2.0));
    assert_eq!(add(&mut world!["drum.spare" => 1], [1.0, 1.0], [0.0, 0.0]), None);

    world.reset();
    assert_eq!(present(&world), [0, 1, 3, 4, 5]);
}

#[test]
fn random_calls_agree_with_a_plain_list_of_slots() {
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let mut world = world![
            "flock.boids" => dice.below(40), "flock.spare" => 1 + dice.below(40),
            "flock.maxSpeed" => 0, "flock.goals" => vec![figure_of_eight()],
        ];
        let as_slots = |world: &World| -> Vec<Option<Vec2>> {
            world.positions().into_iter().map(|at| at.is_finite().then_some(at)).collect()
        };
        let mut slots = as_slots(&world);
        for call in 0..400 {
            let body = dice.below(slots.len());
            let point = dice.point(Vec2::ZERO, Vec2::splat(799.0));
            match dice.below(12) {
                0..=3 => {
                    world.remove(body).unwrap();
                    slots[body] = None;
                }
                4..=7 => {
                    let lowest = slots.iter().position(Option::is_none);
                    assert_eq!(world.add_boid(NewBoid::at(point.into())).unwrap(), lowest);
                    lowest.inspect(|&slot| slots[slot] = Some(point));
                }
                8 => {
                    world.place(body, point, Vec2::ZERO).unwrap();
                    slots[body] = slots[body].and(Some(point));
                }
                9 => world.steer(body, point, 1.0).unwrap(),
                10 => {
                    let found = world.neighbors_of(body).unwrap().found;
                    assert!(found.iter().all(|&other| slots[other as usize].is_some()));
                }
                _ => world.step(),
            }
            assert_eq!(as_slots(&world), slots, "seed {seed}, call {call}");
            assert_eq!(world.boids_present(), slots.iter().flatten().count());
        }
    }
}

#[test]
fn empty_slots_change_neither_the_motion_nor_the_work() {
    let [alone, with_spare] = [0, 20_000].map(|spare| {
        let mut world = world![
            "width" => 50_000, "height" => 50_000, "flock.boids" => 100, "flock.spare" => spare,
            "flock.neighborRadius" => 200,
        ];
        run(&mut world, 20);
        let [_, Some(grid)] = world.grids() else { panic!("a flock has a grid") };
        (world.hash(), world.workload(), grid.columns * grid.rows)
    });
    assert_eq!(alone, with_spare);
}

#[test]
fn the_grid_and_the_workload_follow_the_boids_that_are_present() {
    let mut dice = Dice::new(1);
    let mut full = world!["width" => 9000, "height" => 9000, "flock.boids" => 20_000];
    let mut grown =
        world!["width" => 9000, "height" => 9000, "flock.boids" => 0, "flock.spare" => 20_000];
    for _ in 0..20_000 {
        let point = dice.point(Vec2::ZERO, Vec2::splat(9000.0));
        grown.add_boid(NewBoid::at(point.into())).unwrap();
    }
    let work_when_full = full.workload();
    assert!((0.7..1.3).contains(&(grown.workload() / work_when_full)));

    (100..20_000).for_each(|body| full.remove(body).unwrap());
    assert!(full.workload() < work_when_full / 100.0);
}

#[test]
fn the_boids_that_stay_move_on_bit_for_bit_and_keep_their_place_on_a_path() {
    // Every third boid flies far from the rest. In one of the twins, those come and go.
    let mut quiet = world![
        "width" => 4000, "height" => 4000, "flock.boids" => 120, "flock.spare" => 30,
        "flock.goals" => vec![figure_of_eight()],
    ];
    let mut dice = Dice::new(1);
    for body in 0..120 {
        let corner = if body % 3 == 0 { Vec2::new(3000.0, 0.0) } else { Vec2::ZERO };
        quiet
            .place(body, corner + dice.point(Vec2::splat(100.0), Vec2::splat(500.0)), Vec2::X)
            .unwrap();
    }
    run(&mut quiet, 120);
    let mut busy = quiet.clone();
    for round in 0..40 {
        busy.remove(3 * round).unwrap();
        if round % 4 == 0 {
            add(&mut busy, [3000.0, 300.0], [0.0, 0.0]);
        }
        if round % 10 == 5 {
            change(&mut busy, "flock.spare", 20 * round as i32);
        }
        run(&mut busy, 4);
        run(&mut quiet, 4);
    }
    for body in (0..120).filter(|body| body % 3 != 0) {
        assert_eq!(busy.positions()[body], quiet.positions()[body], "boid {body}");
    }
}

#[test]
fn changing_spare_keeps_the_boids_that_still_have_a_slot() {
    let mut world = world!["flock.boids" => 2, "flock.spare" => 3];
    for x in [100.0, 200.0, 300.0] {
        add(&mut world, [x, 100.0], [50.0, 0.0]);
    }
    run(&mut world, 10);
    world.remove(0).unwrap();
    let before = world.positions();

    change(&mut world, "flock.spare", 1);
    assert_eq!((world.boid_count(), present(&world)), (3, vec![1, 2]));
    change(&mut world, "flock.spare", 100);
    assert_eq!((world.boid_count(), present(&world)), (102, vec![1, 2]));
    assert_eq!(world.positions()[1..3], before[1..3]);
    assert_eq!(world.stats().step, 10);
}

#[test]
fn boids_that_are_added_on_one_point_part() {
    let point_source = area([400.0, 400.0, 0.0, 0.0], &[("rate", 600.into())]);
    let mut from_source =
        world!["flock.boids" => 0, "flock.spare" => 3, "sources" => vec![point_source]];
    let mut from_calls = world!["flock.boids" => 0, "flock.spare" => 3];
    for _ in 0..3 {
        add(&mut from_calls, [400.0, 400.0], [0.0, 0.0]);
    }
    for world in [&mut from_source, &mut from_calls] {
        run(world, 60);
        let [a, b, c] = world.positions()[..] else { panic!("three boids") };
        assert!([a - b, b - c, c - a].iter().all(|offset| offset.length() > 1.0), "{a} {b} {c}");
    }
}

#[test]
fn a_removed_boid_is_not_drawn_even_before_the_next_step() {
    let picture = |world: &World| {
        let view = View { scale: 0.1, offset: Vec2::ZERO };
        let stamp = Stamp { side: 3, cover: vec![0, 0, 0, 0, 255, 0, 0, 0, 0] };
        let mut raster = Raster::default();
        raster.resize(80, 80);
        raster.paint_boids(world, view, 3.0, &[0xff00_0000; 32]);
        raster.stamp_boids(world, view, &stamp, (6.0, 0.0), &[0xff00_00ff; 32]);
        raster.bytes().to_vec()
    };
    // A flock of ten starts with the same nine boids as a flock of nine.
    let nine = world!["flock.boids" => 9];
    let mut ten = world!["flock.boids" => 10];
    assert_ne!(picture(&ten), picture(&nine));
    ten.remove(9).unwrap();
    assert_eq!(picture(&ten), picture(&nine));
    assert_eq!(ten.hash(), nine.hash());

    let mut poses = Vec::new();
    write_poses(&ten, true, &mut poses);
    assert!(poses[9].iter().all(|number| number.is_nan()));
    assert!(poses[..9].as_flattened().iter().all(|number| number.is_finite()));
}

#[test]
fn a_source_keeps_its_rate_and_does_not_catch_up() {
    let members = [("rate", 30.into()), ("vx", 40.into()), ("vy", (-5).into())];
    let source = area([100.0, 200.0, 50.0, 20.0], &members);
    let mut world = world!["flock.boids" => 0, "flock.spare" => 20, "sources" => vec![source]];
    run(&mut world, 2);
    let first = world.positions()[0];
    assert!((100.0..=150.0).contains(&first.x) && (200.0..=220.0).contains(&first.y), "{first}");
    assert_eq!(world.velocities()[0], Vec2::new(40.0, -5.0));

    run(&mut world, 28);
    assert_eq!(world.boids_present(), 15);
    run(&mut world, 100);
    (0..20).for_each(|body| world.remove(body).unwrap());
    run(&mut world, 10);
    assert_eq!(world.boids_present(), 5);
}

#[test]
fn a_source_puts_boids_only_where_there_is_room() {
    let members = [("rate", 10_000.into()), ("bodies", "boids".into())];
    let obstacle = Value::map(&[("x", 100.into()), ("y", 100.into()), ("radius", 90.into())]);
    let mut world = world![
        "drum.radius" => 200, "drum.balls" => 0, "flock.boids" => 0, "flock.spare" => 1000,
        "flock.maxSpeed" => 0, "obstacles" => vec![obstacle],
        "walls" => vec![wall(&[[0.0, 700.0], [800.0, 700.0]], &[("thickness", 80.into())])],
        "sources" => vec![area([-100.0, -100.0, 1000.0, 1000.0], &members)],
    ];
    world.avoid(&Value::List(vec![numbers(&[600.0, 0.0, 200.0, 200.0])])).unwrap();
    world.step();
    assert!(world.boids_present() > 100);
    for at in world.positions().into_iter().filter(|at| at.is_finite()) {
        assert!(at.min_element() >= 0.0 && at.max_element() <= 800.0, "{at}");
        assert!(at.distance(Vec2::splat(400.0)) >= 200.0, "{at}");
        assert!(at.distance(Vec2::splat(100.0)) >= 90.0, "{at}");
        assert!((at.y - 700.0).abs() >= 40.0 && (at.x <= 600.0 || at.y >= 200.0), "{at}");
    }

    let before = world.boids_present();
    change(&mut world, "sources", vec![area([350.0, 350.0, 100.0, 100.0], &members)]);
    run(&mut world, 10);
    assert_eq!(world.boids_present(), before, "the whole source is in the drum");
}

#[test]
fn the_first_sink_on_a_boids_way_takes_it_however_thin() {
    let sinks = vec![
        area([150.0, 0.0, 0.0, 800.0], &[]),
        area([130.0, 0.0, 0.0, 800.0], &[("bodies", "boids".into())]),
        area([110.0, 0.0, 0.0, 800.0], &[("bodies", "balls".into())]),
    ];
    let mut world = world![
        "drum.radius" => 50, "drum.balls" => 1, "drum.pivot" => 0,
        "flock.boids" => 2, "flock.maxSpeed" => 6000, "sinks" => sinks,
    ];
    world.place(1, Vec2::new(700.0, 20.0), Vec2::Y).unwrap();
    world.place(2, Vec2::new(100.0, 20.0), Vec2::new(6000.0, 0.0)).unwrap();
    world.step();
    assert_eq!(world.sink_counts(), [0, 1, 0]);
    let [departure] = world.departures() else { panic!("one departure") };
    assert_eq!((departure.body, departure.sink, departure.radius), (2, Some(1), 0.0));
    assert_eq!(departure.position, Vec2::new(130.0, 20.0));
    assert_eq!(present(&world), [0, 1]);

    world.remove(1).unwrap();
    world.step();
    assert!(world.departures().is_empty());
}

#[test]
fn a_boid_that_wraps_is_taken_only_by_the_sinks_on_its_real_way() {
    for (sink_x, is_taken) in [(400.0, false), (60.0, false), (790.0, true), (20.0, true)] {
        for axis in [DVec2::X, DVec2::Y] {
            let corner = sink_x * axis;
            let size = 800.0 * (1.0 - axis) + 2.0 * axis;
            let mut world = world![
                "flock.boids" => 1, "flock.maxSpeed" => 3600,
                "sinks" => vec![area([corner.x, corner.y, size.x, size.y], &[])],
            ];
            // In one step it goes from 780 to 40.
            world.place(0, Vec2::splat(780.0), 3600.0 * axis.as_vec2()).unwrap();
            world.step();
            assert_eq!(world.sink_counts(), [u64::from(is_taken)], "{sink_x} along {axis}");
        }
    }
}

#[test]
fn no_slot_is_emptied_and_filled_again_in_one_step() {
    let whole_world = [0.0, 0.0, 800.0, 800.0];
    let mut world = world![
        "flock.boids" => 3, "flock.spare" => 2,
        "sources" => vec![area(whole_world, &[("rate", 10_000.into())])],
        "sinks" => vec![area(whole_world, &[])],
    ];
    for (left, remaining) in [(3, &[3, 4][..]), (2, &[0, 1, 2]), (3, &[3, 4])] {
        world.step();
        assert_eq!((world.departures().len(), &present(&world)[..]), (left, remaining));
    }
    assert_eq!(world.sink_counts(), [8]);
}
