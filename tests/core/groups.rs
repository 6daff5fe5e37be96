//! Groups of boids and the field of view. `flock.rs` checks their three rules against the textbook.

use garapon::raster::write_poses;
use garapon::scene::{Coloring, Value};
use garapon::{DVec2, NewBoid, Vec2, World};

use crate::support::{Dice, area, change, run, settings, wall, world};

fn with_shares(shares: &[f64]) -> Vec<Value> {
    shares.iter().map(|&share| Value::map(&[("share", share.into())])).collect()
}

fn goal(name: &str, members: &[(&str, Value)]) -> Value {
    Value::map(&[&[("type", name.into())], members].concat())
}

#[test]
fn boids_are_dealt_out_in_index_order_in_proportion_to_their_shares() {
    let cases: [(&[f64], [u8; 8]); 5] = [
        (&[], [0; 8]),
        (&[1.0, 1.0], [0, 0, 0, 1, 1, 1, 0, 0]),
        (&[0.1, 0.0, 0.2], [0, 0, 2, 2, 2, 2, 0, 0]),
        (&[0.0, 5.0], [1, 1, 1, 1, 1, 1, 0, 0]),
        (&[0.0, 0.0], [0; 8]),
    ];
    for (shares, expected) in cases {
        let world =
            world!["flock.boids" => 6, "flock.spare" => 2, "flock.groups" => with_shares(shares)];
        assert_eq!(world.groups(), expected, "{shares:?}");
    }
}

#[test]
fn new_shares_deal_the_boids_again_where_they_are_and_other_changes_do_not() {
    let mut world =
        world!["flock.boids" => 4, "flock.spare" => 1, "flock.groups" => with_shares(&[1.0; 2])];
    let mut newcomer = NewBoid::at(DVec2::ONE);
    newcomer.group = 1;
    world.remove(0).unwrap();
    world.add_boid(newcomer).unwrap();
    world.add_boid(newcomer).unwrap();
    run(&mut world, 5);
    let positions = world.positions();

    change(&mut world, "flock.groups", vec![Value::map(&[("maxSpeed", 9.into())]); 2]);
    assert_eq!(world.groups(), [1, 0, 1, 1, 1]);
    let hash = world.hash();
    change(&mut world, "flock.groups", with_shares(&[3.0, 1.0]));
    assert_eq!(world.groups(), [0, 0, 0, 1, 1]);
    assert_ne!(world.hash(), hash, "a boid's group is part of the state");
    change(&mut world, "flock.groups", with_shares(&[]));
    assert_eq!(world.groups(), [0; 5]);
    assert_eq!(world.positions(), positions);
}

#[test]
fn a_group_starts_in_its_box_at_its_own_speed_and_clear_of_walls() {
    let groups = vec![
        Value::map(&[("start", area([-50.0, 100.0, 150.0, 200.0], &[])), ("maxSpeed", 400.into())]),
        Value::map(&[]),
    ];
    let walls = vec![wall(&[[0.0, 200.0], [100.0, 200.0]], &[("thickness", 60.into())])];
    let mut world = world!["flock.boids" => 200, "flock.groups" => groups, "walls" => walls];
    let is_in_box = |at: &Vec2| (0.0..=100.0).contains(&at.x) && (100.0..=300.0).contains(&at.y);
    let positions = world.positions();
    assert!(positions[..100].iter().all(|at| is_in_box(at) && (at.y - 200.0).abs() >= 30.0));
    assert!(positions[100..].iter().filter(|at| is_in_box(at)).count() < 10);

    let top_speeds = |world: &World| {
        let fastest = |all: &[Vec2]| all.iter().map(|it| it.length()).fold(0.0, f32::max).round();
        let velocities = world.velocities();
        [fastest(&velocities[..100]), fastest(&velocities[100..])]
    };
    assert_eq!(top_speeds(&world), [400.0, 180.0]);
    change(&mut world, "walls", Vec::<Value>::new());
    world.forces().fill([1e5, 0.0]);
    world.step();
    assert_eq!(top_speeds(&world), [400.0, 180.0]);
}

#[test]
fn a_start_that_the_drum_covers_still_gives_boids_outside_it() {
    let group = Value::map(&[("start", area([390.0, 390.0, 20.0, 20.0], &[]))]);
    let world = world!["drum.radius" => 200, "drum.balls" => 0, "flock.groups" => vec![group]];
    assert!(world.positions().iter().all(|at| at.distance(Vec2::splat(400.0)) >= 200.0));
}

#[test]
fn one_group_with_the_flocks_own_values_moves_as_a_plain_flock_does() {
    let points = vec![[100.0, 100.0], [700.0, 500.0], [700.0, 100.0], [100.0, 500.0]];
    let goals = vec![
        goal("wander", &[]),
        goal("path", &[("points", points.into()), ("radius", 30.into())]),
    ];
    for search in ["grid", "own-cell", "all-pairs"] {
        let [plain, grouped] = [&[][..], &[1.0]].map(|shares| {
            let mut world = world![
                "flock.groups" => with_shares(shares), "flock.goals" => goals.clone(),
                "flock.search" => search, "flock.predators" => 1, "drum.radius" => 60,
                "drum.balls" => 0,
            ];
            let mut dice = Dice::new(1);
            for _ in 0..100 {
                world.forces().fill_with(|| dice.point(-Vec2::ONE, Vec2::ONE).into());
                world.step();
            }
            (world.hash(), world.stats())
        });
        assert_eq!(plain, grouped, "{search}");
    }
}

