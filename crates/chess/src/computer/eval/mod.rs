//! What a quiet position is worth: its material, and the features that the weights put a price on.

mod army;
mod endgame;
mod geometry;
mod king;
mod pawns;
mod pieces;
pub mod terms;
pub mod weights;

use cozy_chess::{Board, Piece};

use army::Army;
pub use endgame::{WON, is_dead, winning_chances};
use terms::Features;
pub use weights::Weights;

/// The phase of the starting position. Bare kings and pawns have none.
pub const OPENING: i32 = 24;
/// Each piece's worth in the middlegame and the endgame, which the weights amend, and its phase.
const MATERIAL: [(Piece, [i32; 2], i32); 5] = [
    (Piece::Pawn, [80, 110], 0),
    (Piece::Knight, [320, 350], 1),
    (Piece::Bishop, [330, 370], 1),
    (Piece::Rook, [450, 620], 2),
    (Piece::Queen, [980, 1150], 4),
];

/// The advantage of the side to move, in centipawns.
pub fn evaluate(board: &Board, weights: &Weights) -> i32 {
    let us = board.side_to_move();
    if let Some(won) = endgame::mop_up(board, us).or_else(|| Some(-endgame::mop_up(board, !us)?)) {
        return won;
    }
    let (material, phase) = material(board);
    let lead = (material + taper(weights.weigh(&features(board)), phase)).clamp(-WON, WON);
    lead * i32::from(winning_chances(board, if lead >= 0 { us } else { !us })) / 100
}

/// Those of the side to move, and those of the other.
pub fn features(board: &Board) -> [Features; 2] {
    let mut sides = [Features::default(), Features::default()];
    let mover = Army::survey(board, board.side_to_move(), &mut sides[0]);
    let waiter = Army::survey(board, !board.side_to_move(), &mut sides[1]);
    for (features, (us, them)) in sides.iter_mut().zip([(&mover, &waiter), (&waiter, &mover)]) {
        pawns::structure(us, them, features);
        pawns::passers(board, us, them, features);
        pieces::posts(board, us, them, features);
        pieces::threats(board, us, them, features);
        king::shelter(board, us, them, features);
        king::attack(board, us, them, features);
    }
    sides
}

/// The side to move's lead in material, and the phase of the game.
pub fn material(board: &Board) -> (i32, i32) {
    let (mut lead, mut phase) = ([0, 0], 0);
    for (piece, worth, weight) in MATERIAL {
        let all = board.pieces(piece).len().cast_signed();
        let surplus =
            2 * board.colored_pieces(board.side_to_move(), piece).len().cast_signed() - all;
        lead = [lead[0] + surplus * worth[0], lead[1] + surplus * worth[1]];
        phase += all * weight;
    }
    let phase = phase.min(OPENING);
    (taper(lead, phase), phase)
}

const fn taper([middlegame, endgame]: [i32; 2], phase: i32) -> i32 {
    (middlegame * phase + endgame * (OPENING - phase)) / OPENING
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_and_its_reflection_are_worth_the_same() {
        let weights = Weights::trained();
        for fen in [
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w - - 0 1",
            "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
            "8/8/8/4k3/8/8/8/KBN5 w - - 0 1",
            "8/5k2/8/1P6/8/8/6p1/6K1 w - - 0 1",
        ] {
            let board: Board = fen.parse().expect("a FEN");
            let mut mirror = cozy_chess::BoardBuilder::empty();
            mirror.side_to_move = !board.side_to_move();
            for square in board.occupied() {
                let other_side = board.color_on(square).map(|color| !color);
                *mirror.square_mut(square.flip_rank()) = board.piece_on(square).zip(other_side);
            }
            let mirror = mirror.build().expect("a board");
            assert_eq!(evaluate(&board, &weights), evaluate(&mirror, &weights), "{fen}");
        }
    }
}
