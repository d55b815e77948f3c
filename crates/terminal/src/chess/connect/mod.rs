//! `wardroom chess connect`: a UCI engine or a level plays on a server.

mod engine;
mod level;
mod limit;

use std::time::Duration;

use anyhow::Result;
use chess::Level;
use clap::Args;
use matches::chess::Chess;

use crate::{
    choice::seconds,
    online::{Bot, Choice, Options, Player, Session},
    seed::Seed,
};
use engine::{Engine, EngineOption};
use level::LevelPlayer;

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    options: Options<Level>,
    /// How long to think about a move, in a game with no clock
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    move_time: Duration,
    /// Set one of the engine's options, like "Skill Level=5"
    #[arg(long = "option", value_name = "NAME=VALUE", conflicts_with = "level")]
    engine_options: Vec<EngineOption>,
}

impl Command {
    pub fn run(self, seed: Seed) -> Result<()> {
        let Self { options, move_time, engine_options } = self;
        let (choice, timeout) = (options.choice()?, options.timeout);
        let bot = ChessBot { choice, timeout, move_time, engine_options };
        options.mode().run(Session::open(&options.url, bot, seed)?)
    }
}

struct ChessBot {
    choice: Choice<Level>,
    timeout: Duration,
    move_time: Duration,
    engine_options: Vec<EngineOption>,
}

impl Bot for ChessBot {
    type Game = Chess;

    fn start(&self, seed: Seed) -> Result<Box<dyn Player<Chess> + '_>> {
        Ok(match &self.choice {
            &Choice::Level(level) => Box::new(LevelPlayer::new(self, level, seed)),
            Choice::Program(command) => Box::new(Engine::start(self, command)?),
        })
    }
}
