//! Tiles that have been played, and so each show a letter.

use std::{fmt, ops::Deref, str::FromStr};

use arrayvec::ArrayVec;

use crate::{Board, Letter, NotALetter, ReadError, Tile};

/// A played tile. It is written as a capital, or in lower case if a blank stands for the letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face {
    /// The letter that it shows.
    pub letter: Letter,
    /// Whether it is a blank.
    pub is_blank: bool,
}

impl Face {
    /// The tile that it was on the rack.
    pub const fn tile(self) -> Tile {
        if self.is_blank { Tile::Blank } else { Tile::Letter(self.letter) }
    }

    /// Its points.
    pub const fn value(self) -> u32 {
        self.tile().value()
    }
}

impl TryFrom<char> for Face {
    type Error = NotALetter;

    fn try_from(character: char) -> Result<Self, NotALetter> {
        Ok(Self { letter: character.try_into()?, is_blank: character.is_ascii_lowercase() })
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let capital = self.letter.to_char();
        if self.is_blank { capital.to_ascii_lowercase() } else { capital }.fmt(f)
    }
}

/// Up to fifteen played tiles in a row, whether or not they spell anything: `QUiZ`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(pub(crate) ArrayVec<Face, { Board::SIDE as usize }>);

impl Word {
    /// These letters in either case, none of them a blank. To have blanks, parse the text instead.
    pub fn plain(text: &str) -> Result<Self, ReadError> {
        text.to_ascii_uppercase().parse()
    }

    /// Its letters, all as capitals.
    pub fn spelling(&self) -> String {
        self.iter().map(|face| face.letter.to_char()).collect()
    }
}

impl Deref for Word {
    type Target = [Face];

    fn deref(&self) -> &[Face] {
        &self.0
    }
}

impl FromStr for Word {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut word = Self::default();
        for character in text.chars() {
            word.0.try_push(character.try_into()?).map_err(|_| ReadError::LongWord)?;
        }
        Ok(word)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|face| write!(f, "{face}"))
    }
}
