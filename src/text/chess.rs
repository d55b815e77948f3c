//! What chess's pieces, sides and endings are called.

use chess::{Color, Outcome, Role};
use gestures::PieceLetters;

use super::{Localised, Term, names::named};

impl Localised for Role {
    fn localised(&self) -> Term {
        let key = match self {
            Self::Pawn => "pawn",
            Self::Knight => "knight",
            Self::Bishop => "bishop",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::King => "king",
        };
        named(key, |piece| t!(chess_piece_name, piece))
    }
}

impl Localised for Color {
    fn localised(&self) -> Term {
        named(["white", "black"][*self], |color| t!(chess_color_name, color))
    }
}

/// How a game ended. One that a player left is recorded as lost on time.
pub fn chess_ending(outcome: Outcome, was_left: bool) -> Term {
    let key = match outcome {
        Outcome::Time(Color::White) if was_left => "black-left",
        Outcome::Time(Color::Black) if was_left => "white-left",
        Outcome::TimeAndNoMaterial if was_left => "left-draw",
        Outcome::Checkmate(_) => "checkmate",
        Outcome::Resignation(_) => "resignation",
        Outcome::Time(_) => "time",
        Outcome::Stalemate => "stalemate",
        Outcome::Repetition => "repetition",
        Outcome::FiftyMoves => "fifty-moves",
        Outcome::InsufficientMaterial => "material",
        Outcome::TimeAndNoMaterial => "time-draw",
        Outcome::ResignationAndNoMaterial => "resignation-draw",
        Outcome::DeadPosition => "dead-position",
        Outcome::Agreement => "agreement",
    };
    named(key, |ending| t!(chess_ending_name, ending))
}

/// The letters that moves are shown and typed with. What is stored or sent has English's.
pub fn piece_letters() -> PieceLetters<'static> {
    PieceLetters(t!(chess_piece_letters))
}
