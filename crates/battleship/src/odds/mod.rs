//! The chance that each cell holds a ship, over all the fleets that fit a chart.

mod exact;
mod lanes;
mod puzzle;
mod sample;
mod trio;

use std::num::NonZeroU32;

use rand::Rng;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Cell, Chart, cell_map::CellMap};
pub(crate) use exact::list;
pub(crate) use puzzle::{Berth, Prior, Puzzle};

/// How to find the odds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// Count every fleet if that is quick, and otherwise estimate. It is always quick with five
    /// ships or fewer afloat on 100 cells or fewer.
    #[default]
    Best,
    /// Estimate from this many random fleets. If fleets are too rare to draw, they are counted.
    Sampled(NonZeroU32),
}

/// Why a chart has no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OddsError {
    /// The marks contradict each other, or leave the ships no room.
    #[error("No fleet fits this chart.")]
    NoFleet,
    /// The search gave up without finding a fleet, or proving that there is none.
    #[error("No fleet was found that fits this chart, which is too crowded to search in full.")]
    NoneFound,
}

/// Each cell's chance of holding a ship that is still afloat, with all fleets equally likely.
///
/// ```
/// use battleship::{Chart, Method, Odds, Preset};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut chart = Chart::new(Preset::Skirmish.rules());
/// chart.note_sunk("A2-C2".parse()?)?;
/// chart.note_hit("D1".parse()?)?;
/// let odds = Odds::of(&chart, Method::Best, &mut Xoshiro256PlusPlus::seed_from_u64(1))?;
/// assert_eq!(odds.fleets(), Some(2));
/// assert_eq!(odds.chance("C1".parse()?), 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    chances: CellMap<f64>,
    fleets: Option<u64>,
}

impl Odds {
    /// The odds of a chart. Only an estimate draws on `rng`.
    pub fn of(chart: &Chart, method: Method, rng: &mut impl Rng) -> Result<Self, OddsError> {
        let puzzle = Puzzle::new(chart, &Prior::uniform(chart.rules()));
        // These odds are shown, so they are worth more care than those behind a shot.
        let effort = Effort { is_thorough: method == Method::Best, ..Effort::of(method, chart) };
        Ok(Self::from_tally(&puzzle, &puzzle.solve(effort, rng)?))
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a whole count")]
    pub(crate) fn from_tally(puzzle: &Puzzle, tally: &Tally) -> Self {
        let mut chances = CellMap::<f64>::default();
        for (berth, mass) in puzzle.berths.iter().zip(&tally.masses) {
            berth.cells.iter().for_each(|cell| chances[cell] += mass);
        }
        let mut chances = chances.map(|mass| (mass / tally.total).min(1.0));
        puzzle.hits.iter().for_each(|cell| chances[cell] = 1.0);
        Self { chances, fleets: tally.is_exact.then_some(tally.total as u64) }
    }

    /// The cell's chance, from 0 to 1. It is 1 on a hit, and 0 on a wreck.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell]
    }

    /// Whether every fleet was counted.
    pub const fn is_exact(&self) -> bool {
        self.fleets.is_some()
    }

    /// The ways to lay the ships afloat, unless this is an estimate. Ships of equal length count as
    /// different ships.
    pub const fn fleets(&self) -> Option<u64> {
        self.fleets
    }
}

/// What may be spent on a puzzle. It counts work, never time, so a seed gives one answer anywhere.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// Berths to look at in counting. An empty Classic board takes seven million.
    pub counting: usize,
    /// Fleets to draw, if that is too few.
    pub samples: u32,
    /// Whether to draw up to six times as many, where a few heavy fleets outweigh the rest.
    pub is_thorough: bool,
}

impl Effort {
    /// For a chart whose fleets are too rare to draw.
    const LAST_RESORT: usize = 60_000_000;

    pub const fn sampling(samples: u32) -> Self {
        Self { counting: 0, samples, is_thorough: false }
    }

    pub fn of(method: Method, chart: &Chart) -> Self {
        let is_small = chart.afloat().count() <= 5 && chart.rules().size().area() <= 100;
        match method {
            Method::Best if is_small => Self { counting: usize::MAX, ..Self::sampling(0) },
            Method::Best => Self { counting: 3_000_000, ..Self::sampling(2000) },
            Method::Sampled(samples) => Self::sampling(samples.get()),
        }
    }
}

/// The weight of the fleets that fit, in all and by berth. Under a uniform prior each weighs one.
#[derive(Clone)]
pub(crate) struct Tally {
    pub total: f64,
    /// One for each of [`Puzzle::berths`].
    pub masses: Vec<f64>,
    pub is_exact: bool,
}

impl Puzzle {
    pub(crate) fn solve(&self, effort: Effort, rng: &mut impl Rng) -> Result<Tally, OddsError> {
        if self.is_plainly_impossible() {
            return Err(OddsError::NoFleet);
        }
        let tally = exact::count(self, effort.counting).unwrap_or_else(|| {
            let (estimate, is_sound) = sample::estimate(self, effort, rng);
            if is_sound {
                estimate
            } else {
                exact::count(self, Effort::LAST_RESORT).unwrap_or(estimate)
            }
        });
        match tally {
            Tally { total: ..=0.0, is_exact: true, .. } => Err(OddsError::NoFleet),
            Tally { total: ..=0.0, .. } => Err(OddsError::NoneFound),
            tally => Ok(tally),
        }
    }
}
