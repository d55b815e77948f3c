use rand::{Rng, seq::IndexedRandom};

use crate::{Cell, Shot, Size, Weapon, cell_map::CellMap, cell_set::CellSet};

/// How much a level wants to strike each cell.
#[derive(Default)]
pub(super) struct Ratings(CellMap<u64>);

impl Ratings {
    pub fn add(&mut self, cell: Cell, amount: u64) {
        self.0[cell] += amount;
    }

    pub fn raise(mut self, cells: CellSet, amount: u64) -> Self {
        cells.iter().for_each(|cell| self.add(cell, amount));
        self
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
            Shot::Bomb(cell) => self.0[cell],
            _ => shot.blast(size).into_iter().map(|cell| self.0[cell]).sum(),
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

impl FromIterator<(Cell, f64)> for Ratings {
    /// Keeps six decimals, so that cells which differ only by rounding tie.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "small and positive"
    )]
    fn from_iter<I: IntoIterator<Item = (Cell, f64)>>(worths: I) -> Self {
        let mut ratings = Self::default();
        worths.into_iter().for_each(|(cell, worth)| ratings.add(cell, (worth * 1e6).ceil() as u64));
        ratings
    }
}
