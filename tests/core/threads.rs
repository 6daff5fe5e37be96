//! Any number of threads gives the bits of one.

use garapon::raster::{Raster, Stamp, View};
use garapon::scene::{Disc, Value};
use garapon::{Lure, NewBoid, Stats, Vec2, World};

use crate::support::{Dice, area, change, numbers, run, wall, world};

/// Runs `work` in pools of several sizes, and compares what it gives.
fn assert_same_on_any_threads<Found: PartialEq + Send>(
    context: &str,
    work: impl Fn() -> Found + Sync,
) {
    let on = |threads| {
        rayon_core::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(&work)
    };
    let alone = on(1);
    for threads in [2, 3, 8] {
        assert!(on(threads) == alone, "{context}, on {threads} threads");
    }
}

fn with_every_feature(edges: &str) -> World {
    let goal = |kind: &str, members: &[(&str, Value)]| {
        Value::map(&[&[("type", kind.into())], members].concat())
    };
    let place = [("x", 2000.into()), ("y", 900.into()), ("radius", 700.into())];
    let corners = [[500.0, 400.0], [5500.0, 800.0], [3000.0, 2500.0]];
    let points = Value::List(corners.map(Value::from).into());
    let goals = vec![
        goal("seek", &place),
        goal("flee", &place[..2]),
        goal("arrive", &place),
        goal("wander", &[]),
        goal("flow", &[("scale", 600.into())]),
        goal("path", &[("points", points), ("radius", 50.into())]),
    ];
    let walls = vec![wall(&corners, &[]), wall(&corners[1..], &[("turns", true.into())])];
    let mut world = world![
        "width" => 6000, "height" => 4000, "drum.radius" => 500, "drum.balls" => 600,
        "flock.boids" => 30_001, "flock.maxSpeed" => 900, "flock.edges" => edges, "flock.swirl" => 1,
        "flock.predators" => 5, "flock.ground" => edges == "turn", "flock.goals" => Value::List(goals),
        "walls" => Value::List(walls), "obstacles" => Value::List(vec![Value::map(&place)]),
    ];
    world.avoid(&Value::List(vec![numbers(&[4000.0, 1500.0, 800.0, 300.0])])).unwrap();
    world
}

fn state(world: &World) -> (u64, Stats) {
    (world.hash(), world.stats())
}

#[test]
fn with_every_feature_on_the_hash_is_the_same() {
    for edges in ["wrap", "turn"] {
        assert_same_on_any_threads(edges, || {
            let (mut world, mut dice, mut states) =
                (with_every_feature(edges), Dice::new(1), Vec::new());
            for round in 0..6 {
                let centre = dice.point(Vec2::ZERO, world.scene().size);
                let strength = if round % 2 == 0 { 1.0 } else { -1.0 };
                world.lure(Lure { area: Disc { centre, radius: 900.0 }, strength }).unwrap();
                world.forces().fill_with(|| dice.point(-Vec2::ONE, Vec2::ONE).into());
                (700..710).for_each(|body| world.place(body, centre, Vec2::X).unwrap());
                change(&mut world, "flock.neighborRadius", 30 + 10 * round);
                run(&mut world, 3);
                states.push((state(&world), world.neighbors_of(900).unwrap().found));
            }
            states
        });
    }
}

#[test]
fn with_groups_and_boids_that_come_and_go_the_hash_is_the_same() {
    for group_count in [0, 3] {
        assert_same_on_any_threads(&format!("{group_count} groups"), || {
            let mut world = with_every_feature("wrap");
            let group = |number: i32| Value::map(&[("maxSpeed", (400 + 400 * number).into())]);
            let source = [("rate", 6000.into()), ("bodies", "boids".into())];
            change(&mut world, "flock.groups", Vec::from_iter((0..group_count).map(group)));
            change(&mut world, "flock.fieldOfView", 360 - 40 * group_count);
            change(&mut world, "flock.spare", 500);
            change(&mut world, "sources", vec![area([0.0, 0.0, 900.0, 4000.0], &source)]);
            change(&mut world, "sinks", vec![area([5000.0, 0.0, 20.0, 4000.0], &[])]);
            let mut dice = Dice::new(1);
            for _ in 0..3 {
                (0..50).for_each(|_| world.remove(dice.below(world.body_count())).unwrap());
                world.add_boid(NewBoid::at([9.0, 9.0].into())).unwrap();
                run(&mut world, 2);
            }
            assert!(world.sink_counts()[0] > 100);
            (state(&world), world.departures().to_vec())
        });
    }
}

#[test]
fn so_it_is_for_every_search_and_for_worlds_of_one_row_or_one_column() {
    for (search, boids, width, height) in [
        ("all-pairs", 1501, 900, 900),
        ("own-cell", 20_002, 9000, 9000),
        ("grid", 20_003, 100_000, 40),
        ("grid", 20_003, 40, 100_000),
    ] {
        assert_same_on_any_threads(&format!("{search}, {width} × {height}"), || {
            let mut world = world![
                "width" => width, "height" => height, "flock.boids" => boids, "flock.search" => search,
            ];
            run(&mut world, 5);
            state(&world)
        });
    }
}

#[test]
fn the_picture_is_the_same_to_the_last_pixel() {
    let mut world = with_every_feature("wrap");
    world.tick(40.0, 15);
    let palette = std::array::from_fn(|tint| 0xff00_0000 + 500_009 * tint as u32);
    let is_inner = |at: usize| (1..11).contains(&(at % 12)) && (1..11).contains(&(at / 12));
    let stamp =
        Stamp { side: 12, cover: (0..144).map(|at| if is_inner(at) { 200 } else { 0 }).collect() };
    for (scale, offset, has_backdrop) in
        [(0.11, Vec2::ZERO, true), (0.7, Vec2::new(-1800.0, -1200.0), false)]
    {
        assert_same_on_any_threads(&format!("at a scale of {scale}"), || {
            let (mut raster, view) = (Raster::default(), View { scale, offset });
            raster.resize(641, 643);
            if has_backdrop {
                raster.backdrop_mut().fill(255);
            }
            let mut pictures = Vec::new();
            for layer in 0..4 {
                raster.wipe(0.5);
                let before = raster.bytes().to_vec();
                match layer {
                    0 => raster.paint_boids(&world, view, 2.2, &palette),
                    1 => raster.paint_boids(&world, view, 9.0, &palette),
                    2 => raster.stamp_boids(&world, view, &stamp, (9.0, 1.0), &palette),
                    _ => raster.paint_balls(&world, view, &palette),
                }
                assert!(raster.bytes() != before, "layer {layer} is empty");
                pictures.push(raster.bytes().to_vec());
            }
            pictures
        });
    }
}
