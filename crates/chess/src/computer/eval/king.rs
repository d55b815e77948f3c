//! King safety: the pawns in front of it, and the pieces that are after it.

use cozy_chess::{Board, File, Piece, get_bishop_moves, get_knight_moves, get_rook_moves};

use super::{
    Army, Score, count,
    geometry::{advance, ahead},
};

/// By the rank of the nearest pawn on a file by the king. The first entry is for having none.
const SHIELD: [i32; 8] = [-23, 7, 1, -5, -17, -13, -16, 0];
/// The same for the other side's pawns.
const STORM: [i32; 8] = [-10, -1, -17, -10, -5, -1, -6, 0];

/// The danger of a safe check, by the piece that could give it.
const SAFE_CHECK: [i32; Piece::NUM] = [0, 57, 28, 58, 47, 0];
/// The danger of an attacked square by the king that only he or his queen defends.
const WEAK_SQUARE: i32 = 14;
/// How much less dangerous an attack is without a queen.
const NO_QUEEN: i32 = 52;

pub fn shelter(us: &Army, them: &Army) -> Score {
    let rank = us.king.rank().bitboard();
    let in_front = rank | ahead(rank, us.color);
    let middle = (us.king.file() as usize).clamp(1, 6);
    let cover = File::ALL[middle - 1..=middle + 1].iter().map(|file| {
        let [own, other] = [us.pawns, them.pawns].map(|pawns| {
            let ranks = (pawns & in_front & file.bitboard()).into_iter();
            ranks.map(|pawn| advance(pawn, us.color)).min().unwrap_or(0)
        });
        let is_blocked = own > 0 && other == own + 1;
        SHIELD[own] + if is_blocked { STORM[other] / 3 } else { STORM[other] }
    });
    Score(cover.sum(), 0)
}

/// Grows with the square of the danger, since attackers are worth more together than apart.
pub fn attack(board: &Board, us: &Army, them: &Army) -> Score {
    let (king, occupied) = (them.king, board.occupied());
    let last_resorts = them.attacks_by(Piece::King) | them.attacks_by(Piece::Queen);
    let weak = (us.attacks - them.double_attacks) & (last_resorts | !them.attacks);
    let safe = (!them.attacks | weak & us.double_attacks) - board.colors(us.color);
    let (diagonal, straight) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
    let check = |piece, squares| {
        SAFE_CHECK[piece as usize] * count(us.attacks_by(piece) & squares & safe).min(1)
    };
    let has_queen = !board.colored_pieces(us.color, Piece::Queen).is_empty();

    let danger = us.menace * us.besiegers.min(3) / 2
        + WEAK_SQUARE * count(weak & them.attacks_by(Piece::King))
        + check(Piece::Knight, get_knight_moves(king))
        + check(Piece::Bishop, diagonal)
        + check(Piece::Rook, straight)
        + check(Piece::Queen, diagonal | straight)
        - if has_queen { 0 } else { NO_QUEEN };
    let danger = danger.clamp(0, 420);
    Score(danger * danger / 300 + danger / 6, danger / 7)
}
