//! Finding the move that a text means.

use cozy_chess::File;

use super::{pattern::Pattern, refusal, why_illegal};
use crate::{Move, MoveError, Position, Role, Square};

impl Position {
    /// Reads a legal move in SAN, UCI or long algebraic notation, as people type them.
    ///
    /// A Cyrillic, Greek or full-width character counts as the one that it looks like. A Russian
    /// piece's letter is first tried as that piece, so `Сc4` moves a bishop.
    ///
    /// ```
    /// let start = chess::Position::default();
    /// for text in ["Nf3", "nf3", "g1f3", "Ng1-f3!?", "1. ♘f3"] {
    ///     assert_eq!(start.read_move(text)?.to_string(), "g1f3");
    /// }
    /// assert_eq!(start.read_move("Nf4").unwrap_err().to_string(), "No knight can reach f4.");
    /// # Ok::<(), chess::MoveError>(())
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let mut first_error = None;
        let spellings = from_russian(text).into_iter().chain([typing::to_latin(text)]);
        for pattern in spellings.flat_map(|text| Pattern::readings(&text, self.turn())).flatten() {
            match self.find(pattern) {
                // Nothing on the board moves that way, so another reading may be the one meant.
                Err(
                    error @ (MoveError::NoneCanReach(..)
                    | MoveError::NoPiece(..)
                    | MoveError::Occupied(..)),
                ) => first_error = first_error.or(Some(error)),
                found => return found,
            }
        }
        Err(first_error.unwrap_or(MoveError::Unreadable))
    }

    fn find(&self, pattern: Pattern) -> Result<Move, MoveError> {
        let Pattern { role, to, promotion, .. } = pattern;
        if let Some(from) = pattern.origin() {
            return self.confirm(role, Move { from, to, promotion });
        }
        let role = role.unwrap_or(Role::Pawn);
        let pieces = (pattern.from & self.pieces(self.turn(), role)).into_iter().map(Square);
        let near = pieces.filter(|&from| refusal::reach(self, role, from).has(to.0));
        let (legal, illegal): (Vec<_>, Vec<_>) =
            near.map(|from| Move { from, to, promotion }).partition(|&mv| self.is_legal(mv));
        match (&legal[..], illegal.first()) {
            (&[only], _) => Ok(only),
            ([], Some(&mv)) => Err(why_illegal(self, mv)),
            ([], None) => {
                Err(refusal::occupied(self, to).unwrap_or(MoveError::NoneCanReach(role, to)))
            }
            _ => Err(MoveError::Ambiguous(legal.iter().map(|&mv| self.san(mv)).collect())),
        }
    }

    /// Checks a move whose squares were both given, along with the piece if that was named too.
    fn confirm(&self, named: Option<Role>, mv: Move) -> Result<Move, MoveError> {
        let board = self.board();
        match named {
            Some(role) if !self.pieces(self.turn(), role).has(mv.from.0) => {
                let is_castling = role == Role::King
                    && mv.from.0.file() == File::E
                    && mv.from.file().abs_diff(mv.to.file()) == 2;
                Err(if is_castling {
                    MoveError::CastlingLost
                } else {
                    MoveError::NoneCanReach(role, mv.to)
                })
            }
            // Some programs write castling as the king taking its rook, and so does cozy-chess.
            _ if board.is_legal(mv.cozy(board)) => Ok(Move::from_cozy(board, mv.cozy(board))),
            _ => Err(why_illegal(self, mv)),
        }
    }
}

/// The move in English, if it begins as a Russian piece's does. `К` and `С` look like a king and a
/// file, and to take them so could play another legal move.
fn from_russian(text: &str) -> Option<String> {
    let pieces = [("Кр", "K"), ("Ф", "Q"), ("Л", "R"), ("С", "B"), ("К", "N")];
    pieces.into_iter().find_map(|(russian, english)| {
        Some(english.to_owned() + &typing::to_latin(text.trim_start().strip_prefix(russian)?))
    })
}
