//! Figures in columns.

use crate::console::{BOLD, paint};

/// The first column is aligned left and the others right. A row may stop short.
pub fn table(headings: &[&str], rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).fold(headings[column].chars().count(), usize::max)
    };
    let line = |cells: Vec<&str>| {
        let padded = cells.iter().enumerate().map(|(column, cell)| match column {
            0 => format!("{cell:<0$}", width(column)),
            _ => format!("{cell:>0$}", width(column)),
        });
        padded.collect::<Vec<_>>().join("   ")
    };
    let body = rows.iter().map(|row| line(row.iter().map(String::as_str).collect()));
    format!("{}\n{}", paint(BOLD, line(headings.into())), body.collect::<Vec<_>>().join("\n"))
}
