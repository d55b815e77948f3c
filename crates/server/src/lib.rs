//! Wardroom's server: the site, and a referee for games between people in different places.
//!
//! `api` turns requests into calls on the services of a [`Node`]. `docs/architecture.md` has the layout,
//! and `docs/hosting.md` is the manual. The Rust interface is for the server's own program and tests,
//! and is not stable.

mod accounts;
mod api;
mod background_tasks;
mod bots;
mod club;
mod cluster;
mod connections;
mod dailies;
mod database;
mod error;
mod games;
mod https;
mod listen;
mod matchmaking;
mod moderation;
mod nicknames;
mod node;
mod online_game;
mod people;
mod player;
mod prometheus;
mod push;
mod ratings;
mod rng;
mod rooms;
mod secrets;
mod site;
mod text;
mod thinking;
mod time;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use accounts::{
    Accounts, Caller,
    names::{NameRule, is_offensive},
};
pub use api::Policy;
pub use bots::Bots;
pub use club::Club;
pub use cluster::Cluster;
pub use connections::{Scope, Subscription};
pub use dailies::Dailies;
pub use database::{AutomaticBackups, Database, Location, backup, replace, restore};
pub use error::Error;
pub use games::Games;
pub use https::Https;
pub use listen::{Listeners, serve};
pub use matchmaking::Matchmaking;
pub use moderation::{Moderation, PlayerList, PlayerRecord, ReportedName};
pub use node::Node;
pub use people::People;
pub use player::Player;
pub use prometheus::serve_metrics;
pub use push::{Push, PushOptions};
pub use ratings::Strength;
pub use rng::RngSource;
pub use rooms::Rooms;
pub use site::{Site, SiteFiles};
pub use time::{SyncedTime, TimeSource};

/// What these locks guard is whole between any two statements, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
