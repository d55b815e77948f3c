use rand::Rng;

use super::{Briefing, Level, admiral::Admiral};
use crate::{Cell, Fleet, Memory, Method, RoomError, Rules, Shot};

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
    pub const fn with_method(mut self, method: Method) -> Self {
        self.admiral.method = method;
        self
    }

    /// Lays its fleet.
    pub fn lay_fleet(&self, rules: Rules, rng: &mut impl Rng) -> Result<Fleet, RoomError> {
        Fleet::shuffle(rules, rng)
    }

    /// The shots of a whole turn.
    pub fn aim(&mut self, briefing: &Briefing, rng: &mut impl Rng) -> Vec<Shot> {
        match self.level {
            Level::Admiral => self.admiral.aim(briefing, rng),
            level => level.aim_at_once(briefing, rng),
        }
    }

    /// Shows it the opponent's fleet, once a game is over.
    pub fn see_fleet(&mut self, fleet: &Fleet) {
        self.admiral.memory.see_fleet(fleet);
    }

    /// Shows it the cells that the opponent fired at in one game, in order.
    pub fn see_hunt(&mut self, rules: Rules, cells: &[Cell]) {
        self.admiral.memory.see_hunt(rules, cells);
    }
}
