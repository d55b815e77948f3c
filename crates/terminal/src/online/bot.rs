//! What a game must provide for `connect` to play it.

use std::{fmt::Display, time::Duration};

use anyhow::anyhow;
use matches::Seat;
use protocol::Online;

use crate::seed::Seed;

/// A level or a program, which may play many games at once.
pub trait Bot: Send + Sync + 'static {
    type Game: Online;

    /// Fails with the reason, if it cannot play by this game's rules.
    fn check_rules(&self, _game: &<Self::Game as matches::Game>::View) -> anyhow::Result<()> {
        Ok(())
    }

    /// Its player for one game, which may be under way. A failure reads as what the bot did.
    fn start(&self, seed: Seed) -> anyhow::Result<Box<dyn Player<Self::Game> + '_>>;
}

/// A bot's side of one game.
pub trait Player<G: Online> {
    /// The bot's move. A failure reads as what the bot did.
    fn choose(&mut self, turn: &Turn<G>) -> anyhow::Result<G::Action>;

    /// Shows it how the game ended.
    fn finish(&mut self, _end: &Turn<G>) {}
}

/// A game as the bot may know it.
pub struct Turn<G: Online> {
    pub game: G::View,
    pub seat: Seat,
    /// Each seat's time, if there are clocks.
    pub time_left: Option<Vec<Duration>>,
}

/// Adds the question to an account of what the bot did.
pub fn fault(question: impl Display, deed: impl Display) -> anyhow::Error {
    anyhow!("was asked \"{question}\", and {deed}")
}
