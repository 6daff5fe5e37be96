//! Defaults, limits, the types that settings accept, and changing a scene in mid-run.

use garapon::scene::{ALL_FIELDS, FIELDS, Field, IntoValue, Kind, Value, link, preset_names};
use garapon::{Scene, Settings, World};

use crate::support::{Dice, assert_sound, change, mean, overlaps, run, settings, world};

/// The message with which settings are refused, either by themselves or as a scene.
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
    assert!(mean(&overlaps(&world)) < 0.02);
}

#[test]
fn the_default_balls_shrink_to_fill_half_the_drum() {
    let octagon_area = 4.0 * 380.0 * 380.0 * std::f32::consts::FRAC_1_SQRT_2;
    assert_eq!(world!["drum.balls" => 50].scene().drum.unwrap().ball_radius, [12.0, 24.0]);
    for balls in [500, 5000, 50_000] {
        let world = world!["drum.balls" => balls];
        let ball_area: f32 =
            world.radii().map(|radius| std::f32::consts::PI * radius * radius).sum();
        let share = ball_area / octagon_area;
        assert!((0.47..0.52).contains(&share), "{balls} balls fill {share}");
    }
}

#[test]
fn bodies_stay_put_unless_their_number_size_seed_or_world_changes() {
    let mut world = world!["drum.radius" => 200, "flock.boids" => 40];
    run(&mut world, 30);
    let hash = world.hash();
    let before = world.positions();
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
fn adjusting_shrinks_balls_whose_size_is_filled_in_and_grows_them_back() {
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
        assert_eq!(steps, 600);
        assert_eq!(world.stats().step, 600);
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
    for (field, in_full_table) in fields.iter().zip(&ALL_FIELDS) {
        assert_eq!(field.path, in_full_table.path);
        assert!(field.form.is_none() && !matches!(field.kind, Kind::Choice([])), "{}", field.path);
    }
}

/// The value that a field has after `Settings::with` has been given `value`.
fn stored(path: &str, value: impl IntoValue) -> Value {
    Settings::empty().with(path, value).unwrap().get(path).unwrap().clone()
}

/// A list that is built without the conversions under test.
fn number_list(numbers: &[f64]) -> Value {
    Value::List(numbers.iter().copied().map(Value::Number).collect())
}

#[test]
fn settings_take_every_number_type_alone_and_as_an_interval() {
    macro_rules! check_types {
        ($($number:ty),*) => {$(
            assert_eq!(stored("drum.balls", 80 as $number), Value::Number(80.0));
            let interval = [8 as $number, 16 as $number];
            assert_eq!(stored("drum.ballRadius", interval), number_list(&[8.0, 16.0]));
        )*};
    }
    check_types!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64);

    assert_eq!(stored("drum.rpm", i8::MIN), Value::Number(-128.0));
    assert_eq!(world!["seed" => u32::MAX].scene().seed, u32::MAX);
}

#[test]
fn an_integer_that_is_too_large_is_refused_and_does_not_wrap() {
    assert_eq!(
        refusal(settings![].with("seed", u64::from(u32::MAX) + 1)),
        "seed is 4294967296, but must be an integer from 0 to 4294967295"
    );
    for too_large in [u64::MAX.into_value(), i64::MIN.into_value(), u128::MAX.into_value()] {
        assert_eq!(settings![].with("seed", too_large).unwrap_err().code, "integer");
    }
}

#[test]
fn an_f32_means_the_decimal_that_was_written() {
    assert_eq!(stored("drum.friction", 0.3_f32), Value::Number(0.3));
    // These are the limits of their fields.
    assert_eq!(stored("view.size", 0.1_f32), Value::Number(0.1));
    assert_eq!(stored("drum.ballRadius", [0.1_f32, 1e4]), number_list(&[0.1, 1e4]));
    assert_eq!(stored("drum.outline", vec![0.2_f32, 1.0]), number_list(&[0.2, 1.0]));

    let link_of = |settings| link::encode(&Scene::new(&settings).unwrap());
    assert_eq!(
        link_of(settings!["drum.friction" => 0.3_f32, "drum.rpm" => 20.7_f32]),
        link_of(settings!["drum.rpm" => 20.7])
    );
}

