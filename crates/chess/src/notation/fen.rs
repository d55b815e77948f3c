//! Forsyth–Edwards notation, read as leniently as it is written.

use std::{fmt, str::FromStr};

use cozy_chess::{BitBoard, BoardBuilder, File, Piece, Rank, Square, get_king_moves};
use serde::{Deserialize, Serialize};

use crate::{Color, Position, Role};

/// Why a FEN was refused. Each displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FenError {
    /// The board has another number of ranks.
    #[error("A FEN begins with eight ranks separated by slashes.")]
    Ranks,
    /// This rank, from 1 to 8, is too long or too short.
    #[error("Rank {0} of the FEN does not add up to eight squares.")]
    RankLength(usize),
    /// This character is neither a piece nor a run of empty squares.
    #[error("`{}` is not a piece: a FEN uses K, Q, R, B, N and P.", .0.escape_debug())]
    Piece(char),
    /// The second field is unreadable.
    #[error("The side to move must be w or b.")]
    Turn,
    /// The third field is unreadable.
    #[error("The castling rights must be some of KQkq, or a dash.")]
    Castling,
    /// The fourth field is unreadable, or does not fit the board.
    #[error("The en passant square must be one that a pawn has just crossed, or a dash.")]
    EnPassant,
    /// The rest is unreadable.
    #[error("A FEN ends with two whole numbers: the halfmove clock and the move number.")]
    Counters,
    /// This side has no king, or several.
    #[error("{} must have exactly one king.", .0.name())]
    Kings(Color),
    /// This side has more than a set holds.
    #[error("{} has more than eight pawns or sixteen pieces.", .0.name())]
    TooManyPieces(Color),
    /// A pawn stands where none can.
    #[error("A pawn cannot stand on the first or last rank.")]
    PawnOnBackRank,
    /// The kings attack each other.
    #[error("The kings cannot stand next to each other.")]
    KingsTouch,
    /// This side's king could be taken.
    #[error("{} is in check, but it is {}'s move.", .0.name(), .0.other().name())]
    CheckOutOfTurn(Color),
    /// No move gives so many checks.
    #[error("A king cannot be in check from more than two pieces.")]
    TooManyChecks,
}

/// Any field after the board may be left off, and EPD operations may follow the fourth.
/// Castling rights that the board rules out are dropped, as many editors always write `KQkq`.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let mut fields = text.trim_matches(['\u{feff}', '"']).split_whitespace();
        let mut setup = BoardBuilder::empty();
        place_pieces(&mut setup, fields.next().unwrap_or_default())?;
        check_pieces(&setup)?;
        let turn = fields.next().unwrap_or("w").to_ascii_lowercase();
        setup.side_to_move = turn.parse().map_err(|_| FenError::Turn)?;
        grant_castling(&mut setup, fields.next().unwrap_or("-"))?;
        if let Some(square) = fields.next().filter(|field| !field.chars().all(is_dash)) {
            setup.en_passant = Some(square.parse().map_err(|_| FenError::EnPassant)?);
        }
        let (quiet_plies, move_number) = counters(&fields.collect::<Vec<_>>())?;
        setup.halfmove_clock = quiet_plies.min(100) as u8;
        setup.fullmove_number = move_number.max(1);

        let board = setup.build().map_err(|error| match error {
            cozy_chess::BoardBuilderError::InvalidEnPassant => FenError::EnPassant,
            // Every other fault has been ruled out above.
            _ => FenError::CheckOutOfTurn(Color::from_cozy(!setup.side_to_move)),
        })?;
        if board.checkers().len() > 2 {
            return Err(FenError::TooManyChecks);
        }
        Ok(Self::new(board, quiet_plies))
    }
}

/// All six fields. The en passant square is given only if a pawn can take on it.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for field in self.board().to_string().split(' ').take(4) {
            write!(f, "{field} ")?;
        }
        write!(f, "{} {}", self.quiet_plies(), self.move_number())
    }
}

const fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '–' | '—')
}

fn color_of(letter: char) -> cozy_chess::Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }.cozy()
}

fn place_pieces(setup: &mut BoardBuilder, field: &str) -> Result<(), FenError> {
    let rows: Vec<_> = field.trim_end_matches('/').rsplit('/').collect();
    if rows.len() != Rank::NUM {
        return Err(FenError::Ranks);
    }
    for (rank, row) in Rank::ALL.into_iter().zip(rows) {
        let wrong_length = FenError::RankLength(rank as usize + 1);
        let mut filled = 0;
        for symbol in row.chars() {
            if let Some(empty) = symbol.to_digit(10) {
                filled += empty as usize;
            } else {
                let role = Role::from_letter(symbol).ok_or(FenError::Piece(symbol))?;
                let square = Square::new(File::try_index(filled).ok_or(wrong_length)?, rank);
                *setup.square_mut(square) = Some((role.cozy(), color_of(symbol)));
                filled += 1;
            }
        }
        if filled != File::NUM {
            return Err(wrong_length);
        }
    }
    Ok(())
}

fn check_pieces(setup: &BoardBuilder) -> Result<(), FenError> {
    let mut kings = BitBoard::EMPTY;
    for color in Color::BOTH {
        let squares = |piece| -> BitBoard {
            let holds = |&square: &Square| setup.square(square) == Some((piece, color.cozy()));
            Square::ALL.into_iter().filter(holds).collect()
        };
        let (pawns, king) = (squares(Piece::Pawn), squares(Piece::King));
        let total: u32 = Piece::ALL.into_iter().map(|piece| squares(piece).len()).sum();
        if king.len() != 1 {
            return Err(FenError::Kings(color));
        } else if pawns.len() > 8 || total > 16 {
            return Err(FenError::TooManyPieces(color));
        } else if !pawns.is_disjoint(Rank::First.bitboard() | Rank::Eighth.bitboard()) {
            return Err(FenError::PawnOnBackRank);
        }
        kings |= king;
    }
    let apart = kings.iter().all(|king| get_king_moves(king).is_disjoint(kings));
    if apart { Ok(()) } else { Err(FenError::KingsTouch) }
}

fn grant_castling(setup: &mut BoardBuilder, field: &str) -> Result<(), FenError> {
    for letter in field.chars().filter(|&symbol| !is_dash(symbol)) {
        let rook = match letter.to_ascii_uppercase() {
            'K' | 'H' => File::H,
            'Q' | 'A' => File::A,
            _ => return Err(FenError::Castling),
        };
        let color = color_of(letter);
        let at_home = |file| setup.square(Square::new(file, Rank::First.relative_to(color)));
        if at_home(File::E) == Some((Piece::King, color))
            && at_home(rook) == Some((Piece::Rook, color))
        {
            let rights = setup.castle_rights_mut(color);
            *(if rook == File::H { &mut rights.short } else { &mut rights.long }) = Some(rook);
        }
    }
    Ok(())
}

/// The halfmove clock and the move number.
fn counters(fields: &[&str]) -> Result<(u16, u16), FenError> {
    let number = |field: &str| field.parse().map_err(|_| FenError::Counters);
    match fields {
        [] => Ok((0, 1)),
        [.., operation] if operation.ends_with(';') => Ok((0, 1)),
        [clock] => Ok((number(clock)?, 1)),
        [clock, moves] => Ok((number(clock)?, number(moves)?)),
        _ => Err(FenError::Counters),
    }
}
