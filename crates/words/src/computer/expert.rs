//! The top level, which adds to each score what the play does for later turns.

use std::{cmp::Reverse, iter::zip};

use rand::Rng;

use super::{Candidate, endgame, favourites, lookahead, values::Values};
use crate::{Action, Dictionary, Mode, Player, RACK_SIZE, Tile, Tiles, View, game::STALEMATE};

/// Values are in tenths of a point.
const POINT: i32 = 10;
const VICTORY: i32 = 1000 * POINT;
/// The replies are looked at for this many words, if they come within this much of the best.
const RIVALS: usize = 5;
const CLOSE: i32 = 7 * POINT;

pub fn choose(view: &View, dictionary: &Dictionary, rng: &mut impl Rng) -> Action {
    let is_duel = view.mode == Mode::Board && view.rivals.len() == 1;
    if is_duel && view.in_bag == 0 && view.unseen.len() <= RACK_SIZE {
        return endgame::solve(view, dictionary);
    }
    let mut options = shortlist(view, dictionary, Values::learned(view.mode));
    let best = options.first().map_or(0, |&(_, worth)| worth);
    options.retain(|&(_, worth)| worth + CLOSE >= best);
    if is_duel && options.len() > 1 {
        let after = |(action, _): &(Action, i32)| {
            let mut board = view.board.clone();
            view.judge(action)
                .ok()
                .and_then(|verdict| verdict.play)
                .inspect(|play| board.place(play));
            board
        };
        let boards: Vec<_> = options.iter().map(after).collect();
        // Only half counts: the samples are few, and an opening may serve its maker instead.
        for ((_, worth), reply) in
            zip(&mut options, lookahead::replies(view, &boards, dictionary, rng))
        {
            *worth -= reply / 2;
        }
    }
    options.into_iter().max_by_key(|&(_, worth)| worth).map_or(Action::Pass, |(action, _)| action)
}

/// The best few words and the best swap, best first, each with its score and the worth of what it
/// keeps and covers.
pub fn shortlist(view: &View, dictionary: &Dictionary, values: &Values) -> Vec<(Action, i32)> {
    let splits = Splits::new(view, values);
    let words = favourites(view, dictionary, RIVALS, |candidate| {
        let later = match candidate {
            Candidate::Placed(play) => {
                splits.value(play.laid().map(|(_, face)| face.tile()))
                    + play.laid().map(|(cell, face)| values.of_laid(cell, face)).sum::<i32>()
            }
            Candidate::Spelt(_) if view.total + candidate.score() > Player::RACE => VICTORY,
            Candidate::Spelt(word) => splits.value(word.iter().map(|face| face.tile())),
        };
        POINT * candidate.score().cast_signed() + later
    });
    // One more scoreless turn each would end the game, which is no time to be tidying the rack.
    let has_time = view.scoreless + view.rivals.len() + 1 < STALEMATE || words.is_empty();
    let swaps =
        splits.all.iter().skip(1).filter(|(spent, _)| has_time && view.can_swap(spent.len()));
    let swap =
        swaps.max_by_key(|(_, value)| value).map(|&(spent, value)| (Action::Swap(spent), value));
    let mut options: Vec<_> =
        words.iter().map(|(word, worth)| (word.action(), *worth)).chain(swap).collect();
    options.sort_by_key(|&(_, worth)| Reverse(worth));
    options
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
