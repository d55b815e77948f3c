use std::ops::{Index, IndexMut};

use crate::{Cell, Size};

const AREA: usize = Size::LARGEST.area() as usize;

/// A value for every cell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CellMap<T>([T; AREA]);

impl<T> CellMap<T> {
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> CellMap<U> {
        CellMap(self.0.map(change))
    }
}

impl<T: Copy + Default> Default for CellMap<T> {
    fn default() -> Self {
        Self([T::default(); AREA])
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
