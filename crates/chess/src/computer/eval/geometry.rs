//! Moving whole sets of squares about.

use cozy_chess::{BitBoard, Color, File, Square};

/// Each square moved one rank the way that this side's pawns go.
pub fn forward(squares: BitBoard, color: Color) -> BitBoard {
    BitBoard(if color == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

/// Everything further up the same files, as this side sees it.
pub fn ahead(squares: BitBoard, color: Color) -> BitBoard {
    let spread = |bits: u64, by| bits | if color == Color::White { bits << by } else { bits >> by };
    BitBoard([8, 16, 32].into_iter().fold(forward(squares, color).0, spread))
}

/// The squares to the left and right.
pub fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

/// The whole of every file that holds one of the squares.
pub fn files(squares: BitBoard) -> BitBoard {
    squares | ahead(squares, Color::White) | ahead(squares, Color::Black)
}

pub fn pawn_attacks(pawns: BitBoard, color: Color) -> BitBoard {
    beside(forward(pawns, color))
}

/// In king's moves.
pub fn distance(a: Square, b: Square) -> i32 {
    (a.file() as i32 - b.file() as i32).abs().max((a.rank() as i32 - b.rank() as i32).abs())
}

/// From 0 for a side's own back rank to 7.
pub fn advance(square: Square, color: Color) -> usize {
    square.rank().relative_to(color) as usize
}
