//! The lower levels: rules of thumb, each built on the one before.

use std::cmp::Ordering;

use rand::{Rng, RngExt};

use super::Ratings;
use crate::{Chart, cell_set::CellSet};

// Each habit outweighs the ones below it.
const OPEN: u64 = 1;
const ON_CHECKERBOARD: u64 = 2;
const BESIDE_A_HIT: u64 = 10;
const IN_LINE: u64 = 20;

pub(super) fn anywhere(chart: &Chart) -> Ratings {
    Ratings::default().raise(plausible(chart), OPEN)
}

pub(super) fn around_hits(chart: &Chart) -> Ratings {
    anywhere(chart).raise(leads(chart), BESIDE_A_HIT)
}

pub(super) fn methodically(chart: &Chart, rng: &mut impl Rng) -> Ratings {
    let leads = leads(chart);
    around_hits(chart)
        .raise(checkerboard(chart, rng) - leads, ON_CHECKERBOARD)
        .raise(line_ends(chart.hits()) & leads, IN_LINE)
}

/// The open cells where the rules allow a ship: kept apart, none lies diagonal to a hit.
fn plausible(chart: &Chart) -> CellSet {
    if chart.rules().apart() {
        chart.open() - chart.hits().beside().above_and_below()
    } else {
        chart.open()
    }
}

/// The cells next to a hit; when hits are named, only those that the ship named can reach.
fn leads(chart: &Chart) -> CellSet {
    let neighbours = |hits: CellSet| hits.neighbours() & plausible(chart);
    if !chart.rules().named_hits() {
        return neighbours(chart.hits());
    }
    let mut leads = CellSet::default();
    for ship in chart.afloat() {
        for span in chart.berths(ship, chart.rules().apart()) {
            leads |= span.set() & neighbours(chart.hits_on(ship));
        }
    }
    leads
}

/// The cells in line with two hits that lie side by side.
fn line_ends(hits: CellSet) -> CellSet {
    (hits & hits.beside()).beside() | (hits & hits.above_and_below()).above_and_below()
}

/// The colour of cell with fewer left to try. Every ship longer than one cell covers both colours.
fn checkerboard(chart: &Chart, rng: &mut impl Rng) -> CellSet {
    let open = plausible(chart);
    if chart.afloat().all(|ship| ship.length() == 1) {
        return open;
    }
    let dark: CellSet = open.iter().filter(|cell| (cell.row() + cell.column()) % 2 == 0).collect();
    let light = open - dark;
    match dark.len().cmp(&light.len()) {
        Ordering::Less => dark,
        Ordering::Equal if rng.random() => dark,
        _ => light,
    }
}
