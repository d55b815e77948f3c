//! A match as text, with its id: what a browser stores, and what a server stores and sends.
//!
//! The formats (`docs/storage.md`) are stable; this crate's Rust interface is not. A game joins by
//! implementing [`Saved`].

pub mod battleship;
pub mod chess;
mod entry;
mod format;
mod id;
pub mod json;
pub mod words;

pub use entry::Entry;
pub use format::{Flaw, Header, Saved, SavedMatch, Timestamp};
pub use id::GameId;
