//! What the side that has just moved is attacking.

use cozy_chess::{BitBoard, Board, Move, Piece};

use crate::computer::exchange;

/// The squares attacked by pawns, by pawns and knights, and so on up to the king.
#[derive(Clone, Copy)]
pub struct Threats([BitBoard; Piece::NUM]);

impl Threats {
    pub fn on(board: &Board) -> Self {
        let (them, mut squares) = (!board.side_to_move(), BitBoard::EMPTY);
        Self(Piece::ALL.map(|piece| {
            for from in board.colored_pieces(them, piece) {
                squares |= exchange::attacks(piece, them, from, board.occupied());
            }
            squares
        }))
    }

    pub const fn all(&self) -> BitBoard {
        self.0[Piece::King as usize]
    }

    /// A bonus for taking a piece out of a cheaper one's reach, or a penalty for putting it there.
    pub fn relief(&self, piece: Piece, mv: Move) -> i32 {
        let (cheaper, stake) = match piece {
            Piece::Pawn | Piece::King => return 0,
            Piece::Knight | Piece::Bishop => (Piece::Pawn, 6_000),
            Piece::Rook => (Piece::Bishop, 9_000),
            Piece::Queen => (Piece::Rook, 12_000),
        };
        let reach = self.0[cheaper as usize];
        stake * (i32::from(reach.has(mv.from)) - i32::from(reach.has(mv.to)))
    }
}
