//! The accumulated impulse of each contact in the last pass, kept for warm starting.
//!
//! Starting from those impulses, the solver only has to find what changed. That is how a deep pile
//! stays stable with only a few substeps.

use wide::u16x8;

/// A disc can touch at most six discs that are no smaller than itself. So the smaller ball of a
/// pair stores the impulse, and this many slots are enough.
const SLOTS: usize = 8;
/// The index of every ball and the id of every surface fit in 16 bits, and none of them is this.
const NO_PARTNER: u16 = u16::MAX;

/// The impulses of one ball's contacts.
#[derive(Clone, Copy)]
struct Entry {
    /// The other ball's index, or the surface's id, for each slot.
    partners: u16x8,
    /// `[normal, tangent]` for each slot. A miss reads the extra one at the end, which stays zero.
    impulses: [[f32; 2]; SLOTS + 1],
    count: u32,
}

#[derive(Clone)]
pub(super) struct ImpulseCache {
    entries: Vec<Entry>,
}

impl ImpulseCache {
    pub fn new(ball_count: usize) -> Self {
        let partners = u16x8::splat(NO_PARTNER);
        let empty = Entry { partners, impulses: [[0.0; 2]; SLOTS + 1], count: 0 };
        // The extra entry is the dummy body's.
        Self { entries: vec![empty; ball_count + 1] }
    }

    /// Empties the entries of `ball_count` balls and of the dummy body.
    pub fn clear(&mut self, ball_count: usize) {
        for entry in &mut self.entries[..=ball_count] {
            entry.partners = u16x8::splat(NO_PARTNER);
            entry.count = 0;
        }
    }

    /// Stores an impulse, unless it is zero or the ball's slots are full.
    #[inline(always)]
    pub fn insert(&mut self, ball: u32, partner: u32, impulse: [f32; 2]) {
        let entry = &mut self.entries[ball as usize];
        let slot = entry.count as usize;
        if slot < SLOTS {
            // Half of all impulses are zero, so a branch on that would often be mispredicted.
            // Instead a zero is written too, and the next impulse overwrites it.
            entry.partners.as_mut_array()[slot] = partner as u16;
            entry.impulses[slot] = impulse;
            entry.count += u32::from(impulse[0] > 0.0);
        }
    }

    /// The stored impulse, or zero. One SIMD comparison searches all slots.
    #[inline(always)]
    pub fn get(&self, ball: u32, partner: u32) -> [f32; 2] {
        let entry = &self.entries[ball as usize];
        let matches = entry.partners.simd_eq(u16x8::splat(partner as u16)).to_bitmask();
        let slot = (matches | 1 << SLOTS).trailing_zeros();
        entry.impulses[slot as usize]
    }
}
