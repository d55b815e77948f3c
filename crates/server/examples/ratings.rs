//! How many games of Classic Battleship the ratings need to put the computer's levels in order.
//!
//! Two hunts do not affect each other, so a game is a pair of them, drawn from those played at the start.

use battleship::{Computer, Fleet, Level, Rules};
use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use server::Strength;

const HUNTS: usize = 3000;
const LEAGUES: usize = 2000;
const GAMES_EACH: [u32; 7] = [4, 8, 20, 40, 80, 200, 1000];

fn main() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1805);
    let mut hunt = |level| {
        let fleet = Fleet::shuffle(Rules::default(), rng).expect("Classic has room");
        Computer::new(level).hunt(&fleet, rng).len()
    };
    let shots: Vec<Vec<usize>> =
        Level::ALL.iter().map(|&level| (0..HUNTS).map(|_| hunt(level)).collect()).collect();
    let levels = 0..shots.len();
    let mut meetings: Vec<_> =
        levels.clone().flat_map(|one| (0..one).map(move |other| [one, other])).collect();
    let mut leagues = vec![vec![Strength::default(); shots.len()]; LEAGUES];
    println!(
        "Of {LEAGUES} leagues in which all play all, the share that rate each level above the one before"
    );
    for games in GAMES_EACH {
        for league in &mut leagues {
            while league[0].rating().games < games {
                meetings.shuffle(rng);
                for pair in &mut meetings {
                    pair.shuffle(rng);
                    let [first, second] = pair.map(|level| shots[level].choose(rng));
                    let after = Strength::after(
                        pair.map(|level| league[level]),
                        Some(usize::from(second < first)),
                        0,
                    );
                    [league[pair[0]], league[pair[1]]] = after;
                }
            }
        }
        let share = |levels: std::ops::RangeInclusive<usize>| {
            let is_in_order = |league: &&Vec<Strength>| {
                league[levels.clone()].is_sorted_by_key(|strength| strength.rating().points)
            };
            100 * leagues.iter().filter(is_in_order).count() / LEAGUES
        };
        let steps = levels
            .clone()
            .skip(1)
            .map(|level| format!("{} {}%", Level::ALL[level].name(), share(level - 1..=level)));
        println!(
            "{games:4} games each: {}; Recruit to Hard all in order {}%",
            steps.collect::<Vec<_>>().join(", "),
            share(0..=3)
        );
    }
}
