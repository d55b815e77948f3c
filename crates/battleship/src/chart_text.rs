//! A chart as one character for each cell.

use crate::{Cell, Chart, Draft, Mark, Report};

const MISS: char = 'o';
const HIT: char = 'x';

impl Chart {
    /// A string for each row: `.` is unknown, `o` a miss, `-` clear water, `#` a wreck and `x` a hit.
    /// A hit on a named ship is that ship's place in the fleet instead, from `0`.
    pub fn rows(&self) -> Vec<String> {
        let sign = |cell| match self.mark(cell) {
            Mark::Unknown => '.',
            Mark::Miss => MISS,
            Mark::Clear => '-',
            Mark::Hit(ship) => ship.and_then(|ship| ('0'..).nth(ship.index())).unwrap_or(HIT),
            Mark::Sunk(_) => '#',
        };
        let size = self.rules().size();
        let cells = |row| (0..size.columns()).filter_map(move |column| Cell::new(row, column));
        (0..size.rows()).map(|row| cells(row).map(sign).collect()).collect()
    }

    /// The chart with these [`Chart::rows`], and these ships [`Chart::sunk`].
    pub fn from_rows(rows: &[String], sunk: &Draft) -> Self {
        let rules = sunk.rules();
        let mut chart = Self::new(rules);
        for (cell, sign) in rules.size().cells().zip(rows.iter().flat_map(|row| row.chars())) {
            match (sign, sign.to_digit(10)) {
                (MISS, _) => chart.record(cell, Report::Miss),
                (HIT, _) => chart.record(cell, Report::Hit(None)),
                (_, Some(ship)) => {
                    chart.record(cell, Report::Hit(rules.ships().nth(ship as usize)));
                }
                _ => {}
            }
        }
        for (ship, span) in sunk.placed() {
            chart.record(span.last(), Report::Sunk(ship, span));
        }
        chart.mark_clear_water();
        chart
    }
}
