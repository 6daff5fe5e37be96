//! Groups contacts into batches of four in which no ball appears twice, so that the four can be
//! solved at once.
//!
//! Each contact takes the first colour that neither of its balls has used. Contacts of one colour
//! then share no ball, and any four of them make a batch.

use crate::support::lanes::LANES;

/// One bit each in a mask. A contact that finds all of them used waits for a later pass.
pub(super) const COLORS: usize = 64;

pub(super) struct Coloring {
    /// For each ball, the colours of its contacts.
    used: Vec<u64>,
    /// The colour of each contact, in the order given to [`Coloring::paint`].
    colors: Vec<u8>,
    /// First the size of each colour, then its next free lane.
    cursors: [u32; COLORS + 1],
}

impl Coloring {
    pub fn new(balls: usize, contacts: usize) -> Self {
        Self { used: vec![0; balls], colors: vec![0; contacts], cursors: [0; COLORS + 1] }
    }

    /// Colours the contacts, given the two balls of each, and returns how many batches they fill.
    #[inline(always)]
    pub fn paint(&mut self, contacts: impl Iterator<Item = [u32; 2]>) -> usize {
        let (used, cursors) = (&mut self.used[..], &mut self.cursors);
        used.fill(0);
        cursors.fill(0);
        for (balls, color) in contacts.zip(&mut self.colors) {
            let [a, b] = [balls[0] as usize, balls[1] as usize];
            let free = !(used[a] | used[b]);
            let lowest = free & free.wrapping_neg();
            used[a] |= lowest;
            used[b] |= lowest;
            *color = free.trailing_zeros() as u8;
            cursors[usize::from(*color)] += 1;
        }
        let mut lanes = 0;
        for cursor in &mut cursors[..COLORS] {
            let size = std::mem::replace(cursor, lanes);
            lanes += size.next_multiple_of(LANES as u32);
        }
        lanes as usize / LANES
    }

    /// The batch and the lane of a contact. Ask once for each.
    #[inline(always)]
    pub fn seat(&mut self, contact: usize) -> Option<(usize, usize)> {
        let cursor = self.cursors[..COLORS].get_mut(usize::from(self.colors[contact]))?;
        let lane = *cursor as usize;
        *cursor += 1;
        Some((lane / LANES, lane % LANES))
    }
}
