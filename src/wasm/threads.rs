//! Builds rayon's thread pool from the page's own thread and the workers that `www/engine/threads/`
//! has started.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon_core::{ThreadBuilder, ThreadPoolBuilder};
use wasm_bindgen::prelude::*;

use crate::support::parallel_time;

/// The pool's threads that no worker runs yet. The page adds all of them before a worker takes one.
static UNCLAIMED_THREADS: Mutex<Vec<ThreadBuilder>> = Mutex::new(Vec::new());

fn unclaimed_threads() -> MutexGuard<'static, Vec<ThreadBuilder>> {
    UNCLAIMED_THREADS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Creates the pool. The page calls this once, and `threads` includes the page's own thread.
#[wasm_bindgen(js_name = startPool, skip_typescript)]
pub fn start_pool(threads: usize) {
    // This is not rayon's global pool, which would block until its threads have started. A page's
    // thread is not allowed to block.
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads)
        .use_current_thread()
        .spawn_handler(|thread| {
            unclaimed_threads().push(thread);
            Ok(())
        })
        .build();
    // Dropping the pool would end its threads.
    std::mem::forget(pool);
}

/// Runs one of the pool's threads for the rest of the calling worker's life. It sleeps while there
/// is no work.
#[wasm_bindgen(js_name = joinPool, skip_typescript)]
pub fn join_pool() {
    // This is a statement of its own, so that the lock is released before the thread runs.
    let thread = unclaimed_threads().pop();
    if let Some(thread) = thread {
        thread.run();
    }
}

/// Returns the milliseconds spent in parallel loops so far. The benchmark subtracts them from a
/// frame's time to find the serial part.
#[wasm_bindgen(js_name = splitMs, skip_typescript)]
pub fn split_ms() -> f64 {
    parallel_time::total_ms()
}
