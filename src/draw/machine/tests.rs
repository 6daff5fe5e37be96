use super::*;

/// Runs a turn and returns its length in seconds, after checking where every ball is.
fn run_turn(machine: &mut Machine, count: usize) -> f32 {
    let before = machine.inside().count() + machine.hidden;
    machine.turn(count);
    let mut steps = 0;
    while machine.is_turning() {
        let out = machine.outside().count();
        machine.step();
        steps += 1;
        assert!(steps < 600, "jammed with {before} balls");
        assert!(machine.outside().count() <= out + 1, "two balls left in one step");
    }
    assert_eq!(machine.outside().count(), count.min(before));
    assert_eq!(machine.inside().count() + machine.hidden, before - count.min(before));
    assert!(machine.inside().all(|(centre, radius)| centre.length() + radius <= Machine::RADIUS));
    assert!(libm::sin(machine.angle()) > 0.9999, "the hatch is not at the bottom");
    let [left, right] = Machine::TRAY;
    for (centre, radius) in machine.outside() {
        let is_in_tray = (left.x..right.x).contains(&centre.x) && centre.y > left.y - 5.0 * radius;
        assert!(is_in_tray && centre.y + radius < left.y + 1.0, "{centre} of {count}");
    }
    steps as f32 * DT
}

#[test]
fn a_drum_of_75_empties_one_ball_a_turn() {
    let seed_count = if std::env::var_os("LONG").is_some() { 200 } else { 20 };
    for seed in 0..seed_count {
        let mut machine = Machine::new(75, seed);
        let slowest = (0..75).map(|_| run_turn(&mut machine, 1)).fold(0.0, f32::max);
        assert_eq!(machine.inside().count(), 0);
        assert!(slowest < 4.0, "seed {seed}: {slowest} s");
    }
}

#[test]
fn a_large_draw_shows_what_fits_and_pours_out_to_the_last_ball() {
    let mut machine = Machine::new(430, 1);
    assert_eq!(machine.inside().count(), Machine::MAX_SHOWN);
    for count in [1, 2, 5, 11, 30, 100, 100, 100, 100, 1] {
        let seconds = run_turn(&mut machine, count);
        assert!(seconds < 5.5, "{count} balls took {seconds} s");
    }
    assert_eq!(machine.inside().count(), 0);
}

#[test]
fn a_turn_ends_at_the_chute_however_the_crank_was_left() {
    let mut machine = Machine::new(100_000, 2);
    for tenths in (-70..70).step_by(9) {
        machine.turn_crank(f64::from(tenths) / 10.0);
        for _ in 0..12 {
            machine.step();
        }
        run_turn(&mut machine, 100);
    }
}

#[test]
fn nothing_but_a_turn_lets_a_ball_out() {
    let mut machine = Machine::new(20, 3);
    for _ in 0..300 {
        machine.turn_crank(0.1);
        machine.step();
    }
    assert_eq!(machine.inside().count(), 20);

    for _ in 0..20 {
        machine.turn(1);
        machine.step();
    }
    machine.tick(20.0 * 60.0 * 1000.0);
    assert!(machine.is_turning(), "twenty hidden minutes were caught up");
    machine.finish();
    while !machine.is_still() {
        machine.step();
    }
    assert_eq!((machine.inside().count(), machine.outside().count()), (19, 1));
}

#[test]
fn a_tick_reports_the_solvers_hits_and_the_bounces_in_the_tray() {
    const STEP_MS: f64 = 1000.0 / 60.0;
    let mut machine = Machine::new(40, 4);
    let mut twin = Machine::new(40, 4);
    machine.turn(1);
    twin.turn(1);
    let mut inside_count = 0;
    let mut tray_count = 0;
    while !machine.is_still() {
        let count = machine.tick(3.0 * STEP_MS);
        assert_eq!(machine.impacts().count(), 3);
        assert_eq!(machine.impacts().flatten().count(), count as usize);
        for impacts in machine.impacts() {
            twin.step();
            let hits = twin.balls.hits();
            let (outside, inside) = impacts.split_at(impacts.len() - hits.len());
            assert!(inside.iter().map(|it| it.speed).eq(hits.iter().map(|it| it.speed)));
            assert!(outside.len() <= twin.drawn.len());
            inside_count += inside.len();
            tray_count += outside.iter().filter(|it| it.x > Machine::CHUTE[1].x).count();
        }
    }
    assert!(inside_count > 40 && tray_count > 0, "{inside_count} and {tray_count}");
    assert_eq!(machine.tick(15.0 * STEP_MS), 0, "balls at rest are silent");
}
