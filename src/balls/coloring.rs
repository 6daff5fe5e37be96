//! Graph colouring: groups contacts into batches of four in which no ball appears twice, so that
//! the four can be solved at once.
//!
//! Each contact takes the first colour that neither of its balls has used. The contacts of one
//! colour then share no ball, and any four of them make a batch.

use crate::support::lanes::LANES;

/// Each colour is one bit of a `u64`. A contact that finds them all used waits for a later pass.
pub(super) const MAX_COLORS: usize = 64;

#[derive(Clone)]
pub(super) struct Coloring {
    /// For each ball, the set of colours that its contacts have taken.
    used_colors: Vec<u64>,
    /// The colour of each contact, in the order given to [`Coloring::color_graph`].
    contact_colors: Vec<u8>,
    /// For each colour, first its number of contacts and then its next free lane. The extra entry
    /// counts the contacts that found no colour.
    cursors: [u32; MAX_COLORS + 1],
}

impl Coloring {
    pub fn new(ball_count: usize, max_contacts: usize) -> Self {
        Self {
            used_colors: vec![0; ball_count],
            contact_colors: vec![0; max_contacts],
            cursors: [0; MAX_COLORS + 1],
        }
    }

    /// Colours the contacts, given the two balls of each, and returns how many batches they fill.
    #[inline(always)]
    pub fn color_graph(
        &mut self,
        ball_count: usize,
        contacts: impl Iterator<Item = [u32; 2]>,
    ) -> usize {
        let used_colors = &mut self.used_colors[..ball_count];
        let cursors = &mut self.cursors;
        used_colors.fill(0);
        cursors.fill(0);
        for ([first, second], color) in contacts.zip(&mut self.contact_colors) {
            let free_colors = !(used_colors[first as usize] | used_colors[second as usize]);
            let lowest_free_bit = free_colors & free_colors.wrapping_neg();
            used_colors[first as usize] |= lowest_free_bit;
            used_colors[second as usize] |= lowest_free_bit;
            *color = free_colors.trailing_zeros() as u8;
            cursors[usize::from(*color)] += 1;
        }
        // Each colour starts a new batch.
        let mut total_lanes = 0;
        for cursor in &mut cursors[..MAX_COLORS] {
            let contact_count = *cursor;
            *cursor = total_lanes;
            total_lanes += contact_count.next_multiple_of(LANES as u32);
        }
        total_lanes as usize / LANES
    }

    /// Gives a contact its `(batch, lane)`, or `None` if it has no colour. Call it once per
    /// contact.
    #[inline(always)]
    pub fn assign_lane(&mut self, contact: usize) -> Option<(usize, usize)> {
        let color = usize::from(self.contact_colors[contact]);
        let cursor = self.cursors[..MAX_COLORS].get_mut(color)?;
        let position = *cursor as usize;
        *cursor += 1;
        Some((position / LANES, position % LANES))
    }
}
