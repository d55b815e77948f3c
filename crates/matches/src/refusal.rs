use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Violation;

/// Why an input was not carried out. It displays as a sentence for whoever gave it.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The match has ended.
    #[error("The game is over.")]
    Over,
    /// Another seat is awaited, or this one's player does not hold the device.
    #[error("Not yet: wait for your turn.")]
    NotYourTurn,
    /// The match is paused.
    #[error("The game is paused.")]
    Paused,
    /// This game, or a match among these players, has no such thing.
    #[error("That cannot be done in this game.")]
    Unavailable,
    /// No person has moved, or the game takes nothing back.
    #[error("There is no move to take back.")]
    NothingToUndo,
    /// There is no offer for this seat to answer.
    #[error("No draw has been offered.")]
    NoOffer,
    /// Whatever works hints out has failed.
    #[error("The hint could not be worked out in this browser.")]
    NoHint,
    /// Whatever checks actions has failed.
    #[error("That could not be checked, so it has not been played.")]
    Unchecked,
    /// It breaks this rule of the game.
    #[error(transparent)]
    Illegal(Violation),
}

impl Refusal {
    /// The refusal for a broken rule.
    pub fn illegal(rule: impl Into<Violation>) -> Self {
        Self::Illegal(rule.into())
    }
}

impl<V: Into<Violation>> From<V> for Refusal {
    fn from(rule: V) -> Self {
        Self::illegal(rule)
    }
}
