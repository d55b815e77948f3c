//! A built-in level. It aims from the chart alone, so it can take up any game at any turn.

use anyhow::Result;
use battleship::{Briefing, Cell, Computer, Fleet, Level, Method, Rules, Shot};

use super::Contestant;
use crate::seed::{Rng, Seed};

pub struct LevelContestant {
    computer: Computer,
    rng: Rng,
}

impl LevelContestant {
    pub fn new(level: Level, method: Method, seed: Seed) -> Self {
        Self { computer: Computer::new(level).with_method(method), rng: seed.rng() }
    }
}

impl Contestant for LevelContestant {
    fn place(&mut self, rules: Rules) -> Result<Fleet> {
        Ok(self.computer.lay_fleet(rules, &mut self.rng)?)
    }

    fn aim(&mut self, briefing: &Briefing, _: &[Cell]) -> Result<Vec<Shot>> {
        Ok(self.computer.aim(briefing, &mut self.rng))
    }
}
