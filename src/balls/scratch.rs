//! The memory that a step works in, but that holds nothing which the next step needs.
//!
//! It is most of a ball's memory, so a snapshot leaves it out.

use glam::Vec2;

use super::pairs::PairSearch;
use super::solver::Solver;
use super::surface::max_surfaces;
use super::{Ball, Balls, DisplayState};
use crate::support::reserved_vec::ReservedVec;

/// What the tables of slots and the measure of the pile take for each slot, at most.
const TABLE_BYTES_PER_SLOT: usize = 24;

impl Balls {
    /// Makes scratch memory for `slot_count` balls. The contacts stay, for their impulses.
    #[inline(never)]
    pub(super) fn allocate_scratch(&mut self, slot_count: usize) {
        self.search = PairSearch::new(slot_count);
        self.surfaces = ReservedVec::with_capacity(max_surfaces(slot_count));
        self.pass_start_positions = vec![Vec2::ZERO; slot_count];
        self.solver = Solver::continuing(&self.solver, slot_count);
    }

    /// Frees the scratch memory. The balls cannot step until [`Balls::restore_scratch`].
    pub fn free_scratch(&mut self) {
        self.resize_scratch(0);
        self.surfaces = ReservedVec::with_capacity(0);
        self.solver.ball_contacts.shrink_to_fit();
        self.solver.surface_contacts.shrink_to_fit();
    }

    pub fn restore_scratch(&mut self) {
        self.resize_scratch(self.slots().slot_count());
    }

    /// Like [`Balls::allocate_scratch`], but keeps what the last step reported.
    #[inline(never)]
    fn resize_scratch(&mut self, slot_count: usize) {
        let tests = self.search.tests;
        let layout = self.search.grid.layout;
        let hit_log = self.solver.hit_log.clone();
        self.allocate_scratch(slot_count);
        self.search.tests = tests;
        self.search.grid.layout = layout;
        self.solver.hit_log = hit_log;
    }

    /// The memory that is left after [`Balls::free_scratch`], apart from a small fixed amount.
    pub fn state_bytes(&self) -> usize {
        let bytes_per_slot = size_of::<Ball>() + size_of::<DisplayState>() + TABLE_BYTES_PER_SLOT;
        bytes_per_slot * self.slots().slot_count()
            + size_of_val(&self.solver.ball_contacts[..])
            + size_of_val(&self.solver.surface_contacts[..])
    }
}
