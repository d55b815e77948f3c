//! The middle levels, which go wrong as people do: by not looking far, or not looking at all.

use cozy_chess::{Board, Move, Piece};
use rand::{Rng, RngExt};

use super::{after, exchange, search::Search};

const MOPPING_UP_NODES: u64 = 5_000;

pub struct Amateur {
    /// How far it looks, before the captures that follow.
    plies: i32,
    /// The most by which it misjudges a move, in centipawns.
    vagueness: i32,
    /// The share of its moves on which it forgets to ask what the opponent threatens.
    carelessness: f64,
}

impl Amateur {
    pub const CADET: Self = Self { plies: 1, vagueness: 75, carelessness: 0.6 };
    pub const ENSIGN: Self = Self { plies: 2, vagueness: 40, carelessness: 0.12 };
    pub const LIEUTENANT: Self = Self { plies: 4, vagueness: 20, carelessness: 0.01 };

    pub fn choose(&self, search: &mut Search, board: &Board, rng: &mut impl Rng) -> Option<Move> {
        // Mating a lone king takes a steady plan, and nobody enjoys watching it fumbled.
        if board.colors(!board.side_to_move()).is_subset(board.pieces(Piece::King)) {
            return search.deepen_past(board, MOPPING_UP_NODES).map(|(mv, _)| mv);
        }
        let is_careless = rng.random_bool(self.carelessness);
        let legal = search.choices(board);
        let rated = legal.iter().map_while(|&mv| {
            let score = if is_careless {
                glance(search, board, mv)
            } else {
                search.rate(board, mv, self.plies)?
            };
            Some((score + rng.random_range(-self.vagueness..=self.vagueness), mv))
        });
        rated.max_by_key(|&(score, _)| score).map(|(_, mv)| mv).or(legal.first().copied())
    }
}

/// How a move looks to someone who checks only whether the piece moved can be taken.
fn glance(search: &Search, board: &Board, mv: Move) -> i32 {
    let risk = if exchange::gains(board, mv, 0) { 0 } else { 1000 };
    -search.glance(&after(board, mv)) - risk
}
