//! The moves that lost the most, in a game whose positions can each be valued.

use crate::MAX_MOMENTS;

/// A smaller loss is within the error of a quick search.
const MIN_LOSS: f64 = 0.07;

/// A move that loses no more of the chances than this may be as good as the best.
const AS_GOOD: f64 = 0.04;
/// Where a game is nearly decided even a piece hardly moves the chances, so the lead must hold too,
/// to within so many hundredths of a pawn.
const AS_GOOD_LEAD: f64 = 50.0;
/// The lead, in hundredths of a pawn, that multiplies the odds by *e*.
const SCALE: f64 = 270.0;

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

impl Swing {
    /// Whether another move, which leaves the mover this chance, is as good as the best.
    pub fn is_fixed_by(&self, chance: f64) -> bool {
        let lead = |chance: f64| SCALE * (chance / (1.0 - chance)).ln();
        chance >= self.before
            || self.before - chance <= AS_GOOD && lead(self.before) - lead(chance) <= AS_GOOD_LEAD
    }
}

/// The score to expect from a lead of so many hundredths of a pawn, from 0 to 1.
pub fn chance_from_pawns(centipawns: i32) -> f64 {
    1.0 / (1.0 + (f64::from(centipawns) / -SCALE).exp())
}

/// The worst of these moves, the worst first, as far as they mattered.
pub fn turning_points(moves: impl IntoIterator<Item = Swing>) -> Vec<Swing> {
    let loss = |swing: &Swing| swing.before - swing.after;
    let mut swings: Vec<_> = moves.into_iter().filter(|swing| loss(swing) >= MIN_LOSS).collect();
    swings.sort_by(|one, other| loss(other).total_cmp(&loss(one)));
    swings.truncate(MAX_MOMENTS);
    swings
}
