//! A `Vec` for lists that a step refills without allocating.

use std::ops::{Deref, DerefMut};

/// A `Vec` whose clone has the same capacity. The clone of a plain `Vec` has room only for its
/// present items, so the steps of a cloned world would allocate.
pub(crate) struct ReservedVec<Item>(Vec<Item>);

impl<Item> ReservedVec<Item> {
    #[inline(never)]
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    /// Makes room for `capacity` items in all.
    pub fn reserve_total(&mut self, capacity: usize) {
        self.0.reserve_exact(capacity.saturating_sub(self.0.len()));
    }
}

impl<Item: Clone> Clone for ReservedVec<Item> {
    fn clone(&self) -> Self {
        let mut clone = Self::with_capacity(self.capacity());
        clone.extend_from_slice(self);
        clone
    }
}

impl<Item> Deref for ReservedVec<Item> {
    type Target = Vec<Item>;

    #[inline(always)]
    fn deref(&self) -> &Vec<Item> {
        &self.0
    }
}

impl<Item> DerefMut for ReservedVec<Item> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Vec<Item> {
        &mut self.0
    }
}
