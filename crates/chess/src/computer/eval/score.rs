//! A value that depends on the stage of the game.

use std::{
    iter::Sum,
    ops::{Add, AddAssign, Div, Mul, Sub},
};

use cozy_chess::BitBoard;

/// Centipawns in the middlegame, and in the endgame.
#[derive(Clone, Copy, Default)]
pub struct Score(pub i32, pub i32);

impl Score {
    /// This much for each of the squares.
    pub fn each(self, squares: BitBoard) -> Self {
        self * count(squares)
    }

    /// This much if the condition holds, and otherwise nothing.
    pub fn when(self, condition: bool) -> Self {
        self * i32::from(condition)
    }
}

pub const fn count(squares: BitBoard) -> i32 {
    squares.len().cast_signed()
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Score {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

impl Div<i32> for Score {
    type Output = Self;

    fn div(self, parts: i32) -> Self {
        Self(self.0 / parts, self.1 / parts)
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Add::add)
    }
}
