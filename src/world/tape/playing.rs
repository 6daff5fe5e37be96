//! Steps a recorded world, and gives it the logged inputs as their steps come.

use super::call::Action;
use super::{Recorder, Rule, Stop};
use crate::world::World;

impl Recorder {
    /// Like [`World::step`], after the logged inputs that are due.
    pub fn step(&mut self, world: &mut World) {
        self.advance(world);
        world.clock.show_latest_step();
    }

    /// Like [`World::advance`], after the logged inputs that are due.
    pub fn advance(&mut self, world: &mut World) {
        if self.rule == Rule::NotRun {
            self.prepare_step(world);
        }
        // Inputs are still due only if a rule has just gone back to the start of the tape.
        while self.play_call(world) {}
        self.rule = Rule::NotRun;
        world.advance();
        self.record_step(world);
    }

    /// Call this before a rule: code of your own that runs before every step. Until
    /// [`Recorder::end_rule`], inputs are not logged and forces may be written. A replay is exact if
    /// it runs the same rule, and if that depends on nothing but the world.
    pub fn begin_rule(&mut self, world: &mut World) {
        self.prepare_step(world);
        self.rule = Rule::Running;
    }

    /// Call this after a rule, and before its step.
    pub fn end_rule(&mut self) {
        self.rule = Rule::HasRun;
    }

    #[inline(never)]
    fn prepare_step(&mut self, world: &mut World) {
        if world.forces.were_written_directly() {
            self.take_over(world);
            if self.stop.is_none() {
                self.stop_recording(world, Stop::Force);
            }
        }
        while self.play_call(world) {}
        let is_at_end = world.steps == u64::from(self.tape.length) && self.stop.is_none();
        if is_at_end && let Some(ending) = self.ending {
            self.has_diverged |= ending.hash != world.hash();
        }
    }

    /// Applies the next logged input if it is due before the next step, and returns whether it was.
    ///
    /// Stepping does this by itself. A caller that must stay responsive does it first, one input at
    /// a time, and then asks for [`World::workload`].
    #[inline(never)]
    pub fn play_call(&mut self, world: &mut World) -> bool {
        let next_call = self.tape.calls.get(self.next_call);
        let Some(call) = next_call.filter(|call| u64::from(call.step()) == world.steps) else {
            return false;
        };
        let is_applied = match call.action() {
            Some(Action::Input(input)) => world.apply(input).is_ok(),
            Some(Action::Edit { effective, requested }) => {
                self.replayed_changes = self.replayed_changes.wrapping_add(1);
                world.apply_edits(effective, requested).is_some()
            }
            None => false,
        };
        // The tape is forged, or this device has less memory than the one that recorded it.
        self.has_diverged |= !is_applied;
        self.next_call += 1;
        true
    }

    /// How many of the next `limit` steps can run before an input is due that may take long, or may
    /// make the steps after it much heavier.
    pub fn steps_before_costly_call(&self, world: &World, limit: u32) -> u32 {
        for call in &self.tape.calls[self.next_call..] {
            let steps_ahead = call.step() - world.steps as u32;
            if steps_ahead >= limit || !call.is_pointer_call() {
                return steps_ahead.min(limit);
            }
        }
        limit
    }
}
