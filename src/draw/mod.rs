//! The prize draw. Nothing outside this folder depends on it.
//!
//! | Module     | Job                                                               |
//! |------------|-------------------------------------------------------------------|
//! | `lottery`  | Who wins: lists, shuffle, commitment, record. It knows no physics |
//! | `machine`  | The drum that shows it: a turn, the chute and the tray            |
//! | `bindings` | Lottery and machine for JavaScript                                |

#[cfg(target_arch = "wasm32")]
mod bindings;
pub mod lottery;
pub mod machine;
