//! Stated chances of winning, against what then happened.

use std::time::Duration;

use battleship::{Fleet, Game, Level, Rules, Side};
use coach::{Outlook, float};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// For each tenth of the stated chance, over every turn of games between Hards: the turns, their mean
/// stated chance, and the share of them that was won.
pub fn calibration(seeds: impl Iterator<Item = u64>) -> [(usize, f64, f64); 10] {
    let mut tenths = [(0, 0.0, 0.0); 10];
    for seed in seeds {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let fleets = Side::BOTH.map(|_| Fleet::shuffle(Rules::default(), rng).unwrap());
        let (mut game, mut stated) = (Game::new(fleets, Side::Home).unwrap(), Vec::new());
        let mut rival = Outlook::of(&game.briefing(Side::Away));
        let mut own = rival;
        while let Some(side) = game.to_move() {
            stated.push((side, own.chance_against(rival)));
            game.fire(&Level::Hard.aim(&game.briefing(side), rng), Duration::ZERO).unwrap();
            (own, rival) = (rival, Outlook::of(&game.briefing(side)));
        }
        for (side, chance) in stated {
            let tenth =
                &mut tenths[(1..10).filter(|&boundary| float(boundary) <= 10.0 * chance).count()];
            let is_won = game.outcome().unwrap().winner() == Some(side);
            *tenth = (tenth.0 + 1, tenth.1 + chance, tenth.2 + f64::from(is_won));
        }
    }
    tenths.map(|(turns, stated, won)| (turns, stated / float(turns), won / float(turns)))
}
