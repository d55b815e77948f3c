//! Cells and ships as people type them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Cell, Span};

/// Why text names no cell or no ship.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ParseError {
    /// It is not made of row letters paired with column numbers.
    #[error("A cell is a row letter and a column number, like B7.")]
    NotACell,
    /// It names a cell that no board has.
    #[error("{0} is off the board.")]
    OffBoard(String),
    /// It names more than two cells where a ship was wanted.
    #[error("A ship is its two ends, like A1 A5.")]
    NotTwoEnds,
    /// Its two ends share neither a row nor a column.
    #[error("{0} to {1} is diagonal: a ship lies across or down.")]
    Diagonal(Cell, Cell),
}

impl Cell {
    /// Reads one or more cells, in any case, with any spacing or punctuation between them.
    /// A Cyrillic, Greek or full-width character counts as the one that it looks like.
    ///
    /// ```
    /// let cells = battleship::Cell::parse_list("a1, 2B c 10")?;
    /// assert_eq!(cells, ["A1".parse()?, "B2".parse()?, "C10".parse()?]);
    /// # Ok::<(), battleship::ParseError>(())
    /// ```
    pub fn parse_list(text: &str) -> Result<Vec<Self>, ParseError> {
        let text = typing::to_latin(text).to_ascii_uppercase();
        let cells = tokens(&text)?
            .chunks(2)
            .map(|pair| match *pair {
                [Token::Row(row), Token::Column(column)]
                | [Token::Column(column), Token::Row(row)] => cell_at(row, column)
                    .ok_or_else(|| ParseError::OffBoard(format!("{}{column}", char::from(row)))),
                _ => Err(ParseError::NotACell),
            })
            .collect::<Result<Vec<_>, _>>()?;
        if cells.is_empty() { Err(ParseError::NotACell) } else { Ok(cells) }
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match Self::parse_list(text)?[..] {
            [cell] => Ok(cell),
            _ => Err(ParseError::NotACell),
        }
    }
}

impl TryFrom<String> for Cell {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
    }
}

impl FromStr for Span {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_ends(&Cell::parse_list(text)?)
    }
}

impl Span {
    pub(crate) fn from_ends(ends: &[Cell]) -> Result<Self, ParseError> {
        let (one, other) = match *ends {
            [only] => (only, only),
            [one, other] => (one, other),
            _ => return Err(ParseError::NotTwoEnds),
        };
        Self::between(one, other).ok_or(ParseError::Diagonal(one, other))
    }
}

/// The cell with this capital letter and these digits.
pub(crate) fn cell_at(letter: u8, digits: &str) -> Option<Cell> {
    Cell::new(letter.checked_sub(b'A')?, digits.parse::<u8>().ok()?.checked_sub(1)?)
}

/// Splits off the longest start of `text` whose characters all pass `keep`.
pub(crate) fn split_while(text: &str, keep: impl Fn(&char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !keep(&character)).unwrap_or(text.len()))
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Row(u8),
    Column(&'a str),
}

fn tokens(mut text: &str) -> Result<Vec<Token<'_>>, ParseError> {
    let mut tokens = Vec::new();
    loop {
        text = text
            .trim_start_matches(|c: char| c.is_whitespace() || ",;:.-–—/()\u{feff}".contains(c));
        let (letters, after_letters) = split_while(text, char::is_ascii_uppercase);
        let (digits, after_digits) = split_while(text, char::is_ascii_digit);
        match letters.as_bytes() {
            [] if text.is_empty() => return Ok(tokens),
            [] if !digits.is_empty() => tokens.push(Token::Column(digits)),
            &[letter] => tokens.push(Token::Row(letter)),
            b"TO" => {}
            _ => return Err(ParseError::NotACell),
        }
        text = if digits.is_empty() { after_letters } else { after_digits };
    }
}
