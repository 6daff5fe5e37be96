//! Defaults, limits, and changing a scene in mid-run.

use garapon::scene::{ALL_FIELDS, FIELDS, Field, Kind, Value, preset_names};
use garapon::{Scene, Settings, World};

use crate::support::{assert_sound, change, run, settings, world};

fn refusal(settings: Result<Settings, garapon::scene::Error>) -> String {
    settings.and_then(|settings| Scene::new(&settings)).unwrap_err().message
}

#[test]
fn a_refusal_names_the_field_the_value_and_what_is_allowed() {
    let with = |path: &str, value: Value| refusal(settings![].with(path, value));
    assert_eq!(
        with("drum.sides", 2.into()),
        "drum.sides is 2, but must be 0 or an integer from 3 to 4096"
    );
    assert_eq!(
        with("width", f64::NAN.into()),
        "width is NaN, but must be a number from 1 to 100000"
    );
    assert_eq!(
        with("drum.rpm", (-1.5e300).into()),
        "drum.rpm is -1.5e300, but must be a number from -300 to 300"
    );
    assert_eq!(
        with("flock.edges", "bounce".into()),
        r#"flock.edges is "bounce", but must be one of "wrap", "turn""#
    );
    assert_eq!(
        with("drum.ballRadius", [3.0, 0.25].into()),
        "drum.ballRadius is [3, 0.25], but must be [smallest, largest], each a number from 0.1 to 10000"
    );
    assert!(
        with("drum.ball", 5.into())
            .starts_with("drum.ball is an unknown field; allowed are sides, radius,")
    );
}

#[test]
fn what_cannot_fit_is_refused() {
    let crowded = settings!["drum.balls" => 500, "drum.ballRadius" => [12.0, 24.0]];
    assert_eq!(
        refusal(Ok(crowded)),
        "drum.balls is 500, but must be at most 289 to fit this drum with drum.ballRadius [12, 24]"
    );
    assert!(refusal(Ok(settings!["drum.ballRadius" => 200])).starts_with("drum.ballRadius is 200"));
    assert!(refusal(Ok(settings!["drum.pivot" => 370])).starts_with("drum.pivot is 370"));
    assert!(
        refusal(Ok(settings!["drum.radius" => 500, "flock.boids" => 1]))
            .starts_with("drum.radius is 500")
    );
}

#[test]
fn the_fullest_drum_that_is_accepted_really_holds_its_balls() {
    let mut world = world!["drum.balls" => 289, "drum.ballRadius" => [12.0, 24.0]];
    run(&mut world, 300);
    assert!(crate::support::mean(&crate::support::overlaps(&world)) < 0.02);
}

#[test]
fn the_default_balls_shrink_to_fill_half_the_drum() {
    let area = 4.0 * 380.0 * 380.0 * std::f32::consts::FRAC_1_SQRT_2;
    assert_eq!(world!["drum.balls" => 50].scene().drum.unwrap().ball_radius, [12.0, 24.0]);
    for balls in [500, 5000, 50_000] {
        let filled: f32 =
            world!["drum.balls" => balls].radii().map(|it| std::f32::consts::PI * it * it).sum();
        assert!((0.47..0.52).contains(&(filled / area)), "{balls} balls fill {}", filled / area);
    }
}

#[test]
fn bodies_stay_put_unless_their_number_size_seed_or_world_changes() {
    let mut world = world!["drum.radius" => 200, "flock.boids" => 40];
    run(&mut world, 30);
    let (hash, before) = (world.hash(), world.positions());
    change(&mut world, "drum.rpm", -30);
    change(&mut world, "flock.cohesion", 3);
    change(&mut world, "drum.spawn", "center");
    assert_eq!(world.hash(), hash);

    change(&mut world, "drum.balls", 20);
    assert_eq!(world.positions()[20..], before[50..]);
    change(&mut world, "seed", 2);
    assert_eq!(world.hash(), World::new(world.settings()).unwrap().hash());
}

#[test]
fn derived_defaults_follow_and_given_values_stay() {
    let mut world = world!["drum.balls" => 50];
    change(&mut world, "width", 400);
    assert_eq!(world.scene().drum.unwrap().radius, 190.0);
    change(&mut world, "drum.radius", 150);
    change(&mut world, "width", 800);
    assert_eq!(world.scene().drum.unwrap().radius, 150.0);
    change(&mut world, "drum.radius", Value::Null);
    assert_eq!(world.scene().drum.unwrap().radius, 380.0);
}

#[test]
fn adjusting_shrinks_spelled_out_balls_and_grows_them_back() {
    let balls = |count: i32| Value::map(&[("drum", Value::map(&[("balls", count.into())]))]);
    let mut world = World::new(world!["drum.balls" => 50].scene().filled().clone()).unwrap();
    assert!(world.set(world.settings().merged(&balls(5000)).unwrap()).is_err());
    world.set(world.settings().adjusted(&balls(5000)).unwrap()).unwrap();
    assert!(world.radii().all(|radius| radius < 5.0));
    world.set(world.settings().adjusted(&balls(50)).unwrap()).unwrap();
    assert!(world.radii().all(|radius| radius >= 12.0));
}

#[test]
fn a_filled_in_scene_gives_the_same_run() {
    let presets = preset_names().map(|name| Settings::preset(name).unwrap());
    for settings in presets.into_iter().chain([Settings::empty()]) {
        let mut first = World::new(settings).unwrap();
        let filled = Settings::from_value(&first.scene().filled().to_value()).unwrap();
        let mut second = World::new(filled).unwrap();
        run(&mut first, 3);
        run(&mut second, 3);
        assert_eq!(first.hash(), second.hash());
    }
}

#[test]
fn with_neither_drum_nor_flock_named_the_scene_is_the_festival_in_any_world() {
    for side in [40, 300, 720, 5000] {
        let scene = Value::map(&[("width", side.into()), ("height", side.into())]);
        let mut world = World::new(Settings::from_value(&scene).unwrap()).unwrap();
        run(&mut world, 10);
        assert!(world.ball_count() > 0 && world.boid_count() > 0);
        assert_sound(&world, "a resized festival");
    }
}

#[test]
fn speed_does_not_depend_on_the_refresh_rate() {
    for hertz in [30, 60, 75, 120, 144] {
        let mut world = world!["drum.balls" => 0, "flock.boids" => 0];
        let steps: u32 = (0..10 * hertz).map(|_| world.tick(1000.0 / f64::from(hertz), 15)).sum();
        assert_eq!((steps, world.stats().step), (600, 600));
    }
}

#[test]
fn a_strange_time_does_no_harm() {
    let mut world = world!["drum.balls" => 5];
    let times = [f64::NAN, -5.0, f64::NEG_INFINITY, 3.6e6, 0.0, f64::INFINITY, 1000.0 / 60.0];
    assert_eq!(times.map(|time| world.tick(time, 99)), [0, 0, 0, 15, 0, 15, 1]);
}

#[test]
fn every_field_of_the_short_table_can_be_offered_by_its_kind_alone() {
    let fields: &[Field; 33] = &FIELDS;
    for (field, same) in fields.iter().zip(&ALL_FIELDS) {
        assert_eq!(field.path, same.path);
        assert!(field.form.is_none() && !matches!(field.kind, Kind::Choice([])), "{}", field.path);
    }
}
