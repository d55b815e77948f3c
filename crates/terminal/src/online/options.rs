//! The command line of `connect`, as far as the games share it.

use std::{num::NonZeroU32, time::Duration};

use anyhow::{Context, Result};
use clap::Args;
use matches::Level;

use super::{Mode, client::ServerUrl, link::Link};
use crate::{
    arena::CommandLine,
    choice::{at_least_one, one_of, seconds},
};

#[derive(Args)]
#[command(after_help = "The bot's token is read from WARDROOM_TOKEN; `wardroom bot create` gives \
    one. Without --join or --challenge, the bot waits in the lobby and accepts challenges.")]
pub struct Options<L: Level> {
    #[arg(help = "The server, like https://play.example.org")]
    pub url: ServerUrl,
    /// Play the game or the room of this invitation link or code, and then exit
    #[arg(long, value_name = "LINK", conflicts_with = "challenge")]
    join: Option<Link>,
    /// Challenge this bot to one game, and then exit
    #[arg(long, value_name = "NAME")]
    challenge: Option<String>,
    /// Decline challenges while this many games are under way
    #[arg(long, value_name = "N", default_value = "32", value_parser = at_least_one)]
    max_games: NonZeroU32,
    /// How long the bot may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// Play a built-in level, in place of a command
    #[arg(long, ignore_case = true, value_parser = one_of(L::ALL, L::name))]
    level: Option<L>,
    /// The bot's command, like python3 bot.py
    #[arg(last = true, required_unless_present = "level", conflicts_with = "level")]
    command: Vec<String>,
}

/// Who plays.
pub enum Choice<L> {
    Level(L),
    Program(CommandLine),
}

impl<L: Level> Options<L> {
    pub fn choice(&self) -> Result<Choice<L>> {
        let command = match (self.level, &self.command[..]) {
            (Some(level), _) => return Ok(Choice::Level(level)),
            // The arena takes a whole command in quotes, so people will give one here too.
            (None, words @ [line]) => CommandLine::from_words(words).or_else(|_| line.parse()),
            (None, words) => CommandLine::from_words(words),
        };
        command.map(Choice::Program).context("The bot's command cannot be run")
    }

    pub fn mode(&self) -> Mode {
        match (&self.join, &self.challenge) {
            (Some(link), _) => Mode::Join(link.clone()),
            (None, Some(name)) => Mode::Challenge(name.clone()),
            (None, None) => Mode::Lobby { max_games: self.max_games },
        }
    }
}
