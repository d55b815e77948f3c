//! Plays each level against the one below it, from the start, with colours alternating.

use chess::{Color, Computer, Game, Level, Limits, MoveError};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Far less than the second that a player gives the Admiral, but the same on every machine.
const ADMIRALS_NODES: u64 = 100_000;

fn main() -> Result<(), MoveError> {
    for (&lower, &upper) in Level::ALL.iter().zip(&Level::ALL[1..]) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1805);
        let games = if upper == Level::Admiral { 30 } else { 100 };
        let (mut won, mut drawn) = (0, 0);
        for color in Color::BOTH.into_iter().cycle().take(games) {
            let mut levels = [lower; 2];
            levels[color] = upper;
            let winner = play(levels, &mut rng)?;
            won += usize::from(winner == Some(color));
            drawn += usize::from(winner.is_none());
        }
        let (upper, lower, lost) = (upper.name(), lower.name(), games - won - drawn);
        println!("{upper} against {lower}: {won} won, {drawn} drawn, {lost} lost");
    }
    Ok(())
}

fn play(levels: [Level; 2], rng: &mut impl Rng) -> Result<Option<Color>, MoveError> {
    let (mut game, mut players) = (Game::default(), levels.map(Computer::new));
    let limits = Limits::default().with_nodes(ADMIRALS_NODES);
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.winner());
        }
        let mv = players[game.position().turn()].choose(&game, limits, rng);
        game.play(mv.ok_or(MoveError::GameOver)?)?;
    }
}
