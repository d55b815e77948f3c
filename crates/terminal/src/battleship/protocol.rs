//! What a referee says to a bot, a line at a time.

use std::fmt;

use anyhow::{Context, ensure};
use battleship::{Cell, Chart, Draft, Rules, Span};

use super::options::RulesOptions;

pub enum Message {
    Place,
    Fire,
    Quit,
    News(News),
}

/// A message that takes no answer.
pub enum News {
    Game(Rules),
    Result(Effect),
    Incoming(Cell),
    Reveal(Vec<Span>),
}

impl News {
    pub fn reveal(fleet: impl Into<Draft>) -> Self {
        Self::Reveal(fleet.into().placed().map(|(_, span)| span).collect())
    }
}

/// What a shot did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Miss,
    Hit,
    Sunk(Span),
}

impl Effect {
    /// Adds it to a chart, as the result of a shot at `target`.
    pub fn note(self, target: Cell, chart: &mut Chart) -> anyhow::Result<()> {
        match self {
            Self::Miss => chart.note_miss(target)?,
            Self::Hit => chart.note_hit(target)?,
            Self::Sunk(span) => {
                chart.note_sunk(span)?;
                ensure!(
                    span.segment(target).is_some(),
                    "The last shot, {target}, is not on {span}."
                );
            }
        }
        Ok(())
    }
}

impl Message {
    /// Reads a line, unless it is one that a bot can do without.
    ///
    /// A garbled `game` or `sunk` is an error, because every later answer would be wrong.
    pub fn parse(line: &str) -> anyhow::Result<Option<Self>> {
        let line = line.to_lowercase();
        let news = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["place", ..] => return Ok(Some(Self::Place)),
            ["fire", ..] => return Ok(Some(Self::Fire)),
            ["quit", ..] => return Ok(Some(Self::Quit)),
            ["game", size, fleet, ref rest @ ..] if !fleet.ends_with(',') => {
                Some(News::Game(RulesOptions::parse(size, fleet, rest.contains(&"apart"))?))
            }
            ["game", ..] => {
                anyhow::bail!("A game is a size and a fleet, like game 10x10 5,4,3,3,2.")
            }
            ["miss", ..] => Some(News::Result(Effect::Miss)),
            ["hit", ..] => Some(News::Result(Effect::Hit)),
            ["sunk", ref rest @ ..] => {
                let ship = rest.first().context("A sinking names the ship, like sunk E4-E6.")?;
                Some(News::Result(Effect::Sunk(ship.parse()?)))
            }
            ["incoming", cell, ..] => cell.parse().ok().map(News::Incoming),
            ["reveal", ref ships @ ..] => {
                Some(News::Reveal(ships.iter().map_while(|ship| ship.parse().ok()).collect()))
            }
            _ => None,
        };
        Ok(news.map(Self::News))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place => f.write_str("place"),
            Self::Fire => f.write_str("fire"),
            Self::Quit => f.write_str("quit"),
            Self::News(news) => news.fmt(f),
        }
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(rules) => {
                let (rows, columns) = (rules.size().rows(), rules.size().columns());
                let fleet: Vec<_> = rules.ships().map(|ship| ship.length().to_string()).collect();
                let apart = if rules.apart() { " apart" } else { "" };
                write!(f, "game {rows}x{columns} {}{apart}", fleet.join(","))
            }
            Self::Result(Effect::Miss) => f.write_str("miss"),
            Self::Result(Effect::Hit) => f.write_str("hit"),
            Self::Result(Effect::Sunk(span)) => write!(f, "sunk {span}"),
            Self::Incoming(cell) => write!(f, "incoming {cell}"),
            Self::Reveal(spans) => {
                f.write_str("reveal")?;
                spans.iter().try_for_each(|span| write!(f, " {span}"))
            }
        }
    }
}
