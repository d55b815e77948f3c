//! The slow work before a round: hiding the fleet, and finding each cell's chance.

use std::collections::BTreeMap;

use battleship::{Cell, Fleet, Hunt, Mark, Method, Odds, RoomError, Rules};
use rand::Rng;

/// Each open cell's chance, in ten thousandths.
pub type Chances = BTreeMap<Cell, u32>;

/// Work that is too slow for a thread that serves moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preparation {
    pub(super) rules: Rules,
    pub(super) hunt: Option<Hunt>,
}

/// What a [`Preparation`] comes to.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub(super) question: Preparation,
    pub(super) fleet: Fleet,
    pub(super) chances: Chances,
}

impl Preparation {
    /// Does the work. The chances come from the chart alone, so they tell nothing more of the fleet.
    pub fn run(self, rng: &mut impl Rng) -> Result<Prepared, RoomError> {
        let hunt = match self.hunt.clone() {
            Some(hunt) => hunt,
            None => Hunt::new(Fleet::shuffle(self.rules, rng)?),
        };
        // On a board too crowded to search, all cells count alike.
        let (chart, odds) = (hunt.chart(), Odds::of(hunt.chart(), Method::Best, rng).ok());
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "a chance is from 0 to 1"
        )]
        let chance = |cell| odds.as_ref().map_or(1, |odds| (odds.chance(cell) * 1e4).ceil() as u32);
        let open = self.rules.size().cells().filter(|&cell| chart.mark(cell) == Mark::Unknown);
        Ok(Prepared {
            chances: open.map(|cell| (cell, chance(cell))).collect(),
            fleet: *hunt.fleet(),
            question: self,
        })
    }
}
