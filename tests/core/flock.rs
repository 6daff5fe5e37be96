//! The flock against a plain reading of its rules, and the searches against each other.

use garapon::scene::{Disc, Value};
use garapon::{Lure, Settings, Vec2, World};
use glam::DVec2;

use crate::support::{Dice, assert_sound, change, mean, number_at, run, world};

/// Each boid's next velocity and the number of neighbours, one pair at a time and in `f64`.
fn by_the_rules(world: &World) -> (Vec<DVec2>, u64) {
    let (scene, size) = (world.scene().flock.unwrap(), world.scene().size.as_dvec2());
    let [positions, velocities] = [world.positions(), world.velocities()]
        .map(|all| all.iter().map(|it| it.as_dvec2()).collect::<Vec<_>>());
    let half_view = number_at(world, "flock.fieldOfView").to_radians() / 2.0;
    let group_list = world.scene().filled().get("flock.groups").unwrap().items();
    let groups = world.groups();
    let mut neighbors = 0;
    let next = (0..positions.len()).map(|boid| {
        let (position, velocity) = (positions[boid], velocities[boid]);
        let setting = |name: &str| {
            let own = group_list.get(usize::from(groups[boid])).and_then(|group| group.get(name));
            own.and_then(Value::as_number).unwrap_or(number_at(world, &format!("flock.{name}")))
        };
        let [mut away, mut heading, mut toward] = [DVec2::ZERO; 3];
        for (other, &its_position) in positions.iter().enumerate() {
            let direct = its_position - position;
            let offset = direct - size * (direct / size).round();
            let distance = offset.length();
            if distance == 0.0 || velocity.angle_to(offset).abs() > half_view {
                continue;
            }
            if distance < scene.separation_radius.into() {
                away -= offset / distance / distance;
            }
            if distance < scene.neighbor_radius.into() {
                neighbors += 1;
                if groups[other] == groups[boid] {
                    heading += velocities[other];
                    toward += offset;
                }
            }
        }
        let max_speed = setting("maxSpeed");
        let steer = |sum: DVec2, weight: &str| match sum.try_normalize() {
            Some(unit) => {
                (unit * max_speed - velocity).clamp_length_max(setting("maxForce"))
                    * setting(weight)
            }
            None => DVec2::ZERO,
        };
        let total =
            steer(away, "separation") + steer(heading, "alignment") + steer(toward, "cohesion");
        (velocity + total / 60.0).clamp_length_max(max_speed)
    });
    (next.collect(), neighbors)
}

#[test]
fn a_step_follows_the_rules() {
    let groups = [
        Value::map(&[("maxSpeed", 90.into()), ("alignment", 3.into())]),
        Value::map(&[("share", 3.into()), ("separation", 0.2.into()), ("cohesion", 2.into())]),
        Value::map(&[("share", 0.1.into())]),
    ];
    for (seed, separation, neighbor, field_of_view, group_count) in [
        (1, 25, 50, 360, 0),
        (2, 70, 30, 360, 0),
        (3, 0, 50, 360, 0),
        (4, 40, 0, 360, 0),
        (5, 300, 500, 360, 0),
        (6, 25, 50, 100, 0),
        (7, 70, 30, 360, 3),
        (8, 25, 50, 250, 2),
        (9, 300, 500, 180, 3),
    ] {
        let mut world = world![
            "seed" => seed, "width" => 640.5, "height" => 360, "flock.boids" => 201,
            "flock.separationRadius" => separation, "flock.neighborRadius" => neighbor,
            "flock.cohesion" => 0.7, "flock.fieldOfView" => field_of_view,
            "flock.groups" => groups[..group_count].to_vec(),
        ];
        run(&mut world, 30);
        // Two boids in one place skip each other.
        world.place(1, world.positions()[0], Vec2::X).unwrap();
        let (before, (expected, neighbors)) = (world.positions(), by_the_rules(&world));
        world.step();
        assert_eq!(world.stats().neighbors, neighbors);
        for (boid, (found, at)) in world.velocities().into_iter().zip(world.positions()).enumerate()
        {
            assert!(found.as_dvec2().distance(expected[boid]) < 0.01, "seed {seed}, boid {boid}");
            let moved = (before[boid] + found / 60.0).rem_euclid(world.scene().size);
            assert!(moved.distance(at) < 0.001, "seed {seed}, boid {boid}");
        }
    }
}

