//! One pass over a side's pieces, for what the other terms need to know of them.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_rook_moves,
};

use super::{
    Score,
    geometry::{forward, pawn_attacks},
    placement::{mobility, placement},
};

/// The danger to a king from each kind of piece that bears on his surroundings.
const MENACE: [i32; Piece::NUM] = [0, 18, 11, 8, 15, 0];
/// The danger from each attack on a square next to him.
const RING_ATTACK: i32 = 7;

pub struct Army {
    pub color: Color,
    pub king: Square,
    pub pawns: BitBoard,
    /// Material, placement and mobility.
    pub standing: Score,
    pub attacks: BitBoard,
    pub double_attacks: BitBoard,
    attacks_by: [BitBoard; Piece::NUM],
    /// How many pieces bear on the other king's surroundings, and their combined menace.
    pub besiegers: i32,
    pub menace: i32,
}

impl Army {
    pub fn new(board: &Board, color: Color) -> Self {
        let own = |piece| board.colored_pieces(color, piece);
        let (king, pawns) = (board.king(color), own(Piece::Pawn));
        let placed = |piece, square: Square| placement(piece, square.relative_to(color));
        let mut army = Self {
            color,
            king,
            pawns,
            standing: pawns.iter().map(|pawn| placed(Piece::Pawn, pawn)).sum(),
            attacks: BitBoard::EMPTY,
            double_attacks: BitBoard::EMPTY,
            attacks_by: [BitBoard::EMPTY; Piece::NUM],
            besiegers: 0,
            menace: 0,
        };
        army.standing += placed(Piece::King, king);
        army.cover(Piece::Pawn, pawn_attacks(pawns, color));
        army.cover(Piece::King, get_king_moves(king));

        let guarded = pawn_attacks(board.colored_pieces(!color, Piece::Pawn), !color);
        let stuck_pawns = pawns & forward(board.occupied(), !color);
        let safe = !(guarded | stuck_pawns | own(Piece::King));
        let ring = get_king_moves(board.king(!color));
        let zone = ring | forward(ring, !color);
        // Pieces in a battery see through each other.
        let diagonal = board.occupied() - own(Piece::Queen);
        let straight = diagonal - own(Piece::Rook);

        let mut add = |piece, square, moves: BitBoard| {
            army.standing += placed(piece, square) + mobility(piece, (moves & safe).len());
            army.cover(piece, moves);
            let is_besieging = i32::from(!moves.is_disjoint(zone));
            army.besiegers += is_besieging;
            army.menace +=
                is_besieging * MENACE[piece as usize] + RING_ATTACK * super::count(moves & ring);
        };
        for square in own(Piece::Knight) {
            add(Piece::Knight, square, get_knight_moves(square));
        }
        for square in own(Piece::Bishop) {
            add(Piece::Bishop, square, get_bishop_moves(square, diagonal));
        }
        for square in own(Piece::Rook) {
            add(Piece::Rook, square, get_rook_moves(square, straight));
        }
        for square in own(Piece::Queen) {
            let moves = get_bishop_moves(square, diagonal) | get_rook_moves(square, diagonal);
            add(Piece::Queen, square, moves);
        }
        army
    }

    pub const fn attacks_by(&self, piece: Piece) -> BitBoard {
        self.attacks_by[piece as usize]
    }

    fn cover(&mut self, piece: Piece, squares: BitBoard) {
        self.double_attacks |= self.attacks & squares;
        self.attacks |= squares;
        self.attacks_by[piece as usize] |= squares;
    }
}
