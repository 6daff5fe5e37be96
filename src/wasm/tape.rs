//! The methods of `Simulation` that record a run, replay it and seek in it.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::convert::{js_object, set_property, to_js};
use super::simulation::Simulation;
use crate::scene::{Error, Value};
use crate::world::World;
use crate::world::tape::{MAX_BYTES, Pointer, Recorder, Stop};

#[wasm_bindgen]
impl Simulation {
    /// Restarts the run, and from then on logs each call that changes it. A restart begins a new
    /// log. Calls inside `onstep` are not logged, because it runs again during a replay.
    pub fn record(&mut self) -> Result<(), JsValue> {
        self.recorder = Some(Recorder::start(&mut self.world)?);
        self.replayed_changes = 0;
        self.follow_recorder();
        Ok(())
    }

    /// Returns the recorded run as bytes: its start, its calls, its length and its final hash. It
    /// throws if the simulation is not recording, or if `forces()` was written outside `onstep`.
    pub fn tape(&mut self) -> Result<Uint8Array, JsValue> {
        let (recorder, world) = self.recording()?;
        Ok(recorder.to_bytes(world)?.as_slice().into())
    }

    /// Returns a simulation at step 0 that makes a tape's calls as it steps, and runs on freely
    /// after the end. It is recording, too. Bad bytes throw an `Error` with a `code`.
    #[wasm_bindgen(js_name = fromTape)]
    pub fn from_tape(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: JsValue,
    ) -> Result<Simulation, JsValue> {
        let (recorder, world) = Recorder::from_bytes(&copy_bytes(&bytes))?;
        Ok(Self::of(world, Some(recorder)))
    }

    /// The number of steps on the tape, or 0 if the simulation is not recording.
    #[wasm_bindgen(getter = tapeLength)]
    pub fn tape_length(&self) -> u32 {
        self.recorder.as_ref().map_or(0, Recorder::length)
    }

    /// Whether the tape has steps or calls that are still to come. A call that changes the motion
    /// then cuts them off.
    #[wasm_bindgen(getter = isReplaying)]
    pub fn is_replaying(&self) -> bool {
        self.recorder.as_ref().is_some_and(|recorder| recorder.is_playing(&self.world))
    }
}

// These are for the element and the pages. `www/engine/tape.js` describes what they return, and
// `www/engine/rule.js` builds `seek()` from the first, because a seek runs `onstep` too.
#[wasm_bindgen]
impl Simulation {
    /// See [`Recorder::jump_towards`].
    #[wasm_bindgen(js_name = __jumpTowards, skip_typescript)]
    pub fn jump_towards(&mut self, step: f64) -> Result<u32, JsValue> {
        let (recorder, world) = self.recording()?;
        let remaining_steps = recorder.jump_towards(world, step)?;
        self.follow_recorder();
        Ok(remaining_steps)
    }

    /// See [`Recorder::replace_tape`].
    #[wasm_bindgen(js_name = __replaceTape, skip_typescript)]
    pub fn replace_tape(&mut self, bytes: JsValue, step: f64) -> Result<(), JsValue> {
        let (recorder, world) = self.recording()?;
        recorder.replace_tape(world, &copy_bytes(&bytes), step)?;
        self.follow_recorder();
        Ok(())
    }

