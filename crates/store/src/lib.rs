//! What the web app stores and puts in links, and the rules that keep it from being lost.
//!
//! This crate is a part of the app, kept apart so that it can be tested without a browser. Its
//! stored formats (`docs/storage.md`) are stable; its Rust interface is not.

mod archive;
pub mod battleship;
pub mod chess;
mod day;
mod format;
mod history;
mod id;
mod key_values;
mod online;
mod saved;
mod settings;
mod standings;
mod store;
pub mod words;

pub use archive::{COLLECTIONS, Collection, ImportError, Imported, LARGEST_IMPORT};
pub use day::Day;
pub use format::{Flaw, Saved, SavedMatch, Timestamp};
pub use history::Entry;
pub use id::GameId;
pub use key_values::{Health, Refused, Storage};
pub use online::{Device, Membership};
pub use saved::Overtaken;
pub use settings::{Avatar, Learned, Pace, Settings, Sound, Theme};
pub use standings::{League, Standings};
pub use store::Store;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
