//! Pawn structure, and passed pawns.

use cozy_chess::{Board, Piece, Rank, Square};

use super::{
    army::Army,
    geometry::{advance, ahead, beside, count, distance, few, files, forward},
    terms::{
        ABREAST, BACKWARD, DEFENDED, DOUBLED, ESCORT, EXPOSED, Features, ISOLATED, PASSER, PURSUIT,
        UNSTOPPABLE,
    },
};

pub fn structure(us: &Army, them: &Army, features: &mut Features) {
    let (pawns, color) = (us.pawns, us.color);
    let isolated = pawns - beside(files(pawns));
    let supportable = beside(pawns | ahead(pawns, color));
    let held_back = forward(them.attacks_by(Piece::Pawn) | them.pawns, them.color);
    let backward = (pawns & held_back) - supportable - isolated;
    features.note(ISOLATED, [count(isolated)]);
    features.note(BACKWARD, [count(backward)]);
    features.note(EXPOSED, [count((isolated | backward) - ahead(them.pawns, them.color))]);
    features.note(DOUBLED, [few(pawns & ahead(pawns, them.color))]);
    features.note(DEFENDED, [count(pawns & us.attacks_by(Piece::Pawn))]);
    for pawn in (pawns & beside(pawns)) - Rank::Second.relative_to(color).bitboard() {
        features.note(ABREAST, [advance(pawn, color)]);
    }
}

pub fn passers(board: &Board, us: &Army, them: &Army, features: &mut Features) {
    let watched = ahead(them.pawns | beside(them.pawns) | us.pawns, them.color);
    let mut is_unstoppable = false;
    for pawn in us.pawns - watched {
        let (rank, path) = (advance(pawn, us.color), ahead(pawn.bitboard(), us.color));
        let step = forward(pawn.bitboard(), us.color);
        let is_free = step.is_disjoint(board.occupied());
        let is_safe = is_free && step.is_disjoint(them.attacks - us.attacks);
        let is_clear = is_free && path.is_disjoint(them.attacks | board.colors(them.color));
        let openness = usize::from(is_free) + usize::from(is_safe) + usize::from(is_clear);
        let is_helped = (us.attacks_by(Piece::Pawn) | beside(us.pawns)).has(pawn);
        features.note(PASSER, [rank, openness, is_helped.into()]);

        let front = step.next_square().unwrap_or(pawn);
        features.note(ESCORT, [rank, distance(us.king, front)]);
        features.note(PURSUIT, [rank, distance(them.king, front)]);
        is_unstoppable |= path.is_disjoint(board.occupied()) && outruns_king(board, them, pawn);
    }
    features.note(UNSTOPPABLE, [is_unstoppable.into()]);
}

/// The rule of the square, when the defender has nothing but king and pawns.
fn outruns_king(board: &Board, them: &Army, pawn: Square) -> bool {
    let queening = Square::new(pawn.file(), Rank::First.relative_to(them.color));
    let head_start = usize::from(board.side_to_move() == them.color);
    board.colors(them.color) - them.pawns == them.king.bitboard()
        && distance(pawn, queening).min(5) + head_start < distance(them.king, queening)
}
