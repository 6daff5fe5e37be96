//! Shares [`bands`](crate::bands) among the threads of rayon's current pool.

use std::sync::Mutex;

use crate::bands::MAX_BANDS;

/// Less work than this is over before a sleeping thread would be much help.
const LEAST_TO_SHARE: u64 = 200_000;
const LEAST_A_BAND: u64 = 25_000;
/// With many small bands, no thread waits long for the last one to end.
const BANDS_A_THREAD: usize = 12;

pub(crate) fn count(work: u64) -> usize {
    let threads = if work < LEAST_TO_SHARE { 1 } else { rayon_core::current_num_threads() };
    let most = if threads == 1 { 1 } else { MAX_BANDS.min(BANDS_A_THREAD * threads) };
    (work / LEAST_A_BAND).clamp(1, most as u64) as usize
}

pub(crate) fn each<Band>(
    bands: impl ExactSizeIterator<Item = Band> + Send,
    work: impl Fn(Band) + Sync,
) {
    let (count, bands) = (bands.len(), Mutex::new(bands));
    // A page's main thread may not sleep on a lock, and this one is held for nanoseconds.
    let next = || loop {
        match bands.try_lock() {
            Ok(mut bands) => return bands.next(),
            Err(_) if bands.is_poisoned() => return None,
            Err(_) => std::hint::spin_loop(),
        }
    };
    let take_turns = || std::iter::from_fn(next).for_each(&work);
    if count <= 1 {
        return take_turns();
    }
    let split = || together(rayon_core::current_num_threads().min(count), &take_turns);
    #[cfg(all(target_arch = "wasm32", not(feature = "draw")))]
    let split = || crate::wasm::threads::timed(split);
    split();
}

/// Offers `work` to other threads, and does it too. An offer that nobody took is taken back, so the
/// caller never waits for a thread to wake. Unlike a scope's jobs, these take no memory.
fn together(threads: usize, work: &(dyn Fn() + Sync)) {
    if threads == 1 {
        return work();
    }
    rayon_core::join(|| together(threads - 1, work), work);
}
