//! `wardroom words arena`: one level against another.

use std::{cmp::Ordering, num::NonZeroU32};

use anyhow::{Context, ensure};
use clap::Args;
use serde::Serialize;
use words::{Dictionary, Game, Level, Mode};

use crate::{
    arena::{Fixture, Schedule, Summary, table, threads},
    choice::{at_least_one, one_of},
    console::say,
    seed::Seed,
    text,
};

#[derive(Args)]
pub struct Command {
    /// The two levels
    #[arg(required = true, num_args = 2, value_name = "LEVEL", ignore_case = true)]
    #[arg(action = clap::ArgAction::Set, value_parser = one_of(Level::ALL, Level::name))]
    levels: Vec<Level>,
    /// The game to play
    #[arg(long, ignore_case = true, default_value = "board")]
    #[arg(value_parser = one_of(Mode::ALL, Mode::name))]
    mode: Mode,
    /// How many games: an even number, since each deal is played from both sides
    #[arg(long, value_name = "N", default_value = "200", value_parser = at_least_one)]
    games: NonZeroU32,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    jobs: Option<NonZeroU32>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Standing {
    level: Level,
    won: usize,
    drawn: usize,
    lost: usize,
    /// In per cent, with a draw as half a win.
    share: f64,
    /// That of the share, taken over deals, since the two games of one are alike.
    standard_error: Option<f64>,
    points: Summary,
}

impl Command {
    pub fn run(self, seed: Seed) -> anyhow::Result<()> {
        let Self { mode, games, .. } = self;
        ensure!(
            games.get() % 2 == 0,
            "Each deal is played from both sides, so --games must be even."
        );
        let schedule = Schedule { games, series: NonZeroU32::MIN, threads: threads(self.jobs) };
        let totals = schedule.play(mode.name(), || |fixture| self.play(fixture, seed))?;
        let standings = [0, 1].map(|side| standing(self.levels[side], side, &totals));
        let standings: Vec<_> =
            standings.into_iter().collect::<Option<_>>().context("No games.")?;
        if self.json {
            let json = serde_json::json!({ "seed": seed, "mode": mode, "games": games, "contestants": standings });
            return Ok(say(json)?);
        }
        let rows: Vec<_> = standings.iter().map(row).collect();
        let figures = table(&["Level", "Won", "Drawn", "Lost", "Share", "Points a game"], &rows);
        let games = text::count(games.get(), "mirrored game");
        Ok(say(format_args!("{}, {games}, seed {seed}\n\n{figures}", mode.name()))?)
    }

    /// Each level's total. The two games of a pair draw the same tiles in the same order.
    fn play(&self, Fixture { number, .. }: Fixture, seed: Seed) -> anyhow::Result<[i32; 2]> {
        let (deal, opener) = (seed.branch(number.div_ceil(2)), usize::from(number % 2 == 0));
        let (mut bag, mut whim) = (deal.rng(), deal.branch(0).rng());
        let (mut game, dictionary) =
            (Game::new(self.mode, ["", ""], &mut bag)?, Dictionary::family());
        while game.ending().is_none() {
            let level = self.levels[game.to_move() ^ opener];
            game.play(&level.choose(&game.view(), dictionary, &mut whim), dictionary, &mut bag)?;
        }
        Ok([0, 1].map(|side| game.total(side ^ opener)))
    }
}

fn standing(level: Level, side: usize, totals: &[[i32; 2]]) -> Option<Standing> {
    let results: Vec<_> = totals.iter().map(|game| game[side].cmp(&game[1 - side])).collect();
    let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
    let deals =
        Summary::of(results.chunks(2).map(|pair| 50 + 25 * (pair[0] as i32 + pair[1] as i32)))?;
    Some(Standing {
        level,
        won: count(Ordering::Greater),
        drawn: count(Ordering::Equal),
        lost: count(Ordering::Less),
        share: deals.mean,
        standard_error: deals.standard_error,
        points: Summary::of(totals.iter().map(|game| game[side]))?,
    })
}

fn row(standing: &Standing) -> Vec<String> {
    let Standing { level, won, drawn, lost, share, standard_error, points } = standing;
    let error = standard_error.map(|error| format!(" ± {error:.1}")).unwrap_or_default();
    let figures = [format!("{share:.1}%{error}"), format!("{:.1}", points.mean)];
    let games = [won, drawn, lost].map(ToString::to_string);
    [level.name().into()].into_iter().chain(games).chain(figures).collect()
}
