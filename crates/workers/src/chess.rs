//! The computer's moves, hints, and reading PGN, which can take seconds.

use std::time::Duration;

use chess::{Computer, Game, Level, Limits, pgn};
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

/// The games in a PGN file, or what is wrong with it.
#[derive(Serialize, Deserialize)]
pub struct ReadPgn(String);

impl ReadPgn {
    /// The question for a file. Each byte travels as one character, whatever its encoding.
    pub fn file(bytes: &[u8]) -> Self {
        Self(bytes.iter().copied().map(char::from).collect())
    }
}

/// A game from a file, and its tags.
pub type Found = (Vec<(String, String)>, Score);

impl Question for Choose {
    const WORKER: &str = WORKER;
    const NAME: &str = "choose";
    type Answer = (String, u64);
}

impl Question for ReadPgn {
    const WORKER: &str = WORKER;
    const NAME: &str = "read";
    type Answer = Result<Vec<Found>, String>;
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
            .or_else(|| reply(message, |file| Some(read(&file))))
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

fn read(ReadPgn(file): &ReadPgn) -> Result<Vec<Found>, String> {
    let bytes: Vec<u8> = file.chars().filter_map(|byte| byte.try_into().ok()).collect();
    pgn::read_into(&bytes, |record| (record.tags, Score::of(&record.game)))
        .map_err(|error| error.to_string())
}
