//! Balls pass through a gap in the drum's shell, and nowhere else.

use std::f64::consts::TAU;

use garapon::scene::Value;
use garapon::{DVec2, Settings, World};

use crate::open::{gap, present_balls, source, throw};
use crate::support::{
    Dice, assert_sound, change, corners, distance_to, run, settings, wall, world,
};

const CENTRE: DVec2 = DVec2::splat(400.0);
const RADIUS: f64 = 200.0;
const THICKNESS: f64 = 0.085 * RADIUS;

/// The number of sides and the outline of a ring, a triangle, an octagon, a fine polygon, a star and
/// a gear.
const SHAPES: [(i32, &[f64]); 6] = [
    (0, &[1.0]),
    (3, &[1.0]),
    (8, &[1.0]),
    (256, &[1.0]),
    (10, &[1.0, 0.6]),
    (24, &[1.0, 1.0, 0.8, 0.8]),
];

fn drum((sides, outline): (i32, &[f64]), gaps: Vec<Value>) -> Settings {
    settings![
        "drum.sides" => sides, "drum.outline" => outline.to_vec(), "drum.gaps" => gaps,
        "drum.radius" => RADIUS, "drum.pivot" => 0, "drum.balls" => 30, "drum.ballRadius" => [7, 10],
    ]
}

/// A still, empty ring with these gaps, and slots for balls of one radius.
fn still_ring(gaps: Vec<Value>, ball_radius: f64) -> World {
    world![
        "drum.sides" => 0, "drum.gaps" => gaps, "drum.radius" => RADIUS, "drum.pivot" => 0,
        "drum.rpm" => 0, "drum.balls" => 0, "drum.spare" => 30, "drum.ballRadius" => ball_radius,
    ]
}

/// The distance from the inside of the wall, with the gaps ignored. It is negative inside the drum.
fn distance_outside(polygon: &[DVec2], point: DVec2) -> f64 {
    if polygon.is_empty() {
        return point.distance(CENTRE) - RADIUS;
    }
    let edges = || (0..polygon.len()).map(|at| [polygon[at], polygon[(at + 1) % polygon.len()]]);
    let distance = edges().map(|edge| distance_to(edge, point)).fold(f64::INFINITY, f64::min);
    let angle_seen = |[from, to]: [DVec2; 2]| (from - point).angle_to(to - point);
    let is_inside = edges().map(angle_seen).sum::<f64>().abs() > TAU / 2.0;
    if is_inside { -distance } else { distance }
}

fn count_inside(world: &World) -> usize {
    let polygon = corners(world);
    present_balls(world).iter().filter(|(_, at, _)| distance_outside(&polygon, *at) < 0.0).count()
}

#[test]
fn every_shape_empties_through_a_gap_with_every_wall_test() {
    for shape in SHAPES {
        let tests: &[&str] =
            if shape.1.len() > 1 { &["sector", "edges"] } else { &["sector", "edges", "circle"] };
        let mut hashes = Vec::new();
        for &test in tests {
            let settings = drum(shape, vec![gap(0.0, 50.0), gap(130.0, 30.0)]);
            let mut world = World::new(settings.with("drum.wallTest", test).unwrap()).unwrap();
            run(&mut world, 70);
            hashes.push(world.hash());
            // The hashes are compared while some balls are out and some are still in.
            assert!(test == "circle" || (1..30).contains(&count_inside(&world)), "{shape:?}");
            run(&mut world, 1600);
            assert!(world.balls_present() <= 1, "{shape:?}, {test}: {}", world.balls_present());
        }
        assert_eq!(hashes[0], hashes[1], "{shape:?}");
    }
}

#[test]
fn a_ball_passes_a_gap_only_if_it_is_narrower() {
    let width = 2.0 * RADIUS * 6f64.to_radians().sin();
    for (share, passes) in [(0.5, true), (0.95, true), (1.01, false), (1.3, false)] {
        for speed in [0.0, 5000.0] {
            let mut world = still_ring(vec![gap(90.0, 12.0)], share * width / 2.0);
            throw(&mut world, [400.0, 400.0], [0.0, speed]);
            run(&mut world, 300);
            assert_eq!(world.balls_present() == 0, passes, "{share} of the gap, at {speed} px/s");
        }
    }
}

#[test]
fn gaps_that_meet_or_overlap_are_one_opening() {
    for gaps in [
        vec![gap(85.0, 10.0), gap(95.0, 10.0)],
        vec![gap(87.0, 14.0), gap(-267.0, 14.0), gap(87.0, 14.0)],
        vec![gap(0.0, 360.0)],
        vec![gap(0.0, 180.0), gap(180.0, 180.0)],
    ] {
        let mut world = still_ring(gaps.clone(), 25.0);
        throw(&mut world, [400.0, 400.0], [0.0, 0.0]);
        run(&mut world, 50);
        let ball = world.positions()[0];
        assert!(ball.x == 400.0 && ball.y > 735.0, "{ball} with {gaps:?}");
    }
}

