//! The computer opponent.
#![allow(dead_code)]

mod level;
mod limits;

use std::time::Duration;

use rand::{Rng, RngExt};

use crate::{Game, Move};
pub use level::Level;
pub use limits::{Limits, Progress, Verdict};

/// An opponent. Keep one for a whole game, since each search helps the next.
pub struct Computer {
    level: Level,
}

impl Computer {
    /// An opponent of this level.
    pub fn new(level: Level) -> Self {
        Self { level }
    }

    /// Its move, unless there is no legal one.
    pub fn choose(&mut self, game: &Game, _limits: Limits, rng: &mut impl Rng) -> Option<Move> {
        let position = game.position();
        position
            .legal_moves()
            .into_iter()
            .max_by_key(|&mv| (position.victim(mv), rng.random::<u32>()))
    }

    /// The positions that the last search visited.
    pub const fn nodes(&self) -> u64 {
        0
    }

    /// How long to think, with this much `left` on a clock that gains `increment` a move.
    pub fn time_for_move(left: Duration, increment: Duration) -> Duration {
        (left / 25 + increment / 2).min(left / 2)
    }
}
