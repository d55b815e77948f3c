//! Moves in the order that is likeliest to end a search early.

use std::ops::BitOr;

use cozy_chess::{
    BitBoard, Board, Move, Piece, Rank, get_between_rays, get_bishop_rays, get_rook_rays,
};

use super::history::{Context, Gesture, History};
use crate::computer::exchange::{self, victim, worth};

const CAPTURE: i32 = 2_000_000;
const KILLER: i32 = 1_000_000;
/// Added to a quiet check's history, so that it is seldom among the late moves that are skipped.
const CHECK: i32 = 9_000;
const LOSING_CAPTURE: i32 = -2_000_000;

/// A move, and its place in the order. That of an ordinary quiet move is its history.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    /// Whether it is a quiet move that looks like a check.
    pub checks: bool,
    priority: i32,
}

impl Candidate {
    pub const fn first(mv: Move) -> Self {
        Self { mv, checks: false, priority: i32::MAX }
    }

    pub const fn is_losing_capture(self) -> bool {
        self.priority < LOSING_CAPTURE / 2
    }

    /// How well a quiet move has done elsewhere.
    pub fn merit(self) -> i32 {
        self.priority.clamp(-30_000, 30_000)
    }
}

/// The moves not yet tried at one ply. Few are ever wanted, so they are not sorted.
#[derive(Default)]
pub struct Picker(Vec<Candidate>);

impl Picker {
    /// Starts afresh with the captures and the promotions to a queen.
    pub fn load_captures(&mut self, board: &Board, history: &History) {
        self.0.clear();
        board.generate_moves(|mut moves| {
            moves.to &= forcing_squares(board, moves.piece);
            let worthwhile = moves.into_iter().filter(|mv| mv.promotion.is_none_or(is_queen));
            self.0.extend(worthwhile.map(|mv| capture(board, moves.piece, mv, history)));
            false
        });
    }

    /// Adds the moves that are not among the captures.
    pub fn add_quiets(
        &mut self,
        board: &Board,
        history: &History,
        context: &Context,
        killer: Option<Move>,
    ) {
        let screens = screens(board);
        board.generate_moves(|moves| {
            let forcing = forcing_squares(board, moves.piece);
            let checking = checking_squares(board, moves.piece);
            for mv in moves {
                let checks = checking.has(mv.to) || screens.has(mv.from);
                let priority = if !mv.promotion.is_none_or(is_queen) {
                    LOSING_CAPTURE
                } else if forcing.has(mv.to) {
                    continue;
                } else if killer == Some(mv) {
                    KILLER
                } else {
                    let gesture = Gesture::new(board.side_to_move(), moves.piece, mv.to);
                    history.merit(board, mv, gesture, context)
                        + context.threats.relief(moves.piece, mv)
                        + CHECK * i32::from(checks)
                };
                self.0.push(Candidate { mv, checks, priority });
            }
            false
        });
    }

    /// The best of the captures that lose at most `stake`. The others are put off until last.
    pub fn next_sound_capture(&mut self, board: &Board, stake: i32) -> Option<Candidate> {
        loop {
            let index = self.best().filter(|&index| self.0[index].priority > KILLER)?;
            // An exchange is worked out only when its turn comes.
            if exchange::gains(board, self.0[index].mv, -stake) {
                return Some(self.0.swap_remove(index));
            }
            self.0[index].priority += LOSING_CAPTURE - CAPTURE;
        }
    }

    pub fn next(&mut self) -> Option<Candidate> {
        self.best().map(|index| self.0.swap_remove(index))
    }

    /// Two passes without a branch are quicker than one with.
    fn best(&self) -> Option<usize> {
        let highest = self.0.iter().map(|candidate| candidate.priority).max()?;
        self.0.iter().position(|candidate| candidate.priority == highest)
    }

    pub fn remove(&mut self, tried: Option<Move>) {
        if let Some(index) = self.0.iter().position(|candidate| Some(candidate.mv) == tried) {
            self.0.swap_remove(index);
        }
    }

    /// Gives up on the quiet moves that are left.
    pub fn drop_quiets(&mut self) {
        self.0.retain(|candidate| candidate.is_losing_capture());
    }
}

pub fn is_quiet(board: &Board, mv: Move) -> bool {
    mv.promotion.is_none() && victim(board, mv).is_none()
}

fn is_queen(piece: Piece) -> bool {
    piece == Piece::Queen
}

/// Where a piece would capture or promote.
fn forcing_squares(board: &Board, piece: Piece) -> BitBoard {
    let us = board.side_to_move();
    let mut squares = board.colors(!us);
    if piece == Piece::Pawn {
        squares |= Rank::Eighth.relative_to(us).bitboard();
        if let Some(file) = board.en_passant() {
            squares |= file.bitboard() & Rank::Sixth.relative_to(us).bitboard();
        }
    }
    squares
}

/// Where a piece would itself give check.
fn checking_squares(board: &Board, piece: Piece) -> BitBoard {
    let them = !board.side_to_move();
    let squares = exchange::attacks(piece, them, board.king(them), board.occupied());
    if piece == Piece::King { BitBoard::EMPTY } else { squares }
}

/// The pieces that stand alone between the other king and one of the mover's line pieces.
fn screens(board: &Board) -> BitBoard {
    let us = board.side_to_move();
    let (king, queens) = (board.king(!us), board.pieces(Piece::Queen));
    let aiming = get_bishop_rays(king) & (board.pieces(Piece::Bishop) | queens)
        | get_rook_rays(king) & (board.pieces(Piece::Rook) | queens);
    let lines = (aiming & board.colors(us)).into_iter().map(|from| get_between_rays(from, king));
    let blockers = lines.map(|line| line & board.occupied());
    blockers.filter(|blockers| blockers.len() == 1).fold(BitBoard::EMPTY, BitOr::bitor)
}

/// The most valuable victim first, unless a capture's record says otherwise.
fn capture(board: &Board, attacker: Piece, mv: Move, history: &History) -> Candidate {
    let gesture = Gesture::new(board.side_to_move(), attacker, mv.to);
    let prize = |victim| worth(victim) + history.capture_merit(gesture, victim) / 38;
    let gain = victim(board, mv).map_or(0, prize) + mv.promotion.map_or(0, worth);
    Candidate { mv, checks: false, priority: CAPTURE + gain - attacker as i32 }
}
