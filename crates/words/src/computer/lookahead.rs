//! What a play gives away: the next player's top score after it, over racks that they might hold.

use std::iter::zip;

use rand::Rng;

use crate::{Bag, Board, Dictionary, RACK_SIZE, View};

const RACKS: i32 = 24;
/// No more racks are tried once this many plays have been generated, which bounds the time.
const EFFORT: usize = 150_000;

/// The mean top score on each board, in tenths of a point. All get the same racks, so that luck
/// cancels out between them.
pub fn replies(view: &View, boards: &[Board], words: &Dictionary, rng: &mut impl Rng) -> Vec<i32> {
    let (mut sums, mut racks, mut effort) = (vec![0; boards.len()], 0, 0);
    while racks < RACKS && effort < EFFORT {
        let rack = Bag::from(view.unseen).draw(RACK_SIZE, rng);
        for (sum, board) in zip(&mut sums, boards) {
            let mut top = 0;
            board.each_play(rack, words, &mut |play| {
                (top, effort) = (top.max(play.score()), effort + 1);
            });
            *sum += top.cast_signed();
        }
        racks += 1;
    }
    sums.into_iter().map(|sum| 10 * sum / racks).collect()
}
