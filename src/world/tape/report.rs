//! What a recorder can tell a page, for its timeline, its ghost pointer and its messages.

use glam::DVec2;

use super::{LostTape, Recorder, Stop};
use crate::scene::link::ENGINE_VERSION;
use crate::world::World;

/// Inputs that are at most this many steps apart count as one gesture.
const MAX_PAUSE_IN_GESTURE: u32 = 30;

/// Where the hand was that made a tape's inputs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Pointer {
    /// At a point of the world.
    At(DVec2),
    /// On the crank, which it has turned to this angle.
    OnCrank(f64),
}

impl Recorder {
    /// The first and the last step of each gesture. Changes of view are left out, and so are the
    /// settings that were chosen before the first step.
    pub fn gestures(&self) -> Vec<[u32; 2]> {
        let mut gestures: Vec<[u32; 2]> = Vec::new();
        for call in &self.tape.calls {
            let step = call.step();
            if !call.changes_motion() || (step == 0 && call.is_edit()) {
                continue;
            }
            match gestures.last_mut() {
                Some([_, last]) if step - *last <= MAX_PAUSE_IN_GESTURE => *last = step,
                _ => gestures.push([step, step]),
            }
        }
        gestures
    }

    /// Whether any input does what no scene can describe, such as dragging a ball.
    pub fn has_touches(&self) -> bool {
        self.tape.calls.iter().any(|call| !call.is_edit())
    }

    /// Where the recorded pointer is at this moment, if the tape is playing and it was pressed.
    pub fn pointer(&self, world: &World) -> Option<Pointer> {
        if !self.is_playing(world) {
            return None;
        }
        if let Some(target) = world.balls.as_ref().and_then(|balls| balls.grab_target()) {
            return Some(Pointer::At((target + world.centre()).into()));
        }
        if let Some(angle) = world.drum.as_ref().and_then(|drum| drum.crank.hand_angle()) {
            return Some(Pointer::OnCrank(angle));
        }
        if let Some(lure) = world.flock.as_ref().and_then(|flock| flock.lure) {
            return Some(Pointer::At(lure.area.centre.into()));
        }
        let last_call = self.tape.calls[..self.next_call].last()?;
        let is_recent = world.steps as u32 - last_call.step() <= MAX_PAUSE_IN_GESTURE;
        is_recent.then(|| last_call.dragged_point().map(Pointer::At))?
    }

    /// Why the recording has stopped, if it has.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Whether the tape came from bytes, and no input has taken it over.
    pub fn is_untouched_replay(&self) -> bool {
        self.is_loaded && !self.is_taken_over
    }

    /// Whether a replay refused a logged input, or ended with another hash than the recorded run.
    pub fn has_diverged(&self) -> bool {
        self.has_diverged
    }

    /// The [`ENGINE_VERSION`] with which the tape's end was recorded.
    pub fn engine_version(&self) -> u32 {
        self.ending.map_or(ENGINE_VERSION, |ending| ending.engine)
    }

    /// Returns the tape that the latest takeover cut, once.
    pub fn take_lost_tape(&mut self) -> Option<LostTape> {
        self.lost.take()
    }

    /// A number that rises whenever replaying or seeking changes the world's settings.
    pub fn replayed_changes(&self) -> u32 {
        self.replayed_changes
    }

    /// A number that rises whenever the tape gets another start.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }

    /// An upper bound of the memory that the snapshots take.
    pub fn snapshot_bytes(&self) -> usize {
        self.snapshots.bytes()
    }
}
