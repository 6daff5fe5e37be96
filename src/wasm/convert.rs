//! Between JavaScript's values and the core's.

use js_sys::{Array, Float32Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::scene::{Error, Value};

/// No scene has more members in an object or a list, more values, or deeper nesting. Past these limits
/// enough is read to be refused, and no more, so a huge or circular input costs nothing.
const MAX_MEMBERS: u32 = crate::scene::MAX_WALL_POINTS as u32 + 1;
const MAX_VALUES: u32 = 24_000;
const MAX_DEPTH: u32 = 5;
const MAX_TEXT: u32 = 64;

#[wasm_bindgen]
extern "C" {
    /// `Object.prototype.toString.call`, which tells a plain object from a Map or a Date.
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn class_of(value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys_of(value: &JsValue) -> Result<Array, JsValue>;
}

/// Reads a scene. Members that are `undefined` count as left out. A getter's throw is passed on.
pub fn read(value: &JsValue) -> Result<Value, JsValue> {
    if value.is_undefined() { Ok(Value::Map(Vec::new())) } else { read_nested(value, 0, &mut 0) }
}

fn read_nested(value: &JsValue, depth: u32, values: &mut u32) -> Result<Value, JsValue> {
    *values += 1;
    if let Some(simple) = read_simple(value) {
        return Ok(simple);
    }
    let is_list = match class_of(value)?.as_str() {
        _ if depth > MAX_DEPTH => return Ok(Value::Other("nested too deeply")),
        _ if *values > MAX_VALUES => return Ok(Value::Other("too large")),
        "[object Object]" => false,
        "[object Array]" | "[object Float32Array]" | "[object Float64Array]" => true,
        "[object Undefined]" => return Ok(Value::Other("undefined")),
        _ => return Ok(Value::Other("not plain data")),
    };
    if is_list {
        let length = Reflect::get(value, &"length".into())?.as_f64().unwrap_or_default() as u32;
        let mut items = Vec::new();
        for index in 0..length.min(MAX_MEMBERS) {
            items.push(read_nested(&Reflect::get_u32(value, index)?, depth + 1, values)?);
        }
        return Ok(Value::List(items));
    }
    let (keys, mut members) = (keys_of(value)?, Vec::new());
    for key in keys.iter() {
        let member = Reflect::get(value, &key)?;
        if members.len() == MAX_MEMBERS as usize {
            break;
        } else if !member.is_undefined() {
            members.push((
                start_of(&key, MAX_TEXT).unwrap_or_default(),
                read_nested(&member, depth + 1, values)?,
            ));
        }
    }
    Ok(Value::Map(members))
}

fn read_simple(value: &JsValue) -> Option<Value> {
    if value.is_null() {
        return Some(Value::Null);
    }
    let text = || start_of(value, MAX_TEXT).map(Value::Text);
    value.as_f64().map(Value::Number).or(value.as_bool().map(Value::Flag)).or_else(text)
}

/// The start of a string, without copying the rest into wasm memory, which never shrinks.
pub fn start_of(value: &JsValue, length: u32) -> Option<String> {
    value.dyn_ref::<js_sys::JsString>().map(|text| text.slice(0, length).into())
}

pub fn write(value: &Value) -> JsValue {
    match value {
        Value::Null | Value::Other(_) => JsValue::NULL,
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.iter().map(write).collect::<Array>().into(),
        Value::Map(members) => {
            let object = Object::new().into();
            members.iter().for_each(|(name, member)| assign(&object, name, &write(member)));
            object
        }
    }
}

pub fn write_map(members: &[(&str, Value)]) -> JsValue {
    write(&Value::map(members))
}

fn assign(object: &JsValue, name: &str, value: &JsValue) {
    // Setting a member of a fresh object cannot throw.
    let _ = Reflect::set(object, &name.into(), value);
}

impl From<Error> for JsValue {
    fn from(Error { field, message, code, values }: Error) -> Self {
        let error = js_sys::Error::new(&message).into();
        assign(&error, "code", &code.into());
        assign(&error, "values", &write_map(&values));
        if values.iter().any(|(name, _)| *name == "field") {
            assign(&error, "field", &field.into());
        }
        error
    }
}

/// A view of wasm memory. It is good until that memory grows or `floats` moves.
#[allow(unsafe_code)]
pub fn share(floats: &[f32]) -> Float32Array {
    // SAFETY: nothing is allocated between here and the return to JavaScript, where a view is
    // documented to last only until the next call.
    unsafe { Float32Array::view(floats) }
}

/// The same, to be written to.
#[allow(unsafe_code)]
pub fn lend(floats: &mut [f32]) -> Float32Array {
    // SAFETY: as for `share`, and JavaScript writes only while no Rust runs.
    unsafe { Float32Array::view_mut_raw(floats.as_mut_ptr(), floats.len()) }
}
