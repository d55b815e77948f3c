use serde::{Deserialize, Serialize};

use crate::{Cell, Chart, Odds, Shot, Weapon, cell_set::CellSet};

/// How a turn's chance compares with the best on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Under 0.4 of the best; under 0.25 while no ship is wounded.
    Blunder,
    /// Under 0.7 of the best; under 0.5 while no ship is wounded.
    Inaccuracy,
    /// Under 0.9 of the best.
    Good,
    /// The best, or nearly.
    Best,
}

impl Grade {
    /// A search must cover the edges sooner or later, so it is marked more gently.
    fn of(ratio: f64, is_searching: bool) -> Self {
        let (good, inaccuracy) = if is_searching { (0.5, 0.25) } else { (0.7, 0.4) };
        // So that rounding never takes a ratio that is exactly on a line below it.
        match ratio + 1e-9 {
            0.9.. => Self::Best,
            ratio if ratio >= good => Self::Good,
            ratio if ratio >= inaccuracy => Self::Inaccuracy,
            _ => Self::Blunder,
        }
    }

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blunder => "Blunder",
            Self::Inaccuracy => "Inaccuracy",
            Self::Good => "Good",
            Self::Best => "Best",
        }
    }
}

/// A turn set against the best that could have been done with the same weapons.
///
/// A chance here is the hits to expect: for one bomb, its chance of hitting. A salvo or a blast adds
/// up the chances of the open cells that it covers. A blitz is not aimed, so it is not graded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Appraisal {
    /// The chance of the shots that were aimed.
    pub chance: f64,
    /// The likeliest way to aim the same weapons.
    pub best: Vec<Shot>,
    /// Its chance.
    pub best_chance: f64,
    /// The grade, unless nothing was aimed.
    pub grade: Option<Grade>,
    /// The chance of the whole turn, blitz included.
    pub expected: f64,
}

impl Appraisal {
    /// The appraisal of a turn on a chart with these odds.
    pub fn of(shots: &[Shot], chart: &Chart, odds: &Odds) -> Self {
        let mut aimed = shots.to_vec();
        aimed.retain(|shot| shot.target().is_some());
        let weapons: Vec<_> = aimed.iter().map(|shot| shot.weapon()).collect();
        let best = odds.likeliest(chart, &weapons);
        let [chance, best_chance, expected] =
            [&aimed, &best, shots].map(|shots| odds.expected_hits(chart, shots));
        let mut appraisal = Self { chance, best, best_chance, grade: None, expected };
        appraisal.grade = appraisal.ratio().map(|ratio| Grade::of(ratio, chart.hits().is_empty()));
        appraisal
    }

    /// Its chance as a share of the best, from 0 to 1, unless nothing was aimed.
    pub fn ratio(&self) -> Option<f64> {
        (self.best_chance > 0.0).then(|| (self.chance / self.best_chance).min(1.0))
    }
}

impl Odds {
    /// The way to aim these weapons that expects the most hits. One at most may be a blast.
    pub fn likeliest(&self, chart: &Chart, weapons: &[Weapon]) -> Vec<Shot> {
        let mut cells: Vec<Cell> = chart.open().iter().collect();
        cells.sort_by(|&one, &other| self.chance(other).total_cmp(&self.chance(one)));
        let bombs = weapons.iter().filter(|&&weapon| weapon == Weapon::Bomb).count();
        let with_bombs = |blast: Option<Shot>| -> Vec<Shot> {
            let covered = struck(chart, blast.as_slice());
            let mut targets = cells.clone();
            targets.retain(|&cell| Some(cell) != blast.and_then(Shot::target));
            targets.sort_by_key(|&cell| covered.contains(cell));
            blast.into_iter().chain(targets.into_iter().take(bombs).map(Shot::Bomb)).collect()
        };
        let blast = weapons.iter().find(|&&weapon| weapon != Weapon::Bomb);
        let choices = cells.iter().filter_map(|&cell| blast?.at(cell)).map(Some).map(with_bombs);
        let rated = choices.map(|shots| (self.expected_hits(chart, &shots), shots));
        let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.map_or_else(|| with_bombs(None), |(_, shots)| shots)
    }

    fn expected_hits(&self, chart: &Chart, shots: &[Shot]) -> f64 {
        struck(chart, shots).iter().fold(0.0, |sum, cell| sum + self.chance(cell))
    }
}

/// The open cells that the shots cover.
fn struck(chart: &Chart, shots: &[Shot]) -> CellSet {
    shots.iter().flat_map(|shot| shot.blast(chart.rules().size())).collect::<CellSet>()
        & chart.open()
}
