//! Shares [`bands`](crate::support::bands) among the threads of rayon's current pool.

use std::sync::Mutex;

use crate::support::bands::MAX_BANDS;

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

/// A thread begins with its own share of the bands, the same each time, which its cache may still
/// hold. Then it helps the others, from the far end of theirs.
pub(crate) fn each<Band: Send>(
    mut bands: impl ExactSizeIterator<Item = Band>,
    work: impl Fn(Band) + Sync,
) {
    let count = bands.len();
    if count <= 1 {
        return bands.for_each(work);
    }
    let threads = rayon_core::current_num_threads().min(count);
    let waiting: [_; MAX_BANDS] = std::array::from_fn(|_| Mutex::new(bands.next()));
    // A page's main thread may not sleep on a lock, and need not: whoever holds one has the band.
    let take = |at: usize| waiting[at % count].try_lock().ok()?.take();
    let take_turns = || {
        let first = rayon_core::current_thread_index().unwrap_or(0) * count / threads;
        let own = (first..first + count).map_while(take);
        own.chain((first..first + count).rev().filter_map(take)).for_each(&work);
    };
    #[cfg(target_arch = "wasm32")]
    let _timer = super::parallel_time::Timer::start();
    together(threads, &take_turns);
}

/// Offers `work` to other threads, and does it too. An offer that nobody took is taken back, so the
/// caller never waits for a thread to wake. Unlike a scope's jobs, these take no memory.
fn together(threads: usize, work: &(dyn Fn() + Sync)) {
    if threads == 1 {
        return work();
    }
    rayon_core::join(|| together(threads - 1, work), work);
}
