//! Endings in which the count of material misleads.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::geometry::{advance, count, distance};

/// Beyond anything that the weights can say, so that a certain win is always preferred.
pub const WON: i32 = 4000;

/// Whether only the kings and at most one knight or bishop are left.
pub fn is_dead(board: &Board) -> bool {
    let minors = board.pieces(Piece::Knight) | board.pieces(Piece::Bishop);
    board.occupied() - board.pieces(Piece::King) == minors && minors.len() <= 1
}

/// How much of its advantage the leader can expect to turn into a win, in per cent.
pub fn winning_chances(board: &Board, leader: Color) -> u8 {
    if board.occupied().len() > 18 {
        return 100;
    }
    let own = |piece| board.colored_pieces(leader, piece);
    let (ours, theirs) = (force(board, leader), force(board, !leader));
    let has_two_knights_only = ours == 6 && own(Piece::Knight).len() == 2;
    let bishops = board.pieces(Piece::Bishop);
    let opposite_bishops = bishops.len() == 2
        && own(Piece::Bishop).len() == 1
        && (bishops & BitBoard::DARK_SQUARES).len() == 1;
    match own(Piece::Pawn).len() {
        0 if ours <= 3 || has_two_knights_only => 3,
        0 if ours <= theirs + 3 => 15,
        0 => 100,
        _ if holds_the_corner(board, leader, ours) => 5,
        _ if opposite_bishops && ours == 3 && theirs == 3 => 50,
        _ => 100,
    }
}

/// The leader's advantage, if it has the pieces to mate a lone king. It grows as that king is driven
/// to the edge and the other comes up.
pub fn mop_up(board: &Board, leader: Color) -> Option<i32> {
    let (king, lone_king) = (board.king(leader), board.king(!leader));
    if board.colors(!leader) != lone_king.bitboard() {
        return None;
    }
    let force = force(board, leader);
    if force < 5 || winning_chances(board, leader) < 100 {
        return None;
    }
    let (file, rank) = (lone_king.file() as usize, lone_king.rank() as usize);
    let bishops = board.colored_pieces(leader, Piece::Bishop);
    let cornered = if force == 6 && bishops.len() == 1 {
        // Bishop and knight can mate only in a corner of the bishop's colour.
        let is_dark = bishops.is_subset(BitBoard::DARK_SQUARES);
        4 * if is_dark { (file + rank).abs_diff(7) } else { file.abs_diff(rank) }
    } else {
        (2 * file).abs_diff(7) + (2 * rank).abs_diff(7)
    };
    let pawns = board.colored_pieces(leader, Piece::Pawn);
    let marching: usize = pawns.iter().map(|pawn| 100 + 20 * advance(pawn, leader)).sum();
    let progress = 100 * force + marching + 7 * cornered + 14 * (7 - distance(king, lone_king));
    Some(WON + i32::try_from(progress).ok()?)
}

/// A side's pieces, in pawns.
fn force(board: &Board, color: Color) -> usize {
    let own = |piece| board.colored_pieces(color, piece);
    3 * count(own(Piece::Knight) | own(Piece::Bishop))
        + 5 * count(own(Piece::Rook))
        + 9 * count(own(Piece::Queen))
}

/// Whether the defending king blocks rook's pawns that have no help but the wrong bishop.
fn holds_the_corner(board: &Board, leader: Color, force: usize) -> bool {
    let own = |piece| board.colored_pieces(leader, piece);
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::new(file, Rank::Eighth.relative_to(leader));
        let is_dark = BitBoard::DARK_SQUARES.has(corner);
        let other_shade = if is_dark { BitBoard::LIGHT_SQUARES } else { BitBoard::DARK_SQUARES };
        own(Piece::Pawn).is_subset(file.bitboard())
            && force == 3 * count(own(Piece::Bishop) & other_shade)
            && distance(board.king(!leader), corner) <= 1
    })
}