#[test]
fn a_ball_lands_on_the_outside_as_it_is_painted_and_can_fall_back_in() {
    let mut ring = still_ring(vec![gap(90.0, 20.0)], 10.0);
    // Four sides at 45° give a flat top, and so does the gear's tooth at 7.5°.
    let turned = |shape, angle: f64| {
        let settings = drum(shape, vec![gap(90.0, 20.0)]).with("drum.rpm", angle / 6.0).unwrap();
        let mut world = World::new(settings.with("drum.ballRadius", 10).unwrap()).unwrap();
        run(&mut world, 60);
        change(&mut world, "drum.rpm", 0);
        (0..30).for_each(|ball| world.remove(ball).unwrap());
        world
    };
    let mut square = turned((4, &[1.0]), 45.0);
    let mut gear = turned(SHAPES[5], -37.5);
    for (world, apothem) in [
        (&mut ring, RADIUS),
        (&mut square, RADIUS * 45f64.to_radians().cos()),
        (&mut gear, RADIUS * 7.5f64.to_radians().cos()),
    ] {
        throw(world, [400.0, 100.0], [0.0, 0.0]);
        run(world, 60);
        let height = 400.0 - f64::from(world.positions()[0].y);
        assert!((height - apothem - THICKNESS - 10.0).abs() < 0.3, "{height} above {apothem}");
    }

    let mut world = still_ring(vec![gap(-90.0, 20.0)], 10.0);
    throw(&mut world, [405.0, 100.0], [0.0, 0.0]);
    run(&mut world, 200);
    assert_eq!(count_inside(&world), 1);
}

/// Balls rain on a drum whose gaps are too narrow for them, and a floor holds them against it.
#[test]
fn no_ball_passes_the_shell_from_either_side_at_any_speed() {
    let bowl = [[150.0, 0.0], [150.0, 560.0], [400.0, 640.0], [650.0, 560.0], [650.0, 0.0]];
    for (seed, shape) in SHAPES.into_iter().enumerate() {
        for rpm in [0, 30, -120, 300] {
            let mut dice = Dice::new(seed as u64);
            let settings = drum(shape, vec![gap(10.0, 1.0), gap(200.0, 1.0)])
                .with("drum.rpm", rpm)
                .and_then(|it| it.with("drum.spare", 120))
                .and_then(|it| it.with("drum.restitution", dice.between(0.0, 1.0)))
                .and_then(|it| it.with("walls", vec![wall(&bowl, &[])]))
                .and_then(|it| it.with("sources", vec![source([200.0, 0.0, 400.0, 80.0], 90.0)]));
            let mut world = World::new(settings.unwrap()).unwrap();
            for step in 0..180 {
                for force in world.forces() {
                    *force = [0.0; 2].map(|_| dice.between(-2e4, 2e4) as f32);
                }
                world.step();
                let polygon = corners(&world);
                for (ball, position, _) in present_balls(&world) {
                    let outside = distance_outside(&polygon, position);
                    let is_right =
                        if ball < 30 { outside < 0.0 } else { outside > 0.98 * THICKNESS };
                    assert!(is_right, "{shape:?}, {rpm} rpm, step {step}, ball {ball}: {outside}");
                }
            }
            assert_eq!(count_inside(&world), 30);
        }
    }
}

/// Wherever a ball is within the shell's thickness, or overlaps it, there must be a gap.
#[test]
fn balls_cross_a_turning_shell_only_in_its_gaps() {
    let mut crossings = 0;
    for seed in 0..36 {
        let mut dice = Dice::new(seed);
        let shape = SHAPES[seed as usize % SHAPES.len()];
        let gaps: Vec<[f64; 2]> = (0..1 + dice.below(3))
            .map(|_| [dice.between(-360.0, 360.0), dice.between(5.0, 50.0)])
            .collect();
        let rpm = dice.between(-120.0, 120.0);
        let settings = drum(shape, gaps.iter().map(|&[angle, span]| gap(angle, span)).collect())
            .with("drum.rpm", rpm)
            .and_then(|it| it.with("drum.wallRestitution", dice.between(0.0, 1.0)))
            .and_then(|it| it.with("sources", vec![source([300.0, 50.0, 200.0, 350.0], 30.0)]));
        let mut world = World::new(settings.unwrap()).unwrap();
        for step in 0..150 {
            world.step();
            let polygon = corners(&world);
            for (_, position, radius) in present_balls(&world) {
                let outside = distance_outside(&polygon, position);
                let overlap = (outside + radius).min(THICKNESS + radius - outside);
                if overlap > 0.25 * radius {
                    let angle = ((position - CENTRE).to_angle() - world.stats().angle).to_degrees();
                    let slack = (radius / position.distance(CENTRE)).to_degrees();
                    let is_in = |&[middle, span]: &[f64; 2]| {
                        ((angle - middle + 180.0).rem_euclid(360.0) - 180.0).abs()
                            < span / 2.0 + slack
                    };
                    assert!(gaps.iter().any(is_in), "seed {seed}, step {step}: {overlap} px");
                    crossings += 1;
                }
            }
        }
    }
    assert!(crossings > 500, "{crossings}");
}

