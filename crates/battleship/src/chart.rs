use crate::{Cell, Draft, Report, Rules, Ship, Span, cell_set::CellSet};

/// What a [`Chart`] shows on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not fired at yet. Only such a cell can be a target.
    Unknown,
    /// Fired at, and empty.
    Miss,
    /// Never fired at, but beside a wreck while ships keep apart.
    Clear,
    /// Part of a ship that is still afloat, named if the rules name hits.
    Hit(Option<Ship>),
    /// Part of this wreck.
    Sunk(Ship),
}

/// All that one side knows of the other's waters: the cells it struck, and what it was told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    misses: CellSet,
    clear: CellSet,
    /// Hits on ships still afloat.
    hits: CellSet,
    /// The same hits by ship, when the rules name them.
    named: [CellSet; Rules::MOST_SHIPS],
    wrecks: Draft,
    wreckage: CellSet,
}

impl Chart {
    pub(crate) fn new(rules: Rules) -> Self {
        let none = CellSet::default();
        Self {
            misses: none,
            clear: none,
            hits: none,
            named: [none; Rules::MOST_SHIPS],
            wrecks: Draft::new(rules),
            wreckage: none,
        }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.wrecks.rules()
    }

    /// What is known of this cell.
    pub fn mark(&self, cell: Cell) -> Mark {
        if self.misses.contains(cell) {
            Mark::Miss
        } else if self.clear.contains(cell) {
            Mark::Clear
        } else if self.hits.contains(cell) {
            Mark::Hit(self.afloat().find(|&ship| self.hits_on(ship).contains(cell)))
        } else if self.wreckage.contains(cell)
            && let Some((ship, _)) = self.wrecks.ship_at(cell)
        {
            Mark::Sunk(ship)
        } else {
            Mark::Unknown
        }
    }

    /// The ships sunk and where they lay, in fleet order.
    pub fn wrecks(&self) -> impl Iterator<Item = (Ship, Span)> {
        self.wrecks.placed()
    }

    /// The ships not yet sunk, in fleet order.
    pub fn afloat(&self) -> impl Iterator<Item = Ship> {
        self.wrecks.docked()
    }

    /// The cells that can still be targets.
    pub(crate) fn open(&self) -> CellSet {
        CellSet::board(self.rules().size()) - (self.misses | self.clear | self.hits | self.wreckage)
    }

    pub(crate) const fn hits(&self) -> CellSet {
        self.hits
    }

    /// The hits that were said to be on this ship.
    pub(crate) const fn hits_on(&self, ship: Ship) -> CellSet {
        self.named[ship.index()]
    }

    pub(crate) fn record(&mut self, cell: Cell, report: Report) {
        match report {
            Report::Miss => self.misses.insert(cell),
            Report::Hit(ship) => {
                self.hits.insert(cell);
                if let Some(ship) = ship {
                    self.named[ship.index()].insert(cell);
                }
            }
            Report::Sunk(ship, span) => {
                self.hits = self.hits - span.set();
                self.wreckage |= span.set();
                self.wrecks.spans[ship.index()] = Some(span);
            }
        }
    }

    /// Marks the water that the rules say is empty around each wreck.
    pub(crate) fn mark_clear_water(&mut self) {
        if self.rules().apart() {
            self.clear |= self.wreckage.with_halo() & self.open();
        }
    }
}