    /// See [`Recorder::begin_rule`].
    #[wasm_bindgen(js_name = __beginRule, skip_typescript)]
    pub fn begin_rule(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.begin_rule(&mut self.world);
            self.follow_recorder();
        }
    }

    /// See [`Recorder::end_rule`].
    #[wasm_bindgen(js_name = __endRule, skip_typescript)]
    pub fn end_rule(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.end_rule();
        }
    }

    /// See [`Recorder::play_call`].
    #[wasm_bindgen(js_name = __playCall, skip_typescript)]
    pub fn play_call(&mut self) -> bool {
        let has_played =
            self.recorder.as_mut().is_some_and(|recorder| recorder.play_call(&mut self.world));
        self.follow_recorder();
        has_played
    }

    /// See [`Recorder::steps_before_costly_call`].
    #[wasm_bindgen(js_name = __stepsBeforeCostlyCall, skip_typescript)]
    pub fn steps_before_costly_call(&self, limit: u32) -> u32 {
        let Some(recorder) = &self.recorder else { return limit };
        recorder.steps_before_costly_call(&self.world, limit)
    }

    /// See [`Recorder::pointer`].
    #[wasm_bindgen(js_name = __tapePointer, skip_typescript)]
    pub fn tape_pointer(&self) -> JsValue {
        let pointer = self.recorder.as_ref().and_then(|recorder| recorder.pointer(&self.world));
        to_js(&match pointer {
            Some(Pointer::At(point)) => point.to_array().into(),
            Some(Pointer::OnCrank(angle)) => angle.into(),
            None => Value::Null,
        })
    }

    /// See [`Recorder::gestures`].
    #[wasm_bindgen(js_name = __gestures, skip_typescript)]
    pub fn gestures(&mut self) -> Result<JsValue, JsValue> {
        let (recorder, _) = self.recording()?;
        let mut spans = Vec::new();
        for [first, last] in recorder.gestures() {
            spans.push([f64::from(first), f64::from(last)].into());
        }
        let has_touches = recorder.has_touches().into();
        Ok(js_object(&[("spans", Value::List(spans)), ("hasTouches", has_touches)]))
    }

    /// Returns the recorder's state, or `null` without one.
    #[wasm_bindgen(js_name = __tapeStatus, skip_typescript)]
    pub fn tape_status(&self) -> JsValue {
        let Some(recorder) = &self.recorder else { return JsValue::NULL };
        let stop = match recorder.stop() {
            Some(Stop::TooLong) => "tooLong",
            Some(Stop::TooLarge) => "tooLarge",
            Some(Stop::Force) => "force",
            None => "",
        };
        js_object(&[
            ("stop", stop.into()),
            ("isUntouchedReplay", recorder.is_untouched_replay().into()),
            ("hasDiverged", recorder.has_diverged().into()),
            ("engine", f64::from(recorder.engine_version()).into()),
            ("replayedChanges", f64::from(self.replayed_changes).into()),
            ("restarts", f64::from(recorder.restarts()).into()),
            ("snapshotBytes", (recorder.snapshot_bytes() as f64).into()),
        ])
    }

    /// See [`Recorder::take_lost_tape`].
    #[wasm_bindgen(js_name = __takeLostTape, skip_typescript)]
    pub fn take_lost_tape(&mut self) -> JsValue {
        let Some(lost) = self.recorder.as_mut().and_then(Recorder::take_lost_tape) else {
            return JsValue::NULL;
        };
        let object = js_object(&[("step", f64::from(lost.step).into())]);
        set_property(&object, "tape", &Uint8Array::from(lost.bytes.as_slice()));
        object
    }
}

impl Simulation {
    #[inline(never)]
    fn recording(&mut self) -> Result<(&mut Recorder, &mut World), Error> {
        Ok((Recorder::required(&mut self.recorder)?, &mut self.world))
    }

    /// Brings the revision and the buffers up to date with what the recorder did to the world.
    #[inline(never)]
    pub(super) fn follow_recorder(&mut self) {
        let Some(recorder) = &mut self.recorder else { return };
        let new_changes = recorder.replayed_changes().wrapping_sub(self.replayed_changes);
        if new_changes > 0 {
            self.replayed_changes = recorder.replayed_changes();
            self.revision = self.revision.wrapping_add(new_changes);
            self.buffers.resize_for(&self.world);
        }
        recorder.reserve_for_steering(&self.world);
    }
}

/// Copies no more than is needed to refuse an oversized tape, because wasm memory never shrinks.
/// Anything but a `Uint8Array` gives no bytes.
#[inline(never)]
fn copy_bytes(value: &JsValue) -> Vec<u8> {
    let Some(array) = value.dyn_ref::<Uint8Array>() else { return Vec::new() };
    // A view of wasm memory has no bytes once that memory has grown.
    if array.length() == 0 {
        return Vec::new();
    }
    array.slice(0, MAX_BYTES as u32 + 1).to_vec()
}
