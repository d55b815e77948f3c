use std::fmt;

use crate::{Cell, Draft, NotationError, Rules, Ship, Span};

/// Every ship of a side, legally placed. It displays as its ships in fleet order: `A1-A3 C1-D1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fleet(pub(crate) Draft);

impl Fleet {
    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, NotationError> {
        Draft::parse(rules, text)?.finish().ok_or(NotationError::ShipCount)
    }

    /// The rules that it keeps to.
    pub const fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// Each ship and where it lies, in fleet order.
    pub fn ships(&self) -> impl Iterator<Item = (Ship, Span)> {
        self.0.placed()
    }

    /// The ship on this cell, and where it lies.
    pub fn ship_at(&self, cell: Cell) -> Option<(Ship, Span)> {
        self.0.ship_at(cell)
    }
}

impl From<Fleet> for Draft {
    fn from(fleet: Fleet) -> Self {
        fleet.0
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
