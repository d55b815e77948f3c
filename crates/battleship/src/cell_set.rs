use std::{
    iter,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use crate::{Cell, Size};

/// A set of cells: 16 bits a row and four rows a word, so that rows shift and combine at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet([u64; 3]);

/// Repeats a row's bits in each row of a word.
const EACH_ROW: u64 = 0x0001_0001_0001_0001;
const FULL_ROWS: u64 = ((1 << Size::LARGEST.columns()) - 1) * EACH_ROW;

impl CellSet {
    pub fn board(size: Size) -> Self {
        let mut board = Self::default();
        for row in 0..usize::from(size.rows()) {
            board.0[row / 4] |= ((1 << size.columns()) - 1) << (row % 4 * 16);
        }
        board
    }

    pub fn contains(self, cell: Cell) -> bool {
        let (word, bit) = place(cell);
        self.0[word] & bit != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        let (word, bit) = place(cell);
        self.0[word] |= bit;
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The cells directly left or right of these.
    pub fn beside(self) -> Self {
        Self(self.0.map(|word| (word << 1 | word >> 1) & FULL_ROWS))
    }

    /// The cells directly above or below these.
    pub const fn above_and_below(self) -> Self {
        let [top, middle, bottom] = self.0;
        Self([
            top << 16 | top >> 16 | middle << 48,
            middle << 16 | middle >> 16 | top >> 48 | bottom << 48,
            bottom << 16 | bottom >> 16 | middle >> 48,
        ])
    }

    /// The cells that share a side with one of these.
    pub fn neighbours(self) -> Self {
        self.beside() | self.above_and_below()
    }

    /// These cells and all that touch them, even at a corner.
    pub fn with_halo(self) -> Self {
        let wide = self | self.beside();
        wide | wide.above_and_below()
    }

    /// The cells that a ship on these denies to the others.
    pub fn claim(self, apart: bool) -> Self {
        if apart { self.with_halo() } else { self }
    }

    /// The cells, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        iter::from_fn(move || {
            let (index, word) = (0..).zip(&mut self.0).find(|(_, word)| **word != 0)?;
            let bit = u8::try_from(word.trailing_zeros()).ok()?;
            *word &= *word - 1;
            Cell::new(index * 4 + bit / 16, bit % 16)
        })
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        let word = |index: usize| words(self.0[index], other.0[index]);
        Self([word(0), word(1), word(2)])
    }
}

/// The cell's word, and its bit there.
fn place(cell: Cell) -> (usize, u64) {
    (usize::from(cell.row() / 4), 1 << (cell.row() % 4 * 16 + cell.column()))
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
