//! `wardroom battleship bot`: a computer level that knows only what a referee tells it.

use std::{io, mem, ops::ControlFlow};

use anyhow::{Context, ensure};
use battleship::{Briefing, Cell, Chart, Computer, Draft, Fleet, Method, Rules, Span};
use clap::Args;

use super::{
    options::LevelOption,
    protocol::{Message, News},
};
use crate::{
    console::{read_line, say},
    seed::{Rng, Seed},
};

const NO_GAME: &str = "No game has begun: first send a line like game 10x10 5,4,3,3,2.";

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    level: LevelOption,
    /// Learn nothing from one game to the next
    #[arg(long)]
    no_memory: bool,
}

impl Command {
    pub fn run(self, method: Method, seed: Seed) -> anyhow::Result<()> {
        let computer = Computer::new(self.level.level(method)).with_method(method);
        let mut bot = Bot::new(computer, !self.no_memory, seed);
        while let Some(line) = read_line(io::stdin().lock())? {
            if apply(&mut bot, &line).with_context(|| format!("cannot follow '{line}'"))?.is_break()
            {
                break;
            }
        }
        Ok(())
    }
}

fn apply(bot: &mut Bot, line: &str) -> anyhow::Result<ControlFlow<()>> {
    match Message::parse(line)? {
        Some(Message::Place) => say(bot.place()?)?,
        Some(Message::Fire) => say(bot.fire()?)?,
        Some(Message::News(news)) => bot.hear(&news)?,
        Some(Message::Quit) => return Ok(ControlFlow::Break(())),
        None => {}
    }
    Ok(ControlFlow::Continue(()))
}

pub struct Bot {
    computer: Computer,
    learns: bool,
    rng: Rng,
    game: Option<Game>,
}

/// A game, as far as the referee has told it.
struct Game {
    chart: Chart,
    /// The shot whose result is still to come.
    shot: Option<Cell>,
    incoming: Vec<Cell>,
}

impl Bot {
    pub fn new(computer: Computer, learns: bool, seed: Seed) -> Self {
        Self { computer, learns, rng: seed.rng(), game: None }
    }

    pub fn reseed(&mut self, seed: Seed) {
        self.rng = seed.rng();
    }

    pub fn place(&mut self) -> anyhow::Result<Fleet> {
        let rules = self.game.as_ref().context(NO_GAME)?.chart.rules();
        Ok(self.computer.lay_fleet(rules, &mut self.rng)?)
    }

    pub fn fire(&mut self) -> anyhow::Result<Cell> {
        let game = self.game.as_mut().context(NO_GAME)?;
        ensure!(game.chart.afloat().next().is_some(), "Every ship is already sunk.");
        let shots = self.computer.aim(&Briefing::from(game.chart.clone()), &mut self.rng);
        game.shot = shots.first().and_then(|shot| shot.target());
        game.shot.context("No cell is left to fire at.")
    }

    pub fn hear(&mut self, news: &News) -> anyhow::Result<()> {
        match (news, &mut self.game) {
            (&News::Game(rules), _) => {
                self.learn(&[]);
                self.game = Some(Game { chart: Chart::new(rules), shot: None, incoming: vec![] });
            }
            (&News::Result(effect), Some(game)) => {
                if let Some(shot) = game.shot.take() {
                    effect.note(shot, &mut game.chart)?;
                }
            }
            (&News::Incoming(cell), Some(game)) if game.chart.rules().size().contains(cell) => {
                game.incoming.push(cell);
            }
            (News::Reveal(spans), _) => self.learn(spans),
            _ => {}
        }
        Ok(())
    }

    /// Shows the computer how its opponent played the game that has just ended.
    fn learn(&mut self, revealed: &[Span]) {
        let Some(game) = self.game.as_mut().filter(|_| self.learns) else { return };
        let (rules, hunt) = (game.chart.rules(), mem::take(&mut game.incoming));
        if !hunt.is_empty() {
            self.computer.see_hunt(rules, &hunt);
        }
        if let Some(fleet) = fleet_on(revealed, rules) {
            self.computer.see_fleet(&fleet);
        }
    }
}

/// The legal fleet that lies on these spans, in whatever order they come.
fn fleet_on(spans: &[Span], rules: Rules) -> Option<Fleet> {
    let mut draft = Draft::new(rules);
    for &span in spans.iter().take(rules.ships().count()) {
        let ship = draft.docked().find(|ship| ship.length() == span.length())?;
        draft.place(ship, span).ok()?;
    }
    draft.finish()
}
