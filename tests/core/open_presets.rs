//! The presets in which balls come and go do what their names promise.

use garapon::scene::Value;
use garapon::{Settings, World};

use crate::support::run;

fn start(name: &str, seed: u32) -> World {
    let settings = Settings::preset(name).unwrap().with("seed", seed).unwrap();
    World::new(settings.with("flock", Value::Null).unwrap()).unwrap()
}

#[test]
fn the_garapon_drops_a_ball_into_its_tray_every_turn_or_two() {
    const TURNS: usize = 15;
    let mut total = 0;
    for seed in 0..4 {
        let mut world = start("garapon", seed);
        for _ in 0..TURNS * 300 {
            world.step();
            assert!(world.departures().iter().all(|ball| ball.sink == Some(0)), "seed {seed}");
            assert!(world.balls_present() >= 78, "a source replaces each ball");
        }
        total += world.sink_counts()[0];
    }
    let per_turn = total as f64 / (4 * TURNS) as f64;
    assert!((0.5..=1.1).contains(&per_turn), "{per_turn}");
}

/// How many balls end in each of the board's 15 bins.
fn galton_counts(seed: u32) -> [f64; 15] {
    let mut world = start("galton", seed);
    run(&mut world, 55 * 60);
    assert_eq!(world.balls_present(), world.ball_count());
    let mut counts = [0.0; 15];
    for ball in world.positions() {
        assert!(ball.y > 554.0, "a ball is stuck at {ball}");
        counts[((ball.x - 40.0) / 32.0) as usize] += 1.0;
    }
    counts
}

#[test]
fn the_galton_boards_counts_have_one_hump_and_fit_a_normal_curve() {
    let runs = [1, 2].map(galton_counts);
    let counts: Vec<f64> = (0..15).map(|bin| runs[0][bin] + runs[1][bin]).collect();
    let total: f64 = counts.iter().sum();
    let moment = |about: f64, power: i32| {
        let terms =
            counts.iter().enumerate().map(|(bin, count)| count * (bin as f64 - about).powi(power));
        terms.sum::<f64>() / total
    };
    let mean = moment(0.0, 1);
    let variance = moment(mean, 2);
    assert!((mean - 7.0).abs() < 0.25 && variance > 3.0, "{counts:?}");

    // The counts fall on both sides of the middle, as far as they are large enough to tell.
    let rises = |side: [usize; 5]| side.windows(2).all(|pair| counts[pair[0]] < counts[pair[1]]);
    assert!(rises([2, 3, 4, 5, 7]) && rises([12, 11, 10, 9, 7]), "{counts:?}");

    // Pearson's test, with the three outer bins on each side pooled, leaves 8 degrees of freedom.
    let density = |bin: usize| (-(bin as f64 - mean).powi(2) / (2.0 * variance)).exp();
    let scale = total / (0..15).map(density).sum::<f64>();
    let classes = (3..12).map(|bin| bin..bin + 1).chain([0..3, 12..15]);
    let term = |bins: std::ops::Range<usize>| {
        let expected = scale * bins.clone().map(density).sum::<f64>();
        (counts[bins].iter().sum::<f64>() - expected).powi(2) / expected
    };
    let chi_squared: f64 = classes.map(term).sum();
    println!("{counts:?}, chi squared {chi_squared:.1}");
    assert!(chi_squared < 20.1, "{chi_squared} fails at the 1% level: {counts:?}");
}

#[test]
fn the_ring_keeps_bouncing_and_replaces_the_balls_that_escape() {
    let mut world = start("ring", 1);
    let mut escapes = 0;
    for minute in 0..3 {
        let mut hits = 0;
        for _ in 0..3600 {
            world.step();
            escapes += world.departures().len();
            hits += world.hits().len();
        }
        assert!((300..3000).contains(&hits), "{hits} hits in minute {minute}");
    }
    assert!(escapes > 30 && world.balls_present() >= 4, "{escapes}");
}
