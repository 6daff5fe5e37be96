//! One bounce is one hit, and a ball that rests or rolls gives none.

use garapon::{Hit, MAX_HITS, Settings, Vec2, World};

use crate::open::{empty_space, throw};
use crate::support::{change, run, wall, world};

fn hits_in(world: &mut World, steps: usize) -> Vec<Hit> {
    let hits_of_step = |_| {
        world.step();
        world.hits()
    };
    (0..steps).flat_map(hits_of_step).collect()
}

/// A floor whose top is at y = 700. It has a joint under the middle.
fn above_a_floor() -> World {
    let halves = [0.0, 800.0].map(|end| wall(&[[400.0, 704.0], [end, 704.0]], &[]));
    World::new(empty_space().with("walls", halves.to_vec()).unwrap()).unwrap()
}

#[test]
fn two_balls_that_meet_give_one_hit_at_their_closing_speed() {
    for restitution in [0.0, 0.3, 1.0] {
        let mut world = World::new(empty_space().with("drum.gravity", 0).unwrap()).unwrap();
        change(&mut world, "drum.restitution", restitution);
        throw(&mut world, [50.0, 50.0], [0.0, 0.0]);
        throw(&mut world, [300.0, 400.0], [300.0, 0.0]);
        throw(&mut world, [420.0, 400.0], [-100.0, 0.0]);
        // Hits name balls by their slots, even if an earlier slot is empty.
        world.remove(0).unwrap();
        let hits = hits_in(&mut world, 60);
        assert_eq!(hits.len(), 1, "{hits:?}");
        assert_eq!((hits[0].ball, hits[0].other), (1, Some(2)));
        assert!((hits[0].speed - 400.0).abs() < 0.01, "{hits:?}");
        assert!(hits[0].point.distance(Vec2::new(385.0, 400.0)) < 0.1, "{hits:?}");
    }
}

#[test]
fn a_dropped_ball_gives_a_hit_for_each_bounce_and_then_none() {
    for x in [200.0, 400.0] {
        let mut world = above_a_floor();
        change(&mut world, "drum.wallRestitution", 0.5);
        throw(&mut world, [x, 190.0], [0.0, 0.0]);
        let hits = hits_in(&mut world, 300);
        assert!((4..=6).contains(&hits.len()), "{hits:?}");
        let mut expected_speed = (2.0f32 * 980.0 * 500.0).sqrt();
        for hit in hits {
            assert_eq!((hit.ball, hit.other), (0, None));
            assert!(hit.point.distance(Vec2::new(x as f32, 700.0)) < 0.01, "{hit:?}");
            assert!((hit.speed - expected_speed).abs() < 4.0, "{hit:?}, not {expected_speed}");
            expected_speed = 0.5 * hit.speed;
        }
        assert_eq!(hits_in(&mut world, 60), []);
    }
}

#[test]
fn rolling_balls_and_resting_piles_are_silent() {
    let mut on_floor = above_a_floor();
    throw(&mut on_floor, [100.0, 690.0], [400.0, 0.0]);
    assert_eq!(hits_in(&mut on_floor, 90), []);
    assert!(on_floor.positions()[0].x > 410.0);

    let mut in_ring = world!["drum.sides" => 0, "drum.balls" => 1, "drum.ballRadius" => 20];
    in_ring.place(0, Vec2::new(400.0, 760.0), Vec2::new(500.0, 0.0)).unwrap();
    assert_eq!(hits_in(&mut in_ring, 200), []);

    let mut pile = world!["drum.balls" => 300, "drum.rpm" => 0];
    assert!(hits_in(&mut pile, 400).len() > 300);
    assert_eq!(hits_in(&mut pile, 60), []);
}

#[test]
fn the_hardest_hits_are_kept() {
    // Each of 600 balls strikes the floor in the next step, at a speed of its own.
    let floor = wall(&[[0.0, 704.0], [20_000.0, 704.0]], &[]);
    let mut world = world![
        "width" => 20_000, "walls" => vec![floor], "drum.shell" => false, "drum.gravity" => 0,
        "drum.balls" => 0, "drum.spare" => 600, "drum.ballRadius" => 10,
    ];
    for ball in 0..600 {
        let speed = 100 + ball * 7 % 600;
        throw(&mut world, [f64::from(30 * ball + 20), 689.0], [0.0, speed.into()]);
    }
    let speeds: Vec<f32> = hits_in(&mut world, 1).iter().map(|hit| hit.speed.round()).collect();
    let hardest: Vec<f32> = (0..MAX_HITS).map(|rank| 699.0 - rank as f32).collect();
    assert_eq!(speeds, hardest);
}

#[test]
fn a_restart_leaves_no_hits() {
    let mut world = World::new(Settings::preset("avalanche").unwrap()).unwrap();
    run(&mut world, 30);
    assert_eq!(world.hits().len(), MAX_HITS);
    world.reset();
    assert_eq!(world.hits(), []);
}