#[test]
fn the_grid_and_all_pairs_agree_to_the_last_bit_in_any_world() {
    let mut seen = 0;
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let mut length = |decades: f64| 10f64.powf(dice.between(0.0, decades));
        let (width, height, separation, neighbor) =
            (length(4.0), length(4.0), length(2.3), length(2.5));
        let (boids, edges) = (8 + dice.below(250) as i32, ["wrap", "turn"][dice.below(2)]);
        let size = Vec2::new(width as f32, height as f32);
        let awkward =
            [Vec2::ZERO, size, size * Vec2::X, -0.01 * size, 3.4 * size, size * 0.999_999];

        let [grid, all] = ["grid", "all-pairs"].map(|search| {
            let mut world = world![
                "seed" => seed as f64, "width" => width, "height" => height, "flock.boids" => boids,
                "flock.separationRadius" => separation, "flock.neighborRadius" => neighbor,
                "flock.edges" => edges, "flock.search" => search,
            ];
            for (boid, &place) in awkward.iter().enumerate() {
                world.place(boid, place, Vec2::ONE).unwrap();
            }
            [(); 10].map(|()| {
                world.step();
                (world.stats().neighbors, world.hash())
            })
        });
        assert_eq!(grid, all, "seed {seed}");
        seen += grid[0].0;
    }
    assert!(seen > 100_000);
}

#[test]
fn boids_see_across_the_seam_only_where_the_world_wraps() {
    for (edges, neighbors) in [("wrap", 2), ("turn", 0)] {
        let mut world = world!["flock.boids" => 2, "flock.edges" => edges];
        world.place(0, Vec2::new(800.0, 795.0), Vec2::ZERO).unwrap();
        world.place(1, Vec2::new(10.0, 0.0), Vec2::ZERO).unwrap();
        world.step();
        assert_eq!(world.stats().neighbors, neighbors);
    }
}

#[test]
fn own_cell_is_cheap_but_misses_neighbours() {
    let [mut own, mut grid, mut all] = ["own-cell", "grid", "all-pairs"]
        .map(|search| world!["width" => 1280, "height" => 720, "flock.search" => search]);
    let lists: Vec<_> = (0..300).map(|boid| own.neighbors_of(boid).unwrap()).collect();
    assert!((0..300).all(|boid| grid.neighbors_of(boid).unwrap().missed.is_empty()));
    let [own, grid, all] = [&mut own, &mut grid, &mut all].map(|world| {
        world.step();
        world.stats()
    });
    assert_eq!(all.neighbor_tests, 300 * 299);
    assert!(
        own.neighbor_tests < grid.neighbor_tests && grid.neighbor_tests < all.neighbor_tests / 10
    );

    let found: usize = lists.iter().map(|it| it.found.len()).sum();
    let missed: usize = lists.iter().map(|it| it.missed.len()).sum();
    assert_eq!((found as u64, (found + missed) as u64), (own.neighbors, grid.neighbors));
    assert!((0.3..0.55).contains(&(missed as f64 / grid.neighbors as f64)));
}

#[test]
fn a_boid_keeps_its_index_and_looking_does_not_disturb_the_run() {
    let [mut watched, mut alone] = [(); 2].map(|()| world!["flock.edges" => "turn"]);
    for _ in 0..100 {
        let before = watched.positions();
        watched.neighbors_of(7).unwrap();
        watched.step();
        alone.step();
        assert!(
            watched.positions().iter().zip(before).all(|(now, then)| now.distance(then) < 3.01)
        );
    }
    assert_eq!(watched.hash(), alone.hash());
}

#[test]
fn the_festivals_flock_streams_round_the_drum_the_way_it_turns() {
    let mut world =
        World::new(Settings::preset("festival").unwrap().with("seed", 1).unwrap()).unwrap();
    for (ground, rpm) in [(false, 12), (false, -12), (true, 12), (true, -12)] {
        let sense = (rpm as f32).signum();
        change(&mut world, "flock.ground", ground);
        change(&mut world, "drum.rpm", rpm);
        for _ in 0..1200 {
            world.step();
            assert_sound(&world, "the festival");
        }
        let bodies = world.positions().into_iter().zip(world.velocities()).skip(world.ball_count());
        // Above the ground it goes over the drum, and comes back across the seam.
        let onward = |at: Vec2| if ground { Vec2::X } else { (at - 700.0).normalize().perp() };
        let round: Vec<f32> = bodies.map(|(at, velocity)| onward(at).dot(velocity)).collect();
        let least = if ground { 80.0 } else { 100.0 };
        assert!(sense * mean(&round) > least, "{} px/s at {rpm} rpm", mean(&round));
    }
}

