//! The crate as its users meet it: examples for each rule, and seeded properties over them all.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod admiral;
mod clock;
mod firing;
mod hunts;
mod lettering;
mod notation;
mod odds;
mod opponents;
mod placing;
mod properties;
mod review;
mod setup;
mod support;
mod typing;
mod weapons;
