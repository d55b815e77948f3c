//! Judging a game afterwards, by what each side knew at the time.

mod appraisal;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{Briefing, Cell, Computer, Fleet, Game, Hunt, Level, Report, Shot, Side, count};
pub use appraisal::{Appraisal, Grade};

/// One turn, with what its side knew before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// What was known.
    pub briefing: Briefing,
    /// What was fired.
    pub shots: Vec<Shot>,
    /// Each cell struck for the first time.
    pub reports: Vec<(Cell, Report)>,
}

impl Move {
    /// The hits that it scored.
    pub fn hits(&self) -> usize {
        self.reports.iter().filter(|(_, report)| *report != Report::Miss).count()
    }
}

impl Game {
    /// The turns in which one side fired, oldest first.
    pub fn moves(&self, side: Side) -> Vec<Move> {
        let Some(mut game) = self.opening() else { return Vec::new() };
        let mut moves = Vec::new();
        for turn in self.turns() {
            if turn.side == side && !turn.shots.is_empty() {
                let (shots, reports) = (turn.shots.clone(), turn.reports.clone());
                moves.push(Move { briefing: game.briefing(side), shots, reports });
            }
            // It was legal the first time.
            _ = game.take_turn(turn.side, &turn.shots, turn.at);
        }
        moves
    }
}

impl Hunt {
    /// Its shots, oldest first.
    pub fn moves(&self) -> Vec<Move> {
        let mut hunt = Self::new(*self.fleet());
        let replayed = |&(cell, report): &(Cell, Report)| {
            let briefing = hunt.chart().clone().into();
            // It was legal the first time.
            _ = hunt.fire(cell);
            Move { briefing, shots: vec![Shot::Bomb(cell)], reports: vec![(cell, report)] }
        };
        self.reports().iter().map(replayed).collect()
    }
}

/// How well a side played, and how the dice fell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The mean [`Appraisal::ratio`], from 0 to 1, unless no turn was aimed.
    pub accuracy: Option<f64>,
    /// The hits scored, less the hits that the odds promised.
    pub luck: f64,
}

impl Summary {
    /// The summary of the moves that have an appraisal, which are the first so many.
    pub fn of(moves: &[Move], appraisals: &[Appraisal]) -> Self {
        let ratios: Vec<_> = appraisals.iter().filter_map(Appraisal::ratio).collect();
        let surprises = moves
            .iter()
            .zip(appraisals)
            .map(|(played, appraisal)| count(played.hits()) - appraisal.expected);
        Self {
            accuracy: (!ratios.is_empty())
                .then(|| ratios.iter().sum::<f64>() / count(ratios.len())),
            luck: surprises.sum(),
        }
    }
}

impl Fleet {
    /// The mean shots of five [`Hunt`]s for this fleet by an Admiral with no memory, from fixed seeds.
    pub fn par(&self) -> f64 {
        self.mean_shots(Level::Admiral)
    }

    /// The same, for any level.
    pub fn mean_shots(&self, level: Level) -> f64 {
        const RUNS: u8 = 5;
        let mut computer = Computer::new(level);
        let shots = |seed| computer.hunt(self, &mut Xoshiro256PlusPlus::seed_from_u64(seed)).len();
        count((0..RUNS.into()).map(shots).sum()) / f64::from(RUNS)
    }
}
