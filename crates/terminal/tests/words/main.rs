//! `wardroom words`, run as people and scripts run it.

mod game;
#[path = "../battleship/support.rs"]
mod support;
mod tools;
