//! Why text cannot be read, and why a turn cannot be played.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Cell, Letter, NotALetter, Tile};

/// Why text is not what it was taken for.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReadError {
    /// It has some other character where a letter belongs.
    #[error(transparent)]
    Letter(#[from] NotALetter),
    /// A word is longer than the board.
    #[error("No word has more than 15 letters.")]
    LongWord,
    /// This is not a cell.
    #[error("“{0}” is not a square: they run from A1 to O15.")]
    Cell(String),
    /// This is not a direction.
    #[error("“{0}” is neither across nor down.")]
    Direction(String),
    /// It is not a cell, a direction and a word.
    #[error("A play is a square, across or down, and a word, as in H8 across WORD.")]
    Placement,
    /// A board has this many lines.
    #[error("A board has 15 lines, not {0}.")]
    Lines(usize),
    /// This line of a board, counted from one, has this many squares.
    #[error("Line {0} has {1} squares, not 15.")]
    Squares(usize, usize),
    /// This line of a board has something else than a letter or a dot.
    #[error("Line {0}: {1} An empty square is a dot.")]
    Square(usize, NotALetter),
}

/// Why a turn is not allowed. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayError {
    /// What was typed cannot be read.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// No tile is played or swapped.
    #[error("Use at least one tile from the rack.")]
    NoTiles,
    /// More than seven tiles are played.
    #[error("A rack holds only seven tiles.")]
    TooManyTiles,
    /// The rack lacks this tile, or has too few of it.
    #[error("The rack is short of {}.", match .0 { Tile::Blank => "a blank".into(), Tile::Letter(letter) => format!("the letter {letter}") })]
    NotOnRack(Tile),
    /// The word runs over the edge.
    #[error("The word runs off the board.")]
    OffBoard,
    /// This cell already has this letter.
    #[error("{0} already holds {1}.")]
    Taken(Cell, Letter),
    /// The tiles are in neither one row nor one column.
    #[error("The tiles must lie in one row or one column.")]
    NotInLine,
    /// This cell between the tiles is empty.
    #[error("There is a gap at {0}.")]
    Gap(Cell),
    /// The first word does not cover the centre.
    #[error("The first word must cover the centre, H8.")]
    OffCentre,
    /// The tiles touch none that were there.
    #[error("The word must join the tiles on the board.")]
    Detached,
    /// The word has one letter.
    #[error("A word needs two letters or more.")]
    TooShort,
    /// These words are not in the dictionary.
    #[error("{} not in the dictionary.", subject(.0))]
    Unknown(Vec<String>),
    /// The bag holds fewer tiles than this.
    #[error("That swap needs {0} or more in the bag.")]
    BagTooLow(usize),
    /// A word is laid on the board in a race, or only spelt in a game with a board.
    #[error("That kind of play belongs to the other mode.")]
    WrongMode,
    /// The game, or the player's race, is over.
    #[error("The game is over.")]
    GameOver,
}

impl From<NotALetter> for PlayError {
    fn from(error: NotALetter) -> Self {
        Self::Unreadable(error.into())
    }
}

/// `XA is`, `XA and XB are`.
fn subject(words: &[String]) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => format!("{} and {last} are", most.join(", ")),
        _ => words.concat() + " is",
    }
}
