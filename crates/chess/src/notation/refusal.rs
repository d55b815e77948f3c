//! Explaining an illegal move.

use cozy_chess::{
    BitBoard, File, Rank, get_between_rays, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_pawn_quiets, get_rook_moves,
};

use crate::{Move, MoveError, Position, Role, Square};

/// The first rule that an illegal move breaks.
pub fn why_illegal(position: &Position, mv: Move) -> MoveError {
    let turn = position.turn();
    let Some(piece) = position.piece_at(mv.from).filter(|piece| piece.color == turn) else {
        return MoveError::NoPiece(turn, mv.from);
    };
    let (plain, queening) =
        (Move { promotion: None, ..mv }, Move { promotion: Some(Role::Queen), ..mv });
    if position.is_legal(plain) {
        MoveError::NotAPromotion
    } else if position.is_legal(queening) {
        let san = position.san(queening);
        MoveError::NeedsPromotion(san.split('=').next().unwrap_or_default().to_owned())
    } else if let Some(rook) = mv.castling_rook(position.board()) {
        why_not_castle(position, mv.from, rook)
    } else if let Some(occupied) = occupied(position, mv.to) {
        occupied
    } else if reach(position, piece.role, mv.from).has(mv.to.0) {
        MoveError::KingInCheck
    } else {
        MoveError::CannotReach(piece.role, mv.from, mv.to)
    }
}

/// The complaint, if the side to move already stands on a square.
pub fn occupied(position: &Position, square: Square) -> Option<MoveError> {
    let piece = position.piece_at(square).filter(|piece| piece.color == position.turn())?;
    Some(MoveError::Occupied(piece.color, piece.role, square))
}

/// Where a piece of the side to move could go, if checks and its own side's pieces did not matter.
pub fn reach(position: &Position, role: Role, Square(from): Square) -> BitBoard {
    let board = position.board();
    let (us, occupied) = (board.side_to_move(), board.occupied());
    match role {
        Role::Pawn => {
            let crossed = board.en_passant().map_or(BitBoard::EMPTY, File::bitboard)
                & Rank::Sixth.relative_to(us).bitboard();
            let captures = get_pawn_attacks(from, us) & (board.colors(!us) | crossed);
            captures | get_pawn_quiets(from, us, occupied)
        }
        Role::Knight => get_knight_moves(from),
        Role::Bishop => get_bishop_moves(from, occupied),
        Role::Rook => get_rook_moves(from, occupied),
        Role::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Role::King => get_king_moves(from),
    }
}

fn why_not_castle(position: &Position, Square(king): Square, rook: File) -> MoveError {
    let board = position.board();
    let rights = board.castle_rights(board.side_to_move());
    let between = get_between_rays(king, cozy_chess::Square::new(rook, king.rank()));
    if ![rights.short, rights.long].contains(&Some(rook)) {
        MoveError::CastlingLost
    } else if between.is_disjoint(board.occupied()) {
        MoveError::CastlingInCheck
    } else {
        MoveError::CastlingBlocked
    }
}
