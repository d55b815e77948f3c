//! The Admiral: fires from the odds, looks ahead, and learns. `docs/opponents.md` has the method.

mod belief;
mod cover;
mod endgame;
mod habit;
mod hiding;
mod lessons;
mod tactics;

use std::collections::HashMap;

use rand::Rng;

use super::{Briefing, Level, Ratings, density};
use crate::{
    Chart, Memory, Method, Rules, Shot, cell_map::CellMap, cell_set::CellSet, odds::Effort,
};
use belief::{Belief, Expectation};
pub use habit::Habit;
pub(super) use hiding::hide;
pub use lessons::Lessons;

/// With this many fleets left or fewer, the endgame is searched.
const FEW_FLEETS: f64 = 1000.0;
/// The shots that are varied, and the share of the best worth that will do for each.
const OPENING: [f64; 3] = [0.88, 0.94, 0.97];
/// Charts with up to this many marks are remembered, and up to this many of them: about 10 MB.
const KEPT_MARKS: u32 = 3;
const KEPT_OPENINGS: usize = 6000;

#[derive(Clone, Default)]
pub(super) struct Admiral {
    method: Method,
    memory: Memory,
    /// Worked out from the memory, for the rules last played.
    expectation: Option<Expectation>,
    /// What each shot is worth in openings already met, against a player with no habit.
    openings: HashMap<Chart, CellMap<f64>>,
}

impl Admiral {
    pub fn set_method(&mut self, method: Method) {
        self.method = method;
        self.openings.clear();
    }

    pub const fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn memory_mut(&mut self) -> &mut Memory {
        self.expectation = None;
        &mut self.memory
    }

    pub fn aim(&mut self, briefing: &Briefing, rng: &mut impl Rng) -> Vec<Shot> {
        let (chart, rules) = (&briefing.chart, briefing.chart.rules());
        let expectation = self.expectation.take().filter(|known| known.rules == rules);
        let expectation = expectation.unwrap_or_else(|| Expectation::new(rules, &self.memory));
        let is_lone_bomb = !rules.firing().is_volley() && briefing.special.is_none();
        let mut belief = None;
        let shots = Level::Admiral.volley(briefing, rng, |aimed, rng| {
            let ratings = if is_lone_bomb {
                self.rate_bombs(chart, &expectation, rng)
            } else {
                // One count serves a whole salvo.
                let belief = belief.get_or_insert_with(|| self.believe(chart, &expectation, rng));
                belief.as_ref().map(|belief| rate_after(belief, chart.open(), aimed))
            };
            ratings.unwrap_or_else(|| density::rate(aimed))
        });
        self.expectation = Some(expectation);
        shots
    }

    fn believe(&self, chart: &Chart, expected: &Expectation, rng: &mut impl Rng) -> Option<Belief> {
        let effort = match self.method {
            // A habit is only a guess, so an estimate does it justice.
            Method::Best if expected.hunches.len() > 1 => {
                Effort { counting: 500_000, ..Effort::sampling(500) }
            }
            method => Effort::of(method, chart),
        };
        Belief::new(chart, expected, effort, rng)
    }

    fn rate_bombs(
        &mut self,
        chart: &Chart,
        expectation: &Expectation,
        rng: &mut impl Rng,
    ) -> Option<Ratings> {
        let (open, rules) = (chart.open(), chart.rules());
        let is_opening = expectation.hunches.len() == 1 && marks(rules, open) <= KEPT_MARKS;
        if let Some(worth) = self.openings.get(chart).filter(|_| is_opening) {
            return Some(vary(worth, chart));
        }
        let belief = self.believe(chart, expectation, rng)?;
        let prospects = belief.prospects();
        let chances = tactics::chances(&prospects, open);
        let forced: CellSet = open.iter().filter(|&cell| chances[cell] > 0.9999).collect();
        if !forced.is_empty() {
            return Some(Ratings::default().raise(forced, 1));
        }
        let worth = tactics::worth(&prospects, open);
        if let Some(fleets) = belief.fleets(FEW_FLEETS) {
            let misses = endgame::search(&fleets, open, &worth);
            return Some(misses.into_iter().map(|(cell, misses)| (cell, 200.0 - misses)).collect());
        }
        // An estimate drew on `rng`, so to reuse it would change what a seed gives.
        if is_opening && belief.is_exact() && self.openings.len() < KEPT_OPENINGS {
            self.openings.insert(chart.clone(), worth.clone());
        }
        Some(vary(&worth, chart))
    }
}

fn marks(rules: Rules, open: CellSet) -> u32 {
    u32::from(rules.size().area()) - open.len()
}

/// In the opening, all good shots are rated alike, so that chance picks among them.
fn vary(worth: &CellMap<f64>, chart: &Chart) -> Ratings {
    let open = chart.open();
    let will_do = OPENING.get(marks(chart.rules(), open) as usize).unwrap_or(&1.0);
    let ceiling = will_do * worth.highest(open);
    open.iter().map(|cell| (cell, worth[cell].min(ceiling))).collect()
}

/// Rates the next shot of a turn, taking those already `aimed` to miss unless they will likely hit.
fn rate_after(belief: &Belief, open: CellSet, aimed: &Chart) -> Ratings {
    let mut prospects = belief.prospects();
    let chances = tactics::chances(&prospects, open);
    let misses: CellSet =
        (open - aimed.open()).iter().filter(|&cell| chances[cell] < 0.5).collect();
    prospects.retain(|(berth, _)| !berth.cells.meets(misses));
    let mut left = [0.0; Rules::MOST_SHIPS];
    for (berth, chance) in &prospects {
        left[berth.ship.index()] += chance;
    }
    for (berth, chance) in &mut prospects {
        *chance /= left[berth.ship.index()];
    }
    vary(&tactics::worth(&prospects, open - misses), aimed)
}
