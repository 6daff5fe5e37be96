//! A step allocates nothing, and a change that does not fit is refused. This needs an allocator of
//! its own, and so a test program of its own.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use garapon::scene::Value;
use garapon::{Settings, World};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    /// The bytes that this thread may still take.
    static LEFT: Cell<isize> = const { Cell::new(isize::MAX / 2) };
}

struct Counting;

// SAFETY: every call is refused, or passed on to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() as isize > LEFT.get() {
            return std::ptr::null_mut();
        }
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        LEFT.set(LEFT.get() - layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LEFT.set(LEFT.get() + layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn start(name: &str) -> World {
    World::new(Settings::preset(name).unwrap().with("seed", 1).unwrap()).unwrap()
}

fn assert_no_step_allocates() {
    for name in garapon::scene::preset_names() {
        let at_start = ALLOCATIONS.get();
        let mut world = start(name);
        let when_made = ALLOCATIONS.get();
        assert!(when_made > at_start, "the counter must count");
        let steps = if world.boid_count() > 100_000 { 3 } else { 100 };
        (0..steps).for_each(|_| world.step());
        world.forces().fill([1.0; 2]);
        world.step();
        assert_eq!(ALLOCATIONS.get(), when_made, "{name}");

        // A new world has no contacts yet, so its clone must have been given the room for them.
        let mut clone = start(name).clone();
        let when_cloned = ALLOCATIONS.get();
        (0..steps.min(30)).for_each(|_| clone.step());
        assert_eq!(ALLOCATIONS.get(), when_cloned, "a clone of {name}");
    }
}

#[test]
#[cfg(not(feature = "threads"))]
fn no_step_of_any_preset_allocates() {
    assert_no_step_allocates();
}

#[test]
#[cfg(feature = "threads")]
fn no_step_of_any_preset_allocates() {
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    // A thread of rayon's takes a little memory the first time that it looks for work.
    pool.broadcast(|_| rayon_core::yield_now());
    pool.install(assert_no_step_allocates);
}

/// An allocation that fails where nobody asked first ends this program, and so fails the test.
#[test]
fn with_any_memory_left_a_change_is_made_or_refused_whole() {
    let corners = (0..1000).map(|at| Value::from([f64::from(at % 2) * 1400.0, f64::from(at)]));
    let zigzag = [("points", Value::List(corners.collect())), ("thickness", 300.into())];
    let changes: [(&str, &str, Value); 4] = [
        ("flock", "flock.boids", 100_000.into()),
        ("octagon", "drum.balls", 8000.into()),
        ("avalanche", "drum.balls", 4999.into()),
        ("flock", "walls", Value::List(vec![Value::map(&zigzag)])),
    ];
    for (name, field, value) in changes {
        let mut world = start(name);
        world.step();
        let (before, settings) = (world.hash(), world.settings());
        let wanted = settings.clone().with(field, value).unwrap();
        let mut refusals = 0;
        for left in (1..).map(|step| step * 200_000) {
            let wanted = wanted.clone();
            LEFT.set(left);
            let result = world.set(wanted);
            LEFT.set(isize::MAX / 2);
            let Err(error) = result else { break };
            assert_eq!((error.code, error.field.as_str()), ("outOfMemory", field));
            assert_eq!((world.hash(), world.settings()), (before, settings.clone()));
            refusals += 1;
        }
        assert!(refusals > 1, "{field}");
        assert_eq!(world.settings(), wanted);
    }
}
