//! Pawn structure, and passed pawns.

use cozy_chess::{Board, Piece, Rank, Square};

use super::{
    Army, Score,
    geometry::{advance, ahead, beside, distance, files, forward},
};

const ISOLATED: Score = Score(-7, -11);
const DOUBLED: Score = Score(-9, -20);
const BACKWARD: Score = Score(-5, -7);
/// An isolated or backward pawn that rooks can get at.
const EXPOSED: Score = Score(-9, -4);
const DEFENDED: Score = Score(9, 8);
/// By rank, as are the next three.
const ABREAST: [i32; 8] = [0, 2, 4, 7, 14, 32, 55, 0];
const PASSED: [Score; 8] = [
    Score(0, 0),
    Score(0, 8),
    Score(0, 12),
    Score(2, 26),
    Score(16, 44),
    Score(36, 76),
    Score(64, 112),
    Score(0, 0),
];
/// How much it matters what stands in a passed pawn's way, and how near the kings are.
const URGENCY: [i32; 8] = [0, 0, 0, 2, 4, 7, 10, 0];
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
    let urgent = Score(0, 2) * escort
        + Score(1, 2).when(is_free)
        + Score(2, 4).when(is_free && step.is_disjoint(them.attacks - us.attacks))
        + Score(1, 4).when(path.is_disjoint(them.attacks | board.colors(them.color)))
        + Score(1, 1).when(us.attacks_by(Piece::Pawn).has(pawn));
    let runs_home = path.is_disjoint(board.occupied()) && outruns_king(board, them, pawn);
    PASSED[rank] + urgent * URGENCY[rank] + UNSTOPPABLE.when(runs_home)
}

/// The rule of the square, when the defender has nothing but king and pawns.
fn outruns_king(board: &Board, them: &Army, pawn: Square) -> bool {
    let queening = Square::new(pawn.file(), Rank::First.relative_to(them.color));
    let head_start = i32::from(board.side_to_move() == them.color);
    board.colors(them.color) - them.pawns == them.king.bitboard()
        && distance(pawn, queening).min(5) < distance(them.king, queening) - head_start
}
