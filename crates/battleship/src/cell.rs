use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::RulesError;

/// A square of the largest board, such as `B7`. Rows and columns count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at this row and column, if the largest board has one there.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < Size::LARGEST.rows && column < Size::LARGEST.columns {
            Some(Self { row, column })
        } else {
            None
        }
    }

    /// The row; `A` is 0.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column; the one labelled 1 is 0.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The cell so many rows down and columns across from this one.
    pub fn offset(self, down: i8, across: i8) -> Option<Self> {
        Self::new(self.row.checked_add_signed(down)?, self.column.checked_add_signed(across)?)
    }

    /// The cells as text that [`Cell::parse_list`] reads.
    pub(crate) fn join(cells: &[Self]) -> String {
        cells.iter().map(Self::to_string).collect::<Vec<_>>().concat()
    }

    /// Its place on the largest board, in reading order.
    pub(crate) const fn index(self) -> usize {
        (self.row * Size::LARGEST.columns + self.column) as usize
    }

    /// Steps to `other`, moving only across and down.
    pub(crate) fn steps_to(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.row), self.column + 1)
    }
}

impl Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

/// A board's rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSize")]
pub struct Size {
    rows: u8,
    columns: u8,
}

#[derive(Deserialize)]
struct UncheckedSize {
    rows: u8,
    columns: u8,
}

impl TryFrom<UncheckedSize> for Size {
    type Error = RulesError;

    fn try_from(UncheckedSize { rows, columns }: UncheckedSize) -> Result<Self, RulesError> {
        Self::new(rows, columns).ok_or(RulesError::Size)
    }
}

impl Size {
    /// The lengths that a side may have.
    pub const SIDES: RangeInclusive<u8> = 4..=12;

    pub(crate) const LARGEST: Self = Self::square(*Self::SIDES.end());

    /// A board of this size, if both sides are within [`Size::SIDES`].
    pub fn new(rows: u8, columns: u8) -> Option<Self> {
        (Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns))
            .then_some(Self { rows, columns })
    }

    pub(crate) const fn square(side: u8) -> Self {
        Self { rows: side, columns: side }
    }

    /// How many rows there are.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many columns there are.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// Whether the cell is on this board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    /// The cells between this one and the nearest edge.
    pub(crate) fn depth(self, cell: Cell) -> u8 {
        cell.row.min(cell.column).min(self.rows - 1 - cell.row).min(self.columns - 1 - cell.column)
    }

    pub(crate) const fn area(self) -> u8 {
        self.rows * self.columns
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}
