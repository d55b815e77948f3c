//! Making puzzles. A date's puzzle, and every stored one, is kept as its recipe, so what a recipe
//! gives must never change.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{
    bitboard::{AREA, Cells, Clues, berths, footprint, places},
    solver::Solver,
};

/// Names one puzzle, for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// One of [`Recipe::LEVELS`]. Any other is taken as the nearest.
    pub level: u8,
    /// Which of that level's puzzles it is.
    pub seed: u64,
}

/// What makes a level.
struct LevelSpec {
    /// The ships afloat, of which one list is drawn.
    ships: &'static [&'static [u8]],
    misses: u8,
    /// How many fleets fit.
    fleets: RangeInclusive<usize>,
    /// No more than one in so many of the plausible first shots works.
    rarity: u32,
    /// In how many puzzles of four none of the likeliest cells works.
    traps: usize,
}

const fn level(
    ships: &'static [&'static [u8]],
    misses: u8,
    fleets: RangeInclusive<usize>,
    rarity: u32,
    traps: usize,
) -> LevelSpec {
    LevelSpec { ships, misses, fleets, rarity, traps }
}

/// The misses that a chart begins with, before its fleets are counted.
const MIN_MISSES: usize = 9;
const LONE: &[&[u8]] = &[&[3], &[4]];
const PAIRS: &[&[u8]] = &[&[4, 3], &[4, 2], &[3, 3], &[3, 2]];

const LEVEL_SPECS: [LevelSpec; 10] = [
    level(LONE, 1, 3..=4, 2, 0),
    level(LONE, 2, 5..=7, 2, 0),
    level(LONE, 2, 7..=10, 3, 0),
    level(PAIRS, 2, 6..=10, 3, 0),
    level(PAIRS, 2, 10..=16, 5, 0),
    level(PAIRS, 3, 12..=22, 4, 0),
    level(PAIRS, 3, 16..=30, 4, 1),
    level(PAIRS, 3, 18..=36, 5, 2),
    level(PAIRS, 3, 20..=44, 5, 3),
    level(PAIRS, 3, 24..=48, 6, 3),
];

impl Recipe {
    /// From the easiest to the hardest.
    pub const LEVELS: RangeInclusive<u8> = 1..=10;

    /// The daily puzzle with this number, on a day so long after Monday.
    pub const fn daily(number: u32, weekday: u8) -> Self {
        Self { level: 3 + weekday, seed: number as u64 }
    }

    /// Draws charts until one is proved to be of this level.
    pub fn clues(self) -> Clues {
        let level = self.level.clamp(*Self::LEVELS.start(), *Self::LEVELS.end());
        let spec = &LEVEL_SPECS[usize::from(level - 1)];
        let rng =
            &mut StableRng(Xoshiro256PlusPlus::seed_from_u64(self.seed ^ u64::from(level) << 56));
        let is_trap = rng.roll(4) < spec.traps;
        loop {
            if let Some(clues) = spec.draw(is_trap, rng) {
                return clues;
            }
        }
    }
}

impl LevelSpec {
    fn draw(&self, is_trap: bool, rng: &mut StableRng) -> Option<Clues> {
        let (lengths, mut ships) = (rng.pick(self.ships), 0);
        for &length in lengths {
            ships |= Some(rng.pick(&berths(length))).filter(|berth| berth & ships == 0)?;
        }
        let is_wounded = lengths.len() > 1 && rng.roll(3) == 0;
        let hits = if is_wounded { rng.cell_of(ships) } else { 0 };
        let mut clues = Clues { lengths: lengths.into(), misses: 0, hits };
        let mut miss = |clues: &mut Clues| {
            let water = !(ships | clues.misses) & ((1 << AREA) - 1);
            clues.misses |= (water != 0).then(|| rng.cell_of(water))?;
            Some(())
        };
        (0..MIN_MISSES).try_for_each(|_| miss(&mut clues))?;
        let mut fleets = clues.fleets();
        while fleets.len() > *self.fleets.end() {
            miss(&mut clues)?;
            fleets.retain(|fleet| footprint(fleet) & clues.misses == 0);
        }
        let is_fit = self.fleets.contains(&fleets.len())
            && self.is_met(&mut Solver::new(&fleets), hits, is_trap);
        is_fit.then_some(clues)
    }

    fn is_met(&self, solver: &mut Solver, hits: Cells, is_trap: bool) -> bool {
        let all = solver.all();
        let (sure, possible) = solver.sure_and_possible(all);
        // A shot that cannot miss would be no puzzle.
        if sure != hits {
            return false;
        }
        let plausible = possible & !hits;
        let most = places(plausible).map(|cell| solver.fleets_covering(all, cell)).max();
        let likeliest: Vec<_> = places(plausible)
            .filter(|&cell| Some(solver.fleets_covering(all, cell)) == most)
            .collect();
        (!is_trap || !likeliest.iter().any(|&cell| solver.works(all, cell, self.misses)))
            && solver.is_enough(all, self.misses)
            && solver.solutions(all, plausible, self.misses).count_ones() * self.rarity
                <= plausible.count_ones()
            && !solver.is_enough(all, self.misses - 1)
    }
}

/// Uses only the generator's raw numbers, which are the same in every version of its library.
struct StableRng(Xoshiro256PlusPlus);

impl StableRng {
    fn roll(&mut self, sides: usize) -> usize {
        (self.0.next_u64() >> 32) as usize % sides
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len())]
    }

    fn cell_of(&mut self, cells: Cells) -> Cells {
        1 << self.pick(&places(cells).collect::<Vec<_>>())
    }
}
