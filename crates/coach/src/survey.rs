//! What can be read off a chart by eye: where the ships fit, and how the hits lie.

use battleship::{Cell, Chart, Direction, Mark, Ship, Span};

pub const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];

pub struct Survey<'a> {
    pub chart: &'a Chart,
    /// Each place where a ship afloat could lie.
    pub berths: Vec<(Ship, Span)>,
}

impl<'a> Survey<'a> {
    pub fn new(chart: &'a Chart) -> Self {
        let berths = |ship| chart.room_for(ship).into_iter().map(move |span| (ship, span));
        Self { chart, berths: chart.afloat().flat_map(berths).collect() }
    }

    pub fn open(&self) -> impl Iterator<Item = Cell> {
        self.chart.rules().size().cells().filter(|&cell| self.chart.mark(cell) == Mark::Unknown)
    }

    pub fn hits(&self) -> impl Iterator<Item = Cell> {
        self.chart.rules().size().cells().filter(|&cell| self.is_hit(cell))
    }

    pub fn is_hit(&self, cell: Cell) -> bool {
        matches!(self.chart.mark(cell), Mark::Hit(_))
    }

    /// Whether no ship afloat can be on this cell.
    pub fn is_spent(&self, cell: Cell) -> bool {
        matches!(self.chart.mark(cell), Mark::Miss | Mark::Clear | Mark::Sunk(_))
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = self.chart.rules().size();
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        steps
            .filter_map(move |(down, across)| cell.offset(down, across))
            .filter(move |&neighbour| size.contains(neighbour))
    }

    pub fn hit_beside(&self, cell: Cell) -> Option<Cell> {
        self.neighbours(cell).find(|&neighbour| self.is_hit(neighbour))
    }

    /// The hits that a shot at this cell follows up: those beside it, and any joined to them that
    /// are not known to be on another ship.
    pub fn wound_beside(&self, cell: Cell) -> Vec<Cell> {
        let mut wound: Vec<_> = self.neighbours(cell).filter(|&next| self.is_hit(next)).collect();
        let mut followed = 0;
        while let Some(&hit) = wound.get(followed) {
            for next in self.neighbours(hit) {
                if self.chart.mark(next) == self.chart.mark(hit) && !wound.contains(&next) {
                    wound.push(next);
                }
            }
            followed += 1;
        }
        wound
    }

    pub fn berths_over(&self, cell: Cell) -> impl Iterator<Item = (Ship, Span)> {
        self.berths.iter().copied().filter(move |(_, span)| span.segment(cell).is_some())
    }

    /// How many ways the ships afloat could lie over a cell, if nothing had been fired.
    pub fn room_on_board(&self, cell: Cell) -> usize {
        let through = |length: u8| {
            (0..length)
                .flat_map(move |at| DIRECTIONS.map(|way| Span::through(cell, at, way, length)))
        };
        let spans = self.chart.afloat().map(Ship::length).flat_map(through).flatten();
        spans.filter(|span| self.chart.rules().size().contains(span.last())).count()
    }

    pub fn hits_under(&self, span: Span) -> usize {
        span.cells().filter(|&cell| self.is_hit(cell)).count()
    }

    /// The shortest ship that a net can be cast for. One of a single cell slips through any.
    pub fn shortest_target(&self) -> Option<Ship> {
        self.chart.afloat().filter(|ship| ship.length() > 1).min_by_key(|ship| ship.length())
    }

    /// The straight run through a cell, as far as the cells on either side `belong`.
    pub fn run(&self, cell: Cell, way: Direction, belongs: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let size = self.chart.rules().size();
        let reach = |step: i8| {
            let (down, across) = if way == Direction::Down { (step, 0) } else { (0, step) };
            std::iter::successors(cell.offset(down, across), move |previous| {
                previous.offset(down, across)
            })
            .take_while(|&next| size.contains(next) && belongs(next))
        };
        let mut run: Vec<_> = reach(-1).chain([cell]).chain(reach(1)).collect();
        run.sort_unstable();
        run
    }

    /// Whether one ship afloat could cover all of these cells.
    pub fn one_ship_covers(&self, cells: &[Cell]) -> bool {
        self.berths.iter().any(|(_, span)| cells.iter().all(|&cell| span.segment(cell).is_some()))
    }

    /// Hits that are easily taken for a ship that has been dealt with: a line that no one ship could
    /// cover, or one left over beside a wreck.
    pub fn misleading_hits(&self) -> Option<Vec<Cell>> {
        let line = |hit| DIRECTIONS.map(|way| self.run(hit, way, |other| self.is_hit(other)));
        let is_by_wreck = |&hit: &Cell| {
            self.neighbours(hit)
                .any(|neighbour| matches!(self.chart.mark(neighbour), Mark::Sunk(_)))
        };
        let split = self.hits().flat_map(line).find(|line| !self.one_ship_covers(line));
        split.or_else(|| self.hits().find(is_by_wreck).map(|hit| vec![hit]))
    }
}
