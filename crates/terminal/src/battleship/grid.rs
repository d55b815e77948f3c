//! A chart as text. Its letters tell the story, so that colour is never needed.

use anstyle::{AnsiColor, Color, Style};
use battleship::{Cell, Mark, Size};

use crate::console::{FAINT, paint};

pub const MISS: Style = AnsiColor::Cyan.on_default();
pub const HIT: Style = AnsiColor::BrightRed.on_default().bold();
pub const WRECK: Style =
    AnsiColor::BrightWhite.on_default().bg_color(Some(Color::Ansi(AnsiColor::Red)));
/// The characters before a row's first cell.
pub const MARGIN: usize = 4;

/// The letter and the style that stand for a mark.
pub const fn symbol(mark: Mark) -> (char, Style) {
    match mark {
        Mark::Unknown => ('.', FAINT),
        Mark::Miss => ('M', MISS),
        Mark::Clear => ('~', MISS.dimmed()),
        Mark::Hit(_) => ('H', HIT),
        Mark::Sunk(_) => ('H', WRECK),
    }
}

/// A line of column numbers, then a line for each row. `draw` must fill `width` characters.
pub fn lines(size: Size, width: usize, draw: impl Fn(Cell) -> String) -> Vec<String> {
    let digits = width - 1;
    let numbers: Vec<_> = (1..=size.columns()).map(|column| format!("{column:digits$} ")).collect();
    let rows = (0..size.rows()).zip('A'..).map(|(row, letter)| {
        let cells: String = size.cells().filter(|cell| cell.row() == row).map(&draw).collect();
        format!("  {} {cells}", paint(FAINT, letter))
    });
    std::iter::once(" ".repeat(MARGIN) + &paint(FAINT, numbers.concat())).chain(rows).collect()
}
