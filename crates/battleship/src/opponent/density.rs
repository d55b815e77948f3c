//! Hard: count the ways that each ship left could lie over each cell.

use super::Ratings;
use crate::{Chart, Ship};

/// How much likelier a berth becomes for each hit that it would explain.
const PER_HIT: u64 = 30;
/// One berth outweighs any number of tie-breaks.
const PER_BERTH: u64 = 1 << 10;

pub(super) fn rate(chart: &Chart) -> Ratings {
    let (open, hits) = (chart.open(), chart.hits());
    let longest = chart.afloat().map(Ship::length).max();
    let mut ratings = Ratings::default();
    for ship in chart.afloat() {
        let tie_break = u64::from(Some(ship.length()) == longest);
        for span in chart.berths(ship, chart.rules().apart()) {
            let weight = PER_BERTH * PER_HIT.pow((span.set() & hits).len()) + tie_break;
            for cell in span.cells().filter(|&cell| open.contains(cell)) {
                ratings.add(cell, weight);
            }
        }
    }
    ratings
}
