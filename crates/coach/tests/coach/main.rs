//! The coach on built charts and against bots, and the puzzles against brute force.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod bots;
mod calibration;
mod costs;
mod habits;
mod measures;
mod puzzles;
