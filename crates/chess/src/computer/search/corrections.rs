//! Where the evaluation errs, as the search finds out.

use std::array;

use cozy_chess::{BitBoard, Board, Color, Piece};

use super::history::{CEILING, nudge};

const STRUCTURE_BITS: u32 = 14;

/// How far searches have differed from the evaluation, for each side to move: with the same pawns,
/// with the same White pieces, and with the same Black ones.
pub struct Corrections(Vec<i16>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![0; (3 * Color::NUM) << STRUCTURE_BITS])
    }

    pub fn get(&self, board: &Board) -> i32 {
        structures(board).map(|index| i32::from(self.0[index])).iter().sum::<i32>() / 280
    }

    pub fn learn(&mut self, board: &Board, error: i32, depth: i32) {
        for index in structures(board) {
            nudge(&mut self.0[index], (4 * error * depth).clamp(-CEILING / 4, CEILING / 4));
        }
    }
}

fn structures(board: &Board) -> [usize; 3] {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let (pawns, kings) = (board.pieces(Piece::Pawn), board.pieces(Piece::King));
    let [white, black] = Color::ALL.map(|color| board.colors(color));
    let parts = [
        [pawns & white, pawns & black],
        [white - pawns, white & kings],
        [black - pawns, black & kings],
    ];
    array::from_fn(|part| {
        let mix = |hash: u64, squares: BitBoard| {
            (hash.rotate_left(32) ^ squares.0).wrapping_mul(GOLDEN_RATIO)
        };
        let slot = (parts[part].into_iter().fold(0, mix) >> (u64::BITS - STRUCTURE_BITS)) as usize;
        (part << STRUCTURE_BITS | slot) * Color::NUM + board.side_to_move() as usize
    })
}
