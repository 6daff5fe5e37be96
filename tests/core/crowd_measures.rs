//! Crowds of walkers, measured as crowds of people are. With `--nocapture`, it prints the figures.

use std::ops::Range;

use garapon::{Settings, Vec2, World};

use crate::crowd_support::{
    OTHER_SCALES, SPEED, Scale, USUAL, deepest_overlaps, goal, only, percentile, present, seek,
    with,
};
use crate::support::{area, mean, mean_speed, run, settings, wall};

/// The overlap at the 99th percentile must stay below this share of a radius.
const MAX_OVERLAP: f32 = 0.1;

fn all_scales() -> impl Iterator<Item = Scale> {
    [USUAL].into_iter().chain(OTHER_SCALES)
}

/// 150 people in a room of 10 × 10 m, whose door is `width` metres wide.
fn room(scale: Scale, width: f64, seed: u32) -> Settings {
    with!(scale.people(150, [14.0, 10.0], seed),
        "flock.groups" => vec![scale.group([0.0, 0.0, 10.0, 10.0])],
        "walls" => scale.wall_with_doors(10.1, &[5.0], width),
        "sinks" => vec![scale.area([13.0, 0.0, 1.0, 10.0], &[])],
    )
}

fn assert_flows_through_doors(scale: Scale, seeds: Range<u32>) {
    for width in [0.7, 1.0, 1.5, 2.0] {
        let mut flows = Vec::new();
        for seed in seeds.clone() {
            let context = format!("a door of {width} m, seed {seed}, {scale:?}");
            let evacuation = scale.evacuate(room(scale, width, seed));
            assert_eq!(evacuation.stuck, 0, "{context}");
            let flow = evacuation.flow() / width;
            let overlap = percentile(evacuation.overlaps, 99);
            assert!(width < 1.0 || (1.5..=2.3).contains(&flow), "{flow} a metre, {context}");
            assert!(overlap < MAX_OVERLAP, "an overlap of {overlap}, {context}");
            flows.push(flow as f32);
        }
        let [least, most] = [0, 100].map(|percent| percentile(flows.clone(), percent));
        println!("{width} m: {:.2}, from {least:.2} to {most:.2}, {scale:?}", mean(&flows));
    }
}

#[test]
fn people_pass_doors_at_the_rate_of_experiments() {
    for (scale, seed) in all_scales().zip(1..) {
        assert_flows_through_doors(scale, seed..seed + 1);
    }
}

#[test]
fn the_sample_of_the_manual_empties_its_room() {
    let evacuation = USUAL.evacuate(settings![
        "width" => 560, "height" => 400, "flock.boids" => 150, "flock.bodyRadius" => 8,
        "flock.maxSpeed" => 53.6, "flock.edges" => "turn", "flock.goals" => vec![goal("exit", &[])],
        "flock.groups" => vec![USUAL.group([0.0, 0.0, 10.0, 10.0])],
        "walls" => vec![
            wall(&[[404.0, -40.0], [404.0, 176.0]], &[]),
            wall(&[[404.0, 224.0], [404.0, 440.0]], &[]),
        ],
        "sinks" => vec![area([520.0, 0.0, 40.0, 400.0], &[])],
    ]);
    assert_eq!(evacuation.stuck, 0);
    assert!((1.5..=2.3).contains(&evacuation.flow()), "{}", evacuation.flow());
}

/// A corridor of 20 × 4 m whose ends are joined. Its people head right, or both ways.
fn ring(scale: Scale, count: usize, directions: &[f64], seed: u32) -> World {
    let middle = 3.0 * scale.pixels_per_metre;
    let head_along = |(group, way): (i32, &f64)| seek(way * 1e5, middle, &only(group));
    let settings = with!(scale.people(count, [20.0, 6.0], seed),
        "flock.edges" => "wrap",
        "flock.groups" => vec![scale.group([0.0, 1.0, 20.0, 4.0]); directions.len()],
        "flock.goals" => (0..).zip(directions).map(head_along).collect::<Vec<_>>(),
        "walls" => [0.9, 5.1].map(|y| scale.wall(&[[0.0, y], [20.0, y]])).to_vec(),
    );
    World::new(settings).unwrap()
}

fn assert_follows_weidmann(scale: Scale, seed: u32) {
    for density in [0.5f64, 1.0, 2.0, 3.0] {
        let mut world = ring(scale, (density * 80.0) as usize, &[1.0], seed);
        scale.run(&mut world, 15.0);
        let mut speeds = Vec::new();
        for _ in 0..20 {
            scale.run(&mut world, 0.5);
            speeds.extend(world.velocities().iter().map(|velocity| velocity.x));
        }
        let speed = f64::from(mean(&speeds)) / scale.pixels_per_metre / scale.tempo;
        let expected = SPEED * (1.0 - (-1.913 * (1.0 / density - 1.0 / 5.4)).exp());
        println!("{density} /m²: {speed:.2} m/s against {expected:.2}, {scale:?}");
        assert!((speed - expected).abs() < 0.25, "{speed} m/s at {density} /m², {scale:?}");
        assert!(percentile(deepest_overlaps(&world), 99) < MAX_OVERLAP);
    }
}

