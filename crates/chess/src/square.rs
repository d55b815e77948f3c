//! The squares of the board.

use std::{fmt, str::FromStr};

use cozy_chess::{File, Rank};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One of the 64 squares, written like `e4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) cozy_chess::Square);

impl Square {
    /// The square on this file and rank, both counted from zero at `a1`, if there is one.
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        let (file, rank) = (File::try_index(file.into())?, Rank::try_index(rank.into())?);
        Some(Self(cozy_chess::Square::new(file, rank)))
    }

    /// From 0 for the a-file to 7 for the h-file.
    pub const fn file(self) -> u8 {
        self.0.file() as u8
    }

    /// From 0 for White's back rank to 7 for Black's.
    pub const fn rank(self) -> u8 {
        self.0.rank() as u8
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// The text does not name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A square is a letter from a to h and a number from 1 to 8, like e4.")]
#[non_exhaustive]
pub struct SquareError;

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        text.to_ascii_lowercase().parse().map(Self).map_err(|_| SquareError)
    }
}
