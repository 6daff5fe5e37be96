//! Keeps the types that released programs rely on for a literal that is passed to `Settings::with`.
//!
//! The released `with` took only `i32`, `f64` and `[f64; 2]` as numbers. So the compiler knew the
//! type of a literal as soon as it was passed, and a program could go on to call a method on it:
//!
//! ```ignore
//! use garapon::Settings;
//!
//! for (rpm, friction) in [(12, 0.25), (-12, 0.25)] {
//!     Settings::empty().with("drum.rpm", rpm)?.with("drum.friction", friction)?;
//!     assert_eq!((rpm.abs(), friction.sqrt()), (12, 0.5));
//! }
//! Settings::empty().with("drum.ballRadius", [8_u8.into(), 16_u8.into()])?;
//! # Ok::<(), garapon::scene::Error>(())
//! ```
//!
//! With every number type allowed, that type would still be open at the method call, which is an
//! error. The bound [`LiteralTypes`] settles it again. Every type satisfies the bound, so it
//! restricts nothing.
//!
//! It works because the compiler looks up an associated type of `dyn Prefer<i32>` in that trait
//! object before it tries any `impl`. If `T` could still be `i32`, it becomes `i32` there. The
//! language does not promise that order. If a later Rust drops it, this crate still builds, and
//! only such a literal needs a suffix. That is why the example is ignored by `npm test`, and run by
//! `npm run test:long`.

/// Makes an integer literal an `i32`, a float literal an `f64`, and a pair of unknown type
/// `[f64; 2]`.
pub trait LiteralTypes {}

impl<T> LiteralTypes for T
where
    dyn Prefer<i32, Unit = ()>: Prefer<T, Unit = ()>,
    dyn Prefer<f64, Unit = ()>: Prefer<T, Unit = ()>,
    dyn Prefer<[f64; 2], Unit = ()>: Prefer<T, Unit = ()>,
{
}

pub trait Prefer<T> {
    type Unit;
}

impl<T, Any: ?Sized> Prefer<T> for Any {
    type Unit = ();
}
