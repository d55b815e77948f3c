//! Uniformly random fleets, and whether a board has room for them.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Draft, Fleet, Rules, Ship, Size, Span, cell_set::CellSet};

/// A fleet has room if this many of [`TRIAL_DRAWS`] are legal: about one in 40,000.
const TRIAL_FLEETS: usize = 6;
const TRIAL_DRAWS: usize = 240_000;
/// Hundreds of times what a fleet with room needs, and still an end for one without.
const MAX_DRAWS: usize = 20_000_000;

/// Why a fleet has no room on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RoomError {
    /// A ship is longer than both sides.
    #[error("A ship {0} cells long cannot fit on a {1} board.")]
    TooLong(u8, Size),
    /// The ships, with any water that must lie between them, cover more than the board.
    #[error("This fleet cannot fit on a {0} board. Remove a ship or enlarge the board.")]
    TooBig(Size),
    /// Legal layouts are too rare to find by chance, if there are any.
    #[error(
        "This fleet is too crowded to shuffle on a {0} board. Remove a ship or enlarge the board."
    )]
    TooCrowded(Size),
}

impl Rules {
    /// Whether a fleet can be shuffled quickly. The answer is the same on every machine.
    ///
    /// Ask when a game is created, not when one is loaded: a stored game already has its fleets.
    pub fn check_room(self) -> Result<(), RoomError> {
        let shuffler = Shuffler::new(self)?;
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        let mut legal = (0..TRIAL_DRAWS).filter_map(|_| shuffler.draw(rng));
        legal.nth(TRIAL_FLEETS - 1).map(drop).ok_or(RoomError::TooCrowded(self.size()))
    }
}

impl Fleet {
    /// A random fleet, with every legal one equally likely.
    pub fn shuffle(rules: Rules, rng: &mut impl Rng) -> Result<Self, RoomError> {
        let shuffler = Shuffler::new(rules)?;
        let mut draft = Draft::new(rules);
        draft.spans = (0..MAX_DRAWS)
            .find_map(|_| shuffler.draw(rng))
            .ok_or(RoomError::TooCrowded(rules.size()))?;
        Ok(Self(draft))
    }
}

struct Berth {
    span: Span,
    cells: CellSet,
    /// The cells that a ship here denies to the others.
    claim: CellSet,
}

/// Every berth of every ship.
struct Shuffler(Vec<Vec<Berth>>);

impl Shuffler {
    fn new(rules: Rules) -> Result<Self, RoomError> {
        let size = rules.size();
        if let Some(ship) =
            rules.ships().find(|ship| ship.length() > size.rows().max(size.columns()))
        {
            return Err(RoomError::TooLong(ship.length(), size));
        }
        // Kept apart, each ship owns the water below and to its right, on a board one cell larger.
        let margin = u8::from(rules.apart());
        let needed: u8 = rules.ships().map(|ship| (ship.length() + margin) * (1 + margin)).sum();
        if needed > (size.rows() + margin) * (size.columns() + margin) {
            return Err(RoomError::TooBig(size));
        }
        let berth = |span: Span| {
            let cells = span.set();
            Berth { span, cells, claim: cells.claim(rules.apart()) }
        };
        let berths = |ship: Ship| Span::all(size, ship.length()).into_iter().map(berth).collect();
        Ok(Self(rules.ships().map(berths).collect()))
    }

    /// One try. A clash throws the whole fleet away: redrawing only the last ship would be biased.
    fn draw(&self, rng: &mut impl Rng) -> Option<[Option<Span>; Rules::MOST_SHIPS]> {
        let mut spans = [None; Rules::MOST_SHIPS];
        let mut claimed = CellSet::default();
        for (span, berths) in spans.iter_mut().zip(&self.0) {
            let berth = berths.choose(rng).filter(|berth| !berth.cells.meets(claimed))?;
            claimed |= berth.claim;
            *span = Some(berth.span);
        }
        Some(spans)
    }
}
