//! `wardroom battleship connect`: a bot or a level plays on a server.

mod level;
mod program;
mod resume;
mod trials;

use anyhow::Result;
use battleship::{Briefing, Cell, Chart, Draft, Fleet, Level, Method, Rules, Shot, Side};
use clap::Args;
use matches::battleship::{Action, BattleView, Battleship, View};

use crate::{
    online::{Bot, Choice, Mode, Options, Player, Session, Turn},
    seed::Seed,
};
use level::LevelContestant;
use program::{LineBot, ProgramContestant};

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    options: Options<Level>,
    /// Do not play the day's trials, which rank the bot
    #[arg(long)]
    no_trials: bool,
}

impl Command {
    pub fn run(self, method: Method, seed: Seed) -> Result<()> {
        let Self { options, no_trials } = self;
        let bot = match options.choice()? {
            Choice::Level(level) => BattleshipBot::Level(level, method),
            Choice::Program(command) => {
                BattleshipBot::Program(LineBot::new(command, options.timeout))
            }
        };
        let (session, mode) = (Session::open(&options.url, bot, seed)?, options.mode());
        if matches!(mode, Mode::Lobby { .. }) && !no_trials {
            trials::start(&session, seed.branch(0))?;
        }
        mode.run(session)
    }
}

enum BattleshipBot {
    Level(Level, Method),
    Program(LineBot),
}

impl BattleshipBot {
    fn contestant(&self, seed: Seed) -> Box<dyn Contestant + '_> {
        match self {
            &Self::Level(level, method) => Box::new(LevelContestant::new(level, method, seed)),
            Self::Program(bot) => Box::new(ProgramContestant::new(bot, seed)),
        }
    }
}

impl Bot for BattleshipBot {
    type Game = Battleship;

    fn check_rules(&self, game: &View) -> Result<()> {
        match (self, game) {
            (Self::Level(..), _) => Ok(()),
            (Self::Program(_), View::Placing(draft)) => program::check_rules(draft.rules()),
            (Self::Program(_), View::Battle(battle)) => program::check_rules(battle.rules()),
        }
    }

    fn start(&self, seed: Seed) -> Result<Box<dyn Player<Battleship> + '_>> {
        Ok(Box::new(self.contestant(seed)))
    }
}

/// One side of a battle, or of a trial. Each failure reads as what the bot did.
trait Contestant {
    fn place(&mut self, rules: Rules) -> Result<Fleet>;

    /// The shots of its turn. `incoming` is every cell that the other side has fired at, in order.
    fn aim(&mut self, briefing: &Briefing, incoming: &[Cell]) -> Result<Vec<Shot>>;

    /// Shows it the end: its last chart, the other side's shots, and the other fleet.
    fn finish(&mut self, _chart: &Chart, _incoming: &[Cell], _fleet: Draft) {}
}

impl Player<Battleship> for Box<dyn Contestant + '_> {
    fn choose(&mut self, turn: &Turn<Battleship>) -> Result<Action> {
        let side = Side::from(turn.seat);
        match &turn.game {
            View::Placing(draft) => self.place(draft.rules()).map(Action::Deploy),
            View::Battle(battle) => {
                self.aim(&battle.briefings[side], &shots_of(side.other(), battle)).map(Action::Fire)
            }
        }
    }

    fn finish(&mut self, end: &Turn<Battleship>) {
        let side = Side::from(end.seat);
        if let View::Battle(battle) = &end.game
            && let Some(fleet) = battle.fleets[side.other()]
        {
            (**self).finish(battle.chart(side), &shots_of(side.other(), battle), fleet.into());
        }
    }
}

fn shots_of(side: Side, battle: &BattleView) -> Vec<Cell> {
    let turns = battle.turns.iter().filter(|turn| turn.side == side);
    turns.flat_map(|turn| &turn.reports).map(|&(cell, _)| cell).collect()
}
