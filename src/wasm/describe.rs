//! The functions with which the engine describes its fields and errors to JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::scene::{
    ALL_FIELDS, Field, Form, IntoValue, Kind, MAX_OBSTACLES, Range, SENTENCES, Value,
};

/// Some of the members of a `FieldDescription`, which `types.d.ts` declares.
type Members = Vec<(&'static str, Value)>;

/// Returns a description of every field of a scene, with its unit, default and limits.
#[wasm_bindgen(js_name = describeFields, unchecked_return_type = "FieldDescription[]")]
pub fn describe_fields() -> JsValue {
    to_js(&describe_each(&ALL_FIELDS))
}

/// Returns the English sentence for each error code. The build passes them to the pages.
#[wasm_bindgen(js_name = errorSentences, unchecked_return_type = "Record<string, string>")]
pub fn error_sentences() -> JsValue {
    let members = SENTENCES.iter().map(|&(code, sentence)| (code.to_string(), sentence.into()));
    to_js(&Value::Map(members.collect()))
}

fn describe_each(fields: &[Field]) -> Value {
    Value::List(fields.iter().map(describe_field).collect())
}

fn describe_field(field: &Field) -> Value {
    let mut members = vec![
        ("id", field.id.into_value()),
        ("path", field.path.into()),
        ("meaning", field.meaning.into()),
        ("unit", field.unit.into()),
        ("allowed", field.describe().into()),
        ("default", field.default_value().unwrap_or(Value::Null)),
        ("derived", field.derived.into()),
    ];
    members.extend(describe_kind(field.kind));
    if let Some(form) = field.form {
        members.extend(describe_form(form));
    }
    Value::map(&members)
}

fn describe_kind(kind: Kind) -> Members {
    let (name, mut members) = match kind {
        Kind::Number(range) => ("number", describe_range(range)),
        Kind::Interval(range) => ("interval", describe_range(range)),
        Kind::Choice(names) => ("choice", vec![("choices", names.to_vec().into())]),
        Kind::Flag => ("flag", Vec::new()),
        Kind::Obstacles => ("obstacles", vec![("maxLength", MAX_OBSTACLES.into_value())]),
    };
    members.push(("kind", name.into()));
    members
}

fn describe_range(range: Range) -> Members {
    vec![
        ("min", range.min.into()),
        ("max", range.max.into()),
        ("whole", range.whole.into()),
        ("orZero", range.or_zero.into()),
        ("slider", range.slider.into()),
        ("logarithmic", range.logarithmic.into()),
    ]
}

fn describe_form(form: Form) -> Members {
    match form {
        Form::Color => vec![("form", "color".into())],
        Form::Text(max_length) => {
            vec![("form", "text".into()), ("maxLength", max_length.into_value())]
        }
        Form::List { item, least: min, most: max } => vec![
            ("form", "list".into()),
            ("item", describe_field(item)),
            ("minLength", min.into_value()),
            ("maxLength", max.into_value()),
        ],
        Form::Object(members) => {
            vec![("form", "object".into()), ("members", describe_each(members))]
        }
        Form::Typed(types) => {
            let types =
                types.iter().map(|&(name, members)| (name.to_string(), describe_each(members)));
            vec![("form", "typed".into()), ("types", Value::Map(types.collect()))]
        }
    }
}
