//! Gestures, one after another, as a player makes them.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod aim;
mod placement;
mod rack;
mod selection;
