//! Whether weapons leave the better player winning, and whether missing on purpose pays.
//! Name a preset to measure it alone.

mod common;

use std::time::Duration;

use battleship::{
    Earning, Fleet, Game, Level, Mark, Outcome, Preset, Rules, Setup, Shot, Side, Weapon,
};
use rand::{Rng, RngExt, seq::IndexedRandom};

const GAMES: u32 = 10_000;

/// A player that throws a shot away whenever that many misses or fewer would earn a weapon.
const SANDBAGS: [(u8, &str); 4] = [(0, "never"), (1, "last 1"), (3, "last 3"), (u8::MAX, "always")];

fn main() {
    println!("Percent of {GAMES} games won by Hard");
    let only = std::env::args().nth(1);
    for preset in
        Preset::ALL.iter().filter(|preset| only.as_ref().is_none_or(|only| only == preset.name()))
    {
        let (plain, earning) = (preset.rules(), Earning::standard(preset.rules()));
        let mut setup = Setup::from(plain);
        setup.weapons = Some(earning);
        let armed = setup.try_into().expect("a preset takes weapons");
        let percent = |rules, enemy, sandbag| {
            common::estimate(
                GAMES,
                |rng| if hard_wins(rules, enemy, sandbag, rng) { 100.0 } else { 0.0 },
            )
        };
        println!("{}: {} misses, or {} behind", preset.name(), earning.misses, earning.behind);
        println!("  against Easy, unarmed {}", percent(plain, Level::Easy, 0));
        println!("  against Easy, armed   {}", percent(armed, Level::Easy, 0));
        for (sandbag, name) in SANDBAGS {
            println!(
                "  against Hard, missing on purpose {name:6} {}",
                percent(armed, Level::Hard, sandbag)
            );
        }
    }
}

fn hard_wins(rules: Rules, enemy: Level, sandbag: u8, rng: &mut impl Rng) -> bool {
    let fleets = Side::BOTH.map(|_| Fleet::shuffle(rules, rng).expect("a preset has room"));
    let opener = if rng.random() { Side::Home } else { Side::Away };
    let mut game = Game::new(fleets, opener).expect("both fleets have these rules");
    while let Some(side) = game.to_move() {
        let thrown = if side == Side::Home { throw_away(&game, sandbag, rng) } else { None };
        let level = [Level::Hard, enemy][side];
        let shots = thrown.map_or_else(|| level.aim(&game.briefing(side), rng), |shot| vec![shot]);
        game.fire(&shots, Duration::ZERO).expect("both sides aim legally");
    }
    game.outcome() == Some(Outcome::Conquest(Side::Home))
}

/// A sure miss for home, if it wants one. It peeks to find one, which flatters the strategy.
fn throw_away(game: &Game, sandbag: u8, rng: &mut impl Rng) -> Option<Shot> {
    let arsenal = game.arsenal(Side::Home);
    let misses = arsenal.meter()?.misses;
    if misses.goal - misses.count > sandbag
        || Weapon::SPECIAL.iter().any(|&weapon| arsenal.has(weapon))
    {
        return None;
    }
    let is_water = |&cell: &_| {
        game.chart(Side::Home).mark(cell) == Mark::Unknown
            && game.fleet(Side::Away).ship_at(cell).is_none()
    };
    let water: Vec<_> = game.rules().size().cells().filter(is_water).collect();
    water.choose(rng).copied().map(Shot::Bomb)
}
