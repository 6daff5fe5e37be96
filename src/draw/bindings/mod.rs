//! The prize draw's exports to JavaScript.

mod lottery;
mod machine;
