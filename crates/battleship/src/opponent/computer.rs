use rand::Rng;

use super::{Briefing, Level, admiral::Admiral};
use crate::{Cell, Fleet, Hunt, Memory, Method, RoomError, Rules, Shot};

/// A level that plays one opponent game after game. Only the Admiral learns from them.
///
/// Keep one for as long as you can: the Admiral also remembers the odds of its openings.
#[derive(Clone)]
pub struct Computer {
    level: Level,
    admiral: Admiral,
}

impl Computer {
    /// A computer that knows nothing of its opponent.
    pub fn new(level: Level) -> Self {
        Self { level, admiral: Admiral::default() }
    }

    /// Sets how the Admiral finds its odds.
    #[must_use]
    pub fn with_method(mut self, method: Method) -> Self {
        self.admiral.set_method(method);
        self
    }

    /// What it has seen of its opponent.
    pub const fn memory(&self) -> &Memory {
        self.admiral.memory()
    }

    /// Replaces what it has seen of its opponent.
    pub fn set_memory(&mut self, memory: Memory) {
        if *self.memory() != memory {
            *self.admiral.memory_mut() = memory;
        }
    }

    /// Lays its fleet: uniformly at random, but for the Admiral, who hides it.
    pub fn lay_fleet(&self, rules: Rules, rng: &mut impl Rng) -> Result<Fleet, RoomError> {
        self.level.lay_fleet(rules, self.memory(), rng)
    }

    /// The shots of a whole turn.
    pub fn aim(&mut self, briefing: &Briefing, rng: &mut impl Rng) -> Vec<Shot> {
        match self.level {
            Level::Admiral => self.admiral.aim(briefing, rng),
            level => level.aim_at_once(briefing, rng),
        }
    }

    /// Plays a whole [`Hunt`], and returns the cells that it fired at, in order.
    pub fn hunt(&mut self, fleet: &Fleet, rng: &mut impl Rng) -> Vec<Cell> {
        let mut hunt = Hunt::new(*fleet);
        while !hunt.is_over() {
            let shots = self.aim(&hunt.chart().clone().into(), rng);
            let report = shots.first().and_then(|shot| hunt.fire(shot.target()?).ok());
            debug_assert!(report.is_some(), "every level aims legally");
        }
        hunt.cells()
    }

    /// Shows it the opponent's fleet, once a game is over.
    pub fn see_fleet(&mut self, fleet: &Fleet) {
        self.admiral.memory_mut().see_fleet(fleet);
    }

    /// Shows it the cells that the opponent fired at in one game, in order.
    pub fn see_hunt(&mut self, rules: Rules, cells: &[Cell]) {
        self.admiral.memory_mut().see_hunt(rules, cells);
    }
}
