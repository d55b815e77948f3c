//! Where pieces stand in relation to the pawns, and what they threaten.

use cozy_chess::{BitBoard, Board, Piece};

use super::{
    army::Army,
    geometry::{ahead, beside, count, few, files, forward, pawn_attacks},
    terms::{
        BEHIND_PAWNS, CONTESTED, Features, HEMMED_BISHOPS, LOOSE, OUTPOSTS, PAWN_THREATS,
        PIECE_THREATS, PINNED, ROOK_FILES,
    },
};

/// The fourth to the sixth rank, for White and for Black.
const OUTPOST_RANKS: [BitBoard; 2] =
    [BitBoard(0x0000_ffff_ff00_0000), BitBoard(0x0000_00ff_ffff_0000)];

pub fn posts(board: &Board, us: &Army, them: &Army, features: &mut Features) {
    let own = |piece| board.colored_pieces(us.color, piece);
    let (knights, bishops, rooks) = (own(Piece::Knight), own(Piece::Bishop), own(Piece::Rook));
    let [dark, light] = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES]
        .map(|shade| if bishops.is_disjoint(shade) { BitBoard::EMPTY } else { shade });
    features.note(HEMMED_BISHOPS, [count(us.pawns & (dark | light))]);

    let contestable = beside(ahead(them.pawns, them.color));
    let outposts = (OUTPOST_RANKS[us.color as usize] & us.attacks_by(Piece::Pawn)) - contestable;
    features.note(OUTPOSTS, [few(knights & outposts), few(bishops & outposts)]);
    let sheltered = forward(us.pawns | them.pawns, them.color);
    features.note(BEHIND_PAWNS, [few((knights | bishops) & sheltered)]);

    let (unblocked, opposed) = (rooks - files(us.pawns), files(them.pawns));
    features.note(ROOK_FILES, [few(unblocked & opposed), few(unblocked - opposed)]);
}

pub fn threats(board: &Board, us: &Army, them: &Army, features: &mut Features) {
    let to_move = usize::from(board.side_to_move() == us.color);
    let theirs = |piece| board.colored_pieces(them.color, piece);
    let pieces = board.colors(them.color) - them.pawns - them.king.bitboard();

    let pushes = forward(us.pawns, us.color) - board.occupied() - them.attacks_by(Piece::Pawn);
    let after_pushes = pawn_attacks(pushes & (us.attacks | !them.attacks), us.color);
    let by_pawns = pieces & us.attacks_by(Piece::Pawn);
    features.note(PAWN_THREATS, [to_move, few(by_pawns), few(pieces & after_pushes)]);

    let (rooks, queens) = (theirs(Piece::Rook), theirs(Piece::Queen));
    let by_minors = pieces & (us.attacks_by(Piece::Knight) | us.attacks_by(Piece::Bishop));
    let heavy = (rooks | queens) & by_minors | queens & us.attacks_by(Piece::Rook);
    features.note(PIECE_THREATS, [to_move, few(heavy), few(by_minors - heavy)]);

    let outnumbered = us.double_attacks - them.double_attacks - them.attacks_by(Piece::Pawn);
    let loose = (us.attacks - them.attacks) | outnumbered;
    features.note(LOOSE, [to_move, few(pieces & loose), few(them.pawns & loose)]);

    let firmly_held = them.attacks_by(Piece::Pawn) | (them.double_attacks - us.double_attacks);
    features.note(CONTESTED, [count((us.attacks & them.attacks) - firmly_held)]);
    features.note(PINNED, [few(board.pinned() & board.colors(us.color)) * to_move]);
}
