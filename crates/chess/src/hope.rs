//! Whether a side could still mate, given every help from its opponent. Where that cannot be told
//! cheaply, it could.

use cozy_chess::{BitBoard, Board, Color, Piece, Square};
use cozy_chess::{get_bishop_moves, get_king_moves, get_pawn_attacks};

/// How far forced play is followed, in plies.
const FORESIGHT: u8 = 3;

/// Whether the side could mate, as far as its pieces, the pawns and the next few moves show.
pub fn could_mate(board: &Board, side: Color) -> bool {
    could_mate_after(board, side, FORESIGHT)
}

fn could_mate_after(board: &Board, side: Color, plies: u8) -> bool {
    if !board.generate_moves(|_| true) {
        return board.side_to_move() != side && !board.checkers().is_empty();
    }
    let keeps_hope = |mv| {
        let mut next = board.clone();
        next.play_unchecked(mv);
        could_mate_after(&next, side, plies - 1)
    };
    has_material(board, side)
        && !is_walled_off(board, side)
        && (plies == 0 || board.generate_moves(|moves| moves.into_iter().any(keeps_hope)))
}

/// Whether the side has the pieces to mate.
pub fn has_material(board: &Board, side: Color) -> bool {
    let all = |piece| board.pieces(piece);
    let force = board.colors(side) - all(Piece::King);
    if force.is_empty() {
        false
    } else if force.is_subset(all(Piece::Bishop)) {
        // The king must be hemmed in on squares of the colour that the bishops cannot attack.
        let shades = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES];
        let one_shade = shades.into_iter().any(|shade| all(Piece::Bishop).is_subset(shade));
        !one_shade || !(all(Piece::Pawn) | all(Piece::Knight)).is_empty()
    } else if force.len() == 1 && force.is_subset(all(Piece::Knight)) {
        // A queen that hemmed in her king would always be able to take the knight.
        !(board.occupied() - force - all(Piece::King) - all(Piece::Queen)).is_empty()
    } else {
        true
    }
}

/// Whether no pawn can ever move or be taken, and the side can never give check past them.
pub fn is_walled_off(board: &Board, side: Color) -> bool {
    let others =
        board.pieces(Piece::Knight) | board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    if !others.is_empty() || !board.checkers().is_empty() || board.en_passant().is_some() {
        return false;
    }
    let [Some(own), Some(other)] = [side, !side].map(|side| Ground::behind_wall(board, side))
    else {
        return false;
    };
    own.bishops.is_disjoint(other.king)
}

/// The squares that a side's pieces could ever stand on.
struct Ground {
    king: BitBoard,
    bishops: BitBoard,
}

impl Ground {
    /// None if the side could move a pawn, take one, or give one something to take.
    fn behind_wall(board: &Board, side: Color) -> Option<Self> {
        let (wall, own) = (board.pieces(Piece::Pawn), |piece| board.colored_pieces(side, piece));
        let theirs = wall - own(Piece::Pawn);
        let guarded = spread(theirs, |pawn| get_pawn_attacks(pawn, !side));
        let forward = if side == Color::White { 1 } else { -1 };
        let is_blocked =
            |pawn: Square| pawn.try_offset(0, forward).is_some_and(|ahead| wall.has(ahead));

        let king = flood(own(Piece::King), |at| get_king_moves(at) - own(Piece::Pawn) - guarded);
        let bishops = flood(own(Piece::Bishop), |at| get_bishop_moves(at, wall) - own(Piece::Pawn));
        let holds = own(Piece::Pawn).into_iter().all(is_blocked)
            && (own(Piece::Pawn) | bishops).is_disjoint(guarded)
            && (king | bishops).is_disjoint(theirs);
        holds.then_some(Self { king, bishops })
    }
}

fn spread(from: BitBoard, step: impl Fn(Square) -> BitBoard) -> BitBoard {
    from.into_iter().fold(BitBoard::EMPTY, |reached, square| reached | step(square))
}

/// Every square that any number of steps can reach.
fn flood(start: BitBoard, step: impl Fn(Square) -> BitBoard) -> BitBoard {
    let (mut reached, mut edge) = (start, start);
    while !edge.is_empty() {
        edge = spread(edge, &step) - reached;
        reached |= edge;
    }
    reached
}
