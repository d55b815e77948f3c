//! What the web app stores and puts in links, and the rules that keep it from being lost.
//!
//! This crate is a part of the app, kept apart so that it can be tested without a browser. Its
//! stored formats (`docs/storage.md`) are stable; its Rust interface is not.

mod accuracy;
mod archive;
mod book;
pub mod chess;
mod daily;
mod day;
mod history;
mod kept;
mod link;
mod memory;
mod name;
mod record;
mod settings;
mod shelf;
mod standings;
mod table;
pub mod words;

pub use accuracy::Accuracy;
pub use archive::{ImportError, Imported, LARGEST_IMPORT};
pub use book::Logbook;
pub use daily::{Attempt, Daily};
pub use day::Day;
pub use kept::{Kept, Overtaken};
pub use link::{Challenge, Link, LinkError, Replay, Setter, without_trailer};
pub use name::Name;
pub use settings::{Avatar, Pace, Settings, Sound, Theme};
pub use shelf::{Flaw, Health, Refused, Storage};
pub use standings::{Entry, League, Standings, Tally};
pub use table::{Battle, GameId, Placing, Players, Seating, Stage, Table, Terms, Timestamp};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The items in the order of their keys, equal ones as they came. The standard sorts cost the download 2 kB for each type
/// that they sort; a heap costs a tenth of that.
fn sorted_by<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let order: std::collections::BinaryHeap<_> = items.iter().map(key).zip(0..).collect();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order
        .into_sorted_vec()
        .into_iter()
        .filter_map(|(_, index): (K, usize)| items[index].take())
        .collect()
}
