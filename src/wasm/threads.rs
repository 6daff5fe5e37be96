//! Makes rayon's pool of the page's own thread and the workers that `engine/threads/` has started.

use std::sync::{Mutex, PoisonError};

use rayon_core::{ThreadBuilder, ThreadPoolBuilder};
use wasm_bindgen::prelude::*;

/// The pool's threads, until a worker takes each. The page fills it before any worker looks.
static WAITING: Mutex<Vec<ThreadBuilder>> = Mutex::new(Vec::new());

/// Once, with the caller's own thread counted.
#[wasm_bindgen(js_name = startPool, skip_typescript)]
pub fn start_pool(threads: usize) {
    let pool = ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
    let pool = pool.spawn_handler(|thread| {
        WAITING.lock().unwrap_or_else(PoisonError::into_inner).push(thread);
        Ok(())
    });
    // A global pool would wait for its threads to start, which a page may not do.
    std::mem::forget(pool.build());
}

/// A worker's whole life. It sleeps while there is nothing to do.
#[wasm_bindgen(js_name = joinPool, skip_typescript)]
pub fn join_pool() {
    let thread = WAITING.lock().unwrap_or_else(PoisonError::into_inner).pop();
    if let Some(thread) = thread {
        thread.run();
    }
}

/// The milliseconds so far that went on work in bands. The benchmark takes it from a frame's time.
#[wasm_bindgen(js_name = splitMs, skip_typescript)]
pub fn split_ms() -> f64 {
    crate::support::parallel_time::total_ms()
}
