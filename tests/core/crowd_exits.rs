//! The `exit` goal and its distance field.

use garapon::scene::Value;
use garapon::{Settings, Vec2, World};

use crate::crowd_support::{goal, only, present, with};
use crate::support::{Dice, area, change, numbers, run, settings, wall};

const SINK: [f64; 4] = [700.0, 380.0, 40.0, 40.0];

/// Twenty boids on the left, and a sink on the right.
fn leaving(body_radius: f64) -> Settings {
    settings![
        "flock.boids" => 20, "flock.bodyRadius" => body_radius, "flock.maxSpeed" => 120,
        "flock.edges" => "turn", "flock.goals" => vec![goal("exit", &[])],
        "flock.groups" => vec![Value::map(&[("start", area([50.0, 300.0, 200.0, 200.0], &[]))])],
        "sinks" => vec![area(SINK, &[])],
    ]
}

fn thin_wall(points: &[[f64; 2]]) -> Value {
    wall(points, &[("thickness", 1.into())])
}

/// The distance at the node that is nearest to a point.
fn distance_at(world: &World, group: usize, x: f32, y: f32) -> f32 {
    let field = world.exit_field(group).unwrap();
    let node = ((Vec2::new(x, y) - field.origin) / field.spacing).round();
    field.distances[node.y as usize * field.columns + node.x as usize]
}

#[track_caller]
fn assert_all_leave(mut world: World, seconds: usize) {
    for _ in 0..seconds {
        run(&mut world, 60);
    }
    assert_eq!(present(&world), []);
}

fn start(settings: Settings) -> World {
    World::new(settings).unwrap()
}

#[test]
fn the_field_holds_the_length_of_the_shortest_way() {
    let open = start(leaving(4.0));
    for [x, y] in [[100.0, 400.0], [100.0, 100.0], [400.0, 700.0], [720.0, 400.0]] {
        let point = Vec2::new(x, y);
        let straight =
            point.distance(point.clamp(Vec2::new(700.0, 380.0), Vec2::new(740.0, 420.0)));
        let found = distance_at(&open, 0, x, y);
        assert!((found - straight).abs() <= 0.02 * straight, "{found} and {straight}");
    }

    let screen = thin_wall(&[[402.0, 0.0], [402.0, 700.0]]);
    let screened = start(with!(leaving(4.0), "walls" => vec![screen]));
    let detour = 302f32.hypot(300.0) + 298f32.hypot(280.0);
    let found = distance_at(&screened, 0, 100.0, 400.0);
    assert!((1.0..1.04).contains(&(found / detour)), "{found} and {detour}");
}

#[test]
fn walkers_and_flying_boids_find_their_way_through_a_maze() {
    let walls = vec![
        thin_wall(&[[100.0, 200.0], [300.0, 200.0], [300.0, 600.0], [20.0, 600.0], [20.0, 800.0]]),
        thin_wall(&[[450.0, 0.0], [480.0, 650.0]]),
        thin_wall(&[[600.0, 800.0], [600.0, 300.0], [700.0, 300.0]]),
    ];
    for body_radius in [8.0, 0.0] {
        assert_all_leave(start(with!(leaving(body_radius), "walls" => walls.clone())), 60);
    }
}

#[test]
fn walkers_go_round_the_drum_obstacles_and_boxes() {
    let obstacle =
        |y: i32| Value::map(&[("x", 620.into()), ("y", y.into()), ("radius", 40.into())]);
    let mut world = start(with!(leaving(8.0),
        "drum.radius" => 100, "drum.balls" => 0, "obstacles" => vec![obstacle(355), obstacle(445)],
    ));
    world.avoid(&vec![numbers(&[260.0, 100.0, 10.0, 600.0])].into()).unwrap();
    assert_eq!(distance_at(&world, 0, 400.0, 400.0), f32::INFINITY);
    assert_all_leave(world, 30);
}

#[test]
fn a_way_leads_only_through_gaps_that_a_body_fits() {
    let mut dice = Dice::new(1);
    for _ in 0..8 {
        let [x, y] = [(); 2].map(|()| dice.between(380.0, 420.0));
        let with_gap = |width: f64| {
            let above = thin_wall(&[[x - 50.0, 0.0], [x, y]]);
            let below = thin_wall(&[[x, y + width + 1.0], [x + 30.0, 800.0]]);
            start(with!(leaving(8.0), "flock.boids" => 3, "walls" => vec![above, below]))
        };
        assert_eq!(distance_at(&with_gap(15.5), 0, 100.0, 400.0), f32::INFINITY);
        assert_all_leave(with_gap(19.0), 20);
    }
}

#[test]
fn with_no_way_the_goal_has_no_effect() {
    // The sink's cells straddle this wall, and no node lies in it.
    let partition = thin_wall(&[[697.0, 0.0], [699.0, 800.0]]);
    let beside_wall = vec![Value::map(&[("start", area([680.0, 100.0, 15.0, 600.0], &[]))])];
    for body_radius in [0.0, 1.0, 8.0] {
        let shut_out = with!(leaving(body_radius),
            "walls" => vec![partition.clone()], "flock.groups" => beside_wall.clone(),
        );
        let without_goal = with!(shut_out.clone(), "flock.goals" => Vec::<Value>::new());
        let [with_exit, without] = [shut_out, without_goal].map(|settings| {
            let mut world = start(settings);
            run(&mut world, 30);
            world.positions()
        });
        assert_eq!(with_exit, without, "with a radius of {body_radius}");
    }
    assert!(start(with!(leaving(8.0), "sinks" => Vec::<Value>::new())).exit_field(0).is_none());
}

