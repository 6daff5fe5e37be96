//! Records a run as its start and a log of its inputs, and plays that again bit for bit.
//!
//! ```
//! use garapon::tape::Recorder;
//! use garapon::{Input, Settings, World};
//!
//! let mut world = World::new(Settings::preset("octagon")?)?;
//! let mut recorder = Recorder::start(&mut world)?;
//! recorder.apply(&mut world, Input::TurnCrank { radians: 2.0 })?;
//! for _ in 0..100 {
//!     recorder.step(&mut world);
//! }
//! let bytes = recorder.to_bytes(&world)?;
//!
//! let (mut player, mut copy) = Recorder::from_bytes(&bytes)?;
//! player.seek(&mut copy, 100)?;
//! assert_eq!(copy.hash(), world.hash());
//! # Ok::<(), garapon::scene::Error>(())
//! ```
//!
//! The state at step n is the one just after that step, before any input that was made at n.

// `recording` logs inputs, `playing` replays them, and `seeking` jumps by way of `snapshots`. The
// bytes of a tape are its `contents`, packed into `columns`, inside an `envelope`.
mod call;
mod columns;
mod contents;
mod envelope;
mod playing;
mod recording;
mod report;
mod seeking;
mod snapshots;

use super::World;
use crate::scene::link::ENGINE_VERSION;
use crate::scene::{Code, Error};
pub use contents::MAX_STEPS;
use contents::{Ending, Tape};
pub use envelope::{MAX_BYTES, seal};
pub use recording::MAX_LOG_BYTES;
pub use report::Pointer;
pub use snapshots::MAX_SNAPSHOT_BYTES;
use snapshots::Snapshots;

/// Why a recording has stopped, although its run goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stop {
    /// The tape has [`MAX_STEPS`].
    TooLong,
    /// The log has reached [`MAX_LOG_BYTES`].
    TooLarge,
    /// A force was written outside a rule, and no log can repeat that.
    Force,
}

/// The rest of a tape that an input cut off.
#[non_exhaustive]
pub struct LostTape {
    /// The whole tape as it was before the cut.
    pub bytes: Vec<u8>,
    /// The step at which it was cut.
    pub step: u32,
}

/// Where a step is in relation to the caller's own rule, whose inputs are not logged.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    NotRun,
    Running,
    HasRun,
}

/// The tape of one [`World`], and that world's place on it. Every method must be given the same
/// world, and every input and step of that world must go through here.
pub struct Recorder {
    tape: Tape,
    /// This is `None` while the world itself is at the tape's end, and so can give it.
    ending: Option<Ending>,
    /// The index of the first call that the world has not had.
    next_call: usize,
    log_bytes: usize,
    stop: Option<Stop>,
    snapshots: Snapshots,
    /// The earliest step at which a change of view was put into the middle of the log. Snapshots
    /// after it may lack that change.
    first_inserted_view: Option<u32>,
    rule: Rule,
    /// Whether the tape came from bytes, and whether an input has changed its run since.
    is_loaded: bool,
    is_taken_over: bool,
    has_diverged: bool,
    lost: Option<LostTape>,
    /// How often replaying and seeking have changed the world's settings.
    replayed_changes: u32,
    /// How often the log was begun anew.
    restarts: u32,
}

impl Recorder {
    /// Restarts `world`, and begins its log.
    pub fn start(world: &mut World) -> Result<Self, Error> {
        world.try_reset()?;
        Ok(Self::at_start_of(world))
    }

    /// Returns a tape's recorder, and its world at step 0. As that world steps, it gets the logged
    /// inputs. After the last step it runs on freely, and is recorded.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, World), Error> {
        let (tape, ending) = Tape::from_bytes(bytes)?;
        let world = World::from_start(&tape.start)?;
        let mut recorder = Self::at_start_of(&world);
        recorder.install(tape, ending);
        recorder.is_loaded = true;
        Ok((recorder, world))
    }

    /// Returns the whole tape, wherever on it the world is.
    pub fn to_bytes(&self, world: &World) -> Result<Vec<u8>, Error> {
        if self.stop == Some(Stop::Force) {
            return Err(Code::FORCE_OUTSIDE_RULE.error("", &[]));
        }
        Ok(self.tape.to_bytes(self.ending(world)))
    }

    /// Returns the recorder of a world that may have none, or else the error that says so.
    pub fn required(recorder: &mut Option<Self>) -> Result<&mut Self, Error> {
        recorder.as_mut().ok_or_else(|| Code::NOT_RECORDING.error("", &[]))
    }

    /// The number of steps on the tape.
    pub fn length(&self) -> u32 {
        self.tape.length
    }

    /// Whether the tape holds steps or inputs that `world` has yet to get.
    pub fn is_playing(&self, world: &World) -> bool {
        world.steps < u64::from(self.tape.length) || self.next_call < self.tape.calls.len()
    }

    #[inline(never)]
    fn at_start_of(world: &World) -> Self {
        Self {
            tape: Tape { start: world.start(), calls: Vec::new(), length: 0 },
            ending: None,
            next_call: 0,
            log_bytes: 0,
            stop: None,
            snapshots: Snapshots::new(),
            first_inserted_view: None,
            rule: Rule::NotRun,
            is_loaded: false,
            is_taken_over: false,
            has_diverged: false,
            lost: None,
            replayed_changes: 0,
            restarts: 0,
        }
    }

    fn install(&mut self, tape: Tape, ending: Ending) {
        self.tape = tape;
        self.ending = Some(ending);
        self.is_taken_over = false;
        self.measure_log();
    }

    #[inline(never)]
    fn ending(&self, world: &World) -> Ending {
        self.ending.unwrap_or_else(|| Ending { hash: world.hash(), engine: ENGINE_VERSION })
    }
}
