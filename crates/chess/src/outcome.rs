//! How a game ends.

use serde::{Deserialize, Serialize};

use crate::Color;

/// How a game ended. The colour in a variant is the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The loser is in check and has no move.
    Checkmate(Color),
    /// The loser gave up.
    Resignation(Color),
    /// The loser's time ran out.
    Time(Color),
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// The same position arose for the third time.
    Repetition,
    /// Each side made fifty moves with no capture and no pawn move.
    FiftyMoves,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// The players agreed to a draw.
    Agreement,
    /// One side's time ran out, but the other could not have mated.
    TimeAndNoMaterial,
    /// One side gave up, but the other could not have mated.
    ResignationAndNoMaterial,
    /// The pawns are locked, and neither side can ever give check past them.
    DeadPosition,
}

impl Outcome {
    /// Who won, unless it is a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate(winner) | Self::Resignation(winner) | Self::Time(winner) => {
                Some(winner)
            }
            Self::Stalemate
            | Self::Repetition
            | Self::FiftyMoves
            | Self::InsufficientMaterial
            | Self::Agreement
            | Self::TimeAndNoMaterial
            | Self::ResignationAndNoMaterial
            | Self::DeadPosition => None,
        }
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub const fn result(self) -> &'static str {
        match self.winner() {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}
