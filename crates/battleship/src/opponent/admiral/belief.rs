//! Where the Admiral thinks the ships are, given the chart and the player's habits.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::habit::Hunch;
use crate::{
    Chart, Memory, Rules,
    odds::{self, Berth, Effort, Prior, Puzzle, Tally},
};

/// A habit that is trusted less than this is ignored.
const MIN_TRUST: f64 = 0.15;
/// Each habit that is followed costs a count of its own, for every shot.
const MAX_HABITS: usize = 2;
/// The trust that is always kept back for a player who does something new.
const SURPRISE: f64 = 0.02;

/// A berth, and the chance that its ship lies there.
pub(super) type Prospect<'a> = (&'a Berth, f64);

/// The hunches worth following under some rules, each with what turns its weights into chances.
#[derive(Clone)]
pub(super) struct Expectation {
    pub rules: Rules,
    pub hunches: Vec<(Hunch, f64)>,
}

impl Expectation {
    pub fn new(rules: Rules, memory: &Memory) -> Self {
        let mut hunches = Hunch::all(rules, memory);
        let mut habits = hunches.split_off(1);
        habits.retain(|hunch| hunch.trust >= MIN_TRUST);
        habits.sort_by(|one, other| other.trust.total_cmp(&one.trust));
        habits.truncate(MAX_HABITS);
        hunches[0].trust += SURPRISE;
        hunches.extend(habits);

        // A fixed seed, so that it makes no difference when this is worked out.
        let (empty, rng) = (Chart::new(rules), &mut Xoshiro256PlusPlus::seed_from_u64(0));
        let is_alone = hunches.len() == 1;
        let scaled = |hunch: Hunch| {
            let all_fleets = if is_alone {
                1.0
            } else {
                puzzle(&empty, &hunch).solve(Effort::sampling(200), rng).ok()?.total
            };
            let scale = hunch.trust / all_fleets;
            Some((hunch, scale))
        };
        Self { rules, hunches: hunches.into_iter().filter_map(scaled).collect() }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a weight needs few digits")]
fn puzzle(chart: &Chart, hunch: &Hunch) -> Puzzle {
    Puzzle::new(chart, &Prior { apart: hunch.apart, weight: &|span| hunch.weight(span) as f32 })
}

/// The fleets that fit a chart under each hunch, and what turns their weights into chances.
pub(super) struct Belief(Vec<(Puzzle, Tally, f64)>);

impl Belief {
    /// The belief, unless no fleet is found to fit.
    pub fn new(
        chart: &Chart,
        expectation: &Expectation,
        effort: Effort,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let solved = |(hunch, scale): &(Hunch, f64)| {
            let puzzle = puzzle(chart, hunch);
            let tally = puzzle.solve(effort, rng).ok()?;
            Some((puzzle, tally, *scale))
        };
        let mut parts: Vec<_> = expectation.hunches.iter().filter_map(solved).collect();
        let total: f64 = parts.iter().map(|(_, tally, scale)| tally.total * scale).sum();
        for (_, _, scale) in &mut parts {
            *scale /= total;
        }
        (total > 0.0).then_some(Self(parts))
    }

    pub fn is_exact(&self) -> bool {
        self.0.iter().all(|(_, tally, _)| tally.is_exact)
    }

    pub fn prospects(&self) -> Vec<Prospect<'_>> {
        let mut prospects = Vec::new();
        for (puzzle, tally, scale) in &self.0 {
            let chances = tally.masses.iter().map(|mass| mass * scale);
            prospects.extend(puzzle.berths.iter().zip(chances).filter(|&(_, chance)| chance > 0.0));
        }
        prospects
    }

    /// Every fleet and its chance, if at most `most` fit the chart.
    pub fn fleets(&self, most: f64) -> Option<Vec<(Vec<&Berth>, f64)>> {
        // The first hunch weighs each fleet as one, and allows all that any other does.
        self.0.first().filter(|(_, tally, _)| tally.is_exact && tally.total <= most)?;
        let mut fleets = Vec::new();
        for (puzzle, _, scale) in &self.0 {
            odds::list(puzzle, |fleet| {
                let berths: Vec<_> = fleet.iter().map(|&berth| &puzzle.berths[berth]).collect();
                let weight: f64 = berths.iter().map(|berth| f64::from(berth.weight)).product();
                fleets.push((berths, weight * scale));
            });
        }
        Some(fleets)
    }
}
