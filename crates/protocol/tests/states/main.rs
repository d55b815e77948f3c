//! Each game's state, as it travels.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod battleship;
mod chess;
#[cfg(feature = "schema")]
mod schema;
mod support;
mod words;
