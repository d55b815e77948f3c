//! Rooms with a clock that the test moves.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod all_hands;
mod arena;
mod bots;
mod hosting;
mod knockout;
mod simulation;
mod support;
