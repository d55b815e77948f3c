//! What features are worth, alone and together.
//!
//! Each feature has a row: its worth in the middlegame and in the endgame, then how much it excites
//! each of a few units on its own side, and on the other. A unit adds the square of its excitement,
//! which is how three attackers come to be worth more than three times one.

use std::{array, iter::zip};

use super::terms::{FEATURES, Features};

pub const UNITS: usize = 23;
pub const WIDTH: usize = 2 + 2 * UNITS;
/// Where a row's two runs of units begin.
pub const RUNS: [usize; 2] = [2, 2 + UNITS];
/// After the features' rows come one for the side to move and one for the other. Their two runs
/// hold what that side's units are worth, in the middlegame and in the endgame.
pub const ROWS: usize = FEATURES + 2;
/// A pawn, or a unit's full excitement.
pub const ONE: i16 = 1024;

#[derive(Clone)]
pub struct Weights(pub Vec<[i16; WIDTH]>);

impl Weights {
    /// The weights that `examples/train.rs` wrote.
    pub fn trained() -> Self {
        Self::from_bytes(include_bytes!("weights.bin"))
    }

    /// Reads every row in turn, in little-endian numbers.
    pub fn from_bytes(bytes: &[u8; 2 * WIDTH * ROWS]) -> Self {
        let (numbers, _) = bytes.as_chunks();
        let rows =
            numbers.chunks(WIDTH).map(|row| array::from_fn(|at| i16::from_le_bytes(row[at])));
        Self(rows.collect())
    }

    /// The first side's advantage in centipawns: in the middlegame, and in the endgame.
    pub fn weigh(&self, sides: &[Features; 2]) -> [i32; 2] {
        let one = i32::from(ONE);
        let sums = [self.sum(&sides[0]), self.sum(&sides[1])];
        let mut worth = [0, 1].map(|at| (i32::from(sums[0][at]) - i32::from(sums[1][at])) * one);
        for side in 0..2 {
            let (own, other) = (&sums[side][RUNS[0]..], &sums[1 - side][RUNS[1]..]);
            let outputs: [i32; UNITS] = array::from_fn(|unit| {
                i32::from(own[unit].saturating_add(other[unit]).clamp(0, ONE)).pow(2) >> ONE.ilog2()
            });
            for (worth, run) in zip(&mut worth, RUNS) {
                let prices = &self.0[FEATURES + side][run..run + UNITS];
                *worth += zip(outputs, prices).map(|(a, &b)| a * i32::from(b)).sum::<i32>();
            }
        }
        worth.map(|worth| worth / (one * one / 100))
    }

    fn sum(&self, features: &Features) -> [i16; WIDTH] {
        let mut sum = [0_i16; WIDTH];
        for &feature in features.as_slice() {
            for (sum, &weight) in zip(&mut sum, &self.0[usize::from(feature)]) {
                *sum = sum.saturating_add(weight);
            }
        }
        sum
    }
}
