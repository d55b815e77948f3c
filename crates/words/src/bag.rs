//! The tiles that have not been drawn.

use std::iter::{from_fn, repeat_n, zip};

use rand::{Rng, RngExt};

use crate::{Tile, Tiles};

/// How many there are of each letter from A to Z.
const COUNTS: [usize; 26] =
    [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];

/// A bag of tiles. It has no order, so nothing in it tells what will be drawn next.
///
/// ```
/// # let mut rng = <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(1);
/// let mut bag = words::Bag::new();
/// assert_eq!((bag.draw(90, &mut rng).len(), bag.remaining()), (90, 8));
/// assert_eq!((bag.draw(90, &mut rng).len(), bag.remaining()), (8, 0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag(pub(crate) Tiles);

impl Default for Bag {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Tiles> for Bag {
    fn from(tiles: Tiles) -> Self {
        Self(tiles)
    }
}

impl Bag {
    /// The 98 letters.
    pub fn new() -> Self {
        Self(zip(Tile::all(), COUNTS).flat_map(|(tile, count)| repeat_n(tile, count)).collect())
    }

    /// The 98 letters and two blanks.
    pub fn with_blanks() -> Self {
        let mut bag = Self::new();
        bag.put_back([Tile::Blank; 2]);
        bag
    }

    /// Takes out this many tiles at random, or all that are left.
    pub fn draw(&mut self, count: usize, rng: &mut impl Rng) -> Tiles {
        let one = || {
            let tile = self.0.iter().nth(rng.random_range(0..self.remaining().max(1)))?;
            self.0.remove(tile);
            Some(tile)
        };
        from_fn(one).take(count).collect()
    }

    /// Adds these tiles.
    pub fn put_back(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        self.0.extend(tiles);
    }

    /// How many tiles are left.
    pub fn remaining(&self) -> usize {
        self.0.len()
    }

    /// The tiles that are left.
    pub const fn tiles(&self) -> Tiles {
        self.0
    }
}
