//! What a player can do with a turn.

use std::{fmt, str::FromStr};

use crate::{Placement, ReadError, Tiles, Word};

/// What a player does with a turn. It is written `H4 across QUiZ`, `QUIZ`, `swap QV` or `pass`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Puts a word on the board.
    Place(Placement),
    /// Spells a word from the rack, in a race.
    Spell(Word),
    /// Draws as many new tiles, and then puts these back in the bag.
    Swap(Tiles),
    /// Does nothing.
    Pass,
}

impl Action {
    /// The word that it plays.
    pub const fn word(&self) -> Option<&Word> {
        match self {
            Self::Place(Placement { word, .. }) | Self::Spell(word) => Some(word),
            Self::Swap(_) | Self::Pass => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placement) => placement.fmt(f),
            Self::Spell(word) => word.fmt(f),
            Self::Swap(tiles) => write!(f, "swap {tiles}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Exactly as it is written. [`crate::View::read`] is kinder to what people type.
impl FromStr for Action {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.split_once(' ') {
            Some(("swap", tiles)) => tiles.parse().map(Self::Swap),
            Some(_) => text.parse().map(Self::Place),
            None if text == "pass" => Ok(Self::Pass),
            None => text.parse().map(Self::Spell),
        }
    }
}

serde_as_text!(Action);
