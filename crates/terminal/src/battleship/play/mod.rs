//! `wardroom battleship`: a person against the computer, game after game.

mod board;
mod dialogue;
mod instructions;
mod placing;

use std::convert::Infallible;

use battleship::{Computer, Firing, Level, Method, Rules, Setup, Side};
use clap::Args;
use matches::{
    Name, Players, Record,
    battleship::{Battleship, Seating},
};

use super::options::{self, LevelOption, RulesOptions};
use crate::{
    choice::one_of,
    console::{BOLD, Console, Stop, farewell, paint, refuse, say},
    driver,
    seed::Seed,
};
use dialogue::BattleshipDialogue;

#[derive(Args, Default, PartialEq)]
#[group(id = "game")]
pub struct Command {
    #[command(flatten)]
    level: LevelOption,
    #[command(flatten)]
    rules: RulesOptions,
    /// A turn is one shot, another after each hit, one for each ship afloat, or three [default: the preset's]
    #[arg(long, ignore_case = true, value_parser = one_of(FIRINGS, firing_name))]
    firing: Option<Firing>,
}

const FIRINGS: &[Firing] = &[Firing::Single, Firing::Streak, Firing::Salvo, Firing::Three];

const fn firing_name(firing: Firing) -> &'static str {
    match firing {
        Firing::Single => "Single",
        Firing::Streak => "Streak",
        Firing::Salvo => "Salvo",
        Firing::Three => "Three",
    }
}

impl Command {
    pub fn run(self, method: Method, seed: Seed) -> anyhow::Result<()> {
        let mut setup = Setup::from(self.rules.rules()?);
        setup.firing = self.firing.unwrap_or(setup.firing);
        let (rules, level) = (Rules::try_from(setup)?, self.level.level(method));
        rules.check_room()?;
        let mut dialogue = BattleshipDialogue {
            method,
            computer: Computer::new(level).with_method(method),
            hidden: None,
            rng: seed.rng(),
            hint_seed: seed.branch(0),
        };
        farewell(menu(rules, level, &mut dialogue, seed).map(|never| match never {}))
    }
}

const PLAYER: Side = Side::Home;
const COMPUTER: Side = Side::Away;

fn menu(
    rules: Rules,
    level: Level,
    dialogue: &mut BattleshipDialogue,
    seed: Seed,
) -> Result<Infallible, Stop> {
    let (mut console, mut chance) = (Console::open()?, seed.branch(1).rng());
    say(paint(BOLD, "Welcome to Wardroom Battleship!"))?;
    say(format_args!("{} against {}.\n", options::describe(rules), level.name()))?;
    let mut play = "(p)lay";
    loop {
        let prompt = format!("Would you like to {play}, read the (i)nstructions or (q)uit? ");
        if !matches!(ask(&mut console, &prompt, rules)?.as_str(), "p" | "play") {
            refuse("Type p to play, i for instructions or q to quit.")?;
            continue;
        }
        let players = Players::solo(Name::default(), PLAYER.into(), level);
        let record = Record::new(Battleship::new(rules, Seating::default())?, players);
        dialogue.begin(rules)?;
        let view = driver::play(record, dialogue, &mut console, &mut chance)?;
        dialogue.finish(&view)?;
        play = "(p)lay again";
    }
}

/// The answer in lower case. The instructions can be asked for at any question.
fn ask(console: &mut Console, prompt: &str, rules: Rules) -> Result<String, Stop> {
    loop {
        match console.ask(prompt)?.to_lowercase().as_str() {
            "i" | "instructions" | "help" | "?" => say(instructions::text(rules))?,
            answer => return Ok(answer.to_owned()),
        }
    }
}
