//! What kept tiles and covered squares are worth to later turns, in tenths of a point.
//!
//! `examples/learn.rs` writes the two files: a line for each feature, with its name and its value.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::{Cell, Face, Mode, RACK_SIZE, Tile, Tiles};

/// The first, the second and any further copy of each tile.
pub const COPIES: usize = 0;
/// Each two different tiles, together.
pub const PAIRS: usize = COPIES + 3 * Tile::KINDS;
/// The number of vowels, with the number of consonants.
pub const BALANCE: usize = PAIRS + triangle(Tile::KINDS - 1);
/// A consonant or a vowel laid on each square, mirror images aside.
pub const SQUARES: usize = BALANCE + RACK_SIZE * RACK_SIZE;
pub const FEATURES: usize = SQUARES + 2 * triangle(8);

const fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}

pub struct Values(pub Vec<i32>);

impl Values {
    pub fn learned(mode: Mode) -> &'static Self {
        static BOARD: LazyLock<Values> = LazyLock::new(|| Values::read(include_str!("board.txt")));
        static RACE: LazyLock<Values> = LazyLock::new(|| Values::read(include_str!("race.txt")));
        if mode == Mode::Board { &BOARD } else { &RACE }
    }

    pub fn of_kept(&self, kept: Tiles) -> i32 {
        kept_features(kept).into_iter().map(|feature| self.0[feature]).sum()
    }

    pub fn of_laid(&self, cell: Cell, face: Face) -> i32 {
        self.0[laid_feature(cell, face)]
    }

    fn read(text: &str) -> Self {
        let value = |line: &str| line.rsplit(' ').next()?.parse().ok();
        let mut values: Vec<_> = text.lines().filter_map(value).collect();
        // A race has no squares.
        values.resize(FEATURES, 0);
        Self(values)
    }
}

/// Those of up to six tiles. Keeping none has none, and so is worth nothing.
pub fn kept_features(kept: Tiles) -> ArrayVec<usize, 32> {
    let (mut features, mut kinds) = (ArrayVec::new(), ArrayVec::<usize, RACK_SIZE>::new());
    let (mut vowels, mut consonants, mut copy) = (0, 0, 0);
    for tile in kept.iter().take(RACK_SIZE - 1) {
        let kind = tile.index();
        copy = if kinds.last() == Some(&kind) { 2.min(copy + 1) } else { 0 };
        features.push(COPIES + 3 * kind + copy);
        if copy == 0 {
            features.extend(kinds.iter().map(|earlier| PAIRS + triangle(kind - 1) + earlier));
            kinds.push(kind);
        }
        match tile {
            Tile::Letter(letter) if letter.is_vowel() => vowels += 1,
            Tile::Letter(_) => consonants += 1,
            Tile::Blank => {}
        }
    }
    features.extend((vowels + consonants > 0).then_some(BALANCE + RACK_SIZE * vowels + consonants));
    features
}

pub fn laid_feature(cell: Cell, face: Face) -> usize {
    let [near, far] = cell.folded();
    SQUARES + 2 * (triangle(far) + near) + usize::from(face.letter.is_vowel())
}