#[test]
fn a_goal_with_a_group_steers_that_group_as_if_the_others_were_not_there() {
    let points = vec![[100.0, 100.0], [700.0, 500.0], [700.0, 100.0], [100.0, 500.0]];
    let path = [("points", points.into()), ("radius", 30.into()), ("weight", 3.into())];
    let arrive = [("x", 200.into()), ("y", 700.into()), ("radius", 50.into())];
    let for_group = |name, members: &[(&str, Value)], group: i32| {
        goal(name, &[members, &[("group", group.into())]].concat())
    };
    let start = |groups: Vec<Value>, goals: Vec<Value>, max_speed: i32| {
        let mut world = world![
            "flock.boids" => 90, "flock.neighborRadius" => 0, "flock.separationRadius" => 0,
            "flock.maxSpeed" => max_speed, "flock.groups" => groups, "flock.goals" => goals,
        ];
        run(&mut world, 400);
        world.positions()
    };
    let groups = [100, 300, 50].map(|speed| Value::map(&[("maxSpeed", speed.into())]));
    let goals = vec![for_group("arrive", &arrive, 0), for_group("path", &path, 1)];
    let mixed = start(groups.into(), goals, 180);
    assert_eq!(mixed[..30], start(vec![], vec![goal("arrive", &arrive)], 100)[..30]);
    assert_eq!(mixed[30..60], start(vec![], vec![goal("path", &path)], 300)[30..60]);
    assert_eq!(mixed[60..], start(vec![], vec![], 50)[60..]);
}

#[test]
fn a_source_makes_its_group_and_a_sink_takes_only_its_own() {
    let whole_world = [0.0, 0.0, 800.0, 800.0];
    let source = [("rate", 60.into()), ("bodies", "boids".into()), ("group", 2.into())];
    let mut world = world![
        "drum.radius" => 100, "drum.balls" => 3, "flock.boids" => 6, "flock.spare" => 2,
        "flock.groups" => with_shares(&[1.0, 2.0, 0.0]),
        "sources" => vec![area(whole_world, &source)],
        "sinks" => vec![area(whole_world, &[("group", 1.into())])],
    ];
    world.step();
    assert_eq!(
        (world.sink_counts(), world.balls_present(), world.boids_present()),
        (&[4][..], 3, 3)
    );
    assert_eq!(world.groups(), [0, 0, 1, 1, 1, 1, 2, 0]);
}

#[test]
fn a_group_that_the_flock_lacks_is_refused_by_name() {
    let in_group_two = [("group", 2.into())];
    let source = area([0.0; 4], &[("rate", 1.into()), ("group", 2.into())]);
    for (path, item) in [
        ("flock.goals", goal("wander", &in_group_two)),
        ("sources", source),
        ("sinks", area([0.0; 4], &in_group_two)),
    ] {
        let settings = settings!["flock.groups" => with_shares(&[1.0; 2])];
        let error = World::new(settings.with(path, vec![item]).unwrap()).unwrap_err();
        assert_eq!((error.code, error.field), ("noGroup", format!("{path}[0].group")));
    }
    let mut boid = NewBoid::at(DVec2::ZERO);
    boid.group = 1;
    assert_eq!(world!["flock.spare" => 1].add_boid(boid).unwrap_err().code, "noGroup");
}

#[test]
fn a_boid_sees_only_within_its_field_of_view_unless_it_stands_still() {
    let mut world = world!["flock.boids" => 7];
    let centre = Vec2::splat(400.0);
    for (body, degrees) in (1..).zip([0.0_f32, 40.0, -50.0, 100.0, -140.0, 180.0]) {
        let offset = 30.0 * Vec2::Y.rotate(Vec2::from_angle(degrees.to_radians()));
        world.place(body, centre + offset, Vec2::X).unwrap();
    }
    for (angle, speed, seen) in
        [(360, 9.0, 6), (359, 9.0, 5), (270, 9.0, 4), (180, 9.0, 3), (90, 9.0, 2), (90, 0.0, 6)]
    {
        change(&mut world, "flock.fieldOfView", angle);
        world.place(0, centre, speed * Vec2::Y).unwrap();
        let mut found = world.neighbors_of(0).unwrap().found;
        found.sort();
        assert_eq!(found, Vec::from_iter(1..=seen), "{angle}°");
    }
}

#[test]
fn coloured_by_group_a_boids_tint_is_its_group() {
    let mut world = world![
        "flock.boids" => 7, "flock.groups" => with_shares(&[1.0; 3]), "view.color" => "group",
    ];
    run(&mut world, 3);
    let mut poses = Vec::new();
    write_poses(&world, true, &mut poses);
    assert_eq!(Vec::from_iter(poses.iter().map(|pose| pose[4] as u8)), world.groups());
    assert_eq!(world.scene().coloring, Coloring::Plain, "the nearest released variant");
}
