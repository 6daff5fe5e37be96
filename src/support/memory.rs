//! Checks that memory is available before anything changes.
//!
//! In wasm a failed allocation is a trap, which leaves the work that was under way half done. So
//! code that is about to allocate a lot first reserves the whole amount in one block, which is
//! allowed to fail, and frees it again.

/// Headroom for the small allocations that any call makes, including a later error message.
const HEADROOM_BYTES: usize = 1 << 19;

/// An allocation did not fit. The caller knows which setting to name in its error.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutOfMemory;

/// Succeeds if `bytes` can be allocated next.
#[inline(never)]
pub(crate) fn require(bytes: usize) -> Result<(), OutOfMemory> {
    let mut block = Vec::<u8>::new();
    let reserved = block.try_reserve_exact(bytes + HEADROOM_BYTES);
    // The optimiser would otherwise remove an allocation that nothing uses.
    std::hint::black_box(&block);
    reserved.map_err(|_| OutOfMemory)
}

/// Like `Vec::resize`, but leaves no spare capacity, for which nobody has checked the memory.
#[inline(never)]
pub(crate) fn resize_exactly<Item: Clone>(items: &mut Vec<Item>, length: usize, fill: Item) {
    items.reserve_exact(length.saturating_sub(items.len()));
    items.resize(length, fill);
    items.shrink_to_fit();
}
