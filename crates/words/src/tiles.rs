//! Tiles off the board: on a rack, in the bag or being swapped.

use std::{fmt, iter::repeat_n, str::FromStr};

use crate::{Letter, NotALetter, ReadError};

/// How many tiles a full rack holds.
pub const RACK_SIZE: usize = 7;

/// A tile that has not been played. It is written as a capital, or `?` for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    /// A tile with a letter on it.
    Letter(Letter),
    /// A tile that can stand for any letter, and is worth nothing.
    Blank,
}

impl Tile {
    pub(crate) const KINDS: usize = 27;

    /// A to Z, and the blank.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Letter::all().map(Self::Letter).chain([Self::Blank])
    }

    /// Its points.
    pub const fn value(self) -> u32 {
        if let Self::Letter(letter) = self { letter.value() } else { 0 }
    }

    pub(crate) const fn index(self) -> usize {
        if let Self::Letter(letter) = self { letter.index() } else { Self::KINDS - 1 }
    }
}

impl TryFrom<char> for Tile {
    type Error = NotALetter;

    fn try_from(character: char) -> Result<Self, NotALetter> {
        if character == '?' { Ok(Self::Blank) } else { character.try_into().map(Self::Letter) }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Letter(letter) = self { letter.fmt(f) } else { '?'.fmt(f) }
    }
}

serde_as_text!(Tile, char);

/// Some tiles in no order, up to 255 of each. They are written in the order of the alphabet.
///
/// ```
/// let rack: words::Tiles = "qu?z".parse()?;
/// assert_eq!((rack.to_string(), rack.len(), rack.value()), ("QUZ?".into(), 4, 21));
/// # Ok::<(), words::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tiles([u8; Tile::KINDS]);

impl Tiles {
    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// How many there are of one kind.
    pub const fn count(&self, tile: Tile) -> usize {
        self.0[tile.index()] as usize
    }

    /// Their points.
    pub fn value(&self) -> u32 {
        self.iter().map(Tile::value).sum()
    }

    /// Each of them, from A to Z and then the blanks.
    pub fn iter(&self) -> impl Iterator<Item = Tile> + use<> {
        let tiles = *self;
        Tile::all().flat_map(move |tile| repeat_n(tile, tiles.count(tile)))
    }

    /// What is left when these are taken away, or else the first of them that is missing.
    pub fn without(mut self, taken: impl IntoIterator<Item = Tile>) -> Result<Self, Tile> {
        for tile in taken {
            self.0[tile.index()] = self.0[tile.index()].checked_sub(1).ok_or(tile)?;
        }
        Ok(self)
    }

    pub(crate) const fn add(&mut self, tile: Tile) {
        self.0[tile.index()] = self.0[tile.index()].saturating_add(1);
    }

    /// Takes one away, if there is one.
    pub(crate) const fn remove(&mut self, tile: Tile) {
        self.0[tile.index()] = self.0[tile.index()].saturating_sub(1);
    }
}

impl Extend<Tile> for Tiles {
    fn extend<I: IntoIterator<Item = Tile>>(&mut self, tiles: I) {
        for tile in tiles {
            self.add(tile);
        }
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut all = Self::default();
        all.extend(tiles);
        all
    }
}

/// Letters in either case, and `?` for a blank. Spaces and commas between them are ignored.
impl FromStr for Tiles {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = typing::to_latin(text);
        let tiles = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
        Ok(tiles.map(Tile::try_from).collect::<Result<_, _>>()?)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|tile| write!(f, "{tile}"))
    }
}

serde_as_text!(Tiles);
