//! A word at a place: as it is asked for, and once it is known to fit.

use std::{fmt, iter::zip, str::FromStr};

use crate::{Cell, Direction, Face, ReadError, Word};

/// A word to be put on the board, with any tiles that it passes through: `H4 across QUiZ`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    /// Where it begins.
    pub cell: Cell,
    /// The way that it runs.
    pub direction: Direction,
    /// Its tiles.
    pub word: Word,
}

impl Placement {
    /// Each of its tiles that is within the board, and where it goes.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Face)> {
        zip(self.cell.onwards(self.direction), self.word.iter().copied())
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.cell, self.direction, self.word)
    }
}

/// As it is written, so each small letter is a blank. The word may also come first. For what people
/// type, in any case, there is [`crate::View::read`].
impl FromStr for Placement {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = typing::to_latin(text);
        let has_digit = |part: &str| part.contains(|character: char| character.is_ascii_digit());
        let (cell, direction, word) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [word, cell, direction] if has_digit(cell) => (cell, direction, word),
            [cell, direction, word] => (cell, direction, word),
            _ => return Err(ReadError::Placement),
        };
        Ok(Self { cell: cell.parse()?, direction: direction.parse()?, word: word.parse()? })
    }
}

/// Tiles that fit a board, and their score: `H4 across QUiZ 42`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play {
    pub(super) placement: Placement,
    /// One bit for each of the word's tiles, set if it is new.
    pub(super) laid: u16,
    pub(super) score: u32,
}

impl Play {
    /// The whole of its main word.
    pub const fn placement(&self) -> &Placement {
        &self.placement
    }

    /// The points for every word that it forms, with any bonus.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// The tiles that it adds to the board.
    pub fn laid(&self) -> impl Iterator<Item = (Cell, Face)> {
        let tiles = zip(0.., self.placement.tiles());
        tiles.filter(|(at, _)| self.laid >> at & 1 == 1).map(|(_, tile)| tile)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.placement, self.score)
    }
}
