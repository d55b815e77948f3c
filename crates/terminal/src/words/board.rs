//! The board and the rack that a player looks at.

use anstyle::{Ansi256Color, Style};
use matches::words::View;
use words::{Board, Cell, Direction, Premium, Tiles};

use crate::console::{FAINT, paint};

/// Places in the terminal's 256 colours.
const TILE: u8 = 230;
const NEW_TILE: u8 = 221;

/// Premiums are told apart by their signs too, for a terminal with no colour.
pub const LEGEND: &str =
    "2+ and 3+ multiply a letter, 2* and 3* a word. A small letter is a blank.";

pub fn draw(view: &View) -> String {
    let numbers: Vec<_> = (1..=Board::SIDE).map(|number| format!("{number:>2} ")).collect();
    let firsts = Cell::all().filter(|cell| cell.column() == 0);
    let rows = firsts.zip('A'..).map(|(first, letter)| {
        let cells: String =
            first.onwards(Direction::Across).map(|cell| square(view, cell)).collect();
        format!(" {} {cells}", paint(FAINT, letter))
    });
    format!("\n   {}\n{}\n", paint(FAINT, numbers.concat()), rows.collect::<Vec<_>>().join("\n"))
}

/// Each tile with its points, as in ` Q₁₀ `.
pub fn rack(tiles: Tiles) -> String {
    let subscript = |digit: char| char::from_u32(0x2080 + digit.to_digit(10)?);
    let tiles = tiles.iter().map(|tile| {
        let points: String = tile.value().to_string().chars().filter_map(subscript).collect();
        paint(ink_on(TILE).bold(), format_args!(" {tile}{points}"))
    });
    tiles.collect::<Vec<_>>().join(" ")
}

fn square(view: &View, cell: Cell) -> String {
    if let Some(face) = view.table.board.get(cell) {
        let last = view.turns.iter().rev().find_map(|turn| turn.play.as_ref());
        let is_new = last.is_some_and(|play| play.laid().any(|(laid, _)| laid == cell));
        return paint(
            ink_on(if is_new { NEW_TILE } else { TILE }).bold(),
            format_args!(" {face} "),
        );
    }
    let (sign, ground) = match cell.premium() {
        None => return paint(FAINT, " . "),
        Some(Premium::DoubleLetter) => (" 2+", 152),
        Some(Premium::TripleLetter) => (" 3+", 73),
        Some(Premium::DoubleWord) => (" 2*", 180),
        Some(Premium::TripleWord) => (" 3*", 173),
    };
    paint(ink_on(ground), sign)
}

fn ink_on(ground: u8) -> Style {
    Ansi256Color(16).on(Ansi256Color(ground))
}
