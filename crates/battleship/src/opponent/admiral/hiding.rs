//! Where the Admiral lays its own fleet.

use rand::{Rng, RngExt};

use crate::{
    Cell, Fleet, Memory, RoomError, Rules, Ship, Span, cell_map::CellMap, cell_set::CellSet, count,
};

/// How often each ship is laid afresh. A few times make it forget where it started.
const SWEEPS: usize = 4;
/// How much a hunt counts beside the one after it.
const FADING: f64 = 0.9;
/// When a hunt would have come to a cell that it never reached, with its last shot at 1.
const NEVER: f64 = 1.3;
/// The hunts' worth of belief, to start with, that every berth is found halfway through.
const DOUBT: f64 = 8.0;
/// The power to which a berth's lateness is raised.
const KEENNESS: u8 = 40;

/// A random fleet that leans towards the places where it will be found last.
pub(crate) fn hide(rules: Rules, memory: &Memory, rng: &mut impl Rng) -> Result<Fleet, RoomError> {
    let hunts: Vec<_> = memory.hunts(rules).map(arrivals).collect();
    let shortest = rules.ships().map(Ship::length).filter(|&length| length > 1).min();
    let mut ships = Vec::new();
    // The shortest ships choose first, because they are the last to be found.
    for length in Rules::SHIP_LENGTHS {
        // Any shyer, and a player who knew it would gain more than half a shot.
        let shyness = if Some(length) == shortest { 7 } else { 2 };
        for ship in rules.ships().filter(|ship| ship.length() == length) {
            let spans = Span::all(rules.size(), length);
            let mut crowding = CellMap::<f64>::default();
            spans.iter().flat_map(|span| span.cells()).for_each(|cell| crowding[cell] += 1.0);
            let weighed = |span: Span| {
                let exposure = span.cells().map(|cell| crowding[cell]).sum::<f64>().sqrt();
                (span, power(lateness(span, &hunts), KEENNESS) / power(exposure, shyness))
            };
            ships.push((ship, spans.into_iter().map(weighed).collect::<Vec<_>>()));
        }
    }

    // Moving one ship at a time never fails, however crowded the best places are.
    let mut fleet = Fleet::shuffle(rules, rng)?;
    for (ship, berths) in (0..SWEEPS).flat_map(|_| &ships) {
        let others = fleet.ships().filter(|(other, _)| other != ship);
        let claimed = others.flat_map(|(_, span)| span.cells()).collect::<CellSet>();
        let (claimed, mut total) = (claimed.claim(rules.apart()), 0.0);
        for &(span, weight) in berths.iter().filter(|(span, _)| !span.set().meets(claimed)) {
            total += weight;
            if rng.random::<f64>() * total < weight {
                fleet.0.spans[ship.index()] = Some(span);
            }
        }
    }
    Ok(fleet)
}

/// When the hunt came to each cell.
fn arrivals(hunt: &[Cell]) -> CellMap<f64> {
    let mut arrivals = CellMap::filled(NEVER);
    for (shot, &cell) in (1..).zip(hunt) {
        arrivals[cell] = count(shot) / count(hunt.len());
    }
    arrivals
}

/// When, on average, the hunts would have found a ship here.
fn lateness(span: Span, hunts: &[CellMap<f64>]) -> f64 {
    let (mut sum, mut weight) = (DOUBT / 2.0, DOUBT);
    for arrivals in hunts {
        sum = sum * FADING + span.cells().map(|cell| arrivals[cell]).fold(NEVER, f64::min);
        weight = weight * FADING + 1.0;
    }
    sum / weight
}

/// Unlike `powi`, this rounds the same way on every machine.
fn power(base: f64, exponent: u8) -> f64 {
    (0..exponent).map(|_| base).product()
}
