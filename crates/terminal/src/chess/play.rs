//! `wardroom chess`: who plays whom.

use chess::{Color, Computer, Game, Level, Position};
use clap::Args;

use super::table::{Opponent, Table};
use crate::{
    choice::{ask_for_opponent, one_of},
    console::{BOLD, Console, Stop, farewell, paint, say},
    seed::Seed,
};

#[derive(Args, Default, PartialEq)]
#[group(id = "game")]
pub struct Command {
    /// Play the computer at this level
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Play another person at this keyboard
    #[arg(long, conflicts_with_all = ["level", "black"])]
    two_players: bool,
    /// Take the black pieces against the computer
    #[arg(long)]
    black: bool,
    /// The position to start from
    #[arg(long)]
    fen: Option<Position>,
}

impl Command {
    pub fn run(self, seed: Seed) -> anyhow::Result<()> {
        farewell(self.sit_down(seed).and_then(Table::play))
    }

    fn sit_down(self, seed: Seed) -> Result<Table, Stop> {
        let mut console = Console::open()?;
        say(paint(BOLD, "Welcome to Wardroom Chess!"))?;
        let level = match self.level {
            None if self.black => Some(Level::default()),
            None if !self.two_players => ask_for_opponent(&mut console, Level::ALL, Level::name)?,
            level => level,
        };
        let seat = if self.black { Color::Black } else { Color::White };
        if let Some(level) = level {
            say(format_args!(
                "You have {} against the {}. {}",
                seat.name(),
                level.name(),
                level.manner()
            ))?;
        }
        say("Type a move like e4, Nf3 or e2e4, or type help.")?;
        let opponent = level.map(|level| Opponent {
            level,
            color: seat.other(),
            computer: Computer::new(level),
            rng: seed.rng(),
        });
        let game = Game::new(self.fen.unwrap_or_default());
        Ok(Table { console, game, seat, opponent, hint_seed: seed.branch(0) })
    }
}
