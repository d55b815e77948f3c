//! Repeatable chance.

use std::fmt;

use rand::{Rng as _, SeedableRng};
use serde::Serialize;

/// A named generator, whose numbers are the same on every machine and in every release.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The source of all the chance in a run, or in one part of it.
#[derive(Clone, Copy, Serialize)]
pub struct Seed(u64);

impl Seed {
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The seed of a numbered part of the run, which no other part's draws can disturb.
    pub fn branch(self, part: u32) -> Self {
        Self(Self(self.rng().next_u64() ^ u64::from(part)).rng().next_u64())
    }

    pub const fn number(self) -> u64 {
        self.0
    }

    pub fn rng(self) -> Rng {
        Rng::seed_from_u64(self.0)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
