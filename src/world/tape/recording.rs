//! Logs the inputs that a recorded world is given, and cuts the tape where one takes over.

use super::call::Call;
use super::contents::MAX_STEPS;
use super::{LostTape, Recorder, Rule, Stop};
use crate::scene::{Error, Settings};
use crate::support::memory;
use crate::world::input::Effect;
use crate::world::{Input, World};

/// Recording stops when the log takes this much memory. The rest of [`MAX_BYTES`](super::MAX_BYTES)
/// is room for the start and for the call that crossed this limit.
pub const MAX_LOG_BYTES: usize = 16_000_000;
/// The memory that the call of one [`Input::Steer`] takes.
const STEERING_CALL_BYTES: usize = 168;

impl Recorder {
    /// Applies an input and logs it. If it returns an error, nothing has changed.
    ///
    /// An input in the middle of the tape cuts off the rest, unless it changes only the view or
    /// nothing at all. One that restarts the run begins a new log. On a loaded tape that no input
    /// has taken over, [`Input::Reset`] goes back to step 0 and keeps the tape.
    pub fn apply(&mut self, world: &mut World, input: Input) -> Result<(), Error> {
        if matches!(input, Input::Reset) && self.is_loaded && !self.is_taken_over {
            return self.restore(world, 0);
        }
        let step = world.steps as u32;
        let was_playing = self.is_playing(world);
        let call = Call::of_input(step, &input);
        let settings_before = call.is_none().then(|| [world.settings(), world.asked()]);
        let effect = world.apply_with_effect(input)?;

        if effect == Effect::Restart {
            self.begin_new_log(world, was_playing.then_some(step));
            return Ok(());
        }
        if effect == Effect::Nothing || self.rule == Rule::Running {
            return Ok(());
        }
        let changes_motion = effect == Effect::Motion;
        if changes_motion {
            self.take_over(world);
        }
        let call = match settings_before {
            Some(before) => self.call_of_edits(world, before, changes_motion),
            None => call,
        };
        if let Some(call) = call {
            self.log(world, call);
        }
        Ok(())
    }

    /// `cut_step` is the step that the world was at, if that was in the middle of the tape.
    fn begin_new_log(&mut self, world: &World, cut_step: Option<u32>) {
        if let Some(step) = cut_step {
            self.keep_as_lost(world, step);
        }
        *self = Self {
            rule: self.rule,
            lost: self.lost.take(),
            replayed_changes: self.replayed_changes,
            restarts: self.restarts.wrapping_add(1),
            ..Self::at_start_of(world)
        };
    }

    /// Makes the world's present the end of the tape.
    pub(super) fn take_over(&mut self, world: &World) {
        self.is_taken_over = true;
        if self.is_playing(world) {
            let step = world.steps as u32;
            self.keep_as_lost(world, step);
            self.tape.length = step;
            self.tape.calls.truncate(self.next_call);
            self.snapshots.drop_after(world.steps);
            self.measure_log();
        }
        if self.stop.is_none() {
            self.ending = None;
        }
    }

    #[inline(never)]
    fn keep_as_lost(&mut self, world: &World, step: u32) {
        self.lost = Some(LostTape { bytes: self.tape.to_bytes(self.ending(world)), step });
    }

    /// Lets a tape whose log was shortened or replaced be recorded on again.
    #[inline(never)]
    pub(super) fn measure_log(&mut self) {
        self.log_bytes = self.tape.calls.iter().map(|call| call.0.byte_size()).sum();
        self.stop = if self.tape.length == MAX_STEPS {
            Some(Stop::TooLong)
        } else {
            (self.log_bytes >= MAX_LOG_BYTES).then_some(Stop::TooLarge)
        };
    }

    /// Returns the call for the change of settings that has just been made, if it changed any.
    fn call_of_edits(
        &self,
        world: &mut World,
        [old_effective, old_requested]: [Settings; 2],
        changes_motion: bool,
    ) -> Option<Call> {
        if self.is_playing(world) {
            // The change may also have spelt out defaults. The later calls were made without that,
            // and could then derive other sizes.
            world.effective = old_effective.clone().with_view_of(&world.effective);
            world.requested = Some(old_requested.clone().with_view_of(&world.effective));
        }
        let edits =
            [world.effective.edits_from(&old_effective), world.asked().edits_from(&old_requested)];
        let has_edits = edits.iter().any(|list| !list.items().is_empty());
        has_edits.then(|| Call::of_edits(world.steps as u32, changes_motion, &edits))
    }

    fn log(&mut self, world: &World, call: Call) {
        let is_playing = self.is_playing(world);
        if (self.stop.is_some() && !is_playing) || self.log_bytes >= MAX_LOG_BYTES {
            return;
        }
        if is_playing {
            let step = call.step();
            self.first_inserted_view = Some(self.first_inserted_view.unwrap_or(step).min(step));
        }
        match self.tape.calls.last_mut() {
            Some(last) if call.supersedes(last) => *last = call,
            _ => {
                self.log_bytes += call.0.byte_size();
                self.tape.calls.insert(self.next_call, call);
                self.next_call += 1;
            }
        }
        if self.log_bytes >= MAX_LOG_BYTES {
            self.stop_recording(world, Stop::TooLarge);
        }
    }

    /// Extends the tape by the step that the world has just run, unless the tape already has it.
    pub(super) fn record_step(&mut self, world: &World) {
        if world.steps > u64::from(self.tape.length) {
            if self.stop.is_some() {
                return;
            }
            self.tape.length += 1;
            self.ending = None;
            if self.tape.length == MAX_STEPS {
                self.stop_recording(world, Stop::TooLong);
            }
        }
        self.snapshots.take_if_due(world);
    }

    #[inline(never)]
    pub(super) fn stop_recording(&mut self, world: &World, reason: Stop) {
        self.ending = Some(self.ending(world));
        self.stop = Some(reason);
    }

    /// Grows the heap now by what the log needs if each boid is steered once. Growing it during
    /// that loop would detach the views of wasm memory that JavaScript reads in the loop.
    pub fn reserve_for_steering(&mut self, world: &World) {
        let count = world.boid_count().min(MAX_LOG_BYTES / STEERING_CALL_BYTES + 1);
        // If memory is short, the calls that are really made may still fit.
        let _ = self.tape.calls.try_reserve(count);
        let _ = memory::require(count * STEERING_CALL_BYTES);
    }
}
