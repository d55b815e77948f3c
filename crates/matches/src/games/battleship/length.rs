//! How long a battle takes.

use std::time::Duration;

use battleship::{Fleet, Game, Level, Rules, Side};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const BATTLES: usize = 6;

/// How often each player is likely to be awaited, which is once to place their fleet and once for each
/// turn. It is the mean of a few battles at the Medium level. None if the fleet has no room.
pub fn likely_turns(rules: Rules) -> Option<usize> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let turns: Option<usize> = (0..BATTLES).map(|_| turns_of_both(rules.untimed(), rng)).sum();
    Some(1 + turns?.div_ceil(2 * BATTLES))
}

/// Shots that are earned by hits are part of one turn.
fn turns_of_both(rules: Rules, rng: &mut impl Rng) -> Option<usize> {
    let fleets = [Fleet::shuffle(rules, rng).ok()?, Fleet::shuffle(rules, rng).ok()?];
    let (mut game, mut turns) = (Game::new(fleets, Side::Home).ok()?, 0);
    while let Some(side) = game.to_move() {
        game.fire(&Level::Medium.aim_at_once(&game.briefing(side), rng), Duration::ZERO).ok()?;
        turns += usize::from(game.to_move() != Some(side));
    }
    Some(turns)
}
