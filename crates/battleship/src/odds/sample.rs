//! Estimating by sequential importance sampling.
//!
//! A fleet is drawn ship by ship, hits first, each among the berths still free, so few draws fail
//! however few fleets fit. That is not uniform, so each fleet is weighted by the inverse of its
//! chance of being drawn, which makes every tally an unbiased estimate of the count.

use std::ops::Range;

use rand::{Rng, RngExt};

use super::{Effort, Puzzle, Tally};
use crate::{Cell, cell_set::CellSet};

/// With fewer fleets than this, where more were asked for, an estimate is not to be trusted.
const SOUND: u32 = 100;
/// The draws that may fail, on top of a few for each fleet asked for.
const SPARE_DRAWS: u64 = 20_000;
/// How much more often a berth is tried for each further hit that it accounts for.
const PER_HIT: f64 = 6.0;

/// A tally from random fleets, and whether enough of them were found.
pub(super) fn estimate(puzzle: &Puzzle, effort: Effort, rng: &mut impl Rng) -> (Tally, bool) {
    let Effort { samples, is_thorough, .. } = effort;
    let most = if is_thorough { 6 * samples } else { samples };
    let mut drawer = Sampler::new(puzzle);
    let mut tally = Tally { total: 0.0, masses: vec![0.0; puzzle.berths.len()], is_exact: false };
    let (mut found, mut draws, mut squares) = (0, 0.0, 0.0);
    for _ in 0..4 * u64::from(samples) + SPARE_DRAWS {
        draws += 1.0;
        if let Some(weight) = drawer.draw(rng) {
            drawer.spread(weight, &mut tally);
            found += 1;
            squares += weight * weight;
            // How many fleets of equal weight would tell as much.
            let effective = tally.total * tally.total / squares;
            if found == most || (found >= samples && effective >= f64::from(samples)) {
                break;
            }
        }
    }
    tally.masses.iter_mut().chain([&mut tally.total]).for_each(|mass| *mass /= draws);
    (tally, found >= samples.min(SOUND))
}

/// A berth that covers a hit, and how keenly it is tried.
#[derive(Clone, Copy)]
struct Lead {
    ship: usize,
    berth: usize,
    appeal: f64,
}

struct Sampler<'a> {
    puzzle: &'a Puzzle,
    leads: Vec<(Cell, Vec<Lead>)>,
    /// Each ship and its berths that cover no hit, the ship with the fewest first.
    unhit: Vec<(usize, Range<usize>)>,
    /// The berth of each ship in the fleet being drawn.
    fleet: Vec<Option<usize>>,
    /// Things to choose from, each with the running total of their weights.
    choices: Vec<(usize, f64)>,
}

impl<'a> Sampler<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let ships = 0..puzzle.ships.len();
        let mut unhit: Vec<_> =
            ships.map(|ship| (ship, puzzle.role(ship, CellSet::default()))).collect();
        unhit.sort_by_key(|(_, berths)| berths.len());
        let weight = |berth: usize| f64::from(puzzle.berths[berth].weight);
        let leads_over = |hit| {
            let mut leads = Vec::new();
            for &(ship, ref elsewhere) in &unhit {
                // A ship with little room elsewhere is likelier to be the one that was hit.
                let room = 0.1 + elsewhere.clone().map(weight).sum::<f64>();
                for role in puzzle.ships[ship].iter().filter(|role| role.hits.contains(hit)) {
                    let appeal = role.hits.iter().map(|_| PER_HIT).product::<f64>() / room;
                    let lead = |berth| Lead { ship, berth, appeal: appeal * weight(berth) };
                    leads.extend(role.berths.clone().map(lead));
                }
            }
            (hit, leads)
        };
        let leads = puzzle.hits.iter().map(leads_over).collect();
        Self { puzzle, leads, fleet: vec![None; unhit.len()], unhit, choices: Vec::new() }
    }

    /// Draws a fleet and returns its weight, unless it comes to a dead end.
    fn draw(&mut self, rng: &mut impl Rng) -> Option<f64> {
        let berths = &self.puzzle.berths;
        let (mut claimed, mut weight) = (CellSet::default(), 1.0);
        self.fleet.fill(None);
        for (hit, leads) in &self.leads {
            if claimed.contains(*hit) {
                continue;
            }
            let open = leads.iter().enumerate().filter(|(_, lead)| {
                self.fleet[lead.ship].is_none() && !berths[lead.berth].cells.meets(claimed)
            });
            let total = offer(&mut self.choices, open.map(|(index, lead)| (index, lead.appeal)));
            let Lead { ship, berth, appeal } = leads[choose(&self.choices, total, rng)?];
            weight *= f64::from(berths[berth].weight) * total / appeal;
            claimed |= berths[berth].claim;
            self.fleet[ship] = Some(berth);
        }
        for (ship, range) in &self.unhit {
            if self.fleet[*ship].is_none() {
                let total = offer(&mut self.choices, free(self.puzzle, range.clone(), claimed));
                let berth = choose(&self.choices, total, rng)?;
                weight *= total;
                claimed |= berths[berth].claim;
                self.fleet[*ship] = Some(berth);
            }
        }
        Some(weight)
    }

    /// Shares the fleet's weight among all the berths that each ship could have had while the
    /// others stay put. That leaves the mean alone, and removes most of the noise.
    fn spread(&mut self, weight: f64, tally: &mut Tally) {
        let puzzle = self.puzzle;
        tally.total += weight;
        let fleet = || self.fleet.iter().flatten().map(|&berth| &puzzle.berths[berth]).enumerate();
        for (ship, own) in fleet() {
            let others = fleet().filter(|&(other, _)| other != ship);
            let claimed = others.fold(CellSet::default(), |all, (_, berth)| all | berth.claim);
            let role = puzzle.role(ship, own.cells & puzzle.hits);
            let share = weight / offer(&mut self.choices, free(puzzle, role, claimed));
            for &(berth, _) in &self.choices {
                tally.masses[berth] += share * f64::from(puzzle.berths[berth].weight);
            }
        }
    }
}

/// The berths in `range` that avoid `claimed`, with their weights.
fn free(
    puzzle: &Puzzle,
    range: Range<usize>,
    claimed: CellSet,
) -> impl Iterator<Item = (usize, f64)> {
    let berths = range.clone().zip(&puzzle.berths[range]);
    berths
        .filter(move |(_, berth)| !berth.cells.meets(claimed))
        .map(|(index, berth)| (index, berth.weight.into()))
}

/// Replaces the choices, and returns their total weight.
fn offer(choices: &mut Vec<(usize, f64)>, weighted: impl Iterator<Item = (usize, f64)>) -> f64 {
    let mut total = 0.0;
    choices.clear();
    for (choice, weight) in weighted {
        total += weight;
        choices.push((choice, total));
    }
    total
}

fn choose(choices: &[(usize, f64)], total: f64, rng: &mut impl Rng) -> Option<usize> {
    let mark = rng.random::<f64>() * total;
    Some(choices.get(choices.partition_point(|&(_, running)| running <= mark))?.0)
}
