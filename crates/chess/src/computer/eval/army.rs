//! One pass over a side's pieces, for what the other terms need to know of them.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_rook_moves,
};

use super::{
    geometry::{count, few, forward, pawn_attacks},
    terms::{Features, HEADCOUNT, MOBILITY, PLACEMENT},
};

pub struct Army {
    pub color: Color,
    pub king: Square,
    pub pawns: BitBoard,
    pub attacks: BitBoard,
    pub double_attacks: BitBoard,
    attacks_by: [BitBoard; Piece::NUM],
    /// How many pieces bear on the other king's surroundings.
    pub besiegers: usize,
    /// How many attacks they make on the squares next to him.
    pub ring_attacks: usize,
}

impl Army {
    /// Also notes what the side has, where it stands and how freely it moves.
    pub fn survey(board: &Board, color: Color, features: &mut Features) -> Self {
        let own = |piece| board.colored_pieces(color, piece);
        let (king, pawns) = (board.king(color), own(Piece::Pawn));
        let mut army = Self {
            color,
            king,
            pawns,
            attacks: BitBoard::EMPTY,
            double_attacks: BitBoard::EMPTY,
            attacks_by: [BitBoard::EMPTY; Piece::NUM],
            besiegers: 0,
            ring_attacks: 0,
        };
        army.cover(Piece::Pawn, pawn_attacks(pawns, color));
        army.cover(Piece::King, get_king_moves(king));

        // Each side is seen as White with the king on the right, so that mirror images share weights.
        let turn = Square::A1.relative_to(color) as usize | if is_left(king) { 7 } else { 0 };
        let wings = usize::from(is_left(king) != is_left(board.king(!color)));
        let place = |piece, square: Square| [wings, piece as usize, square as usize ^ turn];
        features.note(PLACEMENT, place(Piece::King, king));
        for pawn in pawns {
            features.note(PLACEMENT, place(Piece::Pawn, pawn));
        }
        features.note(HEADCOUNT, [Piece::Pawn as usize, count(pawns)]);

        let guarded = pawn_attacks(board.colored_pieces(!color, Piece::Pawn), !color);
        let stuck_pawns = pawns & forward(board.occupied(), !color);
        let safe = !(guarded | stuck_pawns | own(Piece::King));
        let ring = get_king_moves(board.king(!color));
        let zone = ring | forward(ring, !color);
        // Pieces in a battery see through each other.
        let diagonal = board.occupied() - own(Piece::Queen);
        let straight = diagonal - own(Piece::Rook);

        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
            features.note(HEADCOUNT, [piece as usize, few(own(piece))]);
            for square in own(piece) {
                let moves = match piece {
                    Piece::Knight => get_knight_moves(square),
                    Piece::Bishop => get_bishop_moves(square, diagonal),
                    Piece::Rook => get_rook_moves(square, straight),
                    _ => get_bishop_moves(square, diagonal) | get_rook_moves(square, diagonal),
                };
                features.note(PLACEMENT, place(piece, square));
                features.note(MOBILITY, [piece as usize - 1, count(moves & safe)]);
                army.cover(piece, moves);
                army.besiegers += usize::from(!moves.is_disjoint(zone));
                army.ring_attacks += count(moves & ring);
            }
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

pub fn is_left(square: Square) -> bool {
    square.file() < File::E
}
