//! Why a shot was a mistake, with all that a sentence about it needs.

use battleship::{Cell, Direction, Ship, Weapon};

/// A cell, and its chance of holding a ship, from 0 to 1.
pub type CellChance = (Cell, f64);

/// A cell, and how many ways the ships afloat fit across it.
pub type CellRoom = (Cell, usize);

/// Why a shot was a mistake. `own` is that shot, and `best` the one to have fired.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Reason {
    /// No ship afloat could lie on `cell` and fit the hits too.
    NoFit { cell: Cell },
    /// The gap at `cell` is `room` long, and the smallest ship left is `length`.
    ShortGap { cell: Cell, room: usize, length: u8 },
    /// The pattern is closer than the `length` of the smallest ship left.
    FineNet { length: u8 },
    /// The pattern is wide enough to miss `ship`.
    CoarseNet { ship: Ship },
    /// The edge leaves little room.
    Edge { own: CellRoom, best: CellRoom },
    /// Old shots leave little room.
    Crowding { own: CellRoom, best: CellRoom },
    /// `hit` is no part of the wreck beside it.
    HitBesideWreck { hit: Cell, best: CellChance },
    /// No one ship covers the hits from `first` to `last`, so the ships lie in direction `look`.
    TwoShips { first: Cell, last: Cell, look: Direction, best: CellChance },
    /// The ship at `hit` was still afloat.
    LeftWounded { hit: Cell, own: CellChance, best: CellChance },
    /// A ship had to lie on `best`.
    MissedCertainty { own: CellChance, best: Cell },
    /// The wounded ship was likelier to lie on `best`.
    WrongWay { own: CellChance, best: CellChance },
    /// `weapon` was never fired, and at `best` would have searched so many `cells`.
    KeptWeapon { weapon: Weapon, best: Cell, cells: usize },
    /// `weapon` searched fewer cells than it could have. Each target has its count.
    SmallBlast { weapon: Weapon, own: (Cell, usize), best: (Cell, usize) },
    /// `weapon` searched as many cells as it could have, but less likely ones.
    UnlikelyBlast { weapon: Weapon, own: Cell, best: Cell },
}
