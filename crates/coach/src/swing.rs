//! The moves that lost the most, in a game whose positions can each be valued.

use crate::MOST_MOMENTS;

/// A smaller loss is within the error of a quick search.
const NOTABLE: f64 = 0.07;

/// A move that lowered its player's chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// Which move it was, counted from zero.
    pub step: usize,
    /// The mover's chance before it, from 0 to 1.
    pub before: f64,
    /// And after.
    pub after: f64,
}

/// The score to expect from a lead of so many hundredths of a pawn, from 0 to 1.
pub fn chance_from_pawns(centipawns: i32) -> f64 {
    1.0 / (1.0 + (f64::from(centipawns) / -270.0).exp())
}

/// The worst of these moves, the worst first, as far as they mattered.
pub fn turning_points(moves: impl IntoIterator<Item = Swing>) -> Vec<Swing> {
    let loss = |swing: &Swing| swing.before - swing.after;
    let mut swings: Vec<_> = moves.into_iter().filter(|it| loss(it) >= NOTABLE).collect();
    swings.sort_by(|one, other| loss(other).total_cmp(&loss(one)));
    swings.truncate(MOST_MOMENTS);
    swings
}