#[test]
fn walkers_find_a_sink_that_is_smaller_than_a_cell_and_pass_one_that_they_cannot_reach() {
    let tiny = area([501.0, 403.0, 2.0, 2.0], &[]);
    let against_edge = area([0.0, 0.0, 4.0, 800.0], &[]);
    assert_all_leave(start(with!(leaving(8.0), "sinks" => vec![tiny, against_edge])), 30);
}

#[test]
fn the_way_may_cross_a_seam() {
    let partition = thin_wall(&[[400.0, 0.0], [400.0, 800.0]]);
    for body_radius in [8.0, 0.0] {
        let settings = with!(leaving(body_radius), "flock.edges" => "wrap", "walls" => vec![partition.clone()]);
        assert_all_leave(start(settings), 20);
    }
}

fn field_address(world: &World, group: usize) -> *const f32 {
    world.exit_field(group).unwrap().distances.as_ptr()
}

#[test]
fn groups_that_have_the_same_exits_share_a_field() {
    let for_balls = area([0.0, 0.0, 50.0, 50.0], &[("bodies", "balls".into())]);
    let mut world = start(with!(leaving(8.0),
        "flock.groups" => vec![Value::map(&[]); 4],
        "flock.goals" => [0, 1, 2].map(|group| goal("exit", &only(group))).to_vec(),
        "sinks" => vec![area(SINK, &[]), area([80.0, 80.0, 40.0, 40.0], &only(2)), for_balls],
    ));
    assert_eq!(field_address(&world, 0), field_address(&world, 1));
    assert!(distance_at(&world, 0, 100.0, 100.0) > 600.0);
    assert_eq!(distance_at(&world, 2, 100.0, 100.0), 0.0);
    assert!(world.exit_field(3).is_none() && world.exit_field(4).is_none());
    run(&mut world, 900);
    assert_eq!(world.boids_present(), 5);
}

#[test]
fn the_field_is_rebuilt_only_when_something_that_it_depends_on_changes() {
    let mut world = start(leaving(8.0));
    // The snapshot keeps the field alive, so that no new one can get its address.
    let snapshot = world.clone();
    change(&mut world, "flock.maxSpeed", 90);
    change(&mut world, "flock.boids", 10);
    change(&mut world, "flock.goals", vec![goal("wander", &[]), goal("exit", &[])]);
    world.avoid(&Value::List(Vec::new())).unwrap();
    world.reset();
    assert_eq!(field_address(&world, 0), field_address(&snapshot, 0));

    let before = distance_at(&world, 0, 100.0, 400.0);
    change(&mut world, "walls", vec![thin_wall(&[[400.0, 100.0], [400.0, 700.0]])]);
    assert!(distance_at(&world, 0, 100.0, 400.0) > before + 200.0);
    assert_all_leave(world, 20);
}

#[test]
fn in_the_largest_world_the_field_is_capped_and_thin_walls_still_block() {
    let huge = with!(leaving(8.0), "width" => 1e5, "height" => 1e5);
    let pen = [
        [300.0, 380.0],
        [300.0, 250.0],
        [20.0, 250.0],
        [20.0, 550.0],
        [300.0, 550.0],
        [300.0, 420.0],
    ];
    // The field covers only the pen and the sink, so it is fine enough to find the door.
    let mut world = start(with!(huge.clone(), "walls" => vec![thin_wall(&pen)]));
    world.place(0, Vec2::new(1500.0, 1500.0), Vec2::ZERO).unwrap();
    assert_all_leave(world, 20);

    let diagonal = thin_wall(&[[-1.0, 1e5], [1e5, -1.0]]);
    let world = start(with!(huge, "walls" => vec![diagonal]));
    assert!(world.exit_field(0).unwrap().distances.len() < 1_100_000);
    assert!(distance_at(&world, 0, 49_000.0, 49_000.0) < 1e5);
    assert_eq!(distance_at(&world, 0, 51_000.0, 51_000.0), f32::INFINITY);
}

#[test]
fn flying_boids_reach_a_sink_at_any_edge_that_turns_them() {
    for sink in [[790.0, 0.0, 10.0, 800.0], [300.0, 0.0, 200.0, 10.0], [0.0, 760.0, 40.0, 40.0]] {
        assert_all_leave(start(with!(leaving(0.0), "sinks" => vec![area(sink, &[])])), 30);
    }
}

#[test]
fn walkers_get_out_from_between_two_walls_that_are_too_close_for_them() {
    for (seed, x) in [(1, 535.0), (2, 530.0), (3, 538.0)] {
        let mut world = start(Settings::preset("exit").unwrap().with("seed", seed).unwrap());
        run(&mut world, 900);
        let mut walls = world.settings().get("walls").unwrap().items().to_vec();
        walls.push(wall(&[[x, 100.0], [x, 200.0]], &[]));
        change(&mut world, "walls", walls);
        assert_all_leave(world, 120);
    }
}
