//! Recording, replaying and seeking give the same run, bit for bit.

use garapon::scene::Value;
use garapon::tape::{MAX_STEPS, Pointer, Recorder, Stop};
use garapon::{DVec2, Input, NewBall, NewBoid, Settings, Vec2, World};

use crate::any_scene::add_traffic;
use crate::support::Dice;

/// A world with its recorder.
pub struct Run {
    pub world: World,
    pub recorder: Recorder,
}

impl Run {
    pub fn of(mut world: World) -> Self {
        let recorder = Recorder::start(&mut world).unwrap();
        Self { world, recorder }
    }

    /// A drum of a few balls among a small flock.
    pub fn small() -> Self {
        let settings = Settings::preset("festival")
            .and_then(|settings| settings.with("seed", 5))
            .and_then(|settings| settings.with("drum.balls", 20))
            .and_then(|settings| settings.with("flock.boids", 40));
        Self::of(World::new(settings.unwrap()).unwrap())
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (recorder, world) = Recorder::from_bytes(bytes).unwrap();
        Self { world, recorder }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.recorder.to_bytes(&self.world).unwrap()
    }

    pub fn apply(&mut self, input: Input) {
        self.recorder.apply(&mut self.world, input).unwrap();
    }

    /// Returns the hash after the last step.
    pub fn step(&mut self, count: u32) -> u64 {
        (0..count).for_each(|_| self.recorder.step(&mut self.world));
        self.world.hash()
    }

    fn seek(&mut self, step: u32) -> u64 {
        self.recorder.seek(&mut self.world, step).unwrap();
        self.world.hash()
    }

    fn setting(&self, path: &str) -> Value {
        self.world.scene().filled().get(path).unwrap().clone()
    }
}

fn partial(path: &str, value: impl Into<Value>) -> Value {
    match path.split_once('.') {
        Some((section, name)) => Value::map(&[(section, Value::map(&[(name, value.into())]))]),
        None => Value::map(&[(path, value.into())]),
    }
}

pub fn adjust(path: &str, value: impl Into<Value>) -> Input {
    Input::Adjust(partial(path, value))
}

pub fn lure(x: f64) -> Input {
    Input::Lure { centre: DVec2::new(x, 200.0), radius: 900.0, strength: 1.0 }
}

fn random_change(world: &World, dice: &mut Dice) -> Input {
    let (path, mut value) = dice.setting();
    let is_count = matches!(path, "drum.balls" | "drum.spare" | "flock.boids" | "flock.spare");
    if let (true, Value::Number(count)) = (is_count, &mut value) {
        *count = count.min(150.0);
    }
    let change = partial(path, value);
    match dice.below(4) {
        0 => Input::Set(world.settings().merged(&change).unwrap()),
        // The playground always passes a whole scene, with its defaults spelt out.
        1 => Input::Adjust(world.scene().filled().clone().merged(&change).unwrap().to_value()),
        _ => Input::Adjust(change),
    }
}

/// Some of these are refused, and some change nothing.
fn random_input(world: &World, dice: &mut Dice) -> Input {
    let size = world.scene().size;
    let exact = dice.point(Vec2::ZERO, size).as_dvec2();
    let point = if dice.below(2) == 0 { exact.round() } else { exact };
    let velocity = dice.point(Vec2::splat(-300.0), Vec2::splat(300.0)).as_dvec2();
    let body = dice.below(world.body_count() + 1);
    match dice.below(16) {
        0 => Input::Place { body, position: point, velocity },
        1 => Input::Steer { body, desired: velocity, weight: dice.between(-2.0, 2.0) },
        2 => {
            let sides = [point.x, point.y, velocity.x, velocity.y].map(Value::from);
            Input::Avoid(Value::List(vec![Value::List(sides.into()); dice.below(2)]))
        }
        3 => Input::Grab { ball: dice.below(world.ball_count() + 1), target: point },
        4 => Input::TurnCrank { radians: dice.between(-1.0, 1.0) },
        5 | 6 => Input::Lure { centre: point, radius: 300.3, strength: -0.6 },
        7 => Input::Release,
        8 => {
            let mut ball = NewBall::at(point);
            ball.color = [None, Some(3)][dice.below(2)];
            Input::AddBall(ball)
        }
        9 => Input::AddBoid(NewBoid::at(point)),
        10 => Input::Remove { body },
        11 => Input::Resize { width: size.x as f64 + velocity.x, height: size.y.into() },
        12 if dice.below(10) == 0 => Input::Reset,
        _ => random_change(world, dice),
    }
}

