use thiserror::Error;

use crate::{
    Cell, Draft, Fleet, PlacementError, PlayError, Report, Rules, Ship, Span, cell_set::CellSet,
};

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

/// Why a result cannot be added to a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ChartError {
    /// The cell is outside the board.
    #[error("{0} is off the board.")]
    OffBoard(Cell),
    /// The cell is said to be empty, and to hold a ship.
    #[error("{0} cannot be both a miss and a hit.")]
    MissAndHit(Cell),
    /// The cell is said to hold a ship, but lies beside a wreck while ships keep apart.
    #[error("No ship can lie on {0}: it is beside a wreck, and ships must keep apart.")]
    BesideWreck(Cell),
    /// No ship afloat is as long as this wreck.
    #[error("{0} is {length} long, and no ship of that length is afloat.", length = .0.length())]
    NoSuchShip(Span),
    /// The wreck clashes with another.
    #[error(transparent)]
    Clash(#[from] PlacementError),
}

/// All that one side knows of the other's waters: the cells it struck, and what it was told.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    /// A chart with nothing on it. A [`Game`](crate::Game) keeps its own; this is for following one
    /// that is played elsewhere.
    pub fn new(rules: Rules) -> Self {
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

    /// The same, as a fleet in which each ship afloat is docked.
    pub const fn sunk(&self) -> &Draft {
        &self.wrecks
    }

    /// The ships not yet sunk, in fleet order.
    pub fn afloat(&self) -> impl Iterator<Item = Ship> {
        self.wrecks.docked()
    }

    /// Adds a miss. On an error nothing changes.
    pub fn note_miss(&mut self, cell: Cell) -> Result<(), ChartError> {
        match self.mark_on_board(cell)? {
            Mark::Unknown | Mark::Miss | Mark::Clear => self.misses.insert(cell),
            Mark::Hit(_) | Mark::Sunk(_) => return Err(ChartError::MissAndHit(cell)),
        }
        Ok(())
    }

    /// Adds a hit on a ship that is not named. On an error nothing changes.
    pub fn note_hit(&mut self, cell: Cell) -> Result<(), ChartError> {
        self.check_ship_on(cell)?;
        if self.open().contains(cell) {
            self.record(cell, Report::Hit(None));
        }
        Ok(())
    }

    /// Adds a wreck, whether or not its hits were noted. On an error nothing changes.
    pub fn note_sunk(&mut self, span: Span) -> Result<(), ChartError> {
        if self.wrecks().any(|(_, known)| known == span) {
            return Ok(());
        }
        span.cells().try_for_each(|cell| self.check_ship_on(cell))?;
        let ship = self.afloat().find(|ship| ship.length() == span.length());
        let ship = ship.ok_or(ChartError::NoSuchShip(span))?;
        self.wrecks.check(ship, span)?;
        self.record(span.last(), Report::Sunk(ship, span));
        self.mark_clear_water();
        Ok(())
    }

    /// Whether a shot may be aimed at this cell.
    pub fn check_target(&self, cell: Cell) -> Result<(), PlayError> {
        match self.mark_on_board(cell) {
            Err(_) => Err(PlayError::OffBoard(cell)),
            Ok(Mark::Unknown) => Ok(()),
            Ok(Mark::Clear) => Err(PlayError::ClearWater(cell)),
            Ok(_) => Err(PlayError::AlreadyFired(cell)),
        }
    }

    fn mark_on_board(&self, cell: Cell) -> Result<Mark, ChartError> {
        let is_on_board = self.rules().size().contains(cell);
        is_on_board.then(|| self.mark(cell)).ok_or(ChartError::OffBoard(cell))
    }

    fn check_ship_on(&self, cell: Cell) -> Result<(), ChartError> {
        match self.mark_on_board(cell)? {
            Mark::Miss => Err(ChartError::MissAndHit(cell)),
            Mark::Clear => Err(ChartError::BesideWreck(cell)),
            Mark::Unknown | Mark::Hit(_) | Mark::Sunk(_) => Ok(()),
        }
    }

    /// Where a ship that is afloat could lie, taking no account of the others afloat.
    pub fn room_for(&self, ship: Ship) -> Vec<Span> {
        self.berths(ship, self.rules().apart())
    }

    /// The same, whatever the rules say of keeping apart.
    pub(crate) fn berths(&self, ship: Ship, apart: bool) -> Vec<Span> {
        let (open, own_hits) = (self.open(), self.hits_on(ship));
        let unnamed = self.named.iter().fold(self.hits, |hits, &named| hits - named);
        let allowed = (open | unnamed | own_hits) - self.wreckage.claim(apart);
        let mut spans = Span::all(self.rules().size(), ship.length());
        spans.retain(|span| {
            let cells = span.set();
            allowed.covers(cells)
                && cells.covers(own_hits)
                // Wholly on hits, it would have sunk.
                && cells.meets(open)
                && !(cells.claim(apart) - cells).meets(self.hits)
        });
        spans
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

    /// Records what a shot at this open cell of `fleet` is told.
    pub(crate) fn strike(&mut self, fleet: &Fleet, cell: Cell) -> Report {
        let report = match fleet.ship_at(cell) {
            None => Report::Miss,
            Some((ship, span)) => self.report_on(ship, span),
        };
        self.record(cell, report);
        report
    }

    /// Records what a shot at this open cell was told, as a later state of this chart shows it.
    pub(crate) fn strike_as_in(&mut self, later: &Self, cell: Cell) -> Report {
        let report = match (later.wrecks.ship_at(cell), later.mark(cell)) {
            (Some((ship, span)), _) => self.report_on(ship, span),
            (None, Mark::Hit(ship)) => Report::Hit(ship),
            (None, _) => Report::Miss,
        };
        self.record(cell, report);
        report
    }

    /// What a new hit on this ship is told.
    fn report_on(&self, ship: Ship, span: Span) -> Report {
        if (span.set() - self.hits).len() == 1 {
            Report::Sunk(ship, span)
        } else {
            Report::Hit(self.rules().named_hits().then_some(ship))
        }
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
                self.named[ship.index()] = CellSet::default();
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
