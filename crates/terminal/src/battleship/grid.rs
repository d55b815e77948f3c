//! Boards as text. Each mark has its own letter, so that colour is never needed.

use anstyle::{AnsiColor, Style};
use battleship::{Cell, Chart, Draft, Mark, Size};

use crate::console::{BOLD, FAINT, paint};

pub const MISS: Style = AnsiColor::Blue.on_default();
pub const HIT: Style = AnsiColor::BrightRed.on_default().bold();
pub const WRECK: Style = AnsiColor::Red.on_default().invert();
const SHIP: Style = AnsiColor::Green.on_default().bold();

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
    std::iter::once(format!("    {}", paint(FAINT, numbers.concat()))).chain(rows).collect()
}

/// One side's waters: the shots that fell there, and beside them the state of each ship.
pub struct Board<'a> {
    pub title: &'a str,
    pub chart: &'a Chart,
    /// The ships that the player may see.
    pub shown: Draft,
    pub last_shot: Option<Cell>,
}

impl Board<'_> {
    const CELL_WIDTH: usize = 3;

    pub fn draw(&self) -> String {
        let size = self.chart.rules().size();
        let mut lines = lines(size, Self::CELL_WIDTH, |cell| self.cell(cell));
        let roster = self.roster();
        let margin = " ".repeat(4 + Self::CELL_WIDTH * usize::from(size.columns()));
        lines.resize(lines.len().max(1 + roster.len()), margin);
        for (line, entry) in lines[1..].iter_mut().zip(roster) {
            line.push_str(&entry);
        }
        format!("\n  {}\n{}\n", paint(BOLD, self.title), lines.join("\n"))
    }

    fn cell(&self, cell: Cell) -> String {
        let (letter, style) = match self.chart.mark(cell) {
            Mark::Unknown if self.shown.ship_at(cell).is_some() => ('S', SHIP),
            mark => symbol(mark),
        };
        if self.last_shot == Some(cell) && style != WRECK {
            format!(" {} ", paint(style.bold().underline(), letter))
        } else {
            paint(style, format_args!(" {letter} "))
        }
    }

    fn roster(&self) -> Vec<String> {
        let ships = || self.chart.rules().ships();
        let width = ships().map(|ship| ship.to_string().len()).max().unwrap_or_default();
        let entries = ships().map(|ship| {
            let entry = format!("   {:width$}  {}", ship.to_string(), ship.length());
            let wreck = self.chart.wrecks().find(|&(sunk, _)| sunk == ship);
            match (wreck, self.shown.span(ship)) {
                (Some((_, span)), _) => paint(FAINT, format_args!("{entry}  {span} sunk")),
                (None, Some(span)) => format!("{entry}  {span}"),
                (None, None) => entry,
            }
        });
        entries.collect()
    }
}
