//! The rules for a bot's shots, which are the same in the arena and online.

use anyhow::ensure;
use battleship::{Cell, Chart, Mark, Rules, Span};

use super::protocol::Effect;

/// A bot's shots in one game, and what it was told of each.
pub struct ShotLog(Chart);

impl ShotLog {
    pub fn new(rules: Rules) -> Self {
        Self(Chart::new(rules))
    }

    /// The error says what the bot did. The water beside a wreck is only a wasted shot.
    pub fn check(&self, target: Cell) -> anyhow::Result<()> {
        let is_on_board = self.0.rules().size().contains(target);
        ensure!(is_on_board, "fired illegally: {target} is off the board");
        let is_fresh = matches!(self.0.mark(target), Mark::Unknown | Mark::Clear);
        ensure!(is_fresh, "fired illegally: {target} has already been fired at");
        Ok(())
    }

    /// What a shot at `target` does to the ship that lies there.
    pub fn effect_on(&self, ship: Span, target: Cell) -> Effect {
        let is_struck = |cell| cell == target || self.0.mark(cell) != Mark::Unknown;
        if ship.cells().all(is_struck) { Effect::Sunk(ship) } else { Effect::Hit }
    }

    pub fn add(&mut self, target: Cell, effect: Effect) -> anyhow::Result<()> {
        effect.note(target, &mut self.0)
    }

    pub fn has_sunk_all(&self) -> bool {
        self.0.afloat().next().is_none()
    }
}
