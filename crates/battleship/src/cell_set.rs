use std::{
    array,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use crate::{Cell, Size};

/// A set of cells: one 16-bit word a row, so that whole rows shift and combine at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u16; ROWS]);

const ROWS: usize = Size::LARGEST.rows() as usize;
const FULL_ROW: u16 = (1 << Size::LARGEST.columns()) - 1;

impl CellSet {
    pub fn board(size: Size) -> Self {
        let full = (1 << size.columns()) - 1;
        Self(array::from_fn(|row| if row < size.rows().into() { full } else { 0 }))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0[usize::from(cell.row())] >> cell.column() & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row())] |= 1 << cell.column();
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The cells directly left or right of these.
    pub fn beside(self) -> Self {
        Self(self.0.map(|row| (row << 1 | row >> 1) & FULL_ROW))
    }

    /// The cells directly above or below these.
    pub fn above_and_below(self) -> Self {
        let row = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(array::from_fn(|index| row(index.wrapping_sub(1)) | row(index + 1)))
    }

    /// These cells and all that touch them, even at a corner.
    pub fn with_halo(self) -> Self {
        let wide = self | self.beside();
        wide | wide.above_and_below()
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Size::LARGEST.cells().filter(move |&cell| self.contains(cell))
    }

    fn combine(mut self, other: Self, rows: impl Fn(u16, u16) -> u16) -> Self {
        for index in 0..ROWS {
            self.0[index] = rows(self.0[index], other.0[index]);
        }
        self
    }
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
