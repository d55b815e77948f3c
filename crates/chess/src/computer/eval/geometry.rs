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
pub fn distance(a: Square, b: Square) -> usize {
    let across = (a.file() as usize).abs_diff(b.file() as usize);
    across.max((a.rank() as usize).abs_diff(b.rank() as usize))
}

pub const fn count(squares: BitBoard) -> usize {
    squares.len() as usize
}

/// Like [`count`] but stopping at two, which is much quicker.
pub fn few(squares: BitBoard) -> usize {
    usize::from(squares.0 != 0) + usize::from(squares.0 & squares.0.wrapping_sub(1) != 0)
}

/// From 0 for a side's own back rank to 7.
pub fn advance(square: Square, color: Color) -> usize {
    square.rank().relative_to(color) as usize
}

/// The squares as they would be if this side were White.
pub const fn as_white(squares: BitBoard, color: Color) -> BitBoard {
    if matches!(color, Color::White) { squares } else { squares.flip_ranks() }
}
