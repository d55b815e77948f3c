//! The computer's moves, and hints.

use std::time::Duration;

use chess::{Computer, Game, Level, Limits};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{Question, reply};

const WORKER: &str = "chess-worker";

/// A game as text: its first position, and its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score(String, String);

impl Score {
    /// The score of this game.
    pub fn of(game: &Game) -> Self {
        Self(game.positions()[0].to_string(), game.uci())
    }

    /// The game again.
    pub fn game(&self) -> Option<Game> {
        Game::from_uci(self.0.parse().ok()?, &self.1).ok()
    }
}

/// A level's next move, and the positions that it looked at.
#[derive(Serialize, Deserialize)]
pub struct Choose {
    /// The game so far.
    pub score: Score,
    /// Who chooses.
    pub level: Level,
    /// The most that it may think, in milliseconds.
    pub millis: u32,
    /// Where its chance comes from.
    pub seed: u64,
}

impl Question for Choose {
    const WORKER: &str = WORKER;
    const NAME: &str = "choose";
    type Answer = (String, u64);
}

/// The worker's state.
#[derive(Default)]
pub struct Worker {
    /// Kept, so that one search starts from what the last one found.
    computer: Option<(Level, Computer)>,
}

impl Worker {
    /// The reply to a message, unless it makes no sense. `elapsed` runs from when it arrived.
    pub fn reply(&mut self, message: &str, elapsed: &dyn Fn() -> Duration) -> Option<String> {
        reply(message, |question| self.choose(&question, elapsed))
    }

    fn choose(
        &mut self,
        question: &Choose,
        elapsed: &dyn Fn() -> Duration,
    ) -> Option<(String, u64)> {
        let &Choose { ref score, level, millis, seed } = question;
        self.computer.take_if(|(own, _)| *own != level);
        let (_, computer) = self.computer.get_or_insert_with(|| (level, Computer::new(level)));
        let limits = Limits::time(Duration::from_millis(millis.into()), elapsed);
        let choice = computer.choose(
            &score.game()?,
            limits,
            &mut Xoshiro256PlusPlus::seed_from_u64(seed),
        )?;
        Some((choice.to_string(), computer.nodes()))
    }
}