/// Makes random calls between `step_count` steps, and keeps `hashes` as those of the tape's steps.
/// A twin that is not recorded gets the same calls.
fn play_randomly(run: &mut Run, dice: &mut Dice, hashes: &mut Vec<u64>, step_count: u32) {
    let mut twin = run.world.clone();
    for _ in 0..step_count {
        while dice.below(4) == 0 {
            let input = random_input(&run.world, dice);
            let mut trial = twin.clone();
            let is_accepted = trial.apply(input.clone()).is_ok();
            if trial.workload() > 1e6 {
                continue;
            }
            twin = trial;
            let restarts = run.recorder.restarts();
            assert_eq!(run.recorder.apply(&mut run.world, input).is_ok(), is_accepted);
            if run.recorder.restarts() != restarts {
                *hashes = vec![run.world.hash()];
            }
        }
        if run.world.boid_count() > 0 && dice.below(8) == 0 {
            // The inspector asks this between steps. It sorts the flock, but must not move it.
            run.world.neighbors_of(run.world.ball_count()).unwrap();
        }
        twin.step();
        hashes.push(run.step(1));
        assert_eq!(run.world.hash(), twin.hash(), "recording changed the run");
    }
}

fn assert_replays(run: &mut Run, dice: &mut Dice, hashes: &[u64], seed: u64) {
    assert_eq!(run.recorder.length() as usize + 1, hashes.len(), "seed {seed}");
    let bytes = run.bytes();
    let mut copy = Run::from_bytes(&bytes);
    assert_eq!(copy.world.hash(), hashes[0], "seed {seed}");
    for (step, hash) in hashes.iter().enumerate().skip(1) {
        assert_eq!(copy.step(1), *hash, "seed {seed}, step {step}");
    }
    assert_eq!(copy.world.settings(), run.world.settings(), "seed {seed}");
    assert_eq!(copy.world.asked(), run.world.asked(), "seed {seed}");
    for multiple in [1, 100, 1] {
        // Some of the steps are those of snapshots.
        let step = dice.below(hashes.len()) / multiple * multiple;
        assert_eq!(run.seek(step as u32), hashes[step], "seed {seed}, seek to {step}");
        assert_eq!(copy.seek(step as u32), hashes[step], "seed {seed}, seek to {step}");
    }
    assert!(copy.bytes() == bytes && run.bytes() == bytes, "seed {seed}");
    assert!(!copy.recorder.has_diverged(), "seed {seed}");
}

fn explore(seeds: std::ops::Range<u64>) {
    let mut total_length = 0;
    for seed in seeds.clone() {
        let mut dice = Dice::new(seed);
        let preset = ["festival", "octagon", "flock", "garapon", "exit"][dice.below(5)];
        let settings = Settings::preset(preset).unwrap().with("seed", seed as f64).unwrap();
        let mut world = World::new(settings).unwrap();
        if world.boid_count() > 0 {
            world.adjust(&partial("flock.boids", 100)).unwrap();
        }
        if seed % 2 == 0 {
            add_traffic(&mut world, &mut dice);
        }
        let mut run = Run::of(world);
        let mut hashes = vec![run.world.hash()];
        play_randomly(&mut run, &mut dice, &mut hashes, 160);
        total_length += run.recorder.length();
        assert_replays(&mut run, &mut dice, &hashes, seed);

        // The last seek has left the run in its past, where it is taken over.
        let step = run.world.stats().step as usize;
        let rpm = dice.between(1.0, 9.0);
        let new_drum = adjust("drum", Value::map(&[("rpm", rpm.into()), ("balls", 3.into())]));
        if let Err(error) = run.recorder.apply(&mut run.world, new_drum) {
            // The random calls may have left a world of a few pixels.
            assert_eq!(error.code, "worldTooSmall", "seed {seed}");
            run.apply(lure(rpm));
        }
        hashes.truncate(step + 1);
        play_randomly(&mut run, &mut dice, &mut hashes, 70);
        assert_replays(&mut run, &mut dice, &hashes, seed);
    }
    assert!(total_length as usize > 80 * seeds.count(), "too many runs were restarted");
}

#[test]
fn random_calls_on_random_scenes_replay_and_seek_to_the_same_hashes() {
    explore(0..24);
}

#[test]
#[ignore = "takes minutes: cargo test --test core -- --ignored"]
fn random_calls_replay_at_length() {
    explore(24..400);
}

