//! `wardroom battleship puzzle`: plays one, or prints it.

use anyhow::Context;
use battleship::{Cell, Mark, Report, Ship};
use clap::Args;
use coach::{Ending, Puzzle, Recipe};
use serde::Serialize;

use super::grid;
use crate::{
    console::{Console, Stop, farewell, paint, refuse, say},
    seed::Seed,
    text,
};

#[derive(Args)]
pub struct Command {
    /// How hard it is, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=10))]
    level: u8,
    /// Print it with its solutions as JSON, instead of playing it
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    size: String,
    fleet: Vec<u8>,
    miss: Vec<Cell>,
    hit: Vec<Cell>,
    misses: u8,
    solutions: Vec<Cell>,
}

impl Command {
    pub fn run(self, seed: Seed) -> anyhow::Result<()> {
        let clues = Recipe { level: self.level, seed: seed.number() }.clues();
        let puzzle = Puzzle::new(&clues).context("No fleet fits this puzzle.")?;
        if self.json {
            return Ok(say(serde_json::to_string(&json(&puzzle))?)?);
        }
        say(format_args!("A puzzle of level {}, from seed {seed}.", self.level))?;
        say("The fleet is not fixed: each shot gets the worst answer that still fits.")?;
        farewell(play(puzzle))
    }
}

fn json(puzzle: &Puzzle) -> Json {
    let (chart, size) = (puzzle.chart(), puzzle.chart().rules().size());
    let marked = |mark| size.cells().filter(|&cell| chart.mark(cell) == mark).collect();
    Json {
        size: format!("{}x{}", size.rows(), size.columns()),
        fleet: chart.afloat().map(Ship::length).collect(),
        miss: marked(Mark::Miss),
        hit: marked(Mark::Hit(None)),
        misses: puzzle.allowed(),
        solutions: puzzle.solutions(),
    }
}

fn play(mut puzzle: Puzzle) -> Result<(), Stop> {
    let (mut console, solutions) = (Console::open()?, puzzle.solutions());
    loop {
        say(draw(&puzzle))?;
        match puzzle.ending() {
            Some(Ending::Solved) => return Ok(say("Solved: no fleet could have got away.")?),
            Some(Ending::Escaped { fleet, mistake }) => {
                say(format_args!(
                    "This fleet got away: {fleet}. Your shot at {mistake} let it go."
                ))?;
                return Ok(say(format_args!("Begin with {}.", text::list(&solutions, "or")))?);
            }
            None => take_shot(&mut puzzle, &mut console)?,
        }
    }
}

fn take_shot(puzzle: &mut Puzzle, console: &mut Console) -> Result<(), Stop> {
    let lengths: Vec<_> = puzzle.chart().afloat().map(Ship::length).collect();
    let spare = puzzle.allowed() - puzzle.missed();
    say(format_args!("Afloat: {} long. Misses left: {spare}.", text::list(&lengths, "and")))?;
    loop {
        let cell = console.ask("Fire at: ")?.parse().map_err(anyhow::Error::from);
        match cell.and_then(|cell| Ok(puzzle.fire(cell)?)) {
            Ok(()) => break,
            Err(reason) => refuse(reason)?,
        }
    }
    Ok(say(match puzzle.reports().last() {
        Some((_, Report::Sunk(ship, span))) => format!("Sunk: the {ship}, {span}."),
        Some((_, Report::Hit(_))) => "Hit.".into(),
        _ => "Miss.".into(),
    })?)
}

fn draw(puzzle: &Puzzle) -> String {
    let lines = grid::lines(puzzle.chart().rules().size(), 3, |cell| {
        let (letter, style) = grid::symbol(puzzle.chart().mark(cell));
        paint(style, format_args!(" {letter} "))
    });
    format!("\n{}\n", lines.join("\n"))
}
