//! Pawn structure, and passed pawns.

use cozy_chess::{Board, Piece, Rank, Square};

use super::{
    Army, Score,
    geometry::{advance, ahead, beside, distance, files, forward},
};

const ISOLATED: Score = Score(-11, -9);
const DOUBLED: Score = Score(-6, -15);
const BACKWARD: Score = Score(-2, -7);
/// An isolated or backward pawn that rooks can get at.
const EXPOSED: Score = Score(-5, -3);
const DEFENDED: Score = Score(9, 5);
/// By rank, as are the next three.
const ABREAST: [i32; 8] = [0, 1, 4, 5, 14, 34, 55, 0];
const PASSED: [Score; 8] = [
    Score(0, 0),
    Score(10, 9),
    Score(4, 17),
    Score(-5, 33),
    Score(5, 57),
    Score(22, 82),
    Score(66, 113),
    Score(0, 0),
];
/// How much it matters what stands in a passed pawn's way, and how near the kings are, in tenths.
const URGENCY: [i32; 8] = [0, 0, 0, 2, 4, 7, 10, 0];
/// For each step by which its own king is better placed than the other.
const ESCORT: Score = Score(6, 22);
const UNBLOCKED: Score = Score(3, 34);
const SAFE_STEP: Score = Score(20, 47);
const CLEAR_PATH: Score = Score(15, 44);
const PROTECTED: Score = Score(7, 25);
const UNSTOPPABLE: Score = Score(0, 380);

pub fn structure(us: &Army, them: &Army) -> Score {
    let (pawns, color) = (us.pawns, us.color);
    let isolated = pawns - beside(files(pawns));
    let supportable = beside(pawns | ahead(pawns, color));
    let held_back = forward(them.attacks_by(Piece::Pawn) | them.pawns, them.color);
    let backward = (pawns & held_back) - supportable - isolated;
    let abreast = (pawns & beside(pawns)).into_iter().map(|pawn| ABREAST[advance(pawn, color)]);
    ISOLATED.each(isolated)
        + BACKWARD.each(backward)
        + EXPOSED.each((isolated | backward) - ahead(them.pawns, them.color))
        + DOUBLED.each(pawns & ahead(pawns, them.color))
        + DEFENDED.each(pawns & us.attacks_by(Piece::Pawn))
        + Score(1, 1) * abreast.sum::<i32>()
}

pub fn passers(board: &Board, us: &Army, them: &Army) -> Score {
    let watched = ahead(them.pawns | beside(them.pawns) | us.pawns, them.color);
    (us.pawns - watched).into_iter().map(|pawn| passer(board, us, them, pawn)).sum()
}

fn passer(board: &Board, us: &Army, them: &Army, pawn: Square) -> Score {
    let (rank, path) = (advance(pawn, us.color), ahead(pawn.bitboard(), us.color));
    let step = forward(pawn.bitboard(), us.color);
    let front = step.next_square().unwrap_or(pawn);
    let escort = 2 * distance(them.king, front).min(5) - distance(us.king, front).min(5) - 4;
    let is_free = step.is_disjoint(board.occupied());
    let urgent = ESCORT * escort
        + UNBLOCKED.when(is_free)
        + SAFE_STEP.when(is_free && step.is_disjoint(them.attacks - us.attacks))
        + CLEAR_PATH.when(path.is_disjoint(them.attacks | board.colors(them.color)))
        + PROTECTED.when(us.attacks_by(Piece::Pawn).has(pawn));
    let runs_home = path.is_disjoint(board.occupied()) && outruns_king(board, them, pawn);
    PASSED[rank] + urgent * URGENCY[rank] / 10 + UNSTOPPABLE.when(runs_home)
}

/// The rule of the square, when the defender has nothing but king and pawns.
fn outruns_king(board: &Board, them: &Army, pawn: Square) -> bool {
    let queening = Square::new(pawn.file(), Rank::First.relative_to(them.color));
    let head_start = i32::from(board.side_to_move() == them.color);
    board.colors(them.color) - them.pawns == them.king.bitboard()
        && distance(pawn, queening).min(5) < distance(them.king, queening) - head_start
}