/// 200 steps, with a lure from step 50 to step 80 and a faster drum from step 150.
fn played() -> Run {
    let mut run = Run::small();
    run.step(50);
    for step in 0..30 {
        run.apply(lure(100.0 + f64::from(step)));
        run.step(1);
    }
    run.apply(Input::Release);
    run.step(70);
    run.apply(adjust("drum.rpm", 40));
    run.step(50);
    run
}

#[test]
fn the_state_at_a_step_is_the_one_before_its_calls() {
    let mut run = Run::small();
    let before_call = run.step(100);
    run.apply(Input::Place { body: 0, position: DVec2::splat(700.0), velocity: DVec2::ZERO });
    assert_ne!(run.world.hash(), before_call);
    let after_step = run.step(1);
    assert_eq!(run.seek(100), before_call);
    assert!(run.recorder.play_call(&mut run.world));
    assert_eq!(run.seek(100), before_call);
    assert_eq!(run.step(1), after_step);
}

#[test]
fn a_snapshot_reports_what_its_step_reported() {
    let report = |world: &World| format!("{:?}", (world.stats(), world.hits(), world.grids()));
    let mut run = Run::of(
        World::new(Settings::preset("star").and_then(|star| star.with("seed", 1)).unwrap())
            .unwrap(),
    );
    run.step(100);
    assert!(!run.world.hits().is_empty());
    let expected = report(&run.world);
    run.step(1);
    run.seek(100);
    assert_eq!(report(&run.world), expected);
}

#[test]
fn a_call_in_the_past_cuts_the_tape_and_the_lost_part_can_be_put_back() {
    let mut run = played();
    let end = run.world.hash();
    run.seek(120);
    run.apply(lure(900.0));
    assert_eq!(run.recorder.length(), 120);
    assert_ne!(run.step(80), end);
    assert_ne!(run.setting("drum.rpm"), 40.into());

    let lost = run.recorder.take_lost_tape().unwrap();
    assert!(run.recorder.take_lost_tape().is_none());
    run.recorder.replace_tape(&mut run.world, &lost.bytes, lost.step.into()).unwrap();
    assert_eq!(run.world.stats().step, 100, "the snapshot before the cut still holds");
    assert_eq!(run.seek(200), end);
}

#[test]
fn a_call_that_changes_nothing_is_not_logged_and_does_not_cut() {
    let mut run = played();
    let bytes = run.bytes();
    run.seek(60);
    run.apply(lure(109.0));
    run.seek(100);
    let size = run.world.scene().size.as_dvec2();
    for input in [
        Input::Release,
        Input::Avoid(Value::List(Vec::new())),
        Input::AddBall(NewBall::at(size / 2.0)),
        Input::AddBoid(NewBoid::at(size / 4.0)),
        Input::Resize { width: size.x, height: size.y },
        Input::Set(run.world.settings()),
        Input::Adjust(Value::map(&[])),
        adjust("drum.gravity", run.setting("drum.gravity")),
    ] {
        run.apply(input.clone());
        assert!(run.bytes() == bytes, "{input:?}");
    }
    assert!(run.recorder.apply(&mut run.world, adjust("drum.rpm", 999)).is_err());
    assert!(run.bytes() == bytes);
}

#[test]
fn a_change_of_view_in_the_past_is_logged_without_cutting() {
    let mut run = played();
    let end = run.world.hash();
    run.seek(90);
    let whole_scene = run.world.scene().filled().clone().with("view.grid", true).unwrap();
    run.apply(Input::Adjust(whole_scene.to_value()));
    assert_eq!(run.recorder.length(), 200);

    for run in [&mut Run::from_bytes(&run.bytes()), &mut run] {
        assert_eq!(run.seek(200), end);
        assert_eq!(run.setting("view.grid"), true.into());
        run.seek(90);
        assert_eq!(run.setting("view.grid"), false.into());
        run.seek(130);
        assert_eq!(run.setting("view.grid"), true.into());
    }
}

#[test]
fn reset_rewinds_a_loaded_tape_until_it_is_taken_over() {
    let mut original = played();
    let end = original.world.hash();
    let mut run = Run::from_bytes(&original.bytes());
    run.step(220);
    run.apply(adjust("view.grid", true));
    run.apply(Input::Reset);
    assert_eq!(run.world.stats().step, 0);
    assert_eq!(run.step(200), end);

    run.apply(lure(5.0));
    for run in [&mut run, &mut original] {
        run.apply(Input::Reset);
        assert_eq!(run.recorder.length(), 0);
        assert_eq!(run.setting("drum.rpm"), 40.into());
    }
}

