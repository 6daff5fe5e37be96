//! Shares [`bands`](super::bands) among the threads of rayon's current pool.

use std::sync::Mutex;

use super::bands::MAX_BANDS;

/// Less work than this is finished before a sleeping thread would be much help.
const MIN_WORK_TO_SHARE: u64 = 200_000;
const MIN_WORK_PER_BAND: u64 = 25_000;
/// With many small bands, no thread waits long for the last one to finish.
const BANDS_PER_THREAD: usize = 12;

/// How many bands suit an amount of work, which is measured in distance tests.
pub(crate) fn count_for(work: u64) -> usize {
    if work < MIN_WORK_TO_SHARE {
        return 1;
    }
    let threads = rayon_core::current_num_threads();
    let max_bands = if threads == 1 { 1 } else { MAX_BANDS.min(BANDS_PER_THREAD * threads) };
    (work / MIN_WORK_PER_BAND).clamp(1, max_bands as u64) as usize
}

/// Calls `work` for every band, on all threads.
///
/// A thread begins with its own share of the bands. That share is the same in every call, so its
/// data may still be in the thread's cache. Then it steals bands from the far end of the other
/// threads' shares.
pub(crate) fn for_each<Band: Send>(
    mut bands: impl ExactSizeIterator<Item = Band>,
    work: impl Fn(Band) + Sync,
) {
    let count = bands.len();
    if count <= 1 {
        for band in bands {
            work(band);
        }
        return;
    }
    let threads = rayon_core::current_num_threads().min(count);
    let unclaimed: [_; MAX_BANDS] = std::array::from_fn(|_| Mutex::new(bands.next()));
    // A page's main thread may not block on a lock. It has no need to, because a thread that holds
    // the lock is claiming that band.
    let claim = |index: usize| unclaimed[index % count].try_lock().ok()?.take();
    let work_until_done = || {
        let first = rayon_core::current_thread_index().unwrap_or(0) * count / threads;
        let own = (first..first + count).map_while(claim);
        let stolen = (first..first + count).rev().filter_map(claim);
        for band in own.chain(stolen) {
            work(band);
        }
    };
    #[cfg(target_arch = "wasm32")]
    let _timer = super::parallel_time::Timer::start();
    run_on_threads(threads, &work_until_done);
}

/// Runs `job` on this thread, and offers it to `threads - 1` others.
///
/// rayon takes back an offer that nobody accepted, so the caller never waits for a thread to wake.
/// Unlike the jobs of a rayon scope, those of `join` allocate nothing.
fn run_on_threads(threads: usize, job: &(dyn Fn() + Sync)) {
    if threads == 1 {
        job();
    } else {
        rayon_core::join(|| run_on_threads(threads - 1, job), job);
    }
}
