//! `wardroom words`: the game, and the tools around it.

mod arena;
mod board;
mod dialogue;
mod play;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::{Args, Subcommand};
use words::{Board, Dictionary, RACK_SIZE, Tiles};

use crate::{console::say, input, seed::Seed};

/// Far more than fifteen lines can take.
const MAX_BOARD_BYTES: usize = 10_000;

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
    /// Print what a word scores on its own
    Score {
        /// Any letters, whether or not they are in the dictionary
        #[arg(value_parser = word)]
        word: String,
    },
    /// Print the word that scores most
    Best {
        /// A tie goes to a word of seven letters, or else to the shortest, or else to the first
        #[arg(required = true, value_name = "WORD", value_parser = word)]
        words: Vec<String>,
    },
    /// Succeed if a word is in the dictionary, and fail if it is not
    Check {
        /// In either case
        #[arg(value_parser = word)]
        word: String,
    },
    /// Print every legal play, best first
    Moves {
        /// Up to seven letters, with ? for a blank
        #[arg(long, value_name = "LETTERS", value_parser = rack)]
        rack: Tiles,
        /// 15 lines of 15 squares: a dot, a capital, or a small letter for a blank. Give - for
        /// standard input [default: an empty board]
        #[arg(long, value_name = "FILE")]
        board: Option<PathBuf>,
    },
    /// Have two levels play each other, each deal from both sides
    Arena(arena::Command),
}

impl Command {
    pub fn run(self, seed: Seed) -> anyhow::Result<()> {
        let Some(tool) = self.tool else { return self.game.run(seed) };
        ensure!(self.game == play::Command::default(), crate::MISPLACED_OPTIONS);
        match tool {
            Tool::Score { word } => Ok(say(words::score(&word)?)?),
            Tool::Best { words } => {
                Ok(say(words::best(words.iter().map(String::as_str))?.unwrap_or_default())?)
            }
            Tool::Check { word } => {
                words::score(&word)?;
                let is_word = Dictionary::family().contains(&word);
                ensure!(is_word, "“{word}” is not in the dictionary.");
                Ok(say(format_args!("“{word}” is in the dictionary."))?)
            }
            Tool::Moves { rack, board } => {
                let read =
                    |path: &Path| read_board(path).with_context(|| path.display().to_string());
                let board = board.as_deref().map(read).transpose()?.unwrap_or_default();
                Ok(board.plays(rack, Dictionary::family()).iter().try_for_each(say)?)
            }
            Tool::Arena(command) => command.run(seed),
        }
    }
}

fn word(text: &str) -> anyhow::Result<String> {
    ensure!(!text.is_empty(), "A word needs at least one letter.");
    Ok(text.into())
}

fn rack(text: &str) -> anyhow::Result<Tiles> {
    let rack: Tiles = text.parse()?;
    ensure!((1..=RACK_SIZE).contains(&rack.len()), "A rack holds one to seven tiles.");
    Ok(rack)
}

fn read_board(path: &Path) -> anyhow::Result<Board> {
    let bytes = input::read(path, MAX_BOARD_BYTES)?;
    ensure!(bytes.len() <= MAX_BOARD_BYTES, "It is far too large to be a board.");
    Ok(encoding_rs::UTF_8.decode(&bytes).0.parse()?)
}
