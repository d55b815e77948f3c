//! `wardroom chess`: the game, and the tools around it.

mod board;
mod connect;
mod dialogue;
mod play;
mod uci;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chess::{Position, pgn};
use clap::{Args, Subcommand, value_parser};

use crate::{console::say, input, seed::Seed};

#[derive(Args)]
#[command(after_help = "With no command, you play a game.")]
pub struct Command {
    #[command(subcommand)]
    tool: Option<Tool>,
    #[command(flatten)]
    game: play::Command,
}

#[derive(Subcommand)]
enum Tool {
    /// Be an engine for a chess program, over the Universal Chess Interface
    Uci,
    /// Play on a server, with a UCI engine or a level
    Connect(Box<connect::Command>),
    /// Count the sequences of legal moves of a given length
    Perft {
        /// The length, in plies
        #[arg(value_parser = value_parser!(u8).range(..=20))]
        depth: u8,
        /// The position to count from [default: the start]
        #[arg(long)]
        fen: Option<Position>,
    },
    /// Print the final position of each game in a PGN file, as a FEN
    Pgn {
        /// The file, or - for standard input
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, seed: Seed) -> anyhow::Result<()> {
        let Some(tool) = self.tool else { return self.game.run(seed) };
        ensure!(self.game == play::Command::default(), crate::MISPLACED_OPTIONS);
        match tool {
            Tool::Uci => uci::run(seed),
            Tool::Connect(connect) => connect.run(seed),
            Tool::Perft { depth, fen } => Ok(say(fen.unwrap_or_default().perft(depth))?),
            Tool::Pgn { file } => print_pgn(&file).with_context(|| file.display().to_string()),
        }
    }
}

/// Prints every good game, and then fails if any was bad.
fn print_pgn(path: &Path) -> anyhow::Result<()> {
    let bytes = input::read(path, pgn::LARGEST)?;
    let mut faults = Vec::new();
    for game in pgn::read_each(&bytes, |record| record.game.position().to_string())? {
        match game {
            Ok(position) => say(position)?,
            Err(fault) => faults.push(fault.to_string()),
        }
    }
    ensure!(faults.is_empty(), faults.join(" "));
    Ok(())
}
