//! The board that a player looks at.

use anstyle::{Ansi256Color, Style};
use chess::{Color, Game, Piece, Role, Square};

use crate::console::{FAINT, paint};

/// Dark, then light.
const SQUARES: [u8; 2] = [137, 180];
const LAST_MOVE: [u8; 2] = [100, 143];
const CHECK: u8 = 167;
/// White's, then Black's.
const INKS: [u8; 2] = [231, 16];

/// The position from one side's seat, with what each side has taken beside its back rank.
pub fn draw(game: &Game, seat: Color) -> String {
    let mut files = [0, 1, 2, 3, 4, 5, 6, 7];
    if seat == Color::Black {
        files.reverse();
    }
    let rows = files.iter().rev().map(|&rank| {
        let squares = files.iter().filter_map(|&file| Square::new(file, rank));
        let cells: String = squares.map(|square| cell(game, square)).collect();
        let taken = match rank {
            0 => spoils(game, Color::White),
            7 => spoils(game, Color::Black),
            _ => String::new(),
        };
        format!(" {} {cells}{taken}\n", paint(FAINT, rank + 1))
    });
    let letters = files.map(|file| char::from(b'a' + file).to_string()).join("  ");
    format!("\n{}    {}\n", rows.collect::<String>(), paint(FAINT, letters))
}

fn cell(game: &Game, square: Square) -> String {
    let piece = game.position().piece_at(square);
    let shade = usize::from((square.file() + square.rank()) % 2);
    let ground = if game.position().checked_king() == Some(square) {
        CHECK
    } else if game.moves().last().is_some_and(|last| [last.from, last.to].contains(&square)) {
        LAST_MOVE[shade]
    } else {
        SQUARES[shade]
    };
    // The dot of an empty square shows only where there is no colour.
    let ink = piece.map_or(ground, |piece| INKS[piece.color]);
    let style: Style = Ansi256Color(ink).on(Ansi256Color(ground)).bold();
    paint(style, format_args!(" {} ", piece.map_or('.', letter)))
}

/// As in a FEN: capitals for White.
fn letter(Piece { color, role }: Piece) -> char {
    if color == Color::White { role.letter() } else { role.letter().to_ascii_lowercase() }
}

fn spoils(game: &Game, captor: Color) -> String {
    let taken = game.captured_by(captor, game.moves().len());
    let theirs = |role: Role| letter(Piece { color: captor.other(), role });
    let letters: String = taken.into_iter().map(theirs).collect();
    if letters.is_empty() { letters } else { paint(FAINT, format_args!("  took {letters}")) }
}
