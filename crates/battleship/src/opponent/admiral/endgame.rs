//! Once few fleets fit, each good shot is played out to the end against all of them.

use super::tactics;
use crate::{Cell, cell_map::CellMap, cell_set::CellSet, odds::Berth};

/// The shots that are tried.
const CANDIDATES: usize = 6;

/// The ships afloat in one fleet that fits, and its chance.
type World<'a> = (Vec<&'a Berth>, f64);

/// What a shot would be told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    Miss,
    Hit,
    Sunk(Cell, Cell),
}

/// The shots with the highest `worth`, each with the misses to expect if it is fired next.
pub(super) fn search(worlds: &[World], open: CellSet, worth: &CellMap<f64>) -> Vec<(Cell, f64)> {
    let mut targets: Vec<_> = open.iter().filter(|&cell| worth[cell] > 0.0).collect();
    targets.sort_by(|&one, &other| worth[other].total_cmp(&worth[one]));
    targets.truncate(CANDIDATES);
    let worlds = &mut worlds.iter().collect::<Vec<_>>();
    targets.into_iter().map(|target| (target, misses(worlds, open, target))).collect()
}

/// The misses from here on, summed over the worlds by chance, after a shot at `target`.
fn misses(worlds: &mut [&World], open: CellSet, target: Cell) -> f64 {
    let open = open - CellSet::from_iter([target]);
    let answer = |(ships, _): &World| match ships.iter().find(|ship| ship.cells.contains(target)) {
        None => Answer::Miss,
        Some(ship) if ship.cells.meets(open) => Answer::Hit,
        Some(ship) => Answer::Sunk(ship.span.first(), ship.span.last()),
    };
    worlds.sort_by_key(|world| answer(world));
    let mut total = 0.0;
    for alike in worlds.chunk_by_mut(|one, other| answer(one) == answer(other)) {
        if answer(alike[0]) == Answer::Miss {
            total += alike.iter().map(|(_, chance)| chance).sum::<f64>();
        }
        if let Some(next) = next_target(alike, open) {
            total += misses(alike, open, next);
        }
    }
    total
}

/// What the Admiral would fire at without a search, unless it could no longer miss.
fn next_target(worlds: &[&World], open: CellSet) -> Option<Cell> {
    if worlds.len() == 1 {
        return None;
    }
    let total: f64 = worlds.iter().map(|(_, chance)| chance).sum();
    let mut prospects = Vec::with_capacity(2 * worlds.len());
    for (ships, chance) in worlds {
        let afloat = ships.iter().filter(|ship| ship.cells.meets(open));
        prospects.extend(afloat.map(|&ship| (ship, chance / total)));
    }
    let worth = tactics::worth(&prospects, open);
    let targets = open.iter().filter(|&cell| worth[cell] > 0.0);
    targets.max_by(|&one, &other| worth[one].total_cmp(&worth[other]))
}
