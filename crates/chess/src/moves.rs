//! Moves, and why one may be refused.

use std::fmt;

use cozy_chess::{Board, File, Piece};
use serde::{Deserialize, Serialize};

use crate::{Color, Role, Square};

/// A move, which displays as UCI writes it: `e2e4`, `e7e8q`. Castling is the king moving two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// What a pawn becomes on the last rank.
    pub promotion: Option<Role>,
}

impl Move {
    /// The move that cozy-chess means, given that it castles by taking its own rook.
    pub(crate) fn from_cozy(board: &Board, mv: cozy_chess::Move) -> Self {
        let mut to = mv.to;
        if board.colors(board.side_to_move()).has(to) {
            to = cozy_chess::Square::new(if to > mv.from { File::G } else { File::C }, to.rank());
        }
        Self { from: Square(mv.from), to: Square(to), promotion: mv.promotion.map(Role::from_cozy) }
    }

    pub(crate) fn cozy(self, board: &Board) -> cozy_chess::Move {
        let to = match self.castling_rook(board) {
            Some(file) => cozy_chess::Square::new(file, self.to.0.rank()),
            None => self.to.0,
        };
        cozy_chess::Move { from: self.from.0, to, promotion: self.promotion.map(Role::cozy) }
    }

    /// The file of the rook, if this move is an attempt to castle.
    pub(crate) fn castling_rook(self, board: &Board) -> Option<File> {
        let (from, to) = (self.from.0, self.to.0);
        let home = cozy_chess::Square::E1.relative_to(board.side_to_move());
        if from != home || to.rank() != home.rank() || !board.pieces(Piece::King).has(from) {
            return None;
        }
        match to.file() {
            File::G => Some(File::H),
            File::C => Some(File::A),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| role.letter().to_ascii_lowercase().fmt(f))
    }
}

impl std::str::FromStr for Move {
    type Err = MoveError;

    /// Reads what [`Display`](fmt::Display) writes. For what people type, see [`crate::Position::read_move`].
    fn from_str(text: &str) -> Result<Self, MoveError> {
        let cozy_chess::Move { from, to, promotion } =
            text.parse().map_err(|_| MoveError::Unreadable)?;
        Ok(Self { from: Square(from), to: Square(to), promotion: promotion.map(Role::from_cozy) })
    }
}

/// Why a move cannot be played. Each displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MoveError {
    /// The text is in no notation.
    #[error("That is not a move. Moves look like e4, Nf3, O-O or e2e4.")]
    Unreadable,
    /// The side to move has nothing on the square that the move starts from.
    #[error("{} has no piece on {}.", .0.name(), .1)]
    NoPiece(Color, Square),
    /// The side to move already stands on the square that the move ends on.
    #[error("{}'s own {} is on {}.", .0.name(), .1.name(), .2)]
    Occupied(Color, Role, Square),
    /// No piece of this kind moves that way, or its path is blocked.
    #[error("No {} can reach {}.", .0.name(), .1)]
    NoneCanReach(Role, Square),
    /// The piece on the first square cannot get to the second.
    #[error("The {} on {} cannot reach {}.", .0.name(), .1, .2)]
    CannotReach(Role, Square, Square),
    /// The text fits each of these moves, given in SAN.
    #[error("That could be {}.", .0.join(" or "))]
    Ambiguous(Vec<String>),
    /// The mover's king would be attacked afterwards.
    #[error("That would leave the king in check.")]
    KingInCheck,
    /// A pawn reaches the last rank, and must become a queen, rook, bishop or knight.
    #[error("Say what the pawn becomes: add Q, R, B or N, as in {0}=Q.")]
    NeedsPromotion(String),
    /// A promotion was given for a move that has none.
    #[error("Only a pawn that reaches the last rank is promoted.")]
    NotAPromotion,
    /// The right to castle on that side is gone.
    #[error("Castling needs a king and a rook that have never moved.")]
    CastlingLost,
    /// Something stands between the king and the rook.
    #[error("Castling needs the squares between the king and the rook to be empty.")]
    CastlingBlocked,
    /// The king's square, or one that it would cross or land on, is attacked.
    #[error("The king cannot castle out of, through or into check.")]
    CastlingInCheck,
    /// The game has an outcome.
    #[error("The game is over.")]
    GameOver,
}
