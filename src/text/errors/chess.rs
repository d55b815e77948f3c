use battleship::Size;
use chess::{
    FenError, MoveError,
    pgn::{Fault, PgnError},
};

use super::Explain;
use crate::text::{Localised, piece_letters};

impl Explain for MoveError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::Unreadable => t!(error_chess_unreadable).into(),
            Self::NoPiece(color, square) => {
                t!(error_chess_no_piece, color = color.localised(), square = square.to_string())
            }
            Self::Occupied(color, role, square) => {
                let (color, piece) = (color.localised(), role.localised());
                t!(error_chess_occupied, color, piece, square = square.to_string())
            }
            Self::NoneCanReach(role, square) => {
                let piece = role.localised();
                t!(error_chess_none_can_reach, piece, square = square.to_string())
            }
            Self::CannotReach(role, from, to) => {
                let (from, to) = (from.to_string(), to.to_string());
                t!(error_chess_cannot_reach, piece = role.localised(), from, to)
            }
            Self::Ambiguous(moves) => {
                let moves = moves.iter().map(|san| piece_letters().show(san));
                let moves = moves.reduce(|moves, next| t!(error_chess_alternatives, moves, next));
                t!(error_chess_ambiguous, moves = moves.unwrap_or_default())
            }
            Self::KingInCheck => t!(error_chess_in_check).into(),
            Self::NeedsPromotion(pawn_move) => t!(error_chess_needs_promotion, pawn_move),
            Self::NotAPromotion => t!(error_chess_not_a_promotion).into(),
            Self::CastlingLost => t!(error_chess_castling_lost).into(),
            Self::CastlingBlocked => t!(error_chess_castling_blocked).into(),
            Self::CastlingInCheck => t!(error_chess_castling_in_check).into(),
            Self::GameOver => t!(error_game_over).into(),
            _ => t!(error_not_allowed).into(),
        }
    }
}

impl Explain for FenError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::Ranks => t!(error_fen_ranks).into(),
            Self::RankLength(rank) => t!(error_fen_rank_length, rank),
            Self::Piece(symbol) => t!(error_fen_piece, symbol = symbol.escape_debug().to_string()),
            Self::Turn => t!(error_fen_turn).into(),
            Self::Castling => t!(error_fen_castling).into(),
            Self::EnPassant => t!(error_fen_en_passant).into(),
            Self::Counters => t!(error_fen_counters).into(),
            Self::Kings(color) => t!(error_fen_kings, color = color.localised()),
            Self::TooManyPieces(color) => t!(error_fen_too_many_pieces, color = color.localised()),
            Self::PawnOnBackRank => t!(error_fen_pawn_on_back_rank).into(),
            Self::KingsTouch => t!(error_fen_kings_touch).into(),
            Self::CheckOutOfTurn(color) => {
                let other = color.other().localised();
                t!(error_fen_check_out_of_turn, color = color.localised(), other)
            }
            Self::TooManyChecks => t!(error_fen_too_many_checks).into(),
            _ => t!(error_not_allowed).into(),
        }
    }
}

impl Explain for PgnError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::TooLarge => t!(error_pgn_too_large).into(),
            Self::Game { game, fault } => explain_fault(*game, fault),
            _ => t!(error_pgn_no_game).into(),
        }
    }
}

fn explain_fault(number: usize, fault: &Fault) -> String {
    match fault {
        Fault::Move { written, cause } => {
            t!(error_pgn_move, number, written, cause = cause.explain())
        }
        Fault::NullMove(written) => t!(error_pgn_null_move, number, written),
        Fault::Start(cause) => t!(error_pgn_start, number, cause = cause.explain()),
        Fault::Variant(variant) => t!(error_pgn_variant, number, variant),
        Fault::Tag => t!(error_pgn_tag, number),
        Fault::Comment => t!(error_pgn_comment, number),
        Fault::Variation => t!(error_pgn_variation, number),
        _ => t!(error_pgn_too_long, number),
    }
}
