//! Statistics that the search keeps on itself: which moves work, and where the evaluation errs.

use std::array;

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};

use super::value::narrow;
use crate::computer::exchange::victim;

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

/// What a quiet move's record depends on, besides the move.
#[derive(Clone, Copy)]
pub struct Context {
    /// The last two moves, where there were any.
    pub earlier: [Option<Gesture>; 2],
    /// The squares that the other side attacks.
    pub dangers: BitBoard,
}

/// How often each move has refuted a line. A quiet move has a record on its own, and one after
/// each other move.
pub struct History {
    alone: Vec<i16>,
    following: Vec<i16>,
    captures: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self {
            alone: vec![0; 4 * Color::NUM * Square::NUM * Square::NUM],
            following: vec![0; GESTURES * GESTURES],
            captures: vec![0; GESTURES * Piece::NUM],
        }
    }

    pub fn merit(&self, board: &Board, mv: Move, gesture: Gesture, context: Context) -> i32 {
        let following = sequels(gesture, context).map(|index| i32::from(self.following[index]));
        i32::from(self.alone[path(board, mv, context)]) + following.sum::<i32>()
    }

    pub fn capture_merit(&self, gesture: Gesture, victim: Piece) -> i32 {
        self.captures[capture(gesture, victim)].into()
    }

    pub fn reward(&mut self, board: &Board, mv: Move, context: Context, bonus: i32) {
        let gesture = Gesture::of(board, mv);
        if let Some(victim) = victim(board, mv) {
            nudge(&mut self.captures[capture(gesture, victim)], bonus);
        } else {
            nudge(&mut self.alone[path(board, mv, context)], bonus);
            for index in sequels(gesture, context) {
                nudge(&mut self.following[index], bonus);
            }
        }
    }
}

/// Leaving an attacked square, or going to one, makes it another move.
fn path(board: &Board, mv: Move, context: Context) -> usize {
    let end = |square: Square| 2 * square as usize + usize::from(context.dangers.has(square));
    (board.side_to_move() as usize * 2 * Square::NUM + end(mv.from)) * 2 * Square::NUM + end(mv.to)
}

const fn capture(gesture: Gesture, victim: Piece) -> usize {
    gesture.0 * Piece::NUM + victim as usize
}

fn sequels(gesture: Gesture, context: Context) -> impl Iterator<Item = usize> {
    context.earlier.into_iter().flatten().map(move |earlier| earlier.0 * GESTURES + gesture.0)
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
