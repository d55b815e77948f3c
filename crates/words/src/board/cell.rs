//! Places on the board, and the two ways that a word can run.

use std::{fmt, str::FromStr};

use crate::{Board, ReadError};

/// The way that a word is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    /// The other one.
    #[must_use]
    pub const fn other(self) -> Self {
        if matches!(self, Self::Across) { Self::Down } else { Self::Across }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Across { "across" } else { "down" })
    }
}

/// `across` or `down`, or the first letter of either, in any case.
impl FromStr for Direction {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.to_ascii_lowercase().as_str() {
            "a" | "across" => Ok(Self::Across),
            "d" | "down" => Ok(Self::Down),
            _ => Err(ReadError::Direction(text.into())),
        }
    }
}

/// A square of the board. It is written as a row letter and a column number, from `A1` at top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// `H8`, which the first word must cover.
    pub const CENTRE: Self = Self { row: 7, column: 7 };

    /// The cell in this row and column, counted from zero, if the board has one.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < Board::SIDE && column < Board::SIDE { Some(Self { row, column }) } else { None }
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Board::SIDE).flat_map(|row| (0..Board::SIDE).map(move |column| Self { row, column }))
    }

    /// Counted from zero at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Counted from zero at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The cell this many further on, or back, if the board has one.
    pub const fn step(self, direction: Direction, by: i8) -> Option<Self> {
        match direction {
            Direction::Across => Self::new(self.row, self.column.wrapping_add_signed(by)),
            Direction::Down => Self::new(self.row.wrapping_add_signed(by), self.column),
        }
    }

    /// This cell, and each after it up to the edge.
    pub fn onwards(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |cell| cell.step(direction, 1))
    }

    /// Its distances from the nearest two edges, the lesser first. Mirror images have the same.
    pub(crate) fn folded(self) -> [usize; 2] {
        let [a, b] =
            [self.row, self.column].map(|line| usize::from(line.min(Board::SIDE - 1 - line)));
        [a.min(b), a.max(b)]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.row), self.column + 1)
    }
}

/// In either case, and with the letter first or last.
impl FromStr for Cell {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let read = || {
            let text = typing::to_latin(text);
            let number = text.trim_matches(|character: char| character.is_ascii_alphabetic());
            let &[letter] =
                text.trim_matches(|character: char| character.is_ascii_digit()).as_bytes()
            else {
                return None;
            };
            let row = letter.to_ascii_uppercase().checked_sub(b'A')?;
            Self::new(row, number.parse::<u8>().ok()?.checked_sub(1)?)
        };
        read().ok_or_else(|| ReadError::Cell(text.into()))
    }
}

serde_as_text!(Cell);
