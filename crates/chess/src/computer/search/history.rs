//! Which moves have worked elsewhere in the search.

use cozy_chess::{Board, Color, Move, Piece, Square};

use super::{threats::Threats, value::narrow};
use crate::computer::exchange::victim;

/// No statistic grows beyond this.
pub const CEILING: i32 = 16_384;
const GESTURES: usize = Color::NUM * Piece::NUM * Square::NUM;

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
    /// The other side's last move and this side's last two, where there were any.
    pub earlier: [Option<Gesture>; 3],
    pub threats: Threats,
}

/// A side's quiet move from one square to another. An attack on either makes it another path.
#[derive(Clone, Copy)]
pub struct Path(usize);

impl Path {
    pub fn of(board: &Board, mv: Move, context: &Context) -> Self {
        const ENDS: usize = 2 * Square::NUM;
        let end =
            |square: Square| 2 * square as usize + usize::from(context.threats.all().has(square));
        Self((board.side_to_move() as usize * ENDS + end(mv.from)) * ENDS + end(mv.to))
    }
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

    pub fn merit(&self, board: &Board, mv: Move, gesture: Gesture, context: &Context) -> i32 {
        let following = sequels(gesture, context).map(|index| i32::from(self.following[index]));
        i32::from(self.alone[Path::of(board, mv, context).0]) + following.sum::<i32>()
    }

    pub fn capture_merit(&self, gesture: Gesture, victim: Piece) -> i32 {
        self.captures[capture(gesture, victim)].into()
    }

    pub fn reward(&mut self, board: &Board, mv: Move, context: &Context, bonus: i32) {
        let gesture = Gesture::of(board, mv);
        if let Some(victim) = victim(board, mv) {
            nudge(&mut self.captures[capture(gesture, victim)], bonus);
        } else {
            self.reward_path(Path::of(board, mv, context), bonus);
            for index in sequels(gesture, context) {
                nudge(&mut self.following[index], bonus);
            }
        }
    }

    pub fn reward_path(&mut self, path: Path, bonus: i32) {
        nudge(&mut self.alone[path.0], bonus);
    }
}

const fn capture(gesture: Gesture, victim: Piece) -> usize {
    gesture.0 * Piece::NUM + victim as usize
}

fn sequels(gesture: Gesture, context: &Context) -> impl Iterator<Item = usize> {
    context.earlier.iter().flatten().map(move |earlier| earlier.0 * GESTURES + gesture.0)
}

/// Adds less as a statistic nears its ceiling, so that recent evidence counts for most.
pub fn nudge(statistic: &mut i16, bonus: i32) {
    let old = i32::from(*statistic);
    *statistic = narrow(old + bonus - old * bonus.abs() / CEILING);
}
