//! The `wardroom` command. Each game is a module; the others are what games share.

mod arena;
mod battleship;
mod chess;
mod choice;
mod console;
mod driver;
mod input;
mod online;
mod seed;
mod text;
mod words;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use console::complain;
use seed::Seed;

/// Holds a bot's token, which is never passed on to the bot's own process.
const TOKEN_VARIABLE: &str = "WARDROOM_TOKEN";
const MISPLACED_OPTIONS: &str =
    "A game's options do not go with a command, and a command's go after its name.";

/// Wardroom's games, in the terminal.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Make every random choice repeatable
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Play Battleship, solve a puzzle, ask for the odds, or test bots
    Battleship(battleship::Command),
    /// Play chess, serve as a UCI engine, or read PGN
    Chess(chess::Command),
    /// Play Words, score or check a word, or list every play
    Words(words::Command),
    /// Make a bot's account on a server, or get a new token for it
    #[command(subcommand)]
    Bot(online::AccountCommand),
}

impl Cli {
    fn run(self) -> anyhow::Result<()> {
        // A fresh seed is short, because the arena prints it to be typed again.
        let seed = Seed::new(self.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?);
        match self.command {
            Some(Command::Battleship(command)) => command.run(seed),
            Some(Command::Chess(command)) => command.run(seed),
            Some(Command::Words(command)) => command.run(seed),
            Some(Command::Bot(command)) => command.run(),
            None => Ok(Self::command().print_help()?),
        }
    }
}

fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(misuse) if misuse.use_stderr() => {
            complain(&cause_of(&misuse));
            return ExitCode::from(2);
        }
        Err(help) => help.print().map_err(Into::into),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader that has seen enough, as `head` does, is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
}

/// What clap has to say, without the usage that it appends.
fn cause_of(misuse: &clap::Error) -> String {
    let text = misuse.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let is_cause = |text: &&str| !text.starts_with("Usage:") && !text.starts_with("For more");
    paragraphs.take_while(is_cause).collect::<Vec<_>>().join("; ")
}
