//! What a piece is worth where it stands, and with the moves that it has.

use cozy_chess::{Piece, Square};

use super::Score;

/// A piece's worth is its material, plus a term for its file and one for its rank.
struct Habits {
    material: Score,
    /// Middlegame, then endgame.
    files: [[i32; 8]; 2],
    ranks: [[i32; 8]; 2],
}

const HABITS: [Habits; Piece::NUM] = [
    Habits {
        material: Score(78, 100),
        files: [[-10, -3, 0, 6, 8, 6, 4, -8], [2, 2, -1, -4, -4, 0, 1, -1]],
        ranks: [[0, -2, -2, 0, 5, 16, 40, 0], [0, 0, -3, 0, 8, 24, 45, 0]],
    },
    Habits {
        material: Score(335, 325),
        files: [[-20, -6, 2, 8, 8, 4, -2, -18], [-20, -8, 2, 8, 8, 2, -8, -20]],
        ranks: [[-16, -8, 0, 8, 16, 20, 4, -40], [-18, -8, 0, 10, 12, 4, -6, -18]],
    },
    Habits {
        material: Score(345, 340),
        files: [[-6, 4, 1, 0, 0, -1, 6, -6], [-8, -2, 1, 4, 4, 1, -2, -8]],
        ranks: [[-10, 4, 6, 5, 5, 8, -8, -20], [-8, -4, 2, 4, 5, 3, 0, -3]],
    },
    Habits {
        material: Score(460, 585),
        files: [[-6, -5, 1, 7, 7, 4, -4, -6], [0, 1, 2, 0, -1, 0, 0, -3]],
        ranks: [[0, -10, -9, -8, 2, 10, 18, 14], [-4, -6, -4, 2, 7, 8, 14, 10]],
    },
    Habits {
        material: Score(990, 1100),
        files: [[-5, -3, 0, 2, 1, 0, 0, 0], [-14, -6, 2, 8, 8, 4, -4, -10]],
        ranks: [[2, 5, 1, -3, -4, 0, -8, -4], [-26, -18, -2, 10, 16, 16, 16, 8]],
    },
    Habits {
        material: Score(0, 0),
        files: [[12, 28, 6, -22, -8, -16, 28, 14], [-26, -6, 6, 11, 11, 7, -6, -26]],
        ranks: [[0, -16, -42, -62, -72, -76, -80, -84], [-32, -8, 4, 14, 24, 28, 18, -14]],
    },
];

/// What a pawn adds in the middlegame by holding the centre, from the a-file to the h-file.
const CENTRE_PAWN: [i32; 8] = [0, 0, 6, 15, 15, 2, -6, -2];

static PLACEMENT: [[Score; Square::NUM]; Piece::NUM] = {
    let mut table = [[Score(0, 0); Square::NUM]; Piece::NUM];
    let mut index = 0;
    while index < Piece::NUM * Square::NUM {
        let (piece, square) = (index / Square::NUM, index % Square::NUM);
        let (file, rank) = (square % 8, square / 8);
        let Habits { material, files, ranks } = &HABITS[piece];
        let holds_centre = piece == Piece::Pawn as usize && matches!(rank, 3 | 4);
        let centre = if holds_centre { CENTRE_PAWN[file] } else { 0 };
        table[piece][square] = Score(
            material.0 + files[0][file] + ranks[0][rank] + centre,
            material.1 + files[1][file] + ranks[1][rank],
        );
        index += 1;
    }
    table
};

/// The worth of a White piece on a square.
pub fn placement(piece: Piece, square: Square) -> Score {
    PLACEMENT[piece as usize][square as usize]
}

/// How free a piece feels with each number of safe moves: the first few matter most.
const FREEDOM: [i32; 28] = [
    0, 20, 36, 49, 60, 69, 77, 84, 90, 95, 100, 104, 108, 111, 114, 117, 119, 121, 123, 125, 127,
    128, 129, 130, 131, 132, 133, 134,
];

/// The worth of having this many safe moves, against the usual number.
pub fn mobility(piece: Piece, moves: u32) -> Score {
    let (usual, sixteenths) = match piece {
        Piece::Knight => (4, Score(11, 13)),
        Piece::Bishop => (6, Score(12, 15)),
        Piece::Rook => (6, Score(7, 14)),
        _ => (11, Score(7, 15)),
    };
    let Score(middlegame, endgame) = sixteenths * (FREEDOM[moves as usize] - FREEDOM[usual]);
    Score(middlegame / 16, endgame / 16)
}
