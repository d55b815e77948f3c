use std::ops::{Index, IndexMut};

use crate::{Cell, Size, cell_set::CellSet};

const AREA: usize = Size::LARGEST.area() as usize;

/// A value for every cell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CellMap<T>([T; AREA]);

impl<T: Copy> CellMap<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; AREA])
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> CellMap<U> {
        CellMap(self.0.map(change))
    }
}

impl CellMap<f64> {
    /// The highest value among these cells, or zero.
    pub fn highest(&self, cells: CellSet) -> f64 {
        cells.iter().map(|cell| self[cell]).fold(0.0, f64::max)
    }
}

impl<T: Copy + Default> Default for CellMap<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
