//! A built-in level.

use std::time::Instant;

use anyhow::{Context, Result};
use chess::{Computer, Level, Limits, Move};
use matches::chess::Chess;

use super::{ChessBot, limit::Limit};
use crate::{
    online::{Player, Turn},
    seed::{Rng, Seed},
};

pub struct LevelPlayer<'a> {
    bot: &'a ChessBot,
    computer: Computer,
    rng: Rng,
}

impl<'a> LevelPlayer<'a> {
    pub fn new(bot: &'a ChessBot, level: Level, seed: Seed) -> Self {
        Self { bot, computer: Computer::new(level), rng: seed.rng() }
    }
}

impl Player<Chess> for LevelPlayer<'_> {
    fn choose(&mut self, turn: &Turn<Chess>) -> Result<Move> {
        let time = Limit::of(turn, self.bot.move_time).time_for(turn.seat.into());
        let asked = Instant::now();
        let elapsed = || asked.elapsed();
        let limits = Limits::time(time.min(self.bot.timeout), &elapsed);
        self.computer.choose(&turn.game.game, limits, &mut self.rng).context("found no move")
    }
}
