//! Matches of every game, run by a host whose time, chance and answers are the test's to choose.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod clocks;
mod devices;
mod highlights;
mod host;
mod length;
mod noughts;
mod offers;
mod refusals;
mod secrets;
mod setups;
mod steps;
mod thinking;
mod views;
mod whole;