#[test]
fn boids_swerve_before_they_reach_the_drum_or_an_obstacle() {
    let stone = Value::map(&[("x", 400.into()), ("y", 400.into()), ("radius", 100.into())]);
    for mut world in [
        world!["flock.boids" => 1, "drum.radius" => 100, "drum.balls" => 0],
        world!["flock.boids" => 1, "obstacles" => Value::List(vec![stone])],
    ] {
        world.place(0, Vec2::new(100.0, 395.0), Vec2::new(180.0, 0.0)).unwrap();
        for _ in 0..150 {
            world.step();
            assert!(world.positions()[0].distance(Vec2::splat(400.0)) > 105.0);
        }
        assert!(world.positions()[0].x > 300.0 && world.velocities()[0].length() > 120.0);
    }
}

#[test]
fn a_lure_gathers_or_scatters_and_a_hawk_scatters() {
    let area = Disc { centre: Vec2::splat(400.0), radius: 300.0 };
    let near = |strength: f32| {
        let mut world = world!["flock.boids" => 500];
        world.lure(Lure { area, strength }).unwrap();
        run(&mut world, 180);
        world.positions().iter().filter(|boid| boid.distance(area.centre) < 150.0).count()
    };
    assert!(near(1.0) > 200 && near(-1.0) == 0);

    // With no rules of their own, boids turn only for a hawk.
    let mut world = world!["flock.separation" => 0, "flock.alignment" => 0, "flock.cohesion" => 0];
    let turned = |world: &mut World| {
        let before = world.velocities();
        run(world, 120);
        world
            .velocities()
            .iter()
            .zip(before)
            .filter(|(now, then)| now.distance(*then) > 20.0)
            .count()
    };
    assert_eq!(turned(&mut world), 0);
    change(&mut world, "flock.predators", 1);
    assert!(turned(&mut world) > 15);
}

#[test]
fn a_lure_gathers_a_swirl_in_which_each_bird_can_be_seen() {
    let mut world =
        World::new(Settings::preset("flock").unwrap().with("seed", 1).unwrap()).unwrap();
    let area = Disc { centre: Vec2::new(640.0, 360.0), radius: 324.0 };
    world.lure(Lure { area, strength: 1.0 }).unwrap();
    for steps in [420, 3000] {
        run(&mut world, steps);
        let boids = world.positions();
        let (mut gaps, mut round) = (Vec::new(), Vec::new());
        for (at, velocity) in boids.iter().zip(world.velocities()) {
            if at.distance(area.centre) < 250.0 {
                let others = boids.iter().map(|it| it.distance(*at)).filter(|&it| it > 0.0);
                gaps.push(others.fold(f32::MAX, f32::min));
                round.push((at - area.centre).normalize().perp_dot(velocity));
            }
        }
        gaps.sort_by(f32::total_cmp);
        assert!(gaps.len() > 150 && gaps[gaps.len() / 10] > 7.0, "{} after {steps}", gaps.len());
        assert!(mean(&round) > 100.0);
    }
}

#[test]
fn a_lure_held_on_the_murmuration_keeps_the_work_bounded() {
    // A quarter of its width and height, at the same density.
    let mut settings = Settings::preset("murmuration").unwrap();
    for (path, value) in [("seed", 1), ("width", 4000), ("height", 2250), ("flock.boids", 6250)] {
        settings = settings.with(path, value).unwrap();
    }
    let mut world = World::new(settings).unwrap();
    world.step();
    let free = world.workload();
    let area = Disc { centre: Vec2::new(2000.0, 1125.0), radius: 1012.0 };
    world.lure(Lure { area, strength: 1.0 }).unwrap();
    for step in 0..1200 {
        world.step();
        assert!(world.workload() < 3.0 * free, "step {step}");
    }
}

#[test]
fn boids_on_one_point_part() {
    for velocity in [Vec2::ZERO, Vec2::new(50.0, 0.0)] {
        let mut world = world!["flock.boids" => 40];
        (0..40).for_each(|boid| world.place(boid, Vec2::splat(300.0), velocity).unwrap());
        run(&mut world, 180);
        let boids = world.positions();
        for (index, boid) in boids.iter().enumerate() {
            assert!(boids[..index].iter().all(|other| other.distance(*boid) > 3.0));
        }
    }
}

#[test]
fn a_vast_world_does_not_cost_a_cell_for_each_empty_place() {
    let world = world!["width" => 1e5, "height" => 1e5, "flock.neighborRadius" => 1, "flock.separationRadius" => 1];
    let layout = world.grids()[1].unwrap();
    assert!(layout.columns * layout.rows < 2000);
}

#[test]
fn the_workload_foresees_a_heavy_step() {
    let mut world = world!["width" => 20_000, "height" => 20_000, "flock.boids" => 100_000];
    assert!(world.workload() < 1e7);
    change(&mut world, "flock.search", "all-pairs");
    assert!(world.workload() >= 1e10);
    change(&mut world, "flock.search", "grid");
    change(&mut world, "flock.neighborRadius", 5000);
    assert!(world.workload() >= 1e9);
}
