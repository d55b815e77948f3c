//! What only Battleship keeps: daily battles, puzzles, links, accuracies
//! and the Admiral's memory.

mod accuracy;
mod course;
mod daily;
mod daily_puzzle;
mod duel;
mod link;
mod memory;
mod tries;

pub use accuracy::{Accuracy, RankChange};
pub use course::Course;
pub use daily::{Attempt, Daily};
pub use daily_puzzle::DailyPuzzle;
pub use duel::{Duel, Duellist};
pub use link::{Challenge, Link, LinkError, Replay, Setter, without_trailer};
pub use tries::Tries;
