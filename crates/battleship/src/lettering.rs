//! What people call the cells. What is stored and sent is always a [`Cell`]'s own notation.

use serde::{Deserialize, Serialize};

use crate::{Cell, ParseError, Size, Span, parse::split_while};

/// A way to name cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lettering {
    /// Letters on the rows and numbers on the columns, as a [`Cell`] displays.
    #[default]
    Rows,
    /// Letters on the columns and numbers on the rows.
    Columns,
    /// The same with no J or K.
    Italian,
    /// The same in Russian letters.
    Russian,
    /// The same in Ukrainian letters.
    Ukrainian,
    /// `(x, y)`, counted from 1 at the bottom left.
    Pairs,
}

impl Lettering {
    /// Its letters, in order.
    pub const fn alphabet(self) -> &'static str {
        match self {
            Self::Rows | Self::Columns => "ABCDEFGHIJKL",
            Self::Italian => "ABCDEFGHILMN",
            Self::Russian => "АБВГДЕЖЗИКЛМ",
            Self::Ukrainian => "АБВГДЕЄЖЗИІК",
            Self::Pairs => "",
        }
    }
}

/// The names of one board's rows, columns and cells.
///
/// ```
/// use battleship::{Labels, Lettering, Rules};
///
/// let labels = |lettering| Labels { lettering, size: Rules::default().size() };
/// let cell = "B7".parse()?;
/// assert_eq!(labels(Lettering::Russian).cell(cell), "Ж2");
/// assert_eq!(labels(Lettering::Pairs).parse_list("7, 9")?, [cell]);
/// # Ok::<(), battleship::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labels {
    /// How they are named.
    pub lettering: Lettering,
    /// The board.
    pub size: Size,
}

impl Labels {
    /// The label of a row, which counts from zero at the top.
    pub fn row(self, row: u8) -> String {
        match self.lettering {
            Lettering::Rows => self.letter(row),
            Lettering::Pairs => (i16::from(self.size.rows()) - i16::from(row)).to_string(),
            _ => (row + 1).to_string(),
        }
    }

    /// The label of a column, which counts from zero at the left.
    pub fn column(self, column: u8) -> String {
        match self.lettering {
            Lettering::Rows | Lettering::Pairs => (column + 1).to_string(),
            _ => self.letter(column),
        }
    }

    /// A cell's name.
    pub fn cell(self, cell: Cell) -> String {
        let (row, column) = (self.row(cell.row()), self.column(cell.column()));
        match self.lettering {
            Lettering::Rows => row + &column,
            Lettering::Pairs => format!("({column}, {row})"),
            _ => column + &row,
        }
    }

    /// Reads one or more cells of this board, as loosely as [`Cell::parse_list`] does.
    pub fn parse_list(self, text: &str) -> Result<Vec<Cell>, ParseError> {
        let cells =
            tokens(text)?.chunks(2).map(|pair| self.read(pair)).collect::<Result<Vec<_>, _>>()?;
        if cells.is_empty() { Err(ParseError::NotACell) } else { Ok(cells) }
    }

    /// Reads a ship as its two ends, or its one cell.
    pub fn parse_span(self, text: &str) -> Result<Span, ParseError> {
        Span::from_ends(&self.parse_list(text)?)
    }

    fn letter(self, index: u8) -> String {
        self.lettering.alphabet().chars().nth(index.into()).into_iter().collect()
    }

    fn read(self, pair: &[Token]) -> Result<Cell, ParseError> {
        let index = |digits: &str| digits.parse::<u8>().ok()?.checked_sub(1);
        let (name, row, column) = match (self.lettering, pair) {
            (Lettering::Pairs, [Token::Number(x), Token::Number(y)]) => {
                let row = index(y).and_then(|up| (self.size.rows() - 1).checked_sub(up));
                (format!("({x}, {y})"), row, index(x))
            }
            (Lettering::Pairs, _) => return Err(ParseError::NotACell),
            (
                _,
                [Token::Letter(letter), Token::Number(digits)]
                | [Token::Number(digits), Token::Letter(letter)],
            ) => {
                // Beside a letter, a minus sign can only be a dash.
                let digits = digits.trim_start_matches('-');
                let mut alphabet = self.lettering.alphabet().chars().zip(0..);
                let lettered =
                    alphabet.find(|&(own, _)| latin(own) == latin(*letter)).map(|(_, at)| at);
                let name = format!("{letter}{digits}");
                if self.lettering == Lettering::Rows {
                    (name, lettered, index(digits))
                } else {
                    (name, index(digits), lettered)
                }
            }
            _ => return Err(ParseError::NotACell),
        };
        let cell = row.zip(column).and_then(|(row, column)| Cell::new(row, column));
        cell.filter(|&cell| self.size.contains(cell)).ok_or(ParseError::OffBoard(name))
    }
}

fn latin(letter: char) -> String {
    typing::to_latin(letter.encode_utf8(&mut [0; 4]))
}

enum Token {
    Letter(char),
    Number(String),
}

/// The words of one letter that mean "to" or "and".
const JOINING_LETTERS: &str = "AEIYИІЙ";

/// Any word or sign may part two cells, since "to" differs by language.
fn tokens(mut text: &str) -> Result<Vec<Token>, ParseError> {
    let is_digit =
        |symbol: &char| latin(*symbol).starts_with(|symbol: char| symbol.is_ascii_digit());
    let is_letter = |symbol: &char| matches!(typing::capital(*symbol), 'A'..='Z' | 'Α'..='Ω' | 'Ѐ'..='Я' | 'Ａ'..='Ｚ');
    let mut tokens = Vec::new();
    loop {
        let signs;
        (signs, text) = split_while(text, |symbol| !is_digit(symbol) && !is_letter(symbol));
        // Not the dash of `1,1-1,4`.
        let before_minus = signs.strip_suffix(['-', '−', '－']);
        let is_negative =
            before_minus.is_some_and(|before| !before.is_empty() || tokens.is_empty());
        let sign = if is_negative { "-" } else { "" };
        let (digits, after_digits) = split_while(text, is_digit);
        let (word, after_word) = split_while(text, is_letter);
        let mut letters = word.chars();
        match (letters.next(), letters.next()) {
            (None, _) if digits.is_empty() => break,
            (None, _) => tokens.push(Token::Number([sign, &typing::to_latin(digits)].concat())),
            (Some(letter), None) => tokens.push(Token::Letter(typing::capital(letter))),
            _ if tokens.len() % 2 == 1 || tokens.is_empty() => return Err(ParseError::NotACell),
            _ => {}
        }
        text = if digits.is_empty() { after_word } else { after_digits };
    }
    if let [_, _, .., Token::Letter(letter), _, _] = tokens[..]
        && tokens.len() % 2 == 1
        && JOINING_LETTERS.contains(letter)
    {
        tokens.remove(tokens.len() - 3);
    }
    Ok(tokens)
}
