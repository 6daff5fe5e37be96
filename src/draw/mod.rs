//! The prize draw. Nothing outside this folder depends on it.
//!
//! | Module     | Job                                                                       |
//! |------------|---------------------------------------------------------------------------|
//! | `lottery`  | Picks the winners, and writes and checks the record. It knows no physics  |
//! | `machine`  | Displays the draw with a turning drum, a chute and a tray                 |
//! | `bindings` | Exports both to JavaScript                                                |

#[cfg(target_arch = "wasm32")]
mod bindings;
pub mod lottery;
pub mod machine;