#[test]
fn an_f32_comes_back_with_the_same_bits() {
    // The shortest decimal of this one, rounded to an `f64` and then to an `f32`, is its neighbour.
    let rounds_twice = f32::from_bits(0x15ae_43fd);
    assert_ne!(rounds_twice.to_string().parse::<f64>().unwrap() as f32, rounds_twice);

    let mut numbers = vec![rounds_twice, -0.0, f32::MIN_POSITIVE, f32::MAX, f32::INFINITY];
    let mut dice = Dice::new(1);
    let finite_patterns = f32::INFINITY.to_bits() as usize;
    numbers.extend((0..10_000).map(|_| f32::from_bits(dice.below(finite_patterns) as u32)));
    for number in numbers {
        let converted = number.into_value().as_number().unwrap();
        assert_eq!((converted as f32).to_bits(), number.to_bits(), "{number:e}");
    }
}

#[test]
fn an_f32_that_is_not_allowed_is_refused_as_it_was_written() {
    let with = |number: f32| refusal(settings![].with("view.size", number));
    assert_eq!(with(10.1), "view.size is 10.1, but must be a number from 0.1 to 10");
    assert!(with(f32::NAN).starts_with("view.size is NaN,"));
    assert!(with(f32::NEG_INFINITY).starts_with("view.size is -Infinity,"));
}

#[test]
fn settings_take_strings_and_vectors() {
    let text = |text: &str| Value::Text(text.to_string());
    assert_eq!(stored("flock.edges", String::from("turn")), text("turn"));
    assert_eq!(stored("drum.outline", vec![1.0, 0.5]), number_list(&[1.0, 0.5]));
    assert_eq!(stored("drum.outline", vec![1.0, 0.5, 0.8]), number_list(&[1.0, 0.5, 0.8]));
    assert_eq!(
        stored("view.ballColors", vec!["#ff0000", "#00FF00"]),
        Value::List(vec![text("#ff0000"), text("#00ff00")])
    );
    assert_eq!(stored("view.labels", vec![String::from("金")]), Value::List(vec![text("金")]));

    let wall = Value::map(&[("points", vec![[0.0, 10.0], [800.0, 20.0]].into())]);
    let scene = Scene::new(&settings!["walls" => vec![wall]]).unwrap();
    assert_eq!(scene.world.walls[0].points, [[0.0, 10.0].into(), [800.0, 20.0].into()]);

    assert_eq!(
        refusal(settings![].with("view.ballColors", vec!["#ff0000", "#+0ff00"])),
        r##"view.ballColors[1] is "#+0ff00", but must be a colour written "#rrggbb""##
    );
}

#[test]
fn a_literal_without_a_suffix_is_still_an_i32_or_an_f64() {
    let integer = 5;
    let float = 0.123_456_789_012;
    let low = 1.000_000_001;
    let high = 2.0;
    assert_eq!(stored("drum.balls", integer), Value::Number(5.0));
    assert_eq!(stored("drum.rpm", float), Value::Number(0.123_456_789_012));
    let interval: Value = [low, high].into();
    assert_eq!(interval, number_list(&[1.000_000_001, 2.0]));
    assert_eq!(std::any::type_name_of_val(&integer), "i32");
    assert_eq!(std::any::type_name_of_val(&float), "f64");
    assert_eq!(std::any::type_name_of_val(&low), "f64");

    let five: Value = 5.into();
    assert_eq!(five, Value::Number(5.0));
    assert_eq!(Value::from([1.0, 2.0]), number_list(&[1.0, 2.0]));

    // This compiles only while `&str` is the one reference that converts.
    let choice = String::from("turn");
    assert_eq!(stored("flock.edges", choice.as_ref()), Value::Text(choice.clone()));
}
