//! Static exchange evaluation: who profits if both sides keep capturing on one square.

use cozy_chess::{
    BitBoard, Board, Color, Move, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

/// In centipawns. The king's worth keeps it from taking anything that is defended.
pub const fn worth(piece: Piece) -> i32 {
    [100, 320, 320, 500, 950, 20_000][piece as usize]
}

/// What a legal move takes. Castling, which lands on the mover's own rook, takes nothing.
#[inline]
pub fn victim(board: &Board, mv: Move) -> Option<Piece> {
    if board.colors(!board.side_to_move()).has(mv.to) {
        board.piece_on(mv.to)
    } else {
        let en_passant = board.pieces(Piece::Pawn).has(mv.from) && mv.from.file() != mv.to.file();
        en_passant.then_some(Piece::Pawn)
    }
}

/// Whether a move wins at least `threshold` once the captures on its square are over.
pub fn gains(board: &Board, mv: Move, threshold: i32) -> bool {
    let us = board.side_to_move();
    let mut surplus = victim(board, mv).map_or(0, worth) - threshold;
    let Some(mut exposed) = board.piece_on(mv.from).filter(|&piece| piece != Piece::King) else {
        // A king's legal move cannot be answered by a capture.
        return surplus >= 0;
    };
    let mut occupied = board.occupied() ^ mv.from.bitboard();
    let mut side = !us;
    loop {
        // A side that is already ahead need not capture.
        let is_content = (surplus >= 0) == (side == us);
        if is_content {
            return side == us;
        }
        surplus += if side == us { worth(exposed) } else { -worth(exposed) };
        let would_be_ahead = (surplus >= 0) == (side == us);
        let taker = would_be_ahead.then(|| cheapest_attacker(board, mv.to, side, occupied));
        let Some((piece, square)) = taker.flatten() else { return side != us };
        occupied ^= square.bitboard();
        (exposed, side) = (piece, !side);
    }
}

fn cheapest_attacker(
    board: &Board,
    target: Square,
    side: Color,
    occupied: BitBoard,
) -> Option<(Piece, Square)> {
    let pieces = board.colors(side) & occupied;
    Piece::ALL.into_iter().find_map(|piece| {
        let origins = attacks(piece, !side, target, occupied);
        Some((piece, (origins & pieces & board.pieces(piece)).next_square()?))
    })
}

/// The squares that a piece attacks, which are also those from which the other side's like attack it.
#[expect(clippy::inline_always, reason = "callers loop over the pieces, and then need no match")]
#[inline(always)]
pub fn attacks(piece: Piece, color: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, color),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exchange_is_worth_what_best_play_leaves() {
        for (fen, mv, value) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", 100),
            ("4k3/3p4/8/8/8/8/3R4/3RK3 w - - 0 1", "d2d7", 100),
            ("4k3/8/2p5/8/8/2N5/8/4K3 w - - 0 1", "c3d5", -320),
            ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "e5d6", 100),
        ] {
            let (board, mv) = (fen.parse().expect("a FEN"), mv.parse().expect("a move"));
            assert!(gains(&board, mv, value) && !gains(&board, mv, value + 1), "{fen}");
        }
    }
}
