//! The top level, which adds to each score what the play does for later turns.

use super::{Candidate, endgame, favourite, values::Values};
use crate::{Action, Dictionary, Mode, Player, RACK_SIZE, Tile, Tiles, View, game::STALEMATE};

/// Values are in tenths of a point.
const POINT: i32 = 10;
const VICTORY: i32 = 1000 * POINT;

pub fn choose(view: &View, dictionary: &Dictionary, values: &Values) -> Action {
    if view.mode == Mode::Board && view.in_bag == 0 && view.totals.len() == 2 {
        return endgame::solve(view, dictionary);
    }
    let splits = Splits::new(view, values);
    let word = favourite(view, dictionary, |candidate| {
        let later = match candidate {
            Candidate::Placed(play) => {
                splits.value(play.laid().map(|(_, face)| face.tile()))
                    + play.laid().map(|(cell, face)| values.of_laid(cell, face)).sum::<i32>()
            }
            Candidate::Spelt(_) if view.totals[0] + candidate.score() > Player::RACE => VICTORY,
            Candidate::Spelt(word) => splits.value(word.iter().map(|face| face.tile())),
        };
        Some(POINT * candidate.score().cast_signed() + later)
    });
    // One more scoreless turn each would end the game, which is no time to be tidying the rack.
    let has_time = view.scoreless + view.totals.len() < STALEMATE || word.is_none();
    let swaps =
        splits.all.iter().skip(1).filter(|(spent, _)| has_time && view.can_swap(spent.len()));
    let swap = swaps.max_by_key(|(_, value)| value);
    match (word, swap) {
        (Some((word, worth)), _) if swap.is_none_or(|&(_, value)| worth >= value) => word.action(),
        (_, Some(&(spent, _))) => Action::Swap(spent),
        _ => Action::Pass,
    }
}

/// Each way to split a rack into what is spent and what is kept, and the value of what is kept.
struct Splits {
    all: Vec<(Tiles, i32)>,
    /// How far along the list spending one more of a tile leads.
    strides: [usize; Tile::KINDS],
}

impl Splits {
    fn new(view: &View, values: &Values) -> Self {
        let (mut spendings, mut strides) = (vec![Tiles::default()], [0; Tile::KINDS]);
        for tile in Tile::all() {
            strides[tile.index()] = spendings.len();
            for earlier in 0..spendings.len() * view.rack.count(tile) {
                let mut spent = spendings[earlier];
                spent.add(tile);
                spendings.push(spent);
            }
        }
        let value = |spent: Tiles| {
            let kept = view.rack.without(spent.iter()).unwrap_or_default();
            // With nothing left to draw, kept tiles are only a debt.
            let debt =
                -2 * POINT * kept.value().cast_signed() - 5 * POINT * i32::from(!kept.is_empty());
            let is_ending = view.mode == Mode::Board && view.in_bag == 0;
            if is_ending { debt } else { values.of_kept(kept) + timing(view, spent.len()) }
        };
        Self { all: spendings.into_iter().map(|spent| (spent, value(spent))).collect(), strides }
    }

    fn value(&self, spent: impl Iterator<Item = Tile>) -> i32 {
        self.all[spent.map(|tile| self.strides[tile.index()]).sum::<usize>()].1
    }
}

/// Whoever empties the bag lets the other begin the endgame, knowing both racks.
fn timing(view: &View, spent: usize) -> i32 {
    let empties_bag = view.mode == Mode::Board && view.in_bag == spent && spent < RACK_SIZE;
    if empties_bag { -6 * POINT } else { 0 }
}
