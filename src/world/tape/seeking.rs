//! Takes a recorded world to another step of its tape.

use super::call::Action;
use super::contents::Tape;
use super::snapshots::Snapshots;
use super::{Recorder, Rule};
use crate::scene::{Error, Range};
use crate::world::World;

impl Recorder {
    /// Goes to any step from 0 to [`Recorder::length`].
    pub fn seek(&mut self, world: &mut World, step: u32) -> Result<(), Error> {
        for _ in 0..self.jump_towards(world, step.into())? {
            self.step(world);
        }
        Ok(())
    }

    /// The first half of [`Recorder::seek`]: goes as near to `step` as it can without stepping, and
    /// returns the number of steps that remain.
    pub fn jump_towards(&mut self, world: &mut World, step: f64) -> Result<u32, Error> {
        let step = check_step(step, &self.tape)?;
        let target = u64::from(step);
        let nearest = self.snapshots.latest_up_to(target).map_or(0, |snapshot| snapshot.steps);
        // A world at the step itself must not have had any of that step's inputs. Once recording
        // has stopped, that cannot be known.
        let is_before_inputs = self.next_call == self.tape.calls_before(step)
            && (self.stop.is_none() || self.is_playing(world));
        let is_on_the_way =
            (nearest..target).contains(&world.steps) || (world.steps == target && is_before_inputs);
        if !is_on_the_way || self.rule != Rule::NotRun || world.forces.were_written_directly() {
            self.restore(world, step)?;
        }
        world.clock.show_latest_step();
        Ok(step - world.steps as u32)
    }

    /// Replaces the tape with another, such as a [`LostTape`](super::LostTape), and jumps towards
    /// one of its steps. The snapshots that suit both tapes are kept.
    pub fn replace_tape(
        &mut self,
        world: &mut World,
        bytes: &[u8],
        step: f64,
    ) -> Result<(), Error> {
        let (tape, ending) = Tape::from_bytes(bytes)?;
        let step = check_step(step, &tape)?;
        let last_common_step = self.tape.last_common_step(&tape);
        self.snapshots.drop_after(last_common_step.unwrap_or(0).into());
        let has_changed = go_to_snapshot(world, &tape, &self.snapshots, step)?;
        self.install(tape, ending);
        self.restarts = self.restarts.wrapping_add(last_common_step.is_none().into());
        self.finish_jump(world, has_changed);
        Ok(())
    }

    /// Makes the world a copy of the last snapshot up to `step`, or else starts it again.
    pub(super) fn restore(&mut self, world: &mut World, step: u32) -> Result<(), Error> {
        self.ending = Some(self.ending(world));
        let has_changed = go_to_snapshot(world, &self.tape, &self.snapshots, step)?;
        self.finish_jump(world, has_changed);
        Ok(())
    }

    #[inline(never)]
    fn finish_jump(&mut self, world: &mut World, has_changed_settings: bool) {
        self.next_call = self.tape.calls_before(world.steps as u32);
        if self.rule == Rule::HasRun {
            self.rule = Rule::NotRun;
        }
        let has_changed_view = self.repair_view(world);
        let has_changed = has_changed_settings || has_changed_view;
        self.replayed_changes = self.replayed_changes.wrapping_add(has_changed.into());
    }

    /// Gives a restored world the changes of view that were logged after its snapshot was taken.
    /// Returns whether there may have been any.
    fn repair_view(&self, world: &mut World) -> bool {
        let Some(step) = self.first_inserted_view else { return false };
        let first_call = self.tape.calls_before(step).min(self.next_call);
        let mut edited = world.settings();
        for call in &self.tape.calls[first_call..self.next_call] {
            if let Some(Action::Edit { effective, .. }) = call.action() {
                edited.edit(effective);
            }
        }
        world.take_view_of(&edited);
        true
    }
}

fn check_step(step: f64, tape: &Tape) -> Result<u32, Error> {
    let steps = Range::new(0.0, tape.length.into()).integers_only();
    Ok(steps.check("step", &step.into())? as u32)
}

/// Returns whether the world's settings have changed. If it returns an error, nothing has.
#[inline(never)]
fn go_to_snapshot(
    world: &mut World,
    tape: &Tape,
    snapshots: &Snapshots,
    step: u32,
) -> Result<bool, Error> {
    let settings_before = world.settings();
    match snapshots.latest_up_to(step.into()) {
        Some(snapshot) => {
            *world = World::from_snapshot(snapshot).map_err(|_| Error::out_of_memory("seek()"))?;
        }
        None => world.restart_from(&tape.start)?,
    }
    Ok(world.effective != settings_before)
}