#[test]
fn speed_falls_with_density_as_weidmann_found() {
    for (scale, seed) in all_scales().zip(1..) {
        assert_follows_weidmann(scale, seed);
    }
}

/// It is 1 if everyone within `half_width` of a walker's line goes its way, and near 0 in a
/// mixture.
fn lane_order(world: &World, half_width: f32) -> f32 {
    let positions = world.positions();
    let order_at = |own: &Vec2| {
        let people = positions.iter().zip(world.groups());
        let in_line = people.filter(|(other, _)| (other.y - own.y).abs() < half_width);
        let ways: Vec<f32> = in_line.map(|(_, group)| f32::from(group % 2) * 2.0 - 1.0).collect();
        mean(&ways).powi(2)
    };
    mean(&present(world).iter().map(order_at).collect::<Vec<_>>())
}

#[test]
fn two_streams_form_lanes() {
    for (scale, seed) in all_scales().zip(1..) {
        let half_width = (0.3 * scale.pixels_per_metre) as f32;
        let mut world = ring(scale, 120, &[1.0, -1.0], seed);
        let before = lane_order(&world, half_width);
        scale.run(&mut world, 60.0);
        let after = lane_order(&world, half_width);
        println!("the order of lanes rises from {before:.2} to {after:.2}, {scale:?}");
        assert!(before < 0.2 && after > 0.6, "from {before} to {after}, {scale:?}");
    }
}

/// 60 people on the left who leave on the right, and 60 who go the other way.
fn two_streams(scale: Scale, width: f64, seed: u32) -> Settings {
    with!(scale.people(120, [22.0, width], seed),
        "flock.groups" => [1.0, 11.2].map(|x| scale.group([x, 0.0, 9.8, width])).to_vec(),
        "sinks" => vec![
            scale.area([21.0, 0.0, 1.0, width], &only(0)),
            scale.area([0.0, 0.0, 1.0, width], &only(1)),
        ],
    )
}

fn assert_all_get_past(name: &str, scale: Scale, scenes: impl Iterator<Item = Settings>) -> f32 {
    let mut durations = Vec::new();
    for settings in scenes {
        let context = format!("{name}, seed {:?}, {scale:?}", settings.get("seed"));
        let evacuation = scale.evacuate(settings);
        assert_eq!(evacuation.stuck, 0, "{context}");
        durations.push(evacuation.duration() as f32);
        assert!(percentile(evacuation.overlaps, 99) < MAX_OVERLAP, "{context}");
    }
    let longest = percentile(durations.clone(), 100);
    println!("{name}: {:.0} s, at most {longest:.0}, {scale:?}", mean(&durations));
    mean(&durations)
}

fn assert_no_deadlock_in_corridor(scale: Scale, seeds: Range<u32>) {
    let scenes = seeds.map(|seed| two_streams(scale, 4.0, seed));
    let duration = assert_all_get_past("a corridor", scale, scenes);
    // It takes half as long again if a stream retreats from every brief jam.
    assert!(duration < 65.0, "{duration} s, {scale:?}");
}

fn assert_no_deadlock_in_doors(scale: Scale, seeds: Range<u32>) {
    for width in [0.7, 1.0, 2.0] {
        let walls = scale.wall_with_doors(11.0, &[5.0], width);
        let scenes = seeds
            .clone()
            .map(|seed| with!(two_streams(scale, 10.0, seed), "walls" => walls.clone()));
        assert_all_get_past(&format!("both ways through {width} m"), scale, scenes);
    }
}

#[test]
fn two_streams_get_past_each_other_in_a_corridor() {
    all_scales().for_each(|scale| assert_no_deadlock_in_corridor(scale, 1..3));
}

#[test]
fn two_streams_share_one_door() {
    assert_no_deadlock_in_doors(USUAL, 1..2);
}

/// How many times as long 1,000 people need to leave a hall of 30 × 20 m by two doors as by four.
fn ratio_of_two_doors_to_four(scale: Scale, seed: u32) -> f64 {
    let duration = |doors_on_right: &[f64]| {
        let left = scale.wall_with_doors(2.0, &[5.0, 15.0], 1.0);
        let right = scale.wall_with_doors(32.0, doors_on_right, 1.0);
        let evacuation = scale.evacuate(with!(scale.people(1000, [34.0, 20.0], seed),
            "flock.groups" => vec![scale.group([2.0, 0.0, 30.0, 20.0])],
            "walls" => [left, right].concat(),
            "sinks" => [0.0, 33.0].map(|x| scale.area([x, 0.0, 1.0, 20.0], &[])).to_vec(),
        ));
        assert_eq!(evacuation.stuck, 0);
        evacuation.duration()
    };
    let ratio = duration(&[]) / duration(&[5.0, 15.0]);
    println!("two doors take {ratio:.2} times as long as four, {scale:?}");
    ratio
}

