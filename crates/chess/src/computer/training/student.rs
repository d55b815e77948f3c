//! The weights as fractions, and gradient descent on them by the Adam method.

use std::{array, iter::zip};

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{Lesson, SCALE, expectation};
use crate::computer::eval::{
    Weights,
    terms::FEATURES,
    weights::{ONE, ROWS, RUNS, UNITS, WIDTH},
};

const BATCH: usize = 2048;
const RATE: f32 = 0.0015;
/// How many lessons' worth of evidence holds a feature's weights back from the games' accidents.
const CAUTION: f32 = 100.0;
/// They are held near this share of what they were before.
const MEMORY: f32 = 0.6;

type Row = [f32; WIDTH];

/// An evaluation that is being trained.
pub struct Student(Vec<Row>);

/// What went into the judgement of one lesson.
struct Judgement {
    excitement: [[f32; UNITS]; 2],
    /// How much the middlegame's pawns and the endgame's count, in centipawns.
    shares: [f32; 2],
    expectation: f32,
}

#[expect(clippy::cast_precision_loss, reason = "counts need only be roughly right")]
impl Student {
    /// One that knows only material. A little noise lets its units learn different things.
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut row =
            || array::from_fn(|at| if at < 2 { 0.0 } else { rng.random_range(-0.03..0.036) });
        Self((0..ROWS).map(|_| row()).collect())
    }

    /// One that goes on from a `weights.bin`, if that fits today's features.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let Weights(rows) = Weights::from_bytes(bytes.try_into().ok()?);
        let fraction = |weight| f32::from(weight) / f32::from(ONE);
        Some(Self(rows.iter().map(|row| row.map(fraction)).collect()))
    }

    /// The contents of `weights.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights().0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The mean squared error, in points.
    pub fn error(&self, lessons: &[Lesson]) -> f32 {
        let errors = lessons.iter().map(|lesson| self.judge(lesson).expectation - lesson.truth);
        errors.map(|error| error * error).sum::<f32>() / lessons.len() as f32
    }

    /// Learns from this many lessons drawn at random, in ever smaller steps.
    pub fn study(&mut self, lessons: &[Lesson], draws: usize, rng: &mut impl Rng) {
        let zeros = || vec![[0.0; WIDTH]; ROWS];
        let (mut momentum, mut variance, before) = (zeros(), zeros(), self.0.clone());
        let (steps, caution) = (draws / BATCH, CAUTION * BATCH as f32 / lessons.len() as f32);
        for step in 0..steps {
            let mut slope = zeros();
            let batch: Vec<_> =
                lessons.choose_iter(rng).into_iter().flatten().take(BATCH).collect();
            for lesson in batch {
                self.add_slope(lesson, &mut slope);
            }
            // The first steps are short, while the variance is little known.
            let rate = RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / 200.0).min(1.0);
            for row in 0..ROWS {
                let caution = if row < FEATURES { caution } else { caution / 100.0 };
                for at in 0..WIDTH {
                    let slope =
                        slope[row][at] + caution * (self.0[row][at] - MEMORY * before[row][at]);
                    let (mean, square) = (&mut momentum[row][at], &mut variance[row][at]);
                    *mean += 0.1 * (slope - *mean);
                    *square += 0.01 * (slope * slope + 1e-12 - *square);
                    let weight = self.0[row][at] - rate * *mean / square.sqrt();
                    // Numbers that shrink towards zero end up very slow to compute with.
                    self.0[row][at] =
                        if weight.abs() < 1e-9 { 1e-9 } else { weight.clamp(-8.0, 8.0) };
                }
            }
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "weights are kept in range")]
    pub(super) fn weights(&self) -> Weights {
        let round = |weight: f32| (weight * f32::from(ONE)).round() as i16;
        Weights(self.0.iter().map(|row| row.map(round)).collect())
    }

    /// The same sum as the evaluation's.
    fn judge(&self, lesson: &Lesson) -> Judgement {
        let sums = lesson.features.each_ref().map(|features| {
            let mut sum = [0.0; WIDTH];
            for &feature in features {
                add(&mut sum, &self.0[usize::from(feature)]);
            }
            sum
        });
        let excitement = [0, 1].map(|side| {
            let (own, other) = (&sums[side][RUNS[0]..], &sums[1 - side][RUNS[1]..]);
            array::from_fn(|unit| (own[unit] + other[unit]).clamp(0.0, 1.0))
        });
        let shares = [lesson.phase, 1.0 - lesson.phase].map(|share| 100.0 * share);
        let mut lead = lesson.material;
        for stage in 0..2 {
            lead += shares[stage] * (sums[0][stage] - sums[1][stage]);
            for (units, prices) in zip(&excitement, &self.0[FEATURES..]) {
                let worths =
                    zip(units, &prices[RUNS[stage]..]).map(|(unit, price)| unit * unit * price);
                lead += shares[stage] * worths.sum::<f32>();
            }
        }
        let chances = lesson.chances[usize::from(lead < 0.0)];
        let shares = shares.map(|share| share * chances);
        Judgement { excitement, shares, expectation: expectation(lead * chances) }
    }

    /// Adds how each weight affects the error in one lesson.
    fn add_slope(&self, lesson: &Lesson, slope: &mut [Row]) {
        let Judgement { excitement, shares, expectation } = self.judge(lesson);
        let blame = (expectation - lesson.truth) * expectation * (1.0 - expectation) / SCALE;
        let blame = shares.map(|share| share * blame);
        let mut sums = [[0.0; WIDTH]; 2];
        for stage in 0..2 {
            (sums[0][stage], sums[1][stage]) = (blame[stage], -blame[stage]);
        }
        for side in 0..2 {
            let (prices, price_slopes) = (&self.0[FEATURES + side], &mut slope[FEATURES + side]);
            for (unit, level) in excitement[side].into_iter().enumerate() {
                let [first, second] = RUNS.map(|run| run + unit);
                price_slopes[first] += blame[0] * level * level;
                price_slopes[second] += blame[1] * level * level;
                let steepness = if level < 1.0 { 2.0 * level } else { 0.0 };
                let unit_slope = steepness * (blame[0] * prices[first] + blame[1] * prices[second]);
                (sums[side][first], sums[1 - side][second]) = (unit_slope, unit_slope);
            }
        }
        for (features, sum) in zip(&lesson.features, &sums) {
            for &feature in features {
                add(&mut slope[usize::from(feature)], sum);
            }
        }
    }
}

fn add(sum: &mut Row, row: &Row) {
    for (sum, term) in zip(sum, row) {
        *sum += term;
    }
}
