//! Where pieces stand in relation to the pawns, and what they threaten.

use cozy_chess::{BitBoard, Board, Piece};

use super::{
    Army, Score, count,
    geometry::{ahead, beside, files, forward, pawn_attacks},
};

const BISHOP_PAIR: Score = Score(26, 54);
/// For each pawn of its own on a bishop's colour.
const HEMMED_BISHOP: Score = Score(-2, -6);
const KNIGHT_OUTPOST: Score = Score(26, 16);
const BISHOP_OUTPOST: Score = Score(18, 6);
const BEHIND_A_PAWN: Score = Score(7, 2);
const HALF_OPEN_FILE: Score = Score(14, 7);
/// On top of being half open.
const OPEN_FILE: Score = Score(18, 2);
/// The fourth to the sixth rank, for White and for Black.
const OUTPOST_RANKS: [BitBoard; 2] =
    [BitBoard(0x0000_ffff_ff00_0000), BitBoard(0x0000_00ff_ffff_0000)];

const PAWN_THREAT: Score = Score(52, 36);
const PAWN_PUSH_THREAT: Score = Score(14, 12);
/// A rook or queen attacked by something cheaper.
const HEAVY_THREAT: Score = Score(40, 26);
const MINOR_THREAT: Score = Score(14, 18);
const LOOSE_PIECE: Score = Score(24, 18);
const LOOSE_PAWN: Score = Score(6, 20);

pub fn posts(board: &Board, us: &Army, them: &Army) -> Score {
    let own = |piece| board.colored_pieces(us.color, piece);
    let (knights, bishops, rooks) = (own(Piece::Knight), own(Piece::Bishop), own(Piece::Rook));
    let contestable = beside(ahead(them.pawns, them.color));
    let outposts = (OUTPOST_RANKS[us.color as usize] & us.attacks_by(Piece::Pawn)) - contestable;
    let shades = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES];
    let hemmed = shades.map(|shade| count(bishops & shade) * count(us.pawns & shade));
    let unblocked_rooks = rooks - files(us.pawns);
    BISHOP_PAIR.when(shades.iter().all(|&shade| !bishops.is_disjoint(shade)))
        + HEMMED_BISHOP * (hemmed[0] + hemmed[1])
        + KNIGHT_OUTPOST.each(knights & outposts)
        + BISHOP_OUTPOST.each(bishops & outposts)
        + BEHIND_A_PAWN.each((knights | bishops) & forward(us.pawns | them.pawns, them.color))
        + HALF_OPEN_FILE.each(unblocked_rooks)
        + OPEN_FILE.each(unblocked_rooks - files(them.pawns))
}

pub fn threats(board: &Board, us: &Army, them: &Army) -> Score {
    let theirs = |piece| board.colored_pieces(them.color, piece);
    let pieces = board.colors(them.color) - them.pawns - them.king.bitboard();
    let (rooks, queens) = (theirs(Piece::Rook), theirs(Piece::Queen));
    let by_minors = us.attacks_by(Piece::Knight) | us.attacks_by(Piece::Bishop);
    let outnumbered = us.double_attacks - them.double_attacks - them.attacks_by(Piece::Pawn);
    let loose = (us.attacks - them.attacks) | outnumbered;
    let pushes = forward(us.pawns, us.color) - board.occupied() - them.attacks_by(Piece::Pawn);
    let safe_pushes = pushes & (us.attacks | !them.attacks);
    PAWN_THREAT.each(pieces & us.attacks_by(Piece::Pawn))
        + PAWN_PUSH_THREAT.each(pieces & pawn_attacks(safe_pushes, us.color))
        + HEAVY_THREAT.each((rooks | queens) & by_minors | queens & us.attacks_by(Piece::Rook))
        + MINOR_THREAT.each((pieces - rooks - queens) & by_minors)
        + LOOSE_PIECE.each(pieces & loose)
        + LOOSE_PAWN.each(them.pawns & loose)
}
