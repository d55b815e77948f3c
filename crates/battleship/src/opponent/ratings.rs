use rand::{Rng, seq::IndexedRandom};

use crate::{Cell, Shot, Size, Weapon, cell_set::CellSet};

/// How much a level wants to strike each cell.
#[derive(Default)]
pub(super) struct Ratings([[u64; Size::LARGEST.columns() as usize]; Size::LARGEST.rows() as usize]);

impl Ratings {
    pub fn add(&mut self, cell: Cell, amount: u64) {
        self.0[usize::from(cell.row())][usize::from(cell.column())] += amount;
    }

    pub fn raise(mut self, cells: CellSet, amount: u64) -> Self {
        cells.iter().for_each(|cell| self.add(cell, amount));
        self
    }

    fn of(&self, cell: Cell) -> u64 {
        self.0[usize::from(cell.row())][usize::from(cell.column())]
    }

    /// The shot whose blast is rated highest, among those at `targets`. Chance breaks ties.
    pub fn best_shot(
        &self,
        weapon: Weapon,
        targets: CellSet,
        size: Size,
        rng: &mut impl Rng,
    ) -> Option<Shot> {
        let worth = |shot: Shot| match shot {
            Shot::Bomb(cell) => self.of(cell),
            _ => shot.blast(size).into_iter().map(|cell| self.of(cell)).sum(),
        };
        let mut best = Vec::new();
        let mut highest = 0;
        for shot in targets.iter().filter_map(|target| weapon.at(target)) {
            let worth = worth(shot);
            if worth > highest {
                highest = worth;
                best.clear();
            }
            if worth == highest {
                best.push(shot);
            }
        }
        best.choose(rng).copied()
    }
}
