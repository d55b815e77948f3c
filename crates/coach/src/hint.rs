//! Why a hint points where it does.

use battleship::{Cell, Chart};

use crate::survey::{DIRECTIONS, Survey};

/// Why a likely cell is likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReason {
    /// It continues a line of hits.
    InLine,
    /// It is beside the hit on this cell.
    BesideHit(Cell),
    /// Ships fit across it in this many ways.
    Room(usize),
}

impl HintReason {
    /// The reason to fire at this cell.
    pub fn of(chart: &Chart, cell: Cell) -> Self {
        let survey = Survey::new(chart);
        let is_in_line = |way| {
            let line = survey.run(cell, way, |other| survey.is_hit(other));
            line.len() > 2 && survey.one_ship_covers(&line)
        };
        if DIRECTIONS.into_iter().any(is_in_line) {
            Self::InLine
        } else if let Some(hit) = survey.hit_beside(cell) {
            Self::BesideHit(hit)
        } else {
            Self::Room(survey.berths_over(cell).count())
        }
    }
}
