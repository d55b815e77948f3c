use crate::{Cell, Fleet, Rules};

/// What the Admiral has seen of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    fleets: Vec<Fleet>,
    hunts: Vec<(Rules, Vec<Cell>)>,
}

impl Memory {
    /// Adds a fleet that the player laid.
    pub fn see_fleet(&mut self, fleet: &Fleet) {
        self.fleets.push(*fleet);
    }

    /// Adds the cells that the player fired at in one game, in order.
    pub fn see_hunt(&mut self, rules: Rules, cells: &[Cell]) {
        self.hunts.push((rules, cells.into()));
    }
}
