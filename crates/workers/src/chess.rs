//! The computer's moves, hints, and the values of a review.

use std::{cell::Cell, time::Duration};

use chess::{Computer, Game, Level, Limits, Progress, Verdict};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{questions, reply};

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

/// How the side to move stands in a position, given as FEN.
#[derive(Serialize, Deserialize)]
pub struct Assess(pub String);

/// The answer to [`Assess`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The score that it can expect, from 0 to 1.
    pub chance: f64,
    /// Its best move, if it has any.
    pub best: Option<String>,
}

questions! {
    "chess-worker":
    Choose "choose" => (String, u64),
    Assess "assess" => Assessment,
}

/// The worker's state.
#[derive(Default)]
pub struct Worker {
    /// Kept, so that one search starts from what the last one found.
    computer: Option<(Level, Computer)>,
    analyst: Option<Computer>,
}

impl Worker {
    /// The reply to a message, unless it makes no sense. `elapsed` runs from when it arrived.
    pub fn reply(&mut self, message: &str, elapsed: &dyn Fn() -> Duration) -> Option<String> {
        reply(message, |question| self.choose(&question, elapsed)).or_else(|| {
            reply(message, |Assess(fen)| Some(self.assess(&Game::new(fen.parse().ok()?))))
        })
    }

    /// The search is counted in positions and not in time, so a slow device gives the same review.
    fn assess(&mut self, game: &Game) -> Assessment {
        const NODES: u64 = 40_000;
        let analyst =
            self.analyst.get_or_insert_with(|| Computer::new(Level::Admiral).without_book());
        let verdict = Cell::new(Verdict::Centipawns(0));
        let listener = |progress: Progress| verdict.set(progress.verdict);
        let limits = Limits::default().with_nodes(NODES).with_progress(&listener);
        let best = analyst.choose(game, limits, &mut Xoshiro256PlusPlus::seed_from_u64(0));
        let chance = match verdict.get() {
            _ if best.is_none() && game.position().checked_king().is_some() => 0.0,
            Verdict::Mate(moves) => f64::from(moves > 0),
            Verdict::Centipawns(lead) => coach::chance_from_pawns(lead),
        };
        Assessment { chance, best: best.map(|chosen| chosen.to_string()) }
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
