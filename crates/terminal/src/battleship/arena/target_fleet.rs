//! A fleet under fire, as the referee sees it.
//!
//! The engine's `Game` will not do: it has two sides, and it refuses a shot at the water beside a
//! wreck, which from a bot is only a wasted one.

use anyhow::ensure;
use battleship::{Cell, Chart, Fleet, Mark};

use crate::battleship::protocol::{Effect, News};

pub struct TargetFleet {
    fleet: Fleet,
    chart: Chart,
    shots: u8,
}

impl TargetFleet {
    pub fn new(fleet: Fleet) -> Self {
        Self { fleet, chart: Chart::new(fleet.rules()), shots: 0 }
    }

    /// What the shot does. The error says what an illegal shot's gunner did.
    pub fn strike(&mut self, target: Cell) -> anyhow::Result<Effect> {
        let is_on_board = self.chart.rules().size().contains(target);
        ensure!(is_on_board, "fired illegally: {target} is off the board");
        let is_fresh = matches!(self.chart.mark(target), Mark::Unknown | Mark::Clear);
        ensure!(is_fresh, "fired illegally: {target} has already been fired at");
        let is_struck = |cell| cell == target || self.chart.mark(cell) != Mark::Unknown;
        let effect = match self.fleet.ship_at(target) {
            None => Effect::Miss,
            Some((_, span)) if span.cells().all(is_struck) => Effect::Sunk(span),
            Some(_) => Effect::Hit,
        };
        effect.note(target, &mut self.chart)?;
        self.shots += 1;
        Ok(effect)
    }

    pub const fn shots(&self) -> u8 {
        self.shots
    }

    pub fn is_conquered(&self) -> bool {
        self.chart.afloat().next().is_none()
    }

    pub fn reveal(&self) -> News {
        News::Reveal(self.fleet.ships().map(|(_, span)| span).collect())
    }
}
