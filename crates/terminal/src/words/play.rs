//! `wardroom words`: who plays whom, and at what.

use clap::Args;
use matches::{Name, Players, Record, Seat, words::Words};
use words::{Level, Mode};

use super::dialogue::{WordsDialogue, show_result};
use crate::{
    choice::{ask_for_opponent, one_of},
    console::{BOLD, Console, Stop, farewell, paint, say},
    driver,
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
        farewell(self.play(seed))
    }

    fn play(self, seed: Seed) -> Result<(), Stop> {
        let (mut console, mode) = (Console::open()?, self.mode.unwrap_or_default());
        say(paint(BOLD, "Welcome to Wardroom Words!"))?;
        let level = match self.level {
            None if self.players.is_none() => ask_for_opponent(&mut console)?,
            level => level,
        };
        let players = if let Some(level) = level {
            say(format_args!("You play the {}. {}", level.name(), level.manner()))?;
            Players::solo(Name::default(), Seat(0), level)
        } else {
            Players::friends(vec![Name::default(); self.players.unwrap_or(2).into()])
        };
        say(if mode == Mode::Race {
            "The first past 100 points wins. Type a word from your rack, or type help."
        } else {
            "Type a play like H8 across WORD, or type help."
        })?;
        let mut bag = seed.rng();
        let record = Record::new(Words::new(mode, players.0.len(), &mut bag)?, players);
        let mut dialogue = WordsDialogue { rng: seed.branch(0).rng(), best: None };
        Ok(show_result(&driver::play(record, &mut dialogue, &mut console, &mut bag)?)?)
    }
}
