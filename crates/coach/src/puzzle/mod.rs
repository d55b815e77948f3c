//! Sinking a fleet for certain, when each shot gets the worst answer that still fits.

mod bitboard;
mod recipe;
mod solver;

use std::collections::BTreeMap;

use battleship::{Cell, Chart, Draft, Fleet, PlayError, Report, Rules, Setup};

pub use bitboard::Clues;
use bitboard::{Cells, Layout, SIDE, bit, cells, places, span};
pub use recipe::Recipe;
use solver::{Fleets, Solver};

/// A puzzle, as far as it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    chart: Chart,
    /// Every fleet that fitted at the start.
    layouts: Vec<Layout>,
    /// Those that still do.
    fitting: Fleets,
    hits: Cells,
    allowed: u8,
    missed: u8,
    reports: Vec<(Cell, Report)>,
    mistake: Option<Cell>,
}

/// How a try at a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every ship was sunk.
    Solved,
    /// There was a miss too many.
    Escaped {
        /// A fleet that fits every answer.
        fleet: Fleet,
        /// The first shot after which no play could have solved it.
        mistake: Cell,
    },
}

/// What a fleet says to a shot. Of two that are as bad for the player, the later is given.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    Sunk(Cells),
    Hit,
    Miss,
}

impl Puzzle {
    /// The puzzle that these clues set, if 1 to 64 fleets fit them.
    pub fn new(clues: &Clues) -> Option<Self> {
        let layouts =
            Some(clues.fleets()).filter(|all| (1..=Solver::MAX_FLEETS).contains(&all.len()))?;
        let mut setup = Setup::default();
        (setup.rows, setup.columns, setup.fleet) = (SIDE, SIDE, clues.lengths.clone());
        let mut chart = Chart::new(Rules::try_from(setup).ok()?);
        cells(clues.misses).try_for_each(|cell| chart.note_miss(cell)).ok()?;
        cells(clues.hits).try_for_each(|cell| chart.note_hit(cell)).ok()?;
        let mut solver = Solver::new(&layouts);
        let (fitting, hits, reports) = (solver.all(), clues.hits, Vec::new());
        let allowed = solver.misses_needed(fitting);
        Some(Self { chart, layouts, fitting, hits, allowed, missed: 0, reports, mistake: None })
    }

    /// What the player knows.
    pub const fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The fewest misses with which best play from the start sinks every fleet that fits.
    pub const fn allowed(&self) -> u8 {
        self.allowed
    }

    /// The misses so far.
    pub const fn missed(&self) -> u8 {
        self.missed
    }

    /// Each shot and what it was told, oldest first.
    pub fn reports(&self) -> &[(Cell, Report)] {
        &self.reports
    }

    /// Every next shot that still solves it, among the cells where a ship could be.
    pub fn solutions(&self) -> Vec<Cell> {
        let Some(spare) = self.allowed.checked_sub(self.missed) else { return Vec::new() };
        let mut solver = Solver::new(&self.layouts);
        let plausible = solver.sure_and_possible(self.fitting).1 & !self.hits;
        cells(solver.solutions(self.fitting, plausible, spare)).collect()
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        if self.missed > self.allowed {
            Some(Ending::Escaped { fleet: self.fitting_fleet()?, mistake: self.mistake? })
        } else {
            self.chart.afloat().next().is_none().then_some(Ending::Solved)
        }
    }

    /// The puzzle after these shots, less any that it refuses.
    #[must_use]
    pub fn after(mut self, shots: &[Cell]) -> Self {
        for &cell in shots {
            _ = self.fire(cell);
        }
        self
    }

    /// Fires at a cell. A refused shot changes nothing.
    pub fn fire(&mut self, cell: Cell) -> Result<(), PlayError> {
        if self.ending().is_some() {
            return Err(PlayError::Over);
        }
        self.chart.check_target(cell)?;
        let (cost, answer, fitting) = self.worst_answer(bit(cell)).ok_or(PlayError::Over)?;
        if self.missed + cost > self.allowed {
            self.mistake.get_or_insert(cell);
        }
        self.fitting = fitting;
        // A fleet that fits gave the answer, so the chart cannot refuse it.
        let report = if answer == Answer::Miss {
            self.missed += 1;
            _ = self.chart.note_miss(cell);
            Report::Miss
        } else {
            self.hits |= bit(cell);
            _ = self.chart.note_hit(cell);
            self.sink(answer).unwrap_or(Report::Hit(None))
        };
        self.reports.push((cell, report));
        Ok(())
    }

    /// The answer that forces the most misses, with their number and the fleets that give it.
    fn worst_answer(&self, shot: Cells) -> Option<(u8, Answer, Fleets)> {
        let mut answers = BTreeMap::<Answer, Fleets>::new();
        for fleet in places(self.fitting) {
            let answer = match self.layouts[fleet].iter().find(|&ship| ship & shot != 0) {
                None => Answer::Miss,
                Some(&ship) if ship & !self.hits == shot => Answer::Sunk(ship),
                Some(_) => Answer::Hit,
            };
            *answers.entry(answer).or_default() |= 1 << fleet;
        }
        let mut solver = Solver::new(&self.layouts);
        let costed = answers.into_iter().map(|(answer, fleets)| {
            (u8::from(answer == Answer::Miss) + solver.misses_needed(fleets), answer, fleets)
        });
        costed.max_by_key(|&(cost, answer, fleets)| (cost, fleets.count_ones(), answer))
    }

    fn sink(&mut self, answer: Answer) -> Option<Report> {
        let Answer::Sunk(ship) = answer else { return None };
        let span = span(ship)?;
        self.chart.note_sunk(span).ok()?;
        let (ship, _) = self.chart.wrecks().find(|&(_, wreck)| wreck == span)?;
        Some(Report::Sunk(ship, span))
    }

    fn fitting_fleet(&self) -> Option<Fleet> {
        let mut draft = Draft::new(self.chart.rules());
        let layout = &self.layouts[places(self.fitting).next()?];
        let afloat = layout.iter().filter(|&ship| ship & !self.hits != 0);
        let afloat = self.chart.afloat().zip(afloat.filter_map(|&ship| span(ship)));
        for (ship, span) in self.chart.wrecks().chain(afloat) {
            draft.place(ship, span).ok()?;
        }
        draft.finish()
    }
}
