//! Adds and removes balls.
//!
//! A ball has two numbers. Its *slot* never changes, and is how callers name it. Its *index* is its
//! place among the bodies that the solver sees. Those are kept dense, so an empty slot costs a step
//! nothing.
//!
//! Removing a ball only marks its entry. The next step closes all the holes at once, and keeps the
//! order and the contacts of the other balls, so that they are not disturbed.

use super::Balls;
use super::ball::{Ball, DisplayState};
use super::pile::Pile;
use crate::support::reserved_vec::ReservedVec;
use crate::support::slot_set::SlotSet;

/// Stands for the index of a ball that has none.
pub(super) const NO_INDEX: u32 = u32::MAX;

/// What has happened to the ball at an index since the last step began.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    None,
    Added,
    Removed,
}

/// The map between slots and indices.
#[derive(Clone)]
pub(super) struct Slots {
    set: SlotSet,
    /// The slot at each index.
    pub by_index: ReservedVec<u32>,
    changes: ReservedVec<Change>,
    has_changes: bool,
    /// The index of each slot, or [`NO_INDEX`]. A slot keeps its index until the hole is closed.
    indices: Vec<u32>,
    /// While holes are closed, the new index for each old one.
    new_indices: Vec<u32>,
}

impl Slots {
    /// `count` slots, all of which are filled.
    pub fn new(count: usize) -> Self {
        let indices: Vec<u32> = (0..count as u32).collect();
        let mut by_index = ReservedVec::with_capacity(count);
        by_index.extend_from_slice(&indices);
        let mut changes = ReservedVec::with_capacity(count);
        changes.resize(count, Change::None);
        let set = SlotSet::new(count, count);
        Self { set, by_index, changes, has_changes: false, indices, new_indices: Vec::new() }
    }

    /// The index of the ball in `slot`, unless that is empty.
    pub fn index_of(&self, slot: usize) -> Option<usize> {
        self.set.is_filled(slot).then(|| self.indices[slot] as usize)
    }

    /// Whether the ball at `index` is the one that the last step moved.
    pub fn is_unchanged(&self, index: u32) -> bool {
        self.changes.get(index as usize) == Some(&Change::None)
    }
}

/// A ball that is present.
#[derive(Clone, Copy)]
pub(crate) struct BallEntry<'a> {
    pub slot: usize,
    pub ball: &'a Ball,
    pub display: &'a DisplayState,
}

impl Balls {
    /// Which slots hold a ball.
    pub fn slots(&self) -> &SlotSet {
        &self.slots.set
    }

    /// The ball in `slot`, unless that is empty.
    pub fn get(&self, slot: usize) -> Option<&Ball> {
        self.slots.index_of(slot).map(|index| &self.bodies[index])
    }

    /// The balls that are present, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = BallEntry<'_>> {
        let is_present = |&index: &usize| self.slots.changes[index] != Change::Removed;
        (0..self.len()).filter(is_present).map(|index| self.entry(index))
    }

    fn entry(&self, index: usize) -> BallEntry<'_> {
        BallEntry {
            slot: self.slots.by_index[index] as usize,
            ball: &self.bodies[index],
            display: &self.display_states[index],
        }
    }

    /// Puts a ball into the lowest empty slot and returns that slot, unless there is none. `color`
    /// is an index into the ball colours.
    pub fn add(&mut self, ball: Ball, color: Option<u8>) -> Option<usize> {
        let slot = self.slots.set.fill_lowest()?;
        if self.slots.indices[slot] == NO_INDEX {
            self.slots.indices[slot] = self.len() as u32;
            self.slots.by_index.push(slot as u32);
            self.slots.changes.push(Change::Added);
            self.display_states.push(DisplayState::default());
            // The new ball takes the place of the dummy body, and this is the new dummy.
            self.bodies.push(Ball::default());
        }
        let index = self.slots.indices[slot] as usize;
        self.bodies[index] = ball;
        self.display_states[index] =
            DisplayState { previous_position: ball.position(), angle: 0.0, color };
        self.slots.changes[index] = Change::Added;
        self.slots.has_changes = true;
        Some(slot)
    }

    /// Empties a slot.
    pub fn remove(&mut self, slot: usize) {
        if self.slots.set.empty(slot) {
            let index = self.slots.indices[slot] as usize;
            self.slots.changes[index] = Change::Removed;
            self.slots.has_changes = true;
            self.grab = self.grab.filter(|grab| grab.slot != slot);
        }
    }

    /// Removes the balls for which `must_go` is true. It is not asked about a ball that was added
    /// since the last step began.
    pub fn remove_moved_balls(&mut self, must_go: &mut dyn FnMut(BallEntry) -> bool) {
        for index in 0..self.len() {
            if self.slots.changes[index] == Change::None && must_go(self.entry(index)) {
                self.remove(self.slots.by_index[index] as usize);
            }
        }
    }

    /// Makes the balls dense again, and drops the contacts of those that came or went.
    #[inline(never)]
    pub(crate) fn close_holes(&mut self) {
        if !std::mem::take(&mut self.slots.has_changes) {
            return;
        }
        let Slots { by_index, changes, indices, new_indices, .. } = &mut self.slots;
        let old_count = by_index.len();
        let mut count = 0;
        for old_index in 0..old_count {
            let slot = by_index[old_index];
            let change = std::mem::replace(&mut changes[old_index], Change::None);
            new_indices[old_index] = if change == Change::None { count as u32 } else { NO_INDEX };
            if change == Change::Removed {
                indices[slot as usize] = NO_INDEX;
                continue;
            }
            indices[slot as usize] = count as u32;
            by_index[count] = slot;
            self.bodies[count] = self.bodies[old_index];
            self.display_states[count] = self.display_states[old_index];
            count += 1;
        }
        by_index.truncate(count);
        changes.truncate(count);
        self.display_states.truncate(count);
        self.bodies.truncate(count);
        self.bodies.push(Ball::default());
        self.solver.renumber(&new_indices[..old_count], count as u32);
    }

    /// Changes the number of slots, and sizes every buffer for it. Balls that lose their slot are
    /// removed.
    pub(super) fn resize(&mut self, slot_count: usize) {
        for slot in slot_count..self.slots.set.slot_count() {
            self.remove(slot);
        }
        self.close_holes();
        self.slots.set.resize(slot_count);
        self.slots.by_index.reserve_total(slot_count);
        self.slots.changes.reserve_total(slot_count);
        self.slots.indices.resize(slot_count, NO_INDEX);
        self.slots.new_indices = vec![NO_INDEX; slot_count];
        self.bodies.reserve_total(slot_count + 1);
        self.display_states.reserve_total(slot_count);

        self.pile = Pile::new(slot_count, self.pile.depth);
        self.allocate_scratch(slot_count);
    }
}
