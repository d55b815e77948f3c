//! The Admiral: fires from the odds.

use rand::Rng;

use super::{Briefing, Level, Ratings, density};
use crate::{Memory, Method, Odds, Shot};

#[derive(Clone, Default)]
pub(super) struct Admiral {
    pub method: Method,
    pub memory: Memory,
}

impl Admiral {
    pub fn aim(&mut self, briefing: &Briefing, rng: &mut impl Rng) -> Vec<Shot> {
        Level::Admiral.volley(briefing, rng, |chart, rng| {
            let Ok(odds) = Odds::of(chart, self.method, rng) else { return density::rate(chart) };
            let mut ratings = Ratings::default();
            for cell in chart.open().iter() {
                ratings.add(cell, (odds.chance(cell) * 1e9).round() as u64);
            }
            ratings
        })
    }
}
