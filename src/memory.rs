//! Asking for memory before anything changes.
//!
//! An allocation that fails is a trap in wasm, and leaves whatever was under way half done. So what
//! is about to take much first takes all of it in one piece, which may fail, and gives it back.

use crate::scene::{Code, Error, Scene};

/// For the small things that any call may need, the next one's refusal among them.
const SPARE: usize = 1 << 19;
/// The most bytes for each, which `tests/allocation.rs` checks.
const A_BALL: usize = 1250;
const A_BOID: usize = 56;
/// Its force, and its place in the bindings' views.
const A_BODY: usize = 24;

/// The refusal of a `field` that there is no room for.
pub(crate) fn lacking(field: &str) -> Error {
    Code::OUT_OF_MEMORY.error(field, &[("field", field.into())])
}

/// Makes sure that `bytes` can be allocated next.
pub(crate) fn require(field: &str, bytes: usize) -> Result<(), Error> {
    let mut all = Vec::<u8>::new();
    let found = all.try_reserve_exact(bytes + SPARE);
    std::hint::black_box(&all);
    found.map_err(|_| lacking(field))
}

/// The same for the bodies of `scene`, in place of so many `balls` and `boids`, which stay or go.
pub(crate) fn require_bodies(
    scene: &Scene,
    (balls, balls_stay): (usize, bool),
    (boids, boids_stay): (usize, bool),
) -> Result<(), Error> {
    // Freed memory lies in pieces, so only far fewer are sure to fit where the old ones were.
    let anew = |now: usize, before, stay| if stay || 2 * now <= before { 0 } else { now };
    let now = [scene.drum.map_or(0, |it| it.balls), scene.flock.map_or(0, |it| it.boids)];
    let drum = A_BALL * anew(now[0], balls, balls_stay);
    let flock = A_BOID * anew(now[1], boids, boids_stay);
    let (all, before) = (now[0] + now[1], balls + boids);
    let bytes = drum + flock + A_BODY * anew(all, before, all == before);
    // The way down stays open, however little is left.
    if bytes == 0 && all < before {
        return Ok(());
    }
    require(if drum > flock || now[1] == 0 { "drum.balls" } else { "flock.boids" }, bytes)
}
