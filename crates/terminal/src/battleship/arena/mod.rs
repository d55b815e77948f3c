//! `wardroom battleship arena`: measures levels and outside bots over many games.

mod contestant;
mod duel;
mod entrant;
mod solo;
mod target_fleet;

use std::{num::NonZeroU32, time::Duration};

use anyhow::bail;
use battleship::{Method, Rules};
use clap::Args;
use serde::Serialize;

use super::options::{self, RulesOptions};
use crate::{
    arena::{Schedule, threads},
    choice::{at_least_one, seconds},
    console::say,
    seed::Seed,
    text,
};
use contestant::Contestant;
#[cfg(test)]
pub use target_fleet::TargetFleet;

/// Long enough to spread the cost of starting a program, and short enough to keep all cores busy.
const PROGRAM_SERIES: NonZeroU32 = NonZeroU32::new(20).unwrap();

#[derive(Args)]
pub struct Command {
    /// Levels (recruit, easy, medium, hard, admiral), or bots' commands like "python3 bot.py"
    #[arg(required = true, value_name = "CONTESTANT", value_parser = Contestant::parse)]
    contestants: Vec<Contestant>,
    /// Have two contestants play each other, instead of firing at the same fleets
    #[arg(long)]
    duel: bool,
    /// How many games each contestant plays
    #[arg(long, value_name = "N", default_value = "1000", value_parser = at_least_one)]
    games: NonZeroU32,
    /// Let contestants learn over N games, then start them afresh [default: levels never learn,
    /// and bots are started every 20 games]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    series: Option<NonZeroU32>,
    /// How long a bot may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    jobs: Option<NonZeroU32>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesOptions,
}

impl Command {
    pub fn run(mut self, method: Method, seed: Seed) -> anyhow::Result<()> {
        let rules = self.rules.rules()?;
        rules.check_room()?;
        contestant::tell_apart(&mut self.contestants);
        let threads = threads(self.jobs);
        let Self { games, series, timeout, json, .. } = self;
        let arena = Arena { rules, method, seed, games, series, timeout, threads, json };
        match (self.duel, &self.contestants[..]) {
            (false, contestants) => solo::run(&arena, contestants),
            (true, [home, away]) => duel::run(&arena, [home, away]),
            (true, others) => bail!("A duel takes two contestants, not {}.", others.len()),
        }
    }
}

/// The terms on which every game is played.
struct Arena {
    rules: Rules,
    method: Method,
    seed: Seed,
    games: NonZeroU32,
    series: Option<NonZeroU32>,
    timeout: Duration,
    threads: usize,
    json: bool,
}

#[derive(Serialize)]
struct Json<'a, T> {
    seed: Seed,
    games: NonZeroU32,
    contestants: &'a [T],
}

impl Arena {
    fn schedule(&self, contestants: &[&Contestant]) -> Schedule {
        let has_program = contestants.iter().any(|contestant| contestant.is_program());
        let usual = if has_program { PROGRAM_SERIES } else { NonZeroU32::MIN };
        Schedule { games: self.games, series: self.series.unwrap_or(usual), threads: self.threads }
    }

    /// Prints the standings: as JSON, or as paragraphs under a heading that gives the terms.
    fn publish<T: Serialize>(
        &self,
        standings: &[T],
        paragraphs: impl FnOnce(&[T]) -> Vec<String>,
    ) -> anyhow::Result<()> {
        let Self { seed, games, .. } = *self;
        Ok(say(if self.json {
            serde_json::to_string(&Json { seed, games, contestants: standings })?
        } else {
            let (rules, games) = (options::describe(self.rules), text::count(games.get(), "game"));
            format!("{rules}, {games}, seed {seed}\n\n{}", paragraphs(standings).join("\n\n"))
        })?)
    }
}
