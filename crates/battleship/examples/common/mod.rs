//! What the simulations share.

#![allow(dead_code, reason = "each simulation uses a part")]

use std::{array, fmt, thread};

use battleship::{Direction, Size, Span};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// A mean and its standard error.
pub struct Estimate {
    mean: f64,
    error: f64,
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean, self.error)
    }
}

/// Runs `trial` once for each seed below `trials`, on all cores.
pub fn estimate(trials: u32, trial: impl Fn(&mut Xoshiro256PlusPlus) -> f64 + Sync) -> Estimate {
    let [estimate] = estimates(trials, |rng| [trial(rng)]);
    estimate
}

/// The same, for a trial that measures several things.
pub fn estimates<const N: usize>(
    trials: u32,
    trial: impl Fn(&mut Xoshiro256PlusPlus) -> [f64; N] + Sync,
) -> [Estimate; N] {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = |core| -> Vec<_> {
        let seeds = (0..trials).skip(core).step_by(cores);
        seeds.map(|seed| trial(&mut Xoshiro256PlusPlus::seed_from_u64(seed.into()))).collect()
    };
    let results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a trial failed")).collect()
    });
    let count = f64::from(trials);
    array::from_fn(|measure| {
        let values = || results.iter().map(|result| result[measure]);
        let mean = values().sum::<f64>() / count;
        let variance = values().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Estimate { mean, error: (variance / count).sqrt() }
    })
}

/// How many there are, as a number to average.
pub fn shots<T>(items: &[T]) -> f64 {
    items.iter().map(|_| 1.0).sum()
}

/// Every place on the board for a ship of this length, which is two or more.
pub fn berths(size: Size, length: u8) -> Vec<Span> {
    let from =
        |cell| [Direction::Across, Direction::Down].map(|way| Span::through(cell, 0, way, length));
    size.cells().flat_map(from).flatten().filter(|span| size.contains(span.last())).collect()
}
