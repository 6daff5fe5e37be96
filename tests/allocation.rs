//! A step allocates nothing. This needs an allocator of its own, and so a test program of its own.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use garapon::{Settings, World};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn no_step_of_any_preset_allocates() {
    for name in garapon::scene::preset_names() {
        let at_start = ALLOCATIONS.get();
        let mut world =
            World::new(Settings::preset(name).unwrap().with("seed", 1).unwrap()).unwrap();
        let when_made = ALLOCATIONS.get();
        assert!(when_made > at_start, "the counter must count");
        (0..100).for_each(|_| world.step());
        world.forces().fill([1.0; 2]);
        world.step();
        assert_eq!(ALLOCATIONS.get(), when_made, "{name}");
    }
}
