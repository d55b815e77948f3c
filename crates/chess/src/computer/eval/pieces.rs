//! Where pieces stand in relation to the pawns, and what they threaten.

use cozy_chess::{BitBoard, Board, Piece};

use super::{
    Army, Score, count,
    geometry::{ahead, beside, distance, files, forward, pawn_attacks},
};

const BISHOP_PAIR: Score = Score(19, 54);
/// For each pawn of its own on a bishop's colour.
const HEMMED_BISHOP: Score = Score(-4, -5);
/// For each pawn on the board, since closed positions suit knights.
const KNIGHT_AMONG_PAWNS: Score = Score(0, 2);
/// For each step between a knight or bishop and its own king.
const STRAYING: Score = Score(-2, -1);
const KNIGHT_OUTPOST: Score = Score(22, 13);
const BISHOP_OUTPOST: Score = Score(19, 3);
const BEHIND_A_PAWN: Score = Score(5, 10);
const HALF_OPEN_FILE: Score = Score(16, 13);
/// On top of being half open.
const OPEN_FILE: Score = Score(17, -10);
/// The fourth to the sixth rank, for White and for Black.
const OUTPOST_RANKS: [BitBoard; 2] =
    [BitBoard(0x0000_ffff_ff00_0000), BitBoard(0x0000_00ff_ffff_0000)];

const PAWN_THREAT: Score = Score(45, 31);
const PAWN_PUSH_THREAT: Score = Score(14, 10);
/// A rook or queen attacked by something cheaper.
const HEAVY_THREAT: Score = Score(28, 21);
const MINOR_THREAT: Score = Score(16, 22);
/// A square that the other side covers, but could not safely use.
const CONTESTED: Score = Score(2, -1);
const LOOSE_PIECE: Score = Score(15, 19);
const LOOSE_PAWN: Score = Score(13, 35);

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
        + KNIGHT_AMONG_PAWNS.each(knights) * (count(us.pawns | them.pawns) - 10)
        + STRAYING
            * (knights | bishops).iter().map(|minor| distance(minor, us.king) - 3).sum::<i32>()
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
    let firmly_held = them.attacks_by(Piece::Pawn) | (them.double_attacks - us.double_attacks);
    let pushes = forward(us.pawns, us.color) - board.occupied() - them.attacks_by(Piece::Pawn);
    let safe_pushes = pushes & (us.attacks | !them.attacks);
    PAWN_THREAT.each(pieces & us.attacks_by(Piece::Pawn))
        + PAWN_PUSH_THREAT.each(pieces & pawn_attacks(safe_pushes, us.color))
        + HEAVY_THREAT.each((rooks | queens) & by_minors | queens & us.attacks_by(Piece::Rook))
        + MINOR_THREAT.each((pieces - rooks - queens) & by_minors)
        + CONTESTED.each((us.attacks & them.attacks) - firmly_held)
        + LOOSE_PIECE.each(pieces & loose)
        + LOOSE_PAWN.each(them.pawns & loose)
}
