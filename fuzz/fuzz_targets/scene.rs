//! Any tree of values is refused with its field named, or is a scene that runs.
#![no_main]

use garapon::scene::{ALL_FIELDS, Kind, Value};
use garapon::{Scene, Settings, World};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

/// Names and choices come from the real ones, or the fuzzer would never guess them.
fn word(input: &mut Unstructured) -> Result<String> {
    let field = input.choose(&ALL_FIELDS)?;
    let (section, name) = field.section_and_name();
    Ok(match (input.int_in_range(0..=6)?, &field.kind) {
        (0, _) => input.arbitrary()?,
        (1, _) => section.into(),
        (2, _) => input
            .choose(&["x", "y", "radius", "type", "seek", "path", "points", "#a0b1c2"])?
            .to_string(),
        (3, Kind::Choice(choices)) => input.choose(choices)?.to_string(),
        _ => name.into(),
    })
}

fn value(input: &mut Unstructured, depth: u32) -> Result<Value> {
    let kind = input.int_in_range(0..=if depth < 4 { 6 } else { 4 })?;
    let count = input.int_in_range(0..=8)?;
    let member = |input: &mut Unstructured| Ok((word(input)?, value(input, depth + 1)?));
    Ok(match kind {
        0 => Value::Null,
        1 => Value::Flag(input.arbitrary()?),
        2 => Value::Number(input.arbitrary()?),
        3 => Value::Number(f64::from(input.arbitrary::<u16>()?) / 10f64.powi(count / 2)),
        4 => Value::Text(word(input)?),
        5 => Value::List((0..count).map(|_| value(input, depth + 1)).collect::<Result<_>>()?),
        _ => Value::Map((0..count).map(|_| member(input)).collect::<Result<_>>()?),
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(value) = value(&mut Unstructured::new(bytes), 0) else { return };
    match Settings::from_value(&value).and_then(|settings| Scene::new(&settings)) {
        Err(error) => assert!(error.message.starts_with(&error.field)),
        Ok(scene) => {
            let bodies = scene.drum.map_or(0, |it| it.balls) + scene.flock.map_or(0, |it| it.boids);
            if bodies <= 1000 {
                let mut world = World::new(scene.filled().clone()).expect("an accepted scene");
                world.step();
                assert!(world.positions().iter().all(|body| body.is_finite()));
            }
        }
    }
});
