//! What a player's games add up to: accuracy, rank, standings and what the Admiral has learned.

pub mod accuracy;
pub mod admiral_memory;
mod ladder;
mod plots;
mod rank;
mod rank_text;
mod standings;
