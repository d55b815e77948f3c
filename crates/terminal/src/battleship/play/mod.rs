//! `wardroom battleship`: a person against the computer, game after game.

mod battle;
mod board;
mod instructions;
mod placing;

use std::convert::Infallible;

use battleship::{Computer, Game, Level, Method, Rules, Side};
use clap::Args;

use super::options::{self, LevelOption, RulesOptions};
use crate::{
    console::{BOLD, Console, Stop, farewell, paint, refuse, say},
    seed::{Rng, Seed},
};

#[derive(Args, Default, PartialEq)]
#[group(id = "game")]
pub struct Command {
    #[command(flatten)]
    level: LevelOption,
    #[command(flatten)]
    rules: RulesOptions,
}

impl Command {
    pub fn run(self, method: Method, seed: Seed) -> anyhow::Result<()> {
        let (rules, level) = (self.rules.rules()?, self.level.level(method));
        rules.check_room()?;
        let mut table = Table {
            console: Console::open()?,
            rules,
            level,
            method,
            computer: Computer::new(level).with_method(method),
            rng: seed.rng(),
            hint_seed: seed.branch(0),
        };
        farewell(table.menu().map(|never| match never {}))
    }
}

const PLAYER: Side = Side::Home;
const COMPUTER: Side = Side::Away;

/// What lasts from one game to the next.
struct Table {
    console: Console,
    rules: Rules,
    level: Level,
    method: Method,
    computer: Computer,
    rng: Rng,
    /// Apart from `rng`, so that asking for a hint does not change the game that a seed gives.
    hint_seed: Seed,
}

impl Table {
    fn menu(&mut self) -> Result<Infallible, Stop> {
        say(paint(BOLD, "Welcome to Wardroom Battleship!"))?;
        say(format_args!("{} against {}.\n", options::describe(self.rules), self.level.name()))?;
        let mut play = "(p)lay";
        loop {
            let prompt = format!("Would you like to {play}, read the (i)nstructions or (q)uit? ");
            if matches!(self.ask(&prompt)?.as_str(), "p" | "play") {
                self.play()?;
                play = "(p)lay again";
            } else {
                refuse("Type p to play, i for instructions or q to quit.")?;
            }
        }
    }

    /// The answer in lower case. The instructions can be asked for at any question.
    fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        loop {
            match self.console.ask(prompt)?.to_lowercase().as_str() {
                "i" | "instructions" | "help" | "?" => say(instructions::text(self.rules))?,
                answer => return Ok(answer.to_owned()),
            }
        }
    }

    fn play(&mut self) -> Result<(), Stop> {
        let hidden = self.computer.lay_fleet(self.rules, &mut self.rng)?;
        let own = self.lay_fleet()?;
        let game = self.fight(Game::new([own, hidden], PLAYER)?)?;

        let turns = game.turns().iter().filter(|turn| turn.side == PLAYER);
        let hunt: Vec<_> = turns.flat_map(|turn| &turn.reports).map(|&(cell, _)| cell).collect();
        self.computer.see_hunt(self.rules, &hunt);
        self.computer.see_fleet(&own);
        Ok(())
    }
}
