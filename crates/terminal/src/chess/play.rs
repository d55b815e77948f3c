//! `wardroom chess`: who plays whom.

use chess::{Color, Level, Position};
use clap::Args;
use matches::{Name, Players, Record, chess::Chess};

use super::dialogue::{ChessDialogue, verdict};
use crate::{
    choice::{ask_for_opponent, one_of},
    console::{BOLD, Console, Stop, farewell, paint, say},
    driver::{self, Dialogue},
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
        farewell(self.play(seed))
    }

    fn play(self, seed: Seed) -> Result<(), Stop> {
        let mut console = Console::open()?;
        say(paint(BOLD, "Welcome to Wardroom Chess!"))?;
        let level = match self.level {
            None if self.black => Some(Level::default()),
            None if !self.two_players => ask_for_opponent(&mut console)?,
            level => level,
        };
        let color = if self.black { Color::Black } else { Color::White };
        if let Some(level) = level {
            say(format_args!(
                "You have {} against the {}. {}",
                color.name(),
                level.name(),
                level.manner()
            ))?;
        }
        say("Type a move like e4, Nf3 or e2e4, or type help.")?;
        let players = match level {
            Some(level) => Players::solo(Name::clipped(color.name()), color.into(), level),
            None => Players::friends(vec![Name::default(); 2]),
        };
        let record = Record::new(Chess::new(self.fen.unwrap_or_default(), None), players);
        let mut dialogue = ChessDialogue {
            bottom: color,
            computer: None,
            rng: seed.rng(),
            hint_seed: seed.branch(0),
        };
        let view = driver::play(record, &mut dialogue, &mut console, &mut seed.rng())?;
        dialogue.show(&view)?;
        let result = |outcome| {
            paint(BOLD, format_args!("{} {}", verdict(outcome), chess::Outcome::result(outcome)))
        };
        Ok(say(view.game.game.outcome().map(result).unwrap_or_default())?)
    }
}
