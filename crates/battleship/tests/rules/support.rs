use std::time::Duration;

use battleship::{
    Briefing, Cell, Fleet, Game, Level, PlayError, Report, Rules, Setup, Ship, Shot, Side, Span,
};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// A Classic fleet on every other row, against the left edge.
pub const ROWS: &str = "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn span(text: &str) -> Span {
    text.parse().unwrap()
}

pub fn ship(name: &str) -> Ship {
    Rules::default().ships().find(|ship| ship.to_string() == name).unwrap()
}

pub fn rules(change: impl FnOnce(&mut Setup)) -> Rules {
    let mut setup = Setup::default();
    change(&mut setup);
    setup.try_into().unwrap()
}

/// A game with the same fleet on both sides, home to move.
pub fn mirrored(rules: Rules, fleet: &str) -> Game {
    Game::new([Fleet::parse(rules, fleet).unwrap(); 2], Side::Home).unwrap()
}

pub fn game(change: impl FnOnce(&mut Setup)) -> Game {
    mirrored(rules(change), ROWS)
}

pub fn bombs(cells: &str) -> Vec<Shot> {
    Cell::parse_list(cells).unwrap().into_iter().map(Shot::Bomb).collect()
}

/// Fires one turn of bombs, and returns what was reported.
pub fn fire(game: &mut Game, cells: &str) -> Result<Vec<Report>, PlayError> {
    game.fire(&bombs(cells), Duration::ZERO)?;
    Ok(game.turns().last().unwrap().reports.iter().map(|&(_, report)| report).collect())
}

/// Plays one bomb a turn, for whichever side is to move.
pub fn play(game: &mut Game, cells: &str) {
    for shot in bombs(cells) {
        game.fire(&[shot], Duration::ZERO).unwrap();
    }
}

/// Home fires at each of `home`, and away answers with each of `away`.
pub fn trade(game: &mut Game, home: &str, away: &str) {
    for (shot, reply) in home.split(' ').zip(away.split(' ')) {
        play(game, &format!("{shot} {reply}"));
    }
}

/// The levels that answer at once, so that a test can ask them thousands of times.
pub const QUICK_LEVELS: &[Level] = &[Level::Recruit, Level::Easy, Level::Medium, Level::Hard];

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// What a Recruit knows after up to so many shots of a game that is not over.
pub fn position(rules: Rules, shots: usize, seed: u64) -> Briefing {
    let rng = &mut rng(seed);
    let mut game = Game::new([Fleet::shuffle(rules, rng).unwrap(); 2], Side::Home).unwrap();
    let mut briefing = game.briefing(Side::Home);
    while let Some(side) = game.to_move().filter(|_| game.turns().len() <= 2 * shots) {
        briefing = game.briefing(side);
        game.fire(&Level::Recruit.aim(&briefing, rng), Duration::ZERO).unwrap();
    }
    briefing
}
