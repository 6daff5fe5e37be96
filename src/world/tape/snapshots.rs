//! Copies of a recorded world, from which a seek steps forward.
//!
//! They are taken at a fixed interval. When they outgrow their memory, the interval doubles and
//! every second one is dropped, so they stay evenly spread over the run.

use crate::world::World;

/// The most memory that the snapshots of one recording take.
pub const MAX_SNAPSHOT_BYTES: usize = 64_000_000;
/// A seek takes up to this many steps. Copying a world more often would be a noticeable share of a
/// light scene's time, mostly because each copy touches new pages of memory.
const FIRST_INTERVAL: u64 = 100;

struct Snapshot {
    world: Box<World>,
    /// Its memory, without what it may share with other snapshots.
    own_bytes: usize,
}

pub(super) struct Snapshots {
    /// In the order of their steps. Step 0 has none, because the tape's start gives it.
    snapshots: Vec<Snapshot>,
    interval: u64,
}

impl Snapshots {
    pub fn new() -> Self {
        Self { snapshots: Vec::new(), interval: FIRST_INTERVAL }
    }

    /// Copies a world that has just stepped, if a snapshot is due and there is room for it.
    pub fn take_if_due(&mut self, world: &World) {
        if !world.steps.is_multiple_of(self.interval)
            || self.latest_up_to(world.steps).is_some_and(|latest| latest.steps == world.steps)
        {
            return;
        }
        let own_bytes = world.own_bytes();
        if own_bytes + world.shared_bytes(None) > MAX_SNAPSHOT_BYTES {
            return;
        }
        while self.bytes() + own_bytes + self.new_shared_bytes(world) > MAX_SNAPSHOT_BYTES {
            let interval = 2 * self.interval;
            self.interval = interval;
            self.snapshots.retain(|snapshot| snapshot.world.steps.is_multiple_of(interval));
            if !world.steps.is_multiple_of(interval) {
                return;
            }
        }
        // A device that is short of memory only seeks more slowly.
        if let Ok(copy) = world.to_snapshot() {
            let snapshot = Snapshot { world: Box::new(copy), own_bytes };
            self.snapshots.insert(self.count_up_to(world.steps), snapshot);
        }
    }

    pub fn latest_up_to(&self, step: u64) -> Option<&World> {
        self.snapshots[..self.count_up_to(step)].last().map(|snapshot| &*snapshot.world)
    }

    pub fn drop_after(&mut self, step: u64) {
        self.snapshots.truncate(self.count_up_to(step));
    }

    /// An upper bound of the memory that the snapshots take.
    pub fn bytes(&self) -> usize {
        let mut total = 0;
        let mut previous = None;
        for Snapshot { world, own_bytes } in &self.snapshots {
            total += own_bytes + world.shared_bytes(previous);
            previous = Some(world);
        }
        total
    }

    /// The most that the parts which `world` shares with its copies would add to [`Self::bytes`].
    fn new_shared_bytes(&self, world: &World) -> usize {
        let with_previous = world.shared_bytes(self.latest_up_to(world.steps));
        // A snapshot in the middle may also part two that shared their memory.
        let next = self.snapshots.get(self.count_up_to(world.steps));
        with_previous + next.map_or(0, |next| next.world.shared_bytes(Some(world)))
    }

    #[inline(never)]
    fn count_up_to(&self, step: u64) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.world.steps <= step)
    }
}
