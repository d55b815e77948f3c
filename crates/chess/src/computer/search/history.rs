//! Statistics that the search keeps on itself: which moves work, and where the evaluation errs.

use std::array;

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};

use super::value::narrow;

/// No statistic grows beyond this.
const CEILING: i32 = 16_384;
const GESTURES: usize = Color::NUM * Piece::NUM * Square::NUM;
const STRUCTURE_BITS: u32 = 14;

/// A side's piece going to a square, from wherever.
#[derive(Clone, Copy)]
pub struct Gesture(usize);

impl Gesture {
    pub fn new(color: Color, piece: Piece, to: Square) -> Self {
        Self((color as usize * Piece::NUM + piece as usize) * Square::NUM + to as usize)
    }

    pub fn of(board: &Board, mv: Move) -> Self {
        Self::new(board.side_to_move(), board.piece_on(mv.from).unwrap_or(Piece::King), mv.to)
    }
}

/// The last two moves, where there were any.
pub type Context = [Option<Gesture>; 2];

/// How often each quiet move has refuted a line: on its own, and after each other move.
pub struct History {
    alone: Vec<i16>,
    following: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        let alone = vec![0; Color::NUM * Square::NUM * Square::NUM];
        Self { alone, following: vec![0; GESTURES * GESTURES] }
    }

    pub fn merit(&self, board: &Board, mv: Move, gesture: Gesture, context: Context) -> i32 {
        let following = sequels(gesture, context).map(|index| i32::from(self.following[index]));
        i32::from(self.alone[path(board, mv)]) + following.sum::<i32>()
    }

    pub fn reward(&mut self, board: &Board, mv: Move, context: Context, bonus: i32) {
        nudge(&mut self.alone[path(board, mv)], bonus);
        for index in sequels(Gesture::of(board, mv), context) {
            nudge(&mut self.following[index], bonus);
        }
    }
}

fn path(board: &Board, mv: Move) -> usize {
    (board.side_to_move() as usize * Square::NUM + mv.from as usize) * Square::NUM + mv.to as usize
}

fn sequels(gesture: Gesture, context: Context) -> impl Iterator<Item = usize> {
    context.into_iter().flatten().map(move |earlier| earlier.0 * GESTURES + gesture.0)
}

/// How far searches have differed from the evaluation, for each side to move: with the same pawns,
/// with the same White pieces, and with the same Black ones.
pub struct Corrections(Vec<i16>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![0; (3 * Color::NUM) << STRUCTURE_BITS])
    }

    pub fn get(&self, board: &Board) -> i32 {
        structures(board).map(|index| i32::from(self.0[index])).iter().sum::<i32>() / 320
    }

    pub fn learn(&mut self, board: &Board, error: i32, depth: i32) {
        for index in structures(board) {
            nudge(&mut self.0[index], (2 * error * depth).clamp(-CEILING / 4, CEILING / 4));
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

/// Adds less as a statistic nears its ceiling, so that recent evidence counts for most.
fn nudge(statistic: &mut i16, bonus: i32) {
    let old = i32::from(*statistic);
    *statistic = narrow(old + bonus - old * bonus.abs() / CEILING);
}