#[test]
fn half_the_doors_take_twice_the_time() {
    assert!((1.8..=2.2).contains(&ratio_of_two_doors_to_four(OTHER_SCALES[0], 1)));
}

fn assert_queue_stands_still(scale: Scale, group_count: usize, seed: u32) {
    let [x, y] = [13.0, 5.0].map(|metres| metres * scale.pixels_per_metre);
    let settings = with!(room(scale, 1.0, seed),
        "walls" => scale.wall_with_doors(10.1, &[], 0.0),
        "flock.groups" => vec![scale.group([0.0, 0.0, 10.0, 10.0]); group_count],
        "flock.goals" => vec![seek(x, y, &[])],
    );
    let mut world = World::new(settings).unwrap();
    // The queue has formed after 20 s, and then closes its last gaps ever more slowly.
    scale.run(&mut world, 60.0);
    let mut speeds = Vec::new();
    for _ in 0..20 {
        scale.run(&mut world, 0.25);
        speeds.push(mean_speed(&world));
    }
    let speed = f64::from(mean(&speeds)) / scale.pixels_per_metre / scale.tempo;
    let overlap = percentile(deepest_overlaps(&world), 99);
    println!("a queue moves at {speed:.4} m/s, and overlaps by {overlap:.3}, {scale:?}");
    assert!(speed < 0.01, "{speed} m/s, {scale:?}");
    assert!(overlap < MAX_OVERLAP, "{overlap}, {scale:?}");
    assert_eq!(world.boids_present(), 150);
}

#[test]
fn a_queue_at_a_shut_door_stands_still() {
    // Groups that have the same goal queue together, and do not give way to each other.
    for (scale, group_count) in all_scales().zip(1..) {
        assert_queue_stands_still(scale, group_count, 1);
    }
}

fn preset(name: &str, seed: u32) -> World {
    World::new(with!(Settings::preset(name).unwrap(), "seed" => f64::from(seed))).unwrap()
}

#[test]
fn the_room_of_the_exit_preset_empties() {
    assert_eq!(USUAL.evacuate(preset("exit", 1).settings()).stuck, 0);
}

fn assert_keeps_moving(name: &str, seed: u32, seconds: usize) -> World {
    let mut world = preset(name, seed);
    let full_speed = world.scene().flock.unwrap().max_speed;
    let mut slowest = 1.0f32;
    for second in 0..seconds {
        run(&mut world, 60);
        let speeds = world.velocities().into_iter().filter(|it| !it.is_nan());
        let shares: Vec<f32> = speeds.map(|velocity| velocity.length() / full_speed).collect();
        slowest = slowest.min(mean(&shares));
        assert!(slowest > 0.5, "{name} moves at {slowest} after {second} s with seed {seed}");
    }
    println!("{name} keeps {slowest:.2} of its speed with {} people", world.boids_present());
    world
}

#[test]
fn the_corridor_preset_forms_lanes_and_the_crossing_keeps_moving() {
    let order = lane_order(&assert_keeps_moving("corridor", 1, 60), 12.0);
    assert!(order > 0.6, "{order}");
    let crossing = assert_keeps_moving("crossing", 1, 20);
    assert!(crossing.boids_present() >= 1900);
    assert!(crossing.sink_counts().iter().all(|&count| count > 0), "{:?}", crossing.sink_counts());
}

#[test]
#[ignore = "takes minutes"]
fn no_corridor_deadlocks_in_a_hundred_seeds() {
    all_scales().for_each(|scale| assert_no_deadlock_in_corridor(scale, 100..200));
}

#[test]
#[ignore = "takes minutes"]
fn the_measures_hold_for_many_seeds() {
    for scale in all_scales() {
        assert_flows_through_doors(scale, 100..110);
        assert_no_deadlock_in_doors(scale, 100..110);
        assert!((1.8..=2.2).contains(&ratio_of_two_doors_to_four(scale, 100)));
        for seed in 100..102 {
            assert_follows_weidmann(scale, seed);
            assert_queue_stands_still(scale, 1, seed);
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_endless_presets_keep_moving_for_ten_minutes() {
    assert_keeps_moving("crossing", 100, 600);
    for seed in 100..103 {
        assert_keeps_moving("corridor", seed, 600);
    }
}
