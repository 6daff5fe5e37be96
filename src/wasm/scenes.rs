//! Functions of scenes that need no simulation: presets, the fields' description, and links.

use wasm_bindgen::prelude::*;

use super::convert::{read, start_of, write};
use crate::scene::link::{self, Link};
use crate::scene::{self, ALL_FIELDS, Error, Field, Form, Kind, MAX_OBSTACLES, SENTENCES, Value};
use crate::{Scene, Settings};

/// The names of the presets.
#[wasm_bindgen(js_name = presetNames, unchecked_return_type = "string[]")]
pub fn preset_names() -> JsValue {
    write(&Value::List(scene::preset_names().map(Value::from).into()))
}

/// A preset's scene, with `changes` merged in. It has no seed unless they give one.
#[wasm_bindgen(unchecked_return_type = "Scene")]
pub fn preset(
    #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Scene")] changes: JsValue,
) -> Result<JsValue, JsValue> {
    let settings = Settings::preset(&start_of(&name, 64).unwrap_or_default())?;
    Ok(write(&settings.adjusted(&read(&changes)?)?.to_value()))
}

/// A scene with every default filled in, and its sizes giving way where it would be refused for
/// them. Those that `firm` names do not give way.
#[wasm_bindgen(js_name = fitScene, unchecked_return_type = "FullScene")]
pub fn fit_scene(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Scene")] firm: JsValue,
) -> Result<JsValue, JsValue> {
    let fitted = Settings::from_value(&read(&scene)?)?.shrunk_to_fit(&read(&firm)?, true);
    Ok(write(&Scene::new(&fitted)?.filled().to_value()))
}

/// Every field of a scene, with its unit, default and limits.
#[wasm_bindgen(js_name = describeFields, unchecked_return_type = "FieldDescription[]")]
pub fn describe_fields() -> JsValue {
    write(&describe_all(&ALL_FIELDS))
}

fn describe_all(fields: &[Field]) -> Value {
    Value::List(fields.iter().map(describe).collect())
}

fn describe(field: &Field) -> Value {
    let mut members = vec![
        ("id", (field.id as f64).into()),
        ("path", field.path.into()),
        ("meaning", field.meaning.into()),
        ("unit", field.unit.into()),
        ("allowed", Value::Text(field.describe())),
        ("default", field.default_value().unwrap_or(Value::Null)),
        ("derived", field.derived.into()),
    ];
    let kind = match field.kind {
        Kind::Number(range) | Kind::Interval(range) => {
            members.extend([
                ("min", range.min.into()),
                ("max", range.max.into()),
                ("whole", range.whole.into()),
                ("orZero", range.or_zero.into()),
                ("slider", range.slider.into()),
                ("logarithmic", range.logarithmic.into()),
            ]);
            if matches!(field.kind, Kind::Number(_)) { "number" } else { "interval" }
        }
        Kind::Choice(choices) => {
            members.push(("choices", Value::List(choices.iter().map(|&it| it.into()).collect())));
            "choice"
        }
        Kind::Flag => "flag",
        Kind::Obstacles => {
            members.push(("maxLength", (MAX_OBSTACLES as f64).into()));
            "obstacles"
        }
    };
    members.push(("kind", kind.into()));
    let count = |count: usize| Value::from(count as f64);
    match field.form {
        None => {}
        Some(Form::Color) => members.push(("form", "color".into())),
        Some(Form::Text(most)) => {
            members.extend([("form", "text".into()), ("maxLength", count(most))])
        }
        Some(Form::List { item, least, most }) => members.extend([
            ("form", "list".into()),
            ("item", describe(item)),
            ("minLength", count(least)),
            ("maxLength", count(most)),
        ]),
        Some(Form::Object(its)) => {
            members.extend([("form", "object".into()), ("members", describe_all(its))])
        }
        Some(Form::Typed(types)) => {
            let one = |&(name, its): &(&str, &[Field])| (name.into(), describe_all(its));
            members.extend([
                ("form", "typed".into()),
                ("types", Value::Map(types.iter().map(one).collect())),
            ]);
        }
    }
    Value::map(&members)
}

/// The English sentence of each error's code. The build hands them to the pages.
#[wasm_bindgen(js_name = errorSentences, unchecked_return_type = "Record<string, string>")]
pub fn error_sentences() -> JsValue {
    write(&Value::Map(SENTENCES.iter().map(|&(code, text)| (code.into(), text.into())).collect()))
}

/// A link's fragment for a scene, without `#`. A scene that has no seed gets one. Throws
/// `too-long` if its walls, paths and labels are more than a link holds.
#[wasm_bindgen(js_name = encodeScene)]
pub fn encode_scene(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue,
) -> Result<String, JsValue> {
    Ok(link::try_encode(&Scene::new(&Settings::from_value(&read(&scene)?)?)?)?)
}

/// The scene in a link's fragment. Throws an `Error` whose message and `code` name the cause.
#[wasm_bindgen(js_name = decodeScene, unchecked_return_type = "FullScene")]
pub fn decode_scene(
    #[wasm_bindgen(unchecked_param_type = "string")] fragment: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(write(&open(&fragment)?.scene.filled().to_value()))
}

/// Rises with every release that moves bodies differently.
#[wasm_bindgen(js_name = engineVersion)]
pub fn engine_version() -> u32 {
    link::ENGINE_VERSION
}

/// The `engineVersion()` that made a link. Throws as `decodeScene` does.
#[wasm_bindgen(js_name = linkEngineVersion)]
pub fn link_engine_version(
    #[wasm_bindgen(unchecked_param_type = "string")] fragment: JsValue,
) -> Result<u32, JsValue> {
    Ok(open(&fragment)?.engine)
}

fn open(fragment: &JsValue) -> Result<Link, JsValue> {
    let text = start_of(fragment, link::MAX_LENGTH as u32 + 2).unwrap_or_default();
    Ok(link::decode(&text).map_err(Error::from)?)
}
