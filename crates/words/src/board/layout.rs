//! Where the premium squares lie. Stored games are scored from this, so it must never change.

use crate::Cell;

/// The top left of the board, up to the centre; the rest is its mirror image. A capital multiplies
/// the word and a small letter the tile: `d` by two and `t` by three.
const CORNER: [&[u8; 8]; 8] = [
    b"t.T...d.", //
    b"....D..t", //
    b"T....d..", //
    b"...D....", //
    b".D...t.d", //
    b"..d.t...", //
    b"d.....d.", //
    b".t..d..D", //
];

/// What a square multiplies, on the turn that a tile is laid on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Premium {
    /// The tile, by two.
    DoubleLetter,
    /// The tile, by three.
    TripleLetter,
    /// Each word through it, by two.
    DoubleWord,
    /// Each word through it, by three.
    TripleWord,
}

impl Cell {
    /// Its premium, if it has one.
    pub fn premium(self) -> Option<Premium> {
        let [row, column] = self.folded();
        match CORNER[row][column] {
            b'd' => Some(Premium::DoubleLetter),
            b't' => Some(Premium::TripleLetter),
            b'D' => Some(Premium::DoubleWord),
            b'T' => Some(Premium::TripleWord),
            _ => None,
        }
    }

    /// What it multiplies a new tile by, and what the word.
    pub(crate) fn factors(self) -> (u32, u32) {
        match self.premium() {
            None => (1, 1),
            Some(Premium::DoubleLetter) => (2, 1),
            Some(Premium::TripleLetter) => (3, 1),
            Some(Premium::DoubleWord) => (1, 2),
            Some(Premium::TripleWord) => (1, 3),
        }
    }
}