#[test]
fn an_elastic_ball_keeps_its_energy_in_a_smooth_turning_ring() {
    let mut world = still_ring(vec![gap(0.0, 0.5)], 20.0);
    for (path, value) in [("drum.wallRestitution", 1), ("drum.friction", 0), ("drum.rpm", 10)] {
        change(&mut world, path, value);
    }
    throw(&mut world, [330.0, 350.0], [0.0, 0.0]);
    let before = world.stats().energy;
    run(&mut world, 1200);
    let ratio = world.stats().energy / before;
    assert!((ratio - 1.0).abs() < 0.05, "{ratio}");
}

#[test]
fn a_ball_keeps_its_side_when_the_drum_changes_shape_and_goes_when_it_closes() {
    let mut world = still_ring(vec![gap(0.0, 10.0)], 10.0);
    let inside = throw(&mut world, [400.0, 580.0], [0.0, 0.0]);
    let outside = throw(&mut world, [400.0, 150.0], [0.0, 0.0]);
    for (path, value) in [("drum.radius", 100), ("drum.radius", 300), ("drum.sides", 64)] {
        change(&mut world, path, value);
        let radius = world.scene().drum.unwrap().radius;
        let [to_inside, to_outside] =
            [inside, outside].map(|ball| world.positions()[ball].as_dvec2().distance(CENTRE));
        assert!(to_inside < radius && to_outside > 1.085 * radius, "{path} = {value}");
    }
    change(&mut world, "drum.gaps", Value::List(Vec::new()));
    let remaining: Vec<usize> = present_balls(&world).iter().map(|&(ball, ..)| ball).collect();
    assert_eq!(remaining, [inside]);
}

#[test]
fn a_ball_that_is_placed_outside_an_open_drum_stays_there() {
    let mut world = World::new(drum(SHAPES[2], vec![gap(0.0, 10.0)])).unwrap();
    world.place(0, [50.0, 50.0].into(), [0.0, 0.0].into()).unwrap();
    world.step();
    assert!(world.positions()[0].distance([50.0, 50.0].into()) < 0.2);
}

/// The balls a second that leave a still drum through a gap of `width`, in ball diameters.
fn flow_through(width: f64) -> f64 {
    const BALL_DIAMETER: f64 = 10.0;
    let span = 2.0 * (width * BALL_DIAMETER / 2.0 / 300.0).asin().to_degrees();
    let mut world = world![
        "drum.sides" => 0, "drum.radius" => 300, "drum.pivot" => 0, "drum.rpm" => 0,
        "drum.balls" => 2200, "drum.ballRadius" => [4.5, 5.5],
    ];
    run(&mut world, 60);
    change(&mut world, "drum.gaps", vec![gap(90.0, span)]);
    run(&mut world, 50);
    let [start_count, start_step] = [world.balls_present() as f64, world.stats().step as f64];
    while world.balls_present() > 1100 && world.stats().step < 400 {
        world.step();
    }
    60.0 * (start_count - world.balls_present() as f64) / (world.stats().step as f64 - start_step)
}

#[test]
fn the_axle_leaves_a_ball_that_is_too_large_for_the_drum_outside_the_shell() {
    let mut world = world![
        "drum.sides" => 64, "drum.gaps" => vec![gap(180.0, 20.0)], "drum.radius" => 100,
        "drum.pivot" => 10, "drum.rpm" => 0, "drum.gravity" => 0, "drum.balls" => 0,
        "drum.spare" => 1, "drum.ballRadius" => 92,
    ];
    throw(&mut world, [420.0, 400.0], [0.0, 0.0]);
    for _ in 0..10 {
        world.step();
        assert_sound(&world, "a ball of radius 92");
    }
    let (_, position, radius) = present_balls(&world)[0];
    assert!(position.distance(CENTRE) > 100.0 + radius, "{position}");
}

/// Beverloo's law in two dimensions is flow = C × (width - k × diameter)^1.5. So the flow to the
/// power of 2/3 is a straight line in the width, which meets zero at k diameters.
#[test]
fn the_flow_through_a_gap_follows_beverloos_law() {
    let widths = [6.0, 8.0, 11.0, 14.0, 18.0];
    let flows = widths.map(flow_through);
    let points =
        widths.iter().zip(flows).map(|(&width, flow)| DVec2::new(width, flow.powf(2.0 / 3.0)));
    let middle = points.clone().sum::<DVec2>() / widths.len() as f64;
    let moments: DVec2 = points.map(|point| (point - middle) * (point.x - middle.x)).sum();
    let slope = moments.y / moments.x;
    let k = middle.x - middle.y / slope;
    println!("flows {flows:.1?}, k = {k:.2}");
    assert!((0.5..3.5).contains(&k), "k is {k} for {flows:?}");
    for (width, flow) in widths.into_iter().zip(flows) {
        let expected = (slope * (width - k)).powf(1.5);
        assert!((flow / expected - 1.0).abs() < 0.07, "{flow}, not {expected}, at {width}");
    }
}
