use serde::{Deserialize, Serialize};
use std::fmt;

use crate::{Cell, Size, cell_set::CellSet};

/// The way a ship lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row.
    #[default]
    Across,
    /// Along a column.
    Down,
}

impl Direction {
    /// The other direction.
    #[must_use]
    pub const fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    fn step(self, from: Cell, steps: i8) -> Option<Cell> {
        match self {
            Self::Across => from.offset(0, steps),
            Self::Down => from.offset(steps, 0),
        }
    }
}

/// A straight run of cells where a ship may lie, such as `A1-A5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Span {
    first: Cell,
    last: Cell,
}

impl Span {
    /// The run between two ends given in either order, unless they are diagonal.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        (one.row() == other.row() || one.column() == other.column())
            .then(|| Self { first: one.min(other), last: one.max(other) })
    }

    /// The run of `length` cells whose `segment`, counted from zero, lies on `cell`,
    /// unless it would leave the largest board.
    pub fn through(cell: Cell, segment: u8, direction: Direction, length: u8) -> Option<Self> {
        let behind = i8::try_from(segment).ok()?;
        let ahead = i8::try_from(length.checked_sub(segment)?.checked_sub(1)?).ok()?;
        Some(Self { first: direction.step(cell, -behind)?, last: direction.step(cell, ahead)? })
    }

    /// The top or left end.
    pub const fn first(self) -> Cell {
        self.first
    }

    /// The bottom or right end.
    pub const fn last(self) -> Cell {
        self.last
    }

    /// How many cells it covers.
    pub fn length(self) -> u8 {
        self.first.steps_to(self.last) + 1
    }

    /// The way it lies. A single cell lies across.
    pub const fn direction(self) -> Direction {
        if self.first.row() == self.last.row() { Direction::Across } else { Direction::Down }
    }

    /// Its cells, first to last.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length().cast_signed())
            .filter_map(move |steps| self.direction().step(self.first, steps))
    }

    /// How far along the run `cell` is, if it is on it.
    pub fn segment(self, cell: Cell) -> Option<u8> {
        let steps = self.first.steps_to(cell);
        (steps + cell.steps_to(self.last) + 1 == self.length()).then_some(steps)
    }

    pub(crate) fn set(self) -> CellSet {
        self.cells().collect()
    }

    /// Every run of this length on the board, each once.
    pub(crate) fn all(size: Size, length: u8) -> Vec<Self> {
        let directions: &[Direction] =
            if length == 1 { &[Direction::Across] } else { &[Direction::Across, Direction::Down] };
        let mut spans = Vec::new();
        for cell in size.cells() {
            for &direction in directions {
                let span = Self::through(cell, 0, direction, length);
                spans.extend(span.filter(|span| size.contains(span.last)));
            }
        }
        spans
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            self.first.fmt(f)
        } else {
            write!(f, "{}-{}", self.first, self.last)
        }
    }
}

impl TryFrom<String> for Span {
    type Error = crate::ParseError;

    fn try_from(text: String) -> Result<Self, crate::ParseError> {
        text.parse()
    }
}

impl From<Span> for String {
    fn from(span: Span) -> Self {
        span.to_string()
    }
}
