//! A fleet under fire, as the referee sees it.
//!
//! The engine's `Game` will not do: it has two sides, and it refuses a shot at the water beside a
//! wreck, which from a bot is only a wasted one.

use battleship::{Cell, Fleet};

use crate::battleship::{
    protocol::{Effect, News},
    shot_log::ShotLog,
};

pub struct TargetFleet {
    fleet: Fleet,
    log: ShotLog,
    shots: u8,
}

impl TargetFleet {
    pub fn new(fleet: Fleet) -> Self {
        Self { fleet, log: ShotLog::new(fleet.rules()), shots: 0 }
    }

    /// What the shot does. The error says what an illegal shot's gunner did.
    pub fn strike(&mut self, target: Cell) -> anyhow::Result<Effect> {
        self.log.check(target)?;
        let ship = self.fleet.ship_at(target);
        let effect = ship.map_or(Effect::Miss, |(_, span)| self.log.effect_on(span, target));
        self.log.add(target, effect)?;
        self.shots += 1;
        Ok(effect)
    }

    pub const fn shots(&self) -> u8 {
        self.shots
    }

    pub fn is_conquered(&self) -> bool {
        self.log.has_sunk_all()
    }

    pub fn reveal(&self) -> News {
        News::reveal(self.fleet)
    }
}
