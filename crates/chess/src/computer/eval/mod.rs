//! What a quiet position is worth. The weights were set for this project from chess lore, then
//! fitted to games that the computer played against itself.

mod army;
mod endgame;
mod geometry;
mod king;
mod pawns;
mod pieces;
mod placement;
mod score;

use cozy_chess::{Board, Piece};

use army::Army;
pub use endgame::is_dead;
use score::{Score, count};

const TEMPO: i32 = 12;
/// The phase of the starting position. Bare kings and pawns have none.
const OPENING: i32 = 24;

/// The advantage of the side to move, in centipawns.
pub fn evaluate(board: &Board) -> i32 {
    let (us, them) =
        (Army::new(board, board.side_to_move()), Army::new(board, !board.side_to_move()));
    let Score(middlegame, endgame) = side(board, &us, &them) - side(board, &them, &us);
    let phase = phase(board);
    let blend = (middlegame * phase + endgame * (OPENING - phase)) / OPENING;
    let leader = if blend >= 0 { us.color } else { them.color };
    blend * endgame::winning_chances(board, leader) / 100 + TEMPO
}

fn side(board: &Board, us: &Army, them: &Army) -> Score {
    us.standing
        + pawns::structure(us, them)
        + pawns::passers(board, us, them)
        + pieces::posts(board, us, them)
        + pieces::threats(board, us, them)
        + king::shelter(us, them)
        + king::attack(board, us, them)
        + endgame::mop_up(board, us, them)
}

fn phase(board: &Board) -> i32 {
    let all = |piece| count(board.pieces(piece));
    let phase =
        all(Piece::Knight) + all(Piece::Bishop) + 2 * all(Piece::Rook) + 4 * all(Piece::Queen);
    phase.min(OPENING)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_and_its_reflection_are_worth_the_same() {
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
            assert_eq!(evaluate(&board), evaluate(&mirror.build().expect("a board")), "{fen}");
        }
    }
}
