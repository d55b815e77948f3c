//! The boards that a player looks at.

use std::iter::zip;

use anstyle::{AnsiColor, Style};
use battleship::{Cell, Chart, Draft, Mark};

use crate::{
    battleship::grid,
    console::{BOLD, FAINT, Window, paint},
};

const SHIP: Style = AnsiColor::Green.on_default().bold();
/// The news above a pair of boards and the question below, which should stay in view with them.
const LINES_AROUND: usize = 4;
const WIDEST_GAP: usize = 4;

/// Two boards, one above the other unless the window has room for them only side by side.
pub fn pair(boards: &[Board; 2], window: Option<Window>) -> String {
    let [first, second] = boards.each_ref().map(Board::draw);
    let stacked = format!("{}\n{second}", first.trim_end());
    let short = window.filter(|window| window.rows < stacked.lines().count() + LINES_AROUND);
    let Some(spare) = short.and_then(|window| window.columns.checked_sub(2 * boards[0].width()))
    else {
        return stacked;
    };
    let gap = " ".repeat(spare.min(WIDEST_GAP));
    let [left, right] = boards.each_ref().map(Board::compact);
    let lines: Vec<_> = zip(left, right).map(|(left, right)| left + &gap + &right).collect();
    format!("\n{}\n", lines.join("\n"))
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
        let (mut lines, roster) = (self.grid(), self.roster());
        lines.resize(lines.len().max(1 + roster.len()), " ".repeat(self.width()));
        for (line, entry) in lines[1..].iter_mut().zip(roster) {
            line.push_str(&entry);
        }
        format!("\n  {}\n{}\n", paint(BOLD, self.title), lines.join("\n"))
    }

    /// Lines of equal width, with the lengths afloat in place of the roster.
    fn compact(&self) -> Vec<String> {
        let pad = |text: &str| format!("  {text:0$.0$}", self.width() - 2);
        let lengths: Vec<_> = self.chart.afloat().map(|ship| ship.length().to_string()).collect();
        let afloat = pad(&format!("Afloat: {}", lengths.join(" ")));
        [vec![paint(BOLD, pad(self.title))], self.grid(), vec![afloat]].concat()
    }

    fn grid(&self) -> Vec<String> {
        grid::lines(self.chart.rules().size(), Self::CELL_WIDTH, |cell| self.cell(cell))
    }

    fn width(&self) -> usize {
        grid::MARGIN + Self::CELL_WIDTH * usize::from(self.chart.rules().size().columns())
    }

    fn cell(&self, cell: Cell) -> String {
        let (letter, style) = match self.chart.mark(cell) {
            Mark::Unknown if self.shown.ship_at(cell).is_some() => ('S', SHIP),
            mark => grid::symbol(mark),
        };
        if self.last_shot == Some(cell) && style != grid::WRECK {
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

#[cfg(test)]
mod tests {
    use battleship::Preset;

    use super::*;

    #[test]
    fn boards_stand_side_by_side_only_in_a_short_wide_window() {
        let rules = Preset::Skirmish.rules();
        let (chart, shown) = (&Chart::new(rules), Draft::new(rules));
        let boards = ["Ours", "Theirs"].map(|title| Board { title, chart, shown, last_shot: None });
        let draw = |columns, rows| pair(&boards, Some(Window { columns, rows }));

        let beside = anstream::adapter::strip_str(&draw(32, 12)).to_string();
        let lines: Vec<_> = beside.lines().map(str::trim_end).collect();
        assert_eq!(lines[1], "  Ours            Theirs");
        assert_eq!(lines[3], "  A  .  .  .  .   A  .  .  .  .");
        assert_eq!(lines[7], "  Afloat: 3 2     Afloat: 3 2");
        assert_eq!(draw(31, 12), pair(&boards, None));
        assert_eq!(draw(80, 24), pair(&boards, None));
    }
}
