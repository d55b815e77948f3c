//! `wardroom battleship odds`: advice on a game that is played elsewhere.

use anstyle::{Ansi256Color, AnsiColor, Style};
use battleship::{Cell, Chart, Mark, Method, Odds, ParseError, Span};
use clap::Args;
use serde::Serialize;

use super::{
    grid,
    options::{self, RulesOptions},
};
use crate::{
    console::{BOLD, paint, say},
    seed::Seed,
    text,
};

/// From cold to hot: pale yellow, through orange, to red.
const HEAT: [u8; 8] = [231, 230, 229, 222, 221, 215, 209, 203];

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    rules: RulesOptions,
    /// Shots that missed, like A1,B2
    #[arg(long, value_name = "CELLS", num_args = 1.., value_parser = cells)]
    miss: Vec<Cells>,
    /// Hits on ships that are still afloat, like E5
    #[arg(long, value_name = "CELLS", num_args = 1.., value_parser = cells)]
    hit: Vec<Cells>,
    /// Sunk ships, each by its two ends, like C3-C4,H1-H3
    #[arg(long, value_name = "SHIPS", num_args = 1.., value_parser = spans)]
    sunk: Vec<Spans>,
    /// Print every cell's chance as JSON
    #[arg(long)]
    json: bool,
}

type Cells = Vec<Cell>;
type Spans = Vec<Span>;

#[derive(Serialize)]
struct Json {
    exact: bool,
    fleets: Option<u64>,
    chance: Vec<Vec<f64>>,
}

impl Command {
    pub fn run(self, method: Method, seed: Seed) -> anyhow::Result<()> {
        let mut chart = Chart::new(self.rules.rules()?);
        self.sunk.iter().flatten().try_for_each(|&span| chart.note_sunk(span))?;
        self.hit.iter().flatten().try_for_each(|&cell| chart.note_hit(cell))?;
        self.miss.iter().flatten().try_for_each(|&cell| chart.note_miss(cell))?;
        let odds = Odds::of(&chart, method, &mut seed.rng())?;
        Ok(say(if self.json { json(&chart, &odds)? } else { report(&chart, &odds) })?)
    }
}

/// The likeliest cell that can be fired at, in a sentence.
pub fn advice(chart: &Chart, chance: impl Fn(Cell) -> f64) -> String {
    let top = top_chance(chart, &chance);
    // Equal chances that were summed in a different order differ in their last digits.
    let mut best = targets(chart).filter(|&cell| top > 0.0 && top - chance(cell) < 1e-12);
    let Some(first) = best.next() else { return "Every ship is sunk.".into() };
    let equals = match best.collect::<Vec<_>>()[..] {
        [] => String::new(),
        [other] => format!(" {other} is as good."),
        ref few if few.len() <= 3 => {
            format!(" {} are as good.", text::list(few, "and"))
        }
        ref many => format!(" {} other cells are as good.", many.len()),
    };
    format!("Best shot: {}, with a chance of {:.1}%.{equals}", paint(BOLD, first), 100.0 * top)
}

fn targets(chart: &Chart) -> impl Iterator<Item = Cell> {
    chart.rules().size().cells().filter(|&cell| chart.mark(cell) == Mark::Unknown)
}

fn top_chance(chart: &Chart, chance: impl Fn(Cell) -> f64) -> f64 {
    targets(chart).map(chance).fold(0.0, f64::max)
}

fn json(chart: &Chart, odds: &Odds) -> serde_json::Result<String> {
    let size = chart.rules().size();
    let chances: Vec<_> = size.cells().map(|cell| odds.chance(cell)).collect();
    let chance = chances.chunks(size.columns().into()).map(Vec::from).collect();
    serde_json::to_string(&Json { exact: odds.is_exact(), fleets: odds.fleets(), chance })
}

fn report(chart: &Chart, odds: &Odds) -> String {
    let top = top_chance(chart, |cell| odds.chance(cell));
    let map = grid::lines(chart.rules().size(), 5, |cell| match chart.mark(cell) {
        Mark::Unknown if odds.chance(cell) > 0.0 => {
            let chance = odds.chance(cell);
            paint(heat(chance / top), format_args!("{:>4} ", percent(chance)))
        }
        mark => {
            let (letter, style) = grid::symbol(mark);
            paint(style, format_args!("{letter:>4} "))
        }
    });
    let basis = match odds.fleets() {
        Some(fleets) => format!("Exact, over {}.", text::count(fleets, "possible fleet")),
        None => "Estimated from random fleets.".into(),
    };
    let (rules, map, advice) =
        (options::describe(chart.rules()), map.join("\n"), advice(chart, |cell| odds.chance(cell)));
    format!(
        "{rules}\nThe chance of a ship on each cell, in per cent:\n\n{map}\n\n{basis}\n{advice}"
    )
}

/// A whole percentage that does not round a doubt into a certainty.
fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..1.0 => "<1".into(),
        99.5..99.999_999_999 => ">99".into(),
        percent => format!("{percent:.0}"),
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a small index")]
#[expect(clippy::cast_precision_loss, reason = "a small length")]
fn heat(share_of_top: f64) -> Style {
    let shade = HEAT[(share_of_top * (HEAT.len() - 1) as f64).round() as usize];
    AnsiColor::Black.on(Ansi256Color(shade))
}

fn cells(text: &str) -> Result<Cells, ParseError> {
    // A script's list may well be empty.
    if options::items(text).next().is_none() { Ok(Vec::new()) } else { Cell::parse_list(text) }
}

fn spans(text: &str) -> Result<Spans, ParseError> {
    let ships = options::items(text).flat_map(|item| match item.parse() {
        Err(ParseError::NotTwoEnds) => item.split_whitespace().map(str::parse).collect(),
        one => vec![one],
    });
    ships.collect()
}
