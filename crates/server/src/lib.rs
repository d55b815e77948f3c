//! Wardroom's server: the site, and a referee for games between people in different places.
//!
//! `api` turns requests into calls on the [`Hall`], which changes a [`table`], writes it through
//! [`database`], and only then tells anyone. `docs/hosting.md` is the manual. The Rust interface is
//! for the server's own program and tests, and is not stable.

mod api;
mod chance;
mod database;
mod error;
mod game_time;
mod hall;
mod listen;
mod monitor;
mod names;
mod pairing;
mod passwords;
mod presence;
mod rating;
mod secrets;
mod site;
mod table;
mod time;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use api::Policy;
pub use chance::Chance;
pub use database::{Database, Location, backup, restore};
pub use error::Error;
pub use hall::{Caller, Hall, Player};
pub use listen::serve;
pub use monitor::serve_metrics;
pub use presence::Connection;
pub use rating::Strength;
pub use site::Site;
pub use time::Watch;

/// What these locks guard is whole between any two statements, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
