//! What a shot is worth. The likeliest cell is not quite the best: most games end in a hunt for the
//! smallest ship, and a shot that also serves that hunt is not wasted when it misses.

use super::{belief::Prospect, cover};
use crate::{cell_map::CellMap, cell_set::CellSet};

/// A cell with less than this share of the best chance earns no bonus.
const WORTH_A_LOOK: f64 = 0.42;

/// What each merit adds to a cell's chance, with the best chance on the board as 1. The merits are
/// those of [`TargetShip`], for the shortest ship but where noted.
struct Bonus {
    likely: f64,
    apt: f64,
    apt_for_next_shortest: f64,
    on_cover: f64,
    on_lattice: f64,
}

impl Bonus {
    // Fitted by policy gradient over a million simulated Classic games.
    const FOLLOWING_A_HIT: Self = Self::new([0.22, 0.07, 0.2, 0.0, 0.06]);
    const PAIR_AMONG_MANY: Self = Self::new([0.2, 0.2, 0.45, 0.26, 0.02]);
    const PAIR_AMONG_FEW: Self = Self::new([0.17, 1.35, 0.15, 0.19, 0.05]);
    const NO_PAIR: Self = Self::new([0.05, 0.55, 0.0, 0.0, 0.14]);

    const fn new([likely, apt, apt_for_next_shortest, on_cover, on_lattice]: [f64; 5]) -> Self {
        Self { likely, apt, apt_for_next_shortest, on_cover, on_lattice }
    }
}

/// Each open cell's chance of holding a ship.
pub(super) fn chances(prospects: &[Prospect], open: CellSet) -> CellMap<f64> {
    let mut chances = CellMap::default();
    for (berth, chance) in prospects {
        (berth.cells & open).iter().for_each(|cell| chances[cell] += chance);
    }
    chances
}

/// The worth of a shot at each open cell. It is zero where no ship can lie.
pub(super) fn worth(prospects: &[Prospect], open: CellSet) -> CellMap<f64> {
    let mut worth = chances(prospects, open);
    let best = worth.highest(open);
    let Some(shortest) = TargetShip::shortest_above(1, prospects, open) else { return worth };
    let next = TargetShip::shortest_above(shortest.length, prospects, open);
    let ships: f64 = prospects.iter().map(|(_, chance)| chance).sum();
    let bonus = match shortest.length {
        _ if prospects.iter().any(|(berth, _)| !open.covers(berth.cells)) => Bonus::FOLLOWING_A_HIT,
        2 if ships > 2.5 => Bonus::PAIR_AMONG_MANY,
        2 => Bonus::PAIR_AMONG_FEW,
        _ => Bonus::NO_PAIR,
    };
    let haunts = shortest.haunts(open);
    let cover = if bonus.on_cover > 0.0 { cover::smallest(haunts) } else { CellSet::default() };
    let lattices = cover::Lattices::over(haunts, shortest.length);
    for cell in open.iter() {
        if worth[cell] >= WORTH_A_LOOK * best {
            let for_shortest = bonus.likely * shortest.chances[cell] / shortest.best
                + bonus.apt * shortest.aptness[cell]
                + bonus.on_cover * f64::from(cover.contains(cell))
                + bonus.on_lattice * lattices.favour(cell);
            let for_next = next.as_ref().map_or(0.0, |next| next.unfound * next.aptness[cell]);
            worth[cell] +=
                best * (shortest.unfound * for_shortest + bonus.apt_for_next_shortest * for_next);
        }
    }
    worth
}

/// The hunt for the ships of one length, in the berths that have not been hit.
struct TargetShip {
    length: u8,
    /// The chance that such a ship has not been hit.
    unfound: f64,
    chances: CellMap<f64>,
    best: f64,
    /// Up to 1, where the cell is the best way to test every berth through it. A berth that has a
    /// likelier cell counts for less, because a shot there will probably test it anyway.
    aptness: CellMap<f64>,
}

impl TargetShip {
    fn shortest_above(above: u8, prospects: &[Prospect], open: CellSet) -> Option<Self> {
        let lengths = prospects.iter().map(|(berth, _)| berth.ship.length());
        let length = lengths.filter(|&length| length > above).min()?;
        let mut own: Vec<_> =
            prospects.iter().copied().filter(|(berth, _)| berth.ship.length() == length).collect();
        let total = |own: &[Prospect]| own.iter().map(|(_, chance)| chance).sum::<f64>();
        let ships = total(&own);
        own.retain(|(berth, _)| open.covers(berth.cells));
        let (chances, mut aptness) = (chances(&own, open), CellMap::default());
        for (berth, chance) in &own {
            let share = chance / chances.highest(berth.cells);
            berth.cells.iter().for_each(|cell| aptness[cell] += share);
        }
        let best = chances.highest(open).max(f64::MIN_POSITIVE);
        Some(Self { length, unfound: total(&own) / ships, chances, best, aptness })
    }

    /// The cells where it may well be.
    fn haunts(&self, open: CellSet) -> CellSet {
        open.iter().filter(|&cell| self.chances[cell] > 0.04 * self.best).collect()
    }
}
