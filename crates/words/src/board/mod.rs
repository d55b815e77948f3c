//! The board: what is on it, what fits it, and every play that a rack allows.

mod cell;
mod fit;
mod generate;
mod layout;
mod play;

use std::{fmt, str::FromStr};

use crate::{Face, ReadError};
pub use cell::{Cell, Direction};
pub use generate::spellings;
pub use layout::Premium;
pub use play::{Placement, Play};

const SIDE: usize = Board::SIDE as usize;

/// Fifteen squares by fifteen. It is written as a line for each row, with a dot for an empty square.
///
/// ```
/// use words::{Board, Dictionary, PlayError};
///
/// let (mut board, dictionary) = (Board::default(), Dictionary::family());
/// assert_eq!(board.check(&"A1 down CAT".parse()?, dictionary), Err(PlayError::OffCentre));
/// board.place(&board.check(&"H8 across CAT".parse()?, dictionary)?);
/// assert_eq!(board.plays("S".parse()?, dictionary)[0].to_string(), "H8 across CATS 7");
/// # Ok::<(), PlayError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board([[Option<Face>; SIDE]; SIDE]);

impl Board {
    /// How many rows it has, and how many columns.
    pub const SIDE: u8 = 15;

    /// The tile on a cell.
    pub const fn get(&self, cell: Cell) -> Option<Face> {
        self.0[cell.row() as usize][cell.column() as usize]
    }

    /// Every tile on it, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Face)> {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Whether it has no tiles.
    pub fn is_empty(&self) -> bool {
        self.tiles().next().is_none()
    }

    /// Adds the tiles of a play that was found to fit it. A tile that is already there stays.
    pub fn place(&mut self, play: &Play) {
        for (cell, face) in play.laid() {
            self.put(cell, self.get(cell).unwrap_or(face));
        }
    }

    const fn put(&mut self, cell: Cell, face: Face) {
        self.0[cell.row() as usize][cell.column() as usize] = Some(face);
    }

    /// The unbroken tiles after a cell, or with a step of -1 those before it, the nearest first.
    fn run(&self, from: Cell, way: Direction, step: i8) -> impl Iterator<Item = (Cell, Face)> {
        std::iter::successors(from.step(way, step), move |cell| cell.step(way, step))
            .map_while(|cell| Some((cell, self.get(cell)?)))
    }

    /// The tiles on either side of a cell.
    fn neighbours(&self, cell: Cell, way: Direction) -> impl Iterator<Item = Face> {
        self.run(cell, way, -1).chain(self.run(cell, way, 1)).map(|(_, face)| face)
    }

    /// Where the word through a cell begins.
    fn start(&self, cell: Cell, way: Direction) -> Cell {
        self.run(cell, way, -1).last().map_or(cell, |(first, _)| first)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.0 {
            for square in row {
                match square {
                    Some(face) => write!(f, "{face}")?,
                    None => write!(f, ".")?,
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Blank lines, spaces and a byte order mark are ignored. The words on it need not be valid.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.trim().is_empty());
        let mut rows = Vec::new();
        for (number, line) in lines {
            let squares = line.chars().filter(|character| !character.is_whitespace());
            let row: Vec<_> = squares
                .map(|square| (square != '.').then(|| square.try_into()).transpose())
                .collect::<Result<_, _>>()
                .map_err(|cause| ReadError::Square(number, cause))?;
            rows.push(row.try_into().map_err(|row: Vec<_>| ReadError::Squares(number, row.len()))?);
        }
        rows.try_into().map(Self).map_err(|rows: Vec<_>| ReadError::Lines(rows.len()))
    }
}

serde_as_text!(Board);
