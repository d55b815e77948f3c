use crate::{Cell, Chart, Fleet, PlayError, Report};

/// A fleet that does not fire back, to be sunk in as few shots as possible.
///
/// Whatever the fleet's rules, it is one bomb at a time, with no clock and no handicap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    fleet: Fleet,
    chart: Chart,
    reports: Vec<(Cell, Report)>,
}

impl Hunt {
    /// The hunt for this fleet, before its first shot.
    pub fn new(fleet: Fleet) -> Self {
        Self { fleet, chart: Chart::new(fleet.rules().bare()), reports: Vec::new() }
    }

    /// The hunt for this fleet, after shots at these cells.
    pub fn after(fleet: Fleet, cells: &[Cell]) -> Result<Self, PlayError> {
        let mut hunt = Self::new(fleet);
        cells.iter().try_for_each(|&cell| hunt.fire(cell).map(drop))?;
        Ok(hunt)
    }

    /// Fires at a cell. A refused shot changes nothing.
    pub fn fire(&mut self, cell: Cell) -> Result<Report, PlayError> {
        if self.is_over() {
            return Err(PlayError::Over);
        }
        self.chart.check_target(cell)?;
        let report = self.chart.strike(&self.fleet, cell);
        self.chart.mark_clear_water();
        self.reports.push((cell, report));
        Ok(report)
    }

    /// The ships that are hunted.
    pub const fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// What the hunter knows.
    pub const fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Each shot and what it was told, oldest first.
    pub fn reports(&self) -> &[(Cell, Report)] {
        &self.reports
    }

    /// The cells fired at, in order.
    pub fn cells(&self) -> Vec<Cell> {
        self.reports.iter().map(|&(cell, _)| cell).collect()
    }

    /// Whether every ship is sunk.
    pub fn is_over(&self) -> bool {
        self.chart.afloat().next().is_none()
    }
}
