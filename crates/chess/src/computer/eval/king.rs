//! King safety: the pawns in front of it, and the pieces that are after it.

use cozy_chess::{
    BitBoard, Board, File, Piece, get_bishop_moves, get_knight_moves, get_rook_moves,
};

use super::{
    army::{Army, is_left},
    geometry::{ahead, as_white, count},
    terms::{
        BESIEGERS, CASTLING, DRAUGHTS, Features, RING_ATTACKS, SAFE_CHECKS, SHELTER, WEAK_SQUARES,
    },
};

pub fn shelter(board: &Board, us: &Army, them: &Army, features: &mut Features) {
    let rank = us.king.rank().bitboard();
    let in_front = rank | ahead(rank, us.color);
    let [own, other] = [us.pawns, them.pawns].map(|pawns| as_white(pawns & in_front, us.color));
    let middle = (us.king.file() as usize).clamp(1, 6);
    for outward in 0..3 {
        let file = if is_left(us.king) { middle + 1 - outward } else { middle - 1 + outward };
        let nearest = |pawns: BitBoard| {
            (pawns & File::index(file).bitboard())
                .next_square()
                .map_or(0, |pawn| pawn.rank() as usize)
        };
        features.note(SHELTER, [outward, nearest(own), nearest(other)]);
    }

    let rights = board.castle_rights(us.color);
    features.note(CASTLING, [rights.short.iter().chain(&rights.long).count()]);
    let walls = board.colors(us.color) | them.pawns;
    let lines = (get_bishop_moves(us.king, walls) | get_rook_moves(us.king, walls)) - walls;
    features.note(DRAUGHTS, [has_queen(board, them), count(lines)]);
}

pub fn attack(board: &Board, us: &Army, them: &Army, features: &mut Features) {
    let (king, occupied, queen) = (them.king, board.occupied(), has_queen(board, us));
    let last_resorts = them.attacks_by(Piece::King) | them.attacks_by(Piece::Queen);
    let weak = (us.attacks - them.double_attacks) & (last_resorts | !them.attacks);
    features.note(BESIEGERS, [queen, us.besiegers]);
    features.note(RING_ATTACKS, [queen, us.ring_attacks]);
    features.note(WEAK_SQUARES, [queen, count(weak & them.attacks_by(Piece::King))]);

    let safe = (!them.attacks | weak & us.double_attacks) - board.colors(us.color);
    let (diagonal, straight) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
    let check = |piece, squares| usize::from(!us.attacks_by(piece).is_disjoint(squares & safe));
    let checks = [
        usize::from(board.side_to_move() == us.color),
        check(Piece::Knight, get_knight_moves(king)),
        check(Piece::Bishop, diagonal),
        check(Piece::Rook, straight),
        check(Piece::Queen, diagonal | straight),
    ];
    features.note(SAFE_CHECKS, checks);
}

fn has_queen(board: &Board, army: &Army) -> usize {
    usize::from(!board.colored_pieces(army.color, Piece::Queen).is_empty())
}