#[test]
fn a_rule_is_not_logged_and_a_replay_without_it_is_noticed() {
    let step_with_rule = |run: &mut Run| {
        run.recorder.begin_rule(&mut run.world);
        run.world.forces().fill([90.0, 0.0]);
        run.apply(Input::TurnCrank { radians: 0.1 });
        run.recorder.end_rule();
        run.step(1)
    };
    let mut run = Run::small();
    let hashes: Vec<u64> = (0..20).map(|_| step_with_rule(&mut run)).collect();
    assert!(run.recorder.gestures().is_empty());

    let mut with_rule = Run::from_bytes(&run.bytes());
    assert!(hashes.iter().all(|&hash| step_with_rule(&mut with_rule) == hash));
    step_with_rule(&mut with_rule);
    assert!(!with_rule.recorder.has_diverged());

    let mut without_rule = Run::from_bytes(&run.bytes());
    without_rule.step(21);
    assert!(without_rule.recorder.has_diverged());
}

#[test]
fn a_force_outside_a_rule_stops_the_tape_but_steering_does_not() {
    let mut run = Run::small();
    run.world.forces().fill([0.0; 2]);
    run.apply(Input::Steer { body: 30, desired: DVec2::X, weight: 1.0 });
    let hash = run.step(10);
    assert_eq!(Run::from_bytes(&run.bytes()).step(10), hash);

    run.world.forces()[30] = [5.0, 0.0];
    run.apply(Input::Steer { body: 30, desired: DVec2::X, weight: 1.0 });
    run.step(10);
    assert_eq!(run.recorder.to_bytes(&run.world).unwrap_err().code, "forceOutsideRule");
    assert_eq!(run.recorder.length(), 10);
    assert_eq!(run.seek(10), hash);
    run.apply(Input::Reset);
    assert!(run.recorder.to_bytes(&run.world).is_ok());
}

#[test]
fn recording_stops_after_an_hour_and_the_run_goes_on() {
    let mut run = Run::of(World::new(Settings::empty().with("flock.boids", 1).unwrap()).unwrap());
    let last = run.step(MAX_STEPS);
    assert_eq!(run.recorder.stop(), Some(Stop::TooLong));
    let bytes = run.bytes();
    run.apply(lure(1.0));
    run.step(5);
    assert!(run.bytes() == bytes);
    assert_eq!(run.seek(MAX_STEPS), last);

    run.seek(MAX_STEPS - 9);
    run.apply(lure(1.0));
    assert_eq!(run.recorder.stop(), None);
}

#[test]
fn recording_stops_at_its_size_and_that_tape_still_opens() {
    let mut run = Run::small();
    let mut hash = 0;
    while run.recorder.stop().is_none() {
        hash = run.step(1);
        for turn in 0..10_000 {
            run.apply(Input::TurnCrank { radians: f64::from(turn).sin() });
        }
    }
    assert_eq!(run.recorder.stop(), Some(Stop::TooLarge));
    let length = run.recorder.length();
    run.step(3);
    assert_eq!(Run::from_bytes(&run.bytes()).step(length), hash);
    assert_eq!(run.seek(length), hash);
}

#[test]
fn a_tape_reports_its_gestures_and_where_the_pointer_was() {
    let mut run = played();
    let obstacle = |x: i32| Value::map(&[("x", x.into()), ("y", 90.into()), ("radius", 9.into())]);
    for x in [50, 60] {
        run.apply(adjust("obstacles", vec![obstacle(x)]));
        run.step(1);
    }
    run.step(60);
    assert_eq!(run.recorder.gestures(), [[50, 80], [150, 150], [200, 201]]);
    for (step, point) in
        [(40, None), (60, Some([109.0, 200.0])), (90, None), (210, Some([60.0, 90.0])), (250, None)]
    {
        run.seek(step);
        let expected = point.map(|point| Pointer::At(point.into()));
        assert_eq!(run.recorder.pointer(&run.world), expected, "step {step}");
    }
    run.seek(140);
    assert_eq!(run.recorder.steps_before_costly_call(&run.world, 15), 10);
    run.seek(45);
    assert_eq!(run.recorder.steps_before_costly_call(&run.world, 15), 15);
}
