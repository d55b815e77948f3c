use battleship::Size;
use words::{NotALetter, PlayError, ReadError, SeatingError, Tile};

use super::Explain;
use crate::text::list;

impl Explain for SeatingError {
    fn explain_on(&self, _: Size) -> String {
        t!(error_not_allowed).into()
    }
}

impl Explain for ReadError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            &Self::Letter(NotALetter(symbol)) => {
                // Escaping shows what is invisible, but would also put a backslash before a quote.
                let symbol: String = if symbol.is_ascii_graphic() {
                    symbol.into()
                } else {
                    symbol.escape_debug().collect()
                };
                t!(error_words_not_a_letter, symbol)
            }
            Self::LongWord => t!(error_words_long_word).into(),
            Self::Cell(text) => t!(error_words_not_a_square, text),
            Self::Direction(text) => t!(error_words_not_a_direction, text),
            Self::Placement => t!(error_words_not_a_play).into(),
            _ => t!(error_not_allowed).into(),
        }
    }
}

impl Explain for PlayError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::Unreadable(error) => error.explain(),
            Self::NoTiles => t!(error_words_no_tiles).into(),
            Self::TooManyTiles => t!(error_words_too_many_tiles).into(),
            Self::NotOnRack(Tile::Blank) => t!(error_words_no_blank).into(),
            Self::NotOnRack(Tile::Letter(letter)) => {
                t!(error_words_no_letter, letter = letter.to_string())
            }
            Self::OffBoard => t!(error_words_off_board).into(),
            Self::Taken(square, letter) => {
                t!(error_words_taken, square = square.to_string(), letter = letter.to_string())
            }
            Self::NotInLine => t!(error_words_not_in_line).into(),
            Self::Gap(square) => t!(error_words_gap, square = square.to_string()),
            Self::OffCentre => t!(error_words_off_centre).into(),
            Self::Detached => t!(error_words_detached).into(),
            Self::TooShort => t!(error_words_too_short).into(),
            Self::Unknown(words) => {
                t!(error_words_unknown, count = words.len(), words = list(words))
            }
            Self::BagTooLow(count) => t!(error_words_bag_too_low, count),
            Self::GameOver => t!(error_game_over).into(),
            _ => t!(error_unavailable).into(),
        }
    }
}
