//! Endings in which the count of material misleads.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::{Army, Score, count, geometry::distance};

/// Whether only the kings and at most one knight or bishop are left.
pub fn is_dead(board: &Board) -> bool {
    let others = board.occupied() - board.pieces(Piece::King);
    others.len() <= 1 && others.is_subset(board.pieces(Piece::Knight) | board.pieces(Piece::Bishop))
}

/// How much of its advantage the leader can expect to turn into a win, in per cent.
pub fn winning_chances(board: &Board, leader: Color) -> i32 {
    if board.occupied().len() > 18 {
        return 100;
    }
    let own = |piece| board.colored_pieces(leader, piece);
    let (ours, theirs) = (force(board, leader), force(board, !leader));
    let pawns = count(own(Piece::Pawn));
    let has_two_knights_only = ours == 6 && own(Piece::Knight).len() == 2;
    let bishops = board.pieces(Piece::Bishop);
    let opposite_bishops = bishops.len() == 2
        && own(Piece::Bishop).len() == 1
        && (bishops & BitBoard::DARK_SQUARES).len() == 1;
    match pawns {
        0 if ours <= 3 || has_two_knights_only => 3,
        0 if ours - theirs <= 3 => 15,
        0 => 100,
        _ if holds_the_corner(board, leader, ours) => 5,
        _ if opposite_bishops && ours == 3 && theirs == 3 => 30 + 5 * pawns,
        _ if ours - theirs <= 1 && ours > 0 => (60 + 10 * pawns).min(100),
        _ => 100,
    }
}

/// Drives a king with no pawns to the edge, and brings the other up to mate it.
pub fn mop_up(board: &Board, us: &Army, them: &Army) -> Score {
    if !them.pawns.is_empty() || force(board, us.color) < force(board, them.color) + 4 {
        return Score::default();
    }
    let (file, rank) = (them.king.file() as i32, them.king.rank() as i32);
    let bishops = board.colored_pieces(us.color, Piece::Bishop);
    let cornered = if force(board, us.color) == 6 && bishops.len() == 1 {
        // Bishop and knight can mate only in a corner of the bishop's colour.
        let is_dark = bishops.is_subset(BitBoard::DARK_SQUARES);
        4 * if is_dark { file + rank - 7 } else { file - rank }.abs()
    } else {
        (2 * file - 7).abs() + (2 * rank - 7).abs()
    };
    Score(1, 1) * (7 * cornered + 14 * (7 - distance(us.king, them.king)))
}

/// A side's pieces, in pawns.
fn force(board: &Board, color: Color) -> i32 {
    let own = |piece| count(board.colored_pieces(color, piece));
    3 * (own(Piece::Knight) + own(Piece::Bishop)) + 5 * own(Piece::Rook) + 9 * own(Piece::Queen)
}

/// Whether the defending king blocks rook's pawns that have no help but the wrong bishop.
fn holds_the_corner(board: &Board, leader: Color, force: i32) -> bool {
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
