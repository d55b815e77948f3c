//! `wardroom battleship`: the game, and the tools around it.

mod arena;
mod bot;
mod connect;
mod grid;
mod odds;
mod options;
mod outside_bot;
mod play;
mod protocol;
mod puzzle;
mod shot_log;

use std::num::NonZeroU32;

use anyhow::ensure;
use battleship::Method;
use clap::{Args, Subcommand};

use crate::seed::Seed;

#[derive(Args)]
#[command(after_help = "With no command, you play against the computer.")]
pub struct Command {
    #[command(subcommand)]
    tool: Option<Tool>,
    #[command(flatten)]
    game: play::Command,
    /// Estimate the odds, and the Admiral's, from N random fleets instead of counting them all
    #[arg(long, global = true, value_name = "N", display_order = 99)]
    #[arg(value_parser = crate::choice::at_least_one)]
    samples: Option<NonZeroU32>,
}

#[derive(Subcommand)]
enum Tool {
    /// Show where the ships are likely to be, and the best shot
    Odds(odds::Command),
    /// Sink a small fleet for certain, when every shot gets the worst answer that fits
    Puzzle(puzzle::Command),
    /// Play for a referee, over the bot protocol
    Bot(bot::Command),
    /// Measure levels and outside bots, against the same fleets or each other
    Arena(arena::Command),
    /// Play on a server, with a bot of your own or a level
    Connect(connect::Command),
}

impl Command {
    pub fn run(self, seed: Seed) -> anyhow::Result<()> {
        let method = self.samples.map_or(Method::Best, Method::Sampled);
        let Some(tool) = self.tool else { return self.game.run(method, seed) };
        ensure!(
            self.game == play::Command::default(),
            "A command's options go after its name, as in `battleship odds --preset quick`."
        );
        match tool {
            Tool::Odds(odds) => odds.run(method, seed),
            Tool::Puzzle(puzzle) => puzzle.run(seed),
            Tool::Bot(bot) => bot.run(method, seed),
            Tool::Arena(arena) => arena.run(method, seed),
            Tool::Connect(connect) => connect.run(method, seed),
        }
    }
}
