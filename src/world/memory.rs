//! Estimates the memory that a world takes, and checks that a change of scene fits before it is begun.

use super::{Departure, World};
use crate::balls::Balls;
use crate::drum::Drum;
use crate::flock::{BYTES_PER_WALKER, Flock, PATH_BYTES_PER_BOID};
use crate::scene::Error;
use crate::support::memory::{self, OutOfMemory};

/// The most bytes that a ball and a boid take. `tests/allocation.rs` checks both.
const BYTES_PER_BALL: usize = 1270;
const BYTES_PER_BOID: usize = 60;
/// Every body also has an entry in the forces, and in the bindings' positions and velocities. A
/// ball's radius and a boid's group there are counted above.
const BYTES_PER_BODY: usize = 24;
/// What any world takes, whatever its scene.
const BASE_BYTES: usize = 32_000;
/// A world holds its settings as they were requested, as they are in effect, with their defaults
/// filled in, and in the engine's own types. On a 64-bit target each copy takes more than its
/// estimate.
const SETTINGS_COPIES: usize = 5;

impl World {
    /// Returns a clone without the balls' scratch memory. It must not be stepped.
    pub(super) fn to_snapshot(&self) -> Result<Self, OutOfMemory> {
        let mut snapshot = self.try_clone()?;
        if let Some(balls) = &mut snapshot.balls {
            balls.free_scratch();
        }
        Ok(snapshot)
    }

    /// Returns a world that runs on as the one did from which this snapshot was taken.
    pub(super) fn from_snapshot(snapshot: &Self) -> Result<Self, OutOfMemory> {
        let mut world = snapshot.try_clone()?;
        if let Some(balls) = &mut world.balls {
            balls.restore_scratch();
        }
        Ok(world)
    }

    #[inline(never)]
    fn try_clone(&self) -> Result<Self, OutOfMemory> {
        memory::require(self.own_bytes() + BYTES_PER_BALL * self.ball_count())?;
        Ok(self.clone())
    }

    /// An upper bound of the memory that its snapshot takes. `tests/allocation.rs` checks it.
    #[inline(never)]
    pub(super) fn own_bytes(&self) -> usize {
        let bodies = self.balls.as_ref().map_or(0, Balls::state_bytes)
            + BYTES_PER_BOID * self.boid_count()
            + size_of::<[f32; 2]>() * self.body_count()
            + size_of::<Departure>() * self.sinks.departures.capacity();
        let scenery = self.drum.as_ref().map_or(0, Drum::byte_size)
            + self.flock.as_ref().map_or(0, Flock::extra_bytes);
        BASE_BYTES + SETTINGS_COPIES * self.config.filled.byte_size() + bodies + scenery
    }

    /// The memory that a world shares with its clones, unless it shares that with `other` too.
    #[inline(never)]
    pub(super) fn shared_bytes(&self, other: Option<&Self>) -> usize {
        let other = other.and_then(|other| other.flock.as_ref()).map(Flock::surroundings);
        self.flock.as_ref().map_or(0, |flock| flock.surroundings().exit_bytes(other))
    }
}

/// How a change of scene affects the slots for one kind of body.
#[derive(Clone, Copy)]
pub(super) struct CountChange {
    pub before: usize,
    pub after: usize,
    /// Whether the present bodies stay. Nothing is then allocated, unless the count changes.
    pub keeps_bodies: bool,
    /// Whether more of the new slots start empty than filled.
    pub is_mostly_spare: bool,
}

impl CountChange {
    /// The number of bodies that need memory which is not yet allocated.
    fn bodies_to_allocate(self) -> usize {
        if self.keeps_bodies {
            return if self.after == self.before { 0 } else { self.after };
        }
        // Freed memory is fragmented, so only far fewer bodies are sure to fit where the old were.
        let fits_in_freed_memory = 2 * self.after <= self.before;
        if fits_in_freed_memory { 0 } else { self.after }
    }
}

/// Succeeds if there is memory for the new bodies, for the boids' progress along `new_paths` paths,
/// for the states of `new_walkers`, and for a list of `new_departures`. The error names the setting
/// that needs most.
pub(super) fn require_for_bodies(
    balls: CountChange,
    boids: CountChange,
    new_paths: usize,
    new_walkers: usize,
    new_departures: usize,
) -> Result<(), Error> {
    let before = balls.before + boids.before;
    let after = balls.after + boids.after;
    let bodies =
        CountChange { before, after, keeps_bodies: before == after, is_mostly_spare: false };

    let ball_bytes = BYTES_PER_BALL * balls.bodies_to_allocate();
    let followers = if boids.keeps_bodies { boids.after } else { boids.bodies_to_allocate() };
    let path_bytes = PATH_BYTES_PER_BOID * new_paths * followers;
    // A flock that stays gives up slots in place.
    let shrinks_in_place = boids.keeps_bodies && boids.after < boids.before;
    let new_boids = if shrinks_in_place { 0 } else { boids.bodies_to_allocate() };
    let boid_bytes = BYTES_PER_BOID * new_boids + path_bytes + BYTES_PER_WALKER * new_walkers;
    let body_bytes = BYTES_PER_BODY * bodies.bodies_to_allocate();
    let bytes = ball_bytes + boid_bytes + body_bytes + size_of::<Departure>() * new_departures;
    // Lowering the count must always succeed, however little memory is left.
    if bytes == 0 && after < before {
        return Ok(());
    }
    let field = if ball_bytes > boid_bytes || boids.after == 0 {
        if balls.is_mostly_spare { "drum.spare" } else { "drum.balls" }
    } else if boids.keeps_bodies && new_boids == 0 && new_paths > 0 {
        "flock.goals"
    } else if boids.is_mostly_spare || (boids.keeps_bodies && new_boids > 0) {
        "flock.spare"
    } else {
        "flock.boids"
    };
    memory::require(bytes).map_err(|_| Error::out_of_memory(field))
}
