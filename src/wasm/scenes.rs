//! The functions that work on scenes without running them: presets, fitting and links.

use wasm_bindgen::prelude::*;

use super::convert::{MAX_TEXT_LENGTH, from_js, to_js, truncated_string};
use crate::scene::{self, Config, Error, Settings, link};

/// Returns the names of the presets.
#[wasm_bindgen(js_name = presetNames, unchecked_return_type = "string[]")]
pub fn preset_names() -> JsValue {
    to_js(&scene::preset_names().to_vec().into())
}

/// Returns a preset's scene, with `changes` merged in. It has no seed unless `changes` gives one.
#[wasm_bindgen(unchecked_return_type = "Scene")]
pub fn preset(
    #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Scene")] changes: JsValue,
) -> Result<JsValue, JsValue> {
    let name = truncated_string(&name, MAX_TEXT_LENGTH).unwrap_or_default();
    let settings = Settings::preset(&name)?.adjusted(&from_js(&changes)?)?;
    Ok(to_js(&settings.to_value()))
}

/// Returns a scene with every default filled in, and with any size that has no room shrunk to fit.
/// The sizes that the partial scene `firm` names are pinned, which means that they are never
/// shrunk.
#[wasm_bindgen(js_name = fitScene, unchecked_return_type = "FullScene")]
pub fn fit_scene(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue,
    #[wasm_bindgen(js_name = firm, unchecked_optional_param_type = "Scene")] pinned: JsValue,
) -> Result<JsValue, JsValue> {
    let requested = Settings::from_value(&from_js(&scene)?)?;
    let drum_may_overflow = true;
    let effective = requested.shrunk_to_fit(&from_js(&pinned)?, drum_may_overflow);
    Ok(to_js(&Config::new(&effective)?.filled.to_value()))
}

/// Returns the fragment of a link to a scene, without `#`. A scene that has no seed gets one.
///
/// It throws an `Error` with the code `too-long` if the scene's walls, paths and labels are more
/// than a link can hold.
#[wasm_bindgen(js_name = encodeScene)]
pub fn encode_scene(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue,
) -> Result<String, JsValue> {
    let settings = Settings::from_value(&from_js(&scene)?)?;
    Ok(link::encode_filled(&Config::new(&settings)?.filled)?)
}

/// Returns the scene in a link's fragment. If the link does not open, it throws an `Error` whose
/// message and `code` name the cause.
#[wasm_bindgen(js_name = decodeScene, unchecked_return_type = "FullScene")]
pub fn decode_scene(
    #[wasm_bindgen(unchecked_param_type = "string")] fragment: JsValue,
) -> Result<JsValue, JsValue> {
    let (config, _) = decode_link(&fragment)?;
    Ok(to_js(&config.filled.to_value()))
}

/// Returns a number that rises with every release that moves bodies differently.
#[wasm_bindgen(js_name = engineVersion)]
pub fn engine_version() -> u32 {
    link::ENGINE_VERSION
}

/// Returns the `engineVersion()` of the release that made a link. It throws as `decodeScene()`
/// does.
#[wasm_bindgen(js_name = linkEngineVersion)]
pub fn link_engine_version(
    #[wasm_bindgen(unchecked_param_type = "string")] fragment: JsValue,
) -> Result<u32, JsValue> {
    let (_, engine_version) = decode_link(&fragment)?;
    Ok(engine_version)
}

fn decode_link(fragment: &JsValue) -> Result<(Config, u32), Error> {
    // This leaves room for a `#`, and for one more character that shows that the link is too long.
    let max_length = link::MAX_LENGTH as u32 + 2;
    let text = truncated_string(fragment, max_length).unwrap_or_default();
    Ok(link::decode_config(&text)?)
}
