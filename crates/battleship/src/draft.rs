use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Cell, Fleet, NotationError, Rules, Ship, Span};

/// The rule that a placement breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlacementError {
    /// Part of the ship is outside the board.
    #[error("The {0} would be off the board.")]
    OffBoard(Ship),
    /// The span has this many cells, and the ship another number.
    #[error("Wrong length: the {0} is {length} long, not {1}.", length = .0.length())]
    WrongLength(Ship, u8),
    /// The first ship shares a cell with the second.
    #[error("The {0} would overlap the {1}.")]
    Overlap(Ship, Ship),
    /// The first ship touches the second, and the rules keep ships apart.
    #[error("The {0} would touch the {1}, and ships must keep apart.")]
    Contact(Ship, Ship),
    /// The ship is still in the dock, or has nowhere to lie the other way.
    #[error("There is no room to turn the {0}.")]
    CannotTurn(Ship),
    /// The ship belongs to other rules.
    #[error("This fleet has no {0}.")]
    NoSuchShip(Ship),
}

/// A fleet being laid: each ship is legally placed, or still in the dock.
///
/// It displays as its ships in fleet order, `-` for a docked one: `A1-A5 - C3-E3 - -`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    rules: Rules,
    pub(crate) spans: [Option<Span>; Rules::MOST_SHIPS],
}

impl Draft {
    /// An empty board, with every ship in the dock.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, spans: [None; Rules::MOST_SHIPS] }
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, NotationError> {
        if text.split_whitespace().count() != rules.ships().count() {
            return Err(NotationError::ShipCount);
        }
        let mut draft = Self::new(rules);
        for (ship, word) in rules.ships().zip(text.split_whitespace()) {
            if word != "-" {
                draft.place(ship, word.parse()?)?;
            }
        }
        Ok(draft)
    }

    /// The rules that it keeps to.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the ship lies, unless it is in the dock.
    pub const fn span(&self, ship: Ship) -> Option<Span> {
        self.spans[ship.index()]
    }

    /// The ships on the board, in fleet order.
    pub fn placed(&self) -> impl Iterator<Item = (Ship, Span)> {
        self.rules.ships().filter_map(|ship| Some((ship, self.span(ship)?)))
    }

    /// The ships in the dock, in fleet order.
    pub fn docked(&self) -> impl Iterator<Item = Ship> {
        self.rules.ships().filter(|&ship| self.span(ship).is_none())
    }

    /// The ship on this cell, and where it lies.
    pub fn ship_at(&self, cell: Cell) -> Option<(Ship, Span)> {
        self.placed().find(|(_, span)| span.segment(cell).is_some())
    }

    /// Whether the ship could be placed at, or moved to, `span`.
    pub fn check(&self, ship: Ship, span: Span) -> Result<(), PlacementError> {
        if !self.rules.ships().any(|own| own == ship) {
            return Err(PlacementError::NoSuchShip(ship));
        }
        if !self.rules.size().contains(span.last()) {
            return Err(PlacementError::OffBoard(ship));
        }
        if span.length() != ship.length() {
            return Err(PlacementError::WrongLength(ship, span.length()));
        }
        let other_within = |cells| {
            let clash = self.placed().find(|&(other, at)| other != ship && at.set().meets(cells));
            clash.map(|(other, _)| other)
        };
        if let Some(other) = other_within(span.set()) {
            return Err(PlacementError::Overlap(ship, other));
        }
        match other_within(span.set().with_halo()) {
            Some(other) if self.rules.apart() => Err(PlacementError::Contact(ship, other)),
            _ => Ok(()),
        }
    }

    /// Places or moves the ship. On an error nothing changes.
    pub fn place(&mut self, ship: Ship, span: Span) -> Result<(), PlacementError> {
        self.check(ship, span)?;
        self.spans[ship.index()] = Some(span);
        Ok(())
    }

    /// Turns the ship about one of its segments, counted from zero. If it does not fit there, it
    /// goes to the nearest place where it does.
    pub fn turn(&mut self, ship: Ship, segment: u8) -> Result<Span, PlacementError> {
        let stuck = PlacementError::CannotTurn(ship);
        let from = self.span(ship).ok_or(stuck)?;
        let pivot = |span: Span| span.cells().nth(segment.into()).unwrap_or(span.last());
        let distance = |to: &Span| {
            let squared = |a: u8, b: u8| u16::from(a.abs_diff(b)).pow(2);
            let (from, to) = (pivot(from), pivot(*to));
            squared(from.row(), to.row()) + squared(from.column(), to.column())
        };
        let to = Span::all(self.rules.size(), ship.length())
            .into_iter()
            .filter(|to| ship.length() == 1 || to.direction() != from.direction())
            .filter(|&to| self.check(ship, to).is_ok())
            .min_by_key(distance)
            .ok_or(stuck)?;
        self.spans[ship.index()] = Some(to);
        Ok(to)
    }

    /// Returns the ship to the dock.
    pub const fn remove(&mut self, ship: Ship) {
        self.spans[ship.index()] = None;
    }

    /// The finished fleet, once the dock is empty.
    pub fn finish(&self) -> Option<Fleet> {
        self.docked().next().is_none().then_some(Fleet(*self))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ship in self.rules.ships() {
            if ship.index() > 0 {
                f.write_str(" ")?;
            }
            match self.span(ship) {
                Some(span) => span.fmt(f)?,
                None => f.write_str("-")?,
            }
        }
        Ok(())
    }
}
