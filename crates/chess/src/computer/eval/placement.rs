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
        material: Score(69, 99),
        files: [[-5, -3, -7, -4, 0, 4, 14, -5], [5, -2, -2, -4, -3, -1, 4, -3]],
        ranks: [[0, -2, -4, -3, 5, 11, 41, 0], [0, -3, -1, -2, 9, 24, 45, 0]],
    },
    Habits {
        material: Score(295, 348),
        files: [[-12, -2, -5, 2, 6, 2, -4, -13], [-18, -2, 2, 7, 6, -3, -7, -20]],
        ranks: [[-15, -7, 2, 8, 13, 21, 3, -42], [-20, -3, -7, 14, 9, 3, -2, -18]],
    },
    Habits {
        material: Score(319, 367),
        files: [[-8, 6, 3, -2, 2, -6, 4, -2], [-6, 0, 1, 2, 3, 0, -3, -6]],
        ranks: [[-13, 3, 11, 1, 7, 11, -10, -21], [-6, -4, 6, 2, 4, 1, -1, -3]],
    },
    Habits {
        material: Score(411, 613),
        files: [[-5, -5, -2, 6, 6, 0, -1, -3], [2, 6, 4, -2, -4, 2, -3, -5]],
        ranks: [[2, -10, -11, -10, -3, 12, 18, 17], [-10, -6, -6, 7, 11, 2, 16, 14]],
    },
    Habits {
        material: Score(1002, 1134),
        files: [[-7, -1, -1, -2, -1, -5, 5, 7], [-14, -7, 1, 5, 12, 4, -3, -8]],
        ranks: [[2, 0, -1, -6, -2, 2, -4, -1], [-31, -19, -3, 11, 19, 16, 20, 10]],
    },
    Habits {
        material: Score(0, 0),
        files: [[12, 30, 10, -25, -12, -17, 26, 19], [-26, -3, 10, 12, 8, 8, -9, -30]],
        ranks: [[-5, -19, -38, -62, -70, -75, -80, -84], [-35, -15, 4, 16, 31, 32, 18, -16]],
    },
];

/// What a pawn adds in the middlegame by holding the centre, from the a-file to the h-file.
const CENTRE_PAWN: [i32; 8] = [4, -8, 12, 17, 16, 2, -14, -1];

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

/// What a hundred points of freedom are worth to each piece.
const MOBILITY: [Score; Piece::NUM] =
    [Score(0, 0), Score(60, 78), Score(66, 90), Score(29, 75), Score(39, 103), Score(0, 0)];

/// The worth of having this many safe moves, against the usual number.
pub fn mobility(piece: Piece, moves: u32) -> Score {
    let usual = [0, 4, 6, 6, 11, 0][piece as usize];
    MOBILITY[piece as usize] * (FREEDOM[moves as usize] - FREEDOM[usual]) / 100
}
