//! The alphabet, and what each letter is worth.

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// One of A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

/// A character that is not one of A to Z, in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("“{}” is not a letter from A to Z.", shown(*.0))]
pub struct NotALetter(pub char);

/// Quotes stand for themselves, and what cannot be seen is spelt out.
fn shown(character: char) -> String {
    if character.is_ascii_graphic() { character.into() } else { character.escape_debug().collect() }
}

impl Letter {
    /// A to Z.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..26).map(Self)
    }

    /// Its points.
    pub const fn value(self) -> u32 {
        match self.to_char() {
            'D' | 'G' => 2,
            'B' | 'C' | 'M' | 'P' => 3,
            'F' | 'H' | 'V' | 'W' | 'Y' => 4,
            'K' => 5,
            'J' | 'X' => 8,
            'Q' | 'Z' => 10,
            _ => 1,
        }
    }

    /// As a capital.
    pub const fn to_char(self) -> char {
        (b'A' + self.0) as char
    }

    /// Whether it is A, E, I, O or U.
    pub const fn is_vowel(self) -> bool {
        matches!(self.to_char(), 'A' | 'E' | 'I' | 'O' | 'U')
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<char> for Letter {
    type Error = NotALetter;

    fn try_from(character: char) -> Result<Self, NotALetter> {
        match u8::try_from(character.to_ascii_uppercase()) {
            Ok(capital @ b'A'..=b'Z') => Ok(Self(capital - b'A')),
            _ => Err(NotALetter(character)),
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

serde_as_text!(Letter, char);

/// A set of letters, as one bit each. It yields them in order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    pub const ALL: Self = Self((1 << 26) - 1);

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn has(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn without(self, letter: Letter) -> Self {
        Self(self.0 & !(1 << letter.0))
    }

    /// How many of them come before this one.
    pub const fn rank(self, letter: Letter) -> u32 {
        (self.0 & ((1 << letter.0) - 1)).count_ones()
    }

    pub fn iter(mut self) -> impl Iterator<Item = Letter> {
        std::iter::from_fn(move || {
            let first = u8::try_from(self.0.trailing_zeros()).ok().filter(|_| !self.is_empty())?;
            self.0 &= self.0 - 1;
            Some(Letter(first))
        })
    }
}

impl FromIterator<Letter> for Letters {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().fold(0, |bits, letter| bits | 1 << letter.0))
    }
}
