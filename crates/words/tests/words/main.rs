//! The crate, through its public API.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod board;
mod computer;
mod foundation;
mod games;
mod generation;
mod support;
