//! Converts between JavaScript's values and the engine's [`Value`] and [`Error`].

use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::scene::{Error, MAX_WALL_POINTS, Value};

// No valid scene reaches these limits. Beyond them, only as much is read as is needed to refuse the
// input, so a huge or circular one costs little.

/// The maximum number of items in a list, or of members in an object.
const MAX_CHILDREN: usize = MAX_WALL_POINTS + 1;
/// The number of values in all, after which no further list or object is opened.
const MAX_VALUES: u32 = 24_000;
const MAX_DEPTH: u32 = 5;
/// The maximum length of a string, in UTF-16 code units.
pub const MAX_TEXT_LENGTH: u32 = 64;

#[wasm_bindgen]
extern "C" {
    /// `Object.prototype.toString.call`, which tells a plain object from a `Map` or a `Date`.
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn class_tag(value: &JsValue) -> Result<String, JsValue>;

    /// `Object.keys`. Unlike the binding in js-sys, it catches what a proxy throws.
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn object_keys(value: &JsValue) -> Result<Array, JsValue>;
}

/// Reads a scene or a part of one. If a getter throws, that exception is returned.
///
/// `undefined` is read as an empty object, and a member that is `undefined` counts as left out.
#[inline(never)]
pub fn from_js(value: &JsValue) -> Result<Value, JsValue> {
    if value.is_undefined() {
        return Ok(Value::Map(Vec::new()));
    }
    Reader { values_read: 0 }.read(value, 0)
}

struct Reader {
    values_read: u32,
}

impl Reader {
    fn read(&mut self, value: &JsValue, depth: u32) -> Result<Value, JsValue> {
        self.values_read += 1;
        if let Some(primitive) = read_primitive(value) {
            return Ok(primitive);
        }
        let class_tag = class_tag(value)?;
        if depth > MAX_DEPTH {
            return Ok(Value::Other("nested too deeply"));
        }
        if self.values_read > MAX_VALUES {
            return Ok(Value::Other("too large"));
        }
        match class_tag.as_str() {
            "[object Object]" => self.read_object(value, depth),
            "[object Array]" | "[object Float32Array]" | "[object Float64Array]" => {
                self.read_list(value, depth)
            }
            "[object Undefined]" => Ok(Value::Other("undefined")),
            _ => Ok(Value::Other("not plain data")),
        }
    }

    fn read_list(&mut self, list: &JsValue, depth: u32) -> Result<Value, JsValue> {
        let length = Reflect::get(list, &"length".into())?.as_f64().unwrap_or_default() as u32;
        let mut items = Vec::new();
        for index in 0..length.min(MAX_CHILDREN as u32) {
            let item = Reflect::get_u32(list, index)?;
            items.push(self.read(&item, depth + 1)?);
        }
        Ok(Value::List(items))
    }

    fn read_object(&mut self, object: &JsValue, depth: u32) -> Result<Value, JsValue> {
        let mut members = Vec::new();
        for key in object_keys(object)?.iter() {
            let member = Reflect::get(object, &key)?;
            if members.len() == MAX_CHILDREN {
                break;
            }
            if !member.is_undefined() {
                let name = truncated_string(&key, MAX_TEXT_LENGTH).unwrap_or_default();
                members.push((name, self.read(&member, depth + 1)?));
            }
        }
        Ok(Value::Map(members))
    }
}

/// Reads `null`, a number, a boolean or a string.
fn read_primitive(value: &JsValue) -> Option<Value> {
    if value.is_null() {
        Some(Value::Null)
    } else if let Some(number) = value.as_f64() {
        Some(Value::Number(number))
    } else if let Some(flag) = value.as_bool() {
        Some(Value::Flag(flag))
    } else {
        truncated_string(value, MAX_TEXT_LENGTH).map(Value::Text)
    }
}

/// Returns the start of `value`, if it is a string. The remainder is not copied, because wasm
/// memory never shrinks.
#[inline(never)]
pub fn truncated_string(value: &JsValue, max_length: u32) -> Option<String> {
    value.dyn_ref::<JsString>().map(|text| text.slice(0, max_length).into())
}

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Null | Value::Other(_) => JsValue::NULL,
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Value::Map(members) => {
            let object = Object::new().into();
            for (name, member) in members {
                set_property(&object, name, &to_js(member));
            }
            object
        }
    }
}

/// An index as JavaScript's `indexOf` gives it.
pub fn index_or_minus_one(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

/// Makes a plain object with these members.
pub fn js_object(members: &[(&str, Value)]) -> JsValue {
    to_js(&Value::map(members))
}

/// An array of plain objects that all have the same members, each of which is a number.
pub struct Records<const MEMBERS: usize> {
    /// Converting the names once makes a long array several times as fast to build.
    names: [JsValue; MEMBERS],
    pub array: Array,
}

impl<const MEMBERS: usize> Records<MEMBERS> {
    pub fn new(names: [&str; MEMBERS]) -> Self {
        Self { names: names.map(JsValue::from), array: Array::new() }
    }

    pub fn push(&self, numbers: [f32; MEMBERS]) {
        let object = Object::new();
        for (name, number) in self.names.iter().zip(numbers) {
            // Setting a property of a new object cannot throw.
            let _ = Reflect::set(&object, name, &number.into());
        }
        self.array.push(&object);
    }
}

pub fn set_property(new_object: &JsValue, name: &str, value: &JsValue) {
    // Setting a property of a new object cannot throw.
    let _ = Reflect::set(new_object, &name.into(), value);
}

/// Makes the `SceneError` or the `LinkError` that `types.d.ts` describes.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let js_error = js_sys::Error::new(&error.message).into();
        set_property(&js_error, "code", &error.code.into());
        set_property(&js_error, "values", &js_object(&error.values));
        let is_about_a_field = error.values.iter().any(|(name, _)| *name == "field");
        if is_about_a_field {
            set_property(&js_error, "field", &error.field.into());
        }
        js_error
    }
}
