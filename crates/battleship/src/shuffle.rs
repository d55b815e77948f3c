//! Random fleets, and whether a board has room for them.
//!
//! Rejection sampling is exactly uniform, and a seed must go on giving the fleet that it gives. Only
//! a fleet that is too crowded for it is drawn by importance resampling, which is nearly uniform.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Draft, Fleet, Rules, Ship, Size, Span, cell_set::CellSet, count};

/// A fleet is crowded unless this many of [`TRIAL_DRAWS`] are legal: about one in 40,000.
const TRIAL_FLEETS: usize = 6;
const TRIAL_DRAWS: usize = 240_000;
/// Most fleets are found in these, and so are spared the trial.
const FIRST_DRAWS: usize = 20_000;
/// Hundreds of times what a fleet needs if it is not crowded.
const MAX_DRAWS: usize = 20_000_000;
/// A crowded fleet is chosen from this many, or from as many as [`CANDIDATE_DRAWS`] give.
const CANDIDATES: usize = 500;
const CANDIDATE_DRAWS: usize = 10_000;
/// With fewer candidates than this, a crowded fleet has no room.
const MIN_CANDIDATES: usize = 50;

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
        let shuffler = Shuffler::new(&Draft::new(self))?;
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        if shuffler.is_crowded() && shuffler.candidates(rng).nth(MIN_CANDIDATES - 1).is_none() {
            return Err(RoomError::TooCrowded(self.size()));
        }
        Ok(())
    }
}

impl Fleet {
    /// A random fleet, with every legal one equally likely: exactly, or very nearly if the fleet is
    /// as crowded as the German one.
    pub fn shuffle(rules: Rules, rng: &mut impl Rng) -> Result<Self, RoomError> {
        Draft::new(rules).complete(rng)
    }
}

impl Draft {
    /// The fleet in which the ships on the board stay put, and the rest are shuffled around them.
    pub fn complete(mut self, rng: &mut impl Rng) -> Result<Fleet, RoomError> {
        let shuffler = Shuffler::new(&self)?;
        let spans = match shuffler.first_legal(FIRST_DRAWS, rng) {
            Some(spans) => Some(spans),
            None if shuffler.is_crowded() => shuffler.resample(rng),
            None => shuffler.first_legal(MAX_DRAWS, rng),
        };
        self.spans = spans.ok_or(RoomError::TooCrowded(self.rules().size()))?;
        Ok(Fleet(self))
    }
}

type Spans = [Option<Span>; Rules::MOST_SHIPS];

struct Berth {
    span: Span,
    cells: CellSet,
    /// The cells that a ship here denies to the others.
    claim: CellSet,
}

/// Every berth of every ship.
struct Shuffler(Vec<Vec<Berth>>);

impl Shuffler {
    fn new(draft: &Draft) -> Result<Self, RoomError> {
        let (rules, size) = (draft.rules(), draft.rules().size());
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
        let claimed = draft.placed().fold(CellSet::default(), |all, (_, at)| all | berth(at).claim);
        let free = |ship: Ship| {
            let all = Span::all(size, ship.length()).into_iter().map(berth);
            all.filter(|berth| !berth.cells.meets(claimed)).collect()
        };
        let berths = |ship| draft.span(ship).map_or_else(|| free(ship), |span| vec![berth(span)]);
        Ok(Self(rules.ships().map(berths).collect()))
    }

    /// Whether legal fleets are too rare for rejection sampling.
    fn is_crowded(&self) -> bool {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        (0..TRIAL_DRAWS).filter_map(|_| self.draw(rng)).nth(TRIAL_FLEETS - 1).is_none()
    }

    fn first_legal(&self, draws: usize, rng: &mut impl Rng) -> Option<Spans> {
        (0..draws).find_map(|_| self.draw(rng))
    }

    /// One try. A clash throws the whole fleet away: redrawing only the last ship would be biased.
    fn draw(&self, rng: &mut impl Rng) -> Option<Spans> {
        let mut spans = [None; Rules::MOST_SHIPS];
        let mut claimed = CellSet::default();
        for (span, berths) in spans.iter_mut().zip(&self.0) {
            let berth = berths.choose(rng).filter(|berth| !berth.cells.meets(claimed))?;
            claimed |= berth.claim;
            *span = Some(berth.span);
        }
        Some(spans)
    }

    /// One of the candidates, chosen by weight.
    fn resample(&self, rng: &mut impl Rng) -> Option<Spans> {
        let candidates: Vec<_> = self.candidates(rng).take(CANDIDATES).collect();
        let mut total = 0.0;
        let replaces_the_last = |&(_, weight): &(Spans, f64)| {
            total += weight;
            rng.random::<f64>() * total < weight
        };
        candidates.into_iter().filter(replaces_the_last).last().map(|(spans, _)| spans)
    }

    /// Fleets laid ship by ship among the berths still free, which seldom fails but is not uniform.
    /// To correct that, each weighs the inverse of its chance of being drawn.
    fn candidates(&self, rng: &mut impl Rng) -> impl Iterator<Item = (Spans, f64)> {
        let mut ships: Vec<_> = self.0.iter().enumerate().collect();
        // The ships with the fewest berths would be the likeliest to find none free.
        ships.sort_by_key(|(_, berths)| berths.len());
        let mut free = Vec::new();
        (0..CANDIDATE_DRAWS).filter_map(move |_| {
            let (mut spans, mut weight) = (Spans::default(), 1.0);
            let mut claimed = CellSet::default();
            for &(ship, berths) in &ships {
                free.clear();
                free.extend(berths.iter().filter(|berth| !berth.cells.meets(claimed)));
                let berth: &Berth = free.choose(rng).copied()?;
                weight *= count(free.len());
                claimed |= berth.claim;
                spans[ship] = Some(berth.span);
            }
            Some((spans, weight))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::Preset;

    #[test]
    fn resampling_is_as_good_as_uniform() {
        const DRAWS: usize = 4000;
        let mut rules = Preset::Skirmish.rules();
        rules.apart = true;
        let shuffler = Shuffler::new(&Draft::new(rules)).expect("it has room");
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(7);
        let mut seen = HashMap::new();
        for _ in 0..DRAWS {
            *seen.entry(shuffler.resample(rng)).or_insert(0.0) += 1.0;
        }
        // Sixteen berths for the Cruiser, each leaving 10 (on an edge) or 3 for the Destroyer.
        assert_eq!(seen.len(), 8 * 10 + 8 * 3);
        let expected = count(DRAWS) / count(seen.len());
        let chi_squared: f64 = seen.values().map(|seen| (seen - expected).powi(2) / expected).sum();
        // The 99.9th percentile at 103 degrees of freedom.
        assert!(chi_squared < 153.0, "{chi_squared}");
    }
}
