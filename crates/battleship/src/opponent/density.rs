//! Hard: count the ways that each ship left could lie over each cell.

use super::Ratings;
use crate::{Chart, Ship, Span};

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
        for span in berths(chart, ship) {
            let weight = PER_BERTH * PER_HIT.pow((span.set() & hits).len()) + tie_break;
            for cell in span.cells().filter(|&cell| open.contains(cell)) {
                ratings.add(cell, weight);
            }
        }
    }
    ratings
}

/// Where this ship could lie, by the chart and the rules, taking no account of the others afloat.
pub(super) fn berths(chart: &Chart, ship: Ship) -> Vec<Span> {
    let rules = chart.rules();
    let (open, hits, own_hits) = (chart.open(), chart.hits(), chart.hits_on(ship));
    let allowed = open | if rules.named_hits() { own_hits } else { hits };
    let mut spans = Span::all(rules.size(), ship.length());
    spans.retain(|span| {
        let cells = span.set();
        allowed.covers(cells)
            && cells.covers(own_hits)
            // Wholly on hits, it would have sunk.
            && cells.meets(open)
            && !(rules.apart() && (cells.with_halo() - cells).meets(hits))
    });
    spans
}
