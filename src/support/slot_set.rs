//! Keeps track of which slots hold a body.

const SLOTS_PER_WORD: usize = u64::BITS as usize;

/// A fixed number of slots, each of which is filled or empty.
#[derive(Clone)]
pub(crate) struct SlotSet {
    /// One bit for each slot, which is set if the slot is filled.
    words: Vec<u64>,
    slot_count: usize,
    filled_count: usize,
    /// Every word before this one is full.
    first_word_to_search: usize,
}

impl SlotSet {
    /// `slot_count` slots, of which the first `filled_count` are filled.
    pub fn new(slot_count: usize, filled_count: usize) -> Self {
        let words = vec![0; slot_count.div_ceil(SLOTS_PER_WORD)];
        let mut set = Self { words, slot_count, filled_count: 0, first_word_to_search: 0 };
        for _ in 0..filled_count {
            set.fill_lowest();
        }
        set
    }

    pub fn slot_count(&self) -> usize {
        self.slot_count
    }

    pub fn filled_count(&self) -> usize {
        self.filled_count
    }

    pub fn is_full(&self) -> bool {
        self.filled_count == self.slot_count
    }

    pub fn is_filled(&self, slot: usize) -> bool {
        self.words[slot / SLOTS_PER_WORD] & bit_of(slot) != 0
    }

    /// The slot that [`SlotSet::fill_lowest`] would fill.
    #[inline(never)]
    pub fn lowest_empty(&self) -> Option<usize> {
        let mut words = self.words.iter().enumerate().skip(self.first_word_to_search);
        let (word_index, word) = words.find(|&(_, &word)| word != u64::MAX)?;
        let slot = word_index * SLOTS_PER_WORD + word.trailing_ones() as usize;
        (slot < self.slot_count).then_some(slot)
    }

    /// Fills the lowest empty slot and returns it, unless there is none.
    pub fn fill_lowest(&mut self) -> Option<usize> {
        let slot = self.lowest_empty()?;
        self.first_word_to_search = slot / SLOTS_PER_WORD;
        self.words[slot / SLOTS_PER_WORD] |= bit_of(slot);
        self.filled_count += 1;
        Some(slot)
    }

    /// Empties a slot, and returns whether it was filled.
    #[inline(never)]
    pub fn empty(&mut self, slot: usize) -> bool {
        let was_filled = self.is_filled(slot);
        self.words[slot / SLOTS_PER_WORD] &= !bit_of(slot);
        self.filled_count -= usize::from(was_filled);
        self.first_word_to_search = self.first_word_to_search.min(slot / SLOTS_PER_WORD);
        was_filled
    }

    /// Changes the number of slots. New ones are empty.
    pub fn resize(&mut self, slot_count: usize) {
        for slot in slot_count..self.slot_count {
            self.empty(slot);
        }
        self.words.resize(slot_count.div_ceil(SLOTS_PER_WORD), 0);
        self.slot_count = slot_count;
    }
}

fn bit_of(slot: usize) -> u64 {
    1 << (slot % SLOTS_PER_WORD)
}
