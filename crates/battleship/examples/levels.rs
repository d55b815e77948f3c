//! The mean shots that each level needs to sink the same uniform Classic fleets.

mod common;

use std::time::Duration;

use battleship::{Fleet, Game, Level, Rules, Shot, Side};
use rand::Rng;

const FLEETS: u32 = 20_000;

fn main() {
    println!("Mean shots over {FLEETS} fleets");
    for &level in Level::ALL {
        println!(
            "{:8} {}",
            level.name(),
            common::estimate(FLEETS, |rng| shots_to_sink(level, rng).into())
        );
    }
}

fn shots_to_sink(level: Level, rng: &mut impl Rng) -> u16 {
    let fleet = Fleet::shuffle(Rules::default(), rng).expect("Classic has room");
    let mut game = Game::new([fleet; 2], Side::Home).expect("one fleet has one set of rules");
    // The other side leaves the ships till last, so that it never ends the game.
    let (water, ships): (Vec<_>, Vec<_>) =
        fleet.rules().size().cells().partition(|&cell| fleet.ship_at(cell).is_none());
    let mut idle = water.into_iter().chain(ships).map(Shot::Bomb);
    while let Some(side) = game.to_move() {
        let shots = match side {
            Side::Home => level.aim(&game.briefing(side), rng),
            Side::Away => idle.next().into_iter().collect(),
        };
        game.fire(&shots, Duration::ZERO).expect("both sides aim legally");
    }
    game.score(Side::Home).shots
}
