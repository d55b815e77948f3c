use leptos::prelude::*;
use words::{Face, Premium, Tile};

use crate::ui::Square;

/// A tile as it is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TileView {
    /// Nothing on a blank that is still on the rack.
    letter: Option<char>,
    /// Nothing on a blank.
    points: Option<u32>,
}

impl From<Tile> for TileView {
    fn from(tile: Tile) -> Self {
        let letter = if let Tile::Letter(letter) = tile { Some(letter) } else { None };
        Self {
            letter: letter.map(words::Letter::to_char),
            points: letter.map(words::Letter::value),
        }
    }
}

impl From<Face> for TileView {
    fn from(face: Face) -> Self {
        Self { letter: Some(face.letter.to_char()), ..face.tile().into() }
    }
}

impl TileView {
    /// `Q, 10 points`, `blank`, `Q, blank`.
    pub fn name(self) -> String {
        match (self.letter.map(String::from), self.points) {
            (Some(letter), Some(score)) => t!(words_tile, letter, score),
            (Some(letter), None) => t!(words_tile_named_blank, letter),
            (None, _) => t!(words_tile_blank).into(),
        }
    }

    /// In the flow of the page, or else at a square of a grid.
    pub fn draw(self, at: Option<Square>, class: &'static str) -> impl IntoView {
        let blank = if self.points.is_none() { "blank" } else { "" };
        let place = at.map(|Square { row, column }| format!("--row:{row};--column:{column}"));
        view! {
            <span class=format!("tile {blank} {class}") style=place translate="no">
                {self.letter}
                <small>{self.points}</small>
            </span>
        }
    }
}

/// The style that gives the bonus squares within an element their letters.
pub fn premium_marks() -> String {
    format!("--letter:\"{}\";--word:\"{}\"", t!(words_initial_letter), t!(words_initial_word))
}

pub const fn premium_class(premium: Premium) -> &'static str {
    match premium {
        Premium::DoubleLetter => "double letter",
        Premium::TripleLetter => "triple letter",
        Premium::DoubleWord => "double word",
        Premium::TripleWord => "triple word",
    }
}
