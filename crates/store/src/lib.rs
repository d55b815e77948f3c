//! What the web app stores and puts in links, and the rules that keep it from being lost.
//!
//! This crate is a part of the app, kept apart so that it can be tested without a browser. Its
//! stored formats (`docs/storage.md`) are stable; its Rust interface is not.

mod archive;
pub mod battleship;
mod history;
mod key_values;
mod online;
mod saved;
mod settings;
mod standings;
mod store;

pub use archive::{COLLECTIONS, Collection, ImportError, Imported, MAX_IMPORT_BYTES};
pub use coach::Day;
pub use key_values::{Health, Refused, Storage};
pub use online::{Device, LastRoom, Membership, PushOffer, Seen};
pub use records::{Entry, Flaw, GameId, Saved, SavedMatch, Timestamp};
pub use saved::{SaveConflict, is_key_of};
pub use settings::{Avatar, Learned, LocalRules, Pace, QueueFleet, Settings, Sound, Theme};
pub use standings::{League, Standings};
pub use store::Store;
