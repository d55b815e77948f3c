//! What a player's games add up to: accuracy, rank, standings and what the Admiral has learned.

pub mod accuracy;
pub mod admiral_memory;
pub mod ladder;
pub mod plots;
pub mod rank;
pub mod rank_news;
mod rank_text;
mod standings;
