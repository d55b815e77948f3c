//! `wardroom words`: who plays whom, and at what.

use clap::Args;
use words::{Game, Level, Mode};

use super::table::Table;
use crate::{
    choice::{ask_for_opponent, one_of},
    console::{BOLD, Console, Stop, farewell, paint, say},
    seed::Seed,
};

#[derive(Args, Default, PartialEq)]
#[group(id = "game")]
pub struct Command {
    /// The game to play [default: board]
    #[arg(long, ignore_case = true, value_parser = one_of(Mode::ALL, Mode::name))]
    mode: Option<Mode>,
    /// Play the computer at this level
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Play as this many people at one keyboard, from 2 to 4
    #[arg(long, value_name = "N", conflicts_with = "level")]
    #[arg(value_parser = clap::value_parser!(u8).range(2..=4))]
    players: Option<u8>,
}

impl Command {
    pub fn run(self, seed: Seed) -> anyhow::Result<()> {
        farewell(self.sit_down(seed).and_then(Table::play))
    }

    fn sit_down(self, seed: Seed) -> Result<Table, Stop> {
        let (mut console, mode) = (Console::open()?, self.mode.unwrap_or_default());
        say(paint(BOLD, "Welcome to Wardroom Words!"))?;
        let level = match self.level {
            None if self.players.is_none() => {
                ask_for_opponent(&mut console, Level::ALL, Level::name)?
            }
            level => level,
        };
        let names = if let Some(level) = level {
            say(format_args!("You play the {}. {}", level.name(), level.manner()))?;
            vec!["You".into(), level.name().into()]
        } else {
            (1..=self.players.unwrap_or(2)).map(|number| format!("Player {number}")).collect()
        };
        say(if mode == Mode::Race {
            "The first past 100 points wins. Type a word from your rack, or type help."
        } else {
            "Type a play like H8 across WORD, or type help."
        })?;
        let mut bag = seed.rng();
        let game = Game::new(mode, names, &mut bag)?;
        Ok(Table { console, game, level, bag, whim: seed.branch(0).rng() })
    }
}
