//! The hall with a real database and a clock that the test moves, and the real program over HTTP.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod deadlines;
mod formats;
mod games;
mod http;
mod presence;
mod program;
mod secrets;
mod simulation;
mod support;
